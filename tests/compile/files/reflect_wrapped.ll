; The question is known only once its wrapper is inlined.
; options: -O3 -mcpu=sm_80
; has: 800;
; lacks: reflect
@architecture = private constant [12 x i8] c"__CUDA_ARCH\00"

define internal i32 @ask(ptr %name) alwaysinline {
  %answer = call i32 @__nvvm_reflect(ptr %name)
  ret i32 %answer
}
define i32 @f() {
  %chip = call i32 @ask(ptr @architecture)
  ret i32 %chip
}
declare i32 @__nvvm_reflect(ptr)
