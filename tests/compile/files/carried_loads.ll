; Each iteration loads one of its three neighbours, and has the others from the one before. In the second loop the store
; may change them, and does.
; options: -O3 -mcpu=sm_90 --without-passes unrolling
; count: 3 ld.global.nc
; count: 2 ld.global.u32
; launch: {"kernel": "apart", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 7, "random": [-99, 99]}, {"type": "i32", "len": 5}, {"type": "i32", "value": 5}]}
; launch: {"kernel": "overlapping", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 7, "random": [-99, 99]}, {"type": "i32", "value": 2}, {"type": "i32", "value": 5}]}
define ptx_kernel void @apart(ptr noalias readonly %from, ptr %to, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %left.place = getelementptr i32, ptr %from, i32 %i
  %middle.place = getelementptr i32, ptr %left.place, i32 1
  %right.place = getelementptr i32, ptr %left.place, i32 2
  %left = load i32, ptr %left.place
  %middle = load i32, ptr %middle.place
  %right = load i32, ptr %right.place
  %product = mul i32 %left, %middle
  %result = sub i32 %product, %right
  %place = getelementptr i32, ptr %to, i32 %i
  store i32 %result, ptr %place
  %next = add nsw i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret void
}

define ptx_kernel void @overlapping(ptr %data, i32 %place, i32 %n) {
entry:
  %to = getelementptr i32, ptr %data, i32 %place
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %left.place = getelementptr i32, ptr %data, i32 %i
  %right.place = getelementptr i32, ptr %left.place, i32 1
  %left = load i32, ptr %left.place
  %right = load i32, ptr %right.place
  %result = sub i32 %left, %right
  store i32 %result, ptr %to
  %next = add nsw i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret void
}
