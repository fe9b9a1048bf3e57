; fault block [0, 0, 0], thread [0, 0, 0], line 3: stack overflow
define void @again() {
  call void @again()
  ret void
}

define ptx_kernel void @k(ptr %out) {
  call void @again()
  ret void
}
