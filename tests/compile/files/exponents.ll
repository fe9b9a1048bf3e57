; The values are C's: the smallest double is 0.5 * 2^-1073, and 1.5 * 2^-1074 rounds to even, to twice that.
; options: -O3 -mcpu=sm_90
; options: -O0 -mcpu=sm_50
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "f64", "len": 5}, {"type": "f64", "value": 5e-324}, {"type": "f64", "value": 1.5}, {"type": "f32", "value": -2.75}]}
; prints: 0.5 -1073.0 1e-323 0.25 -0.75
define ptx_kernel void @k(ptr %out, double %tiny, double %plain, float %single) {
  %parts = call { double, i32 } @llvm.frexp.f64.i32(double %tiny)
  %fraction = extractvalue { double, i32 } %parts, 0
  %exponent = extractvalue { double, i32 } %parts, 1
  %power = sitofp i32 %exponent to double
  %rounded = call double @llvm.ldexp.f64.i32(double %plain, i32 -1074)
  %raised = call double @llvm.ldexp.f64.i32(double %tiny, i32 1072)
  %same = call float @llvm.ldexp.f32.i32(float %single, i32 0)
  %split = call { float, float } @llvm.modf.f32(float %same)
  %part = extractvalue { float, float } %split, 0
  %wide = fpext float %part to double
  %a = insertvalue [5 x double] poison, double %fraction, 0
  %b = insertvalue [5 x double] %a, double %power, 1
  %c = insertvalue [5 x double] %b, double %rounded, 2
  %d = insertvalue [5 x double] %c, double %raised, 3
  %e = insertvalue [5 x double] %d, double %wide, 4
  store [5 x double] %e, ptr %out
  ret void
}
