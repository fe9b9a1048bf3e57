; R600's calling conventions are kept.
target triple = "r600--"

; => define amdgpu_kernel void @kernel(ptr addrspace(4) byref({ i8, i32 }) %v0) {
define amdgpu_kernel void @kernel(ptr addrspace(4) byref({ i8, i32 }) %pair) {
  ret void
}

; => define amdgpu_ps void @pixel(<4 x float> inreg %v0) {
define amdgpu_ps void @pixel(<4 x float> inreg %colour) {
  ret void
}

; => define amdgpu_vs void @numbered() {
define cc 87 void @numbered() {
  ret void
}

; => define amdgpu_vs void @registers() {
define void @registers() {
  %x = call float @llvm.R600.load.input(i32 4)
  ret void
}

; => define internal float @helper() {
define internal float @helper() {
  %x = call float @llvm.R600.load.input(i32 4)
  ret float %x
}
