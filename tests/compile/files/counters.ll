; The first loop ends on its address and has no counter, whose last value is still right. The second counts in 32 bits.
; options: -O3 -mcpu=sm_90 --without-passes unrolling
; in the loop: st.shared.u32 add.s32 setp.ne.s32
; lacks: setp.lt.s64
; options: -O3 -mcpu=sm_90 --without-passes unrolling,counters
; has: setp.lt.s64
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 16, "random": [-1000, 1000]}, {"type": "i32", "value": 9}]}
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 16, "random": [-1000, 1000]}, {"type": "i32", "value": 1}]}
@tile = internal addrspace(3) global [16 x i32] undef

define ptx_kernel void @k(ptr %data, i32 %n) {
entry:
  br label %fill
fill:
  %i = phi i32 [ 0, %entry ], [ %next, %fill ]
  %place = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %i
  store i32 %n, ptr addrspace(3) %place
  %next = add nsw i32 %i, 1
  %more = icmp ne i32 %next, %n
  br i1 %more, label %fill, label %guard
guard:
  %count = sext i32 %next to i64
  %any = icmp sgt i64 %count, 0
  br i1 %any, label %copy, label %done
copy:
  %j = phi i64 [ 0, %guard ], [ %later, %copy ]
  %from = getelementptr inbounds i32, ptr addrspace(3) @tile, i64 %j
  %to = getelementptr inbounds i32, ptr %data, i64 %j
  %value = load i32, ptr addrspace(3) %from
  store i32 %value, ptr %to
  %later = add nsw i64 %j, 1
  %again = icmp slt i64 %later, %count
  br i1 %again, label %copy, label %done
done:
  ret void
}
