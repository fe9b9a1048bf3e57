; The division leaves the loop, and the strided address is stepped along instead of multiplied out.
; options: -O3 -mcpu=sm_90 --without-passes unrolling
; in the loop: ld.global.f32 add.rn.f32 add.s32 setp.lt.s32 add.s64
; options: -O3 -mcpu=sm_90 --max-registers 3
; has: st.local
; has: ld.local
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "f32", "len": 40, "random": [-1, 1]}, {"type": "i32", "value": 3}, {"type": "i32", "value": 30}]}
define ptx_kernel void @k(ptr %data, i32 %stride, i32 %total) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %more, %loop ]
  %index = mul nsw i32 %i, %stride
  %p = getelementptr float, ptr %data, i32 %index
  %value = load float, ptr %p
  %more = fadd float %sum, %value
  %next = add nsw i32 %i, 1
  %count = sdiv i32 %total, %stride
  %again = icmp slt i32 %next, %count
  br i1 %again, label %loop, label %done
done:
  store float %more, ptr %data
  ret void
}
