; threads 3
; fault block [0, 0, 0], thread [2, 0, 0], line 7: undefined behaviour: a branch's condition is poison
define ptx_kernel void @k(ptr %out) {
  %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %sum = add nsw i32 %id, 2147483646
  %negative = icmp slt i32 %sum, 0
  br i1 %negative, label %end, label %end
end:
  ret void
}
