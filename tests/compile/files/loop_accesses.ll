; The first loop touches no memory. In the second the store may reach what is loaded, and does. In the third the accesses
; are out of bounds and never run, so they must not move out.
; options: -O3 -mcpu=sm_90 --without-passes unrolling
; in the loop: mad.lo.s32 add.s32 setp.lt.s32
; launch: {"kernel": "apart", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1, "random": [-1000, 1000]}, {"type": "i32", "len": 1, "random": [-1000, 1000]}, {"type": "i32", "value": 5}]}
; launch: {"kernel": "overlapping", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 2, "random": [-1000, 1000]}, {"type": "i32", "value": 0}, {"type": "i32", "value": 5}]}
; launch: {"kernel": "guarded", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1, "random": [-1000, 1000]}, {"type": "i32", "value": 5}]}
define ptx_kernel void @apart(ptr noalias %total, ptr %data, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %scale = load i32, ptr %data
  %old = load i32, ptr %total
  %term = mul i32 %scale, %i
  %new = add i32 %old, %term
  store i32 %new, ptr %total
  %next = add nsw i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret void
}

define ptx_kernel void @overlapping(ptr %total, i32 %shift, i32 %n) {
entry:
  %data = getelementptr i32, ptr %total, i32 %shift
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %scale = load i32, ptr %data
  %old = load i32, ptr %total
  %term = mul i32 %scale, %i
  %new = add i32 %old, %term
  store i32 %new, ptr %total
  %next = add nsw i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret void
}

define ptx_kernel void @guarded(ptr noalias %data, i32 %n) {
entry:
  %far = getelementptr i32, ptr %data, i32 100000
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %rare ]
  %leaves = icmp slt i32 %i, %n
  br i1 %leaves, label %done, label %rare
rare:
  %old = load i32, ptr %far
  %next = add i32 %old, %i
  store i32 %next, ptr %far
  br label %loop
done:
  ret void
}
