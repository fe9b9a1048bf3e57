; refused: -O3 => `__nvvm_reflect` of anything but a constant string
define i32 @f(ptr %name) {
  %answer = call i32 @__nvvm_reflect(ptr %name)
  ret i32 %answer
}
declare i32 @__nvvm_reflect(ptr)
