; options: -O3 -mcpu=sm_90
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "f32", "values": [2, 0, 0, 0]}, {"type": "i32", "value": -3}]}
; prints: 32.0 0.25 1.0 0.125
define ptx_kernel void @k(ptr %data, i32 %n) {
  %x = load float, ptr %data
  %a = call float @llvm.powi.f32.i32(float %x, i32 5)
  %b = call float @llvm.powi.f32.i32(float %x, i32 -2)
  %c = call float @llvm.powi.f32.i32(float %x, i32 0)
  %d = call float @llvm.powi.f32.i32(float %x, i32 %n)
  %one = insertvalue [4 x float] poison, float %a, 0
  %two = insertvalue [4 x float] %one, float %b, 1
  %three = insertvalue [4 x float] %two, float %c, 2
  %all = insertvalue [4 x float] %three, float %d, 3
  store [4 x float] %all, ptr %data
  ret void
}
