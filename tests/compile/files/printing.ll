; options: -O3 -mcpu=sm_90
; has: .extern .func (.param .b32 func_retval0) vprintf(
; options: -O3 -mcpu=sm_50 -march=nvptx
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "value": -7}]}
; only prints: printed: [  -7] 2.50 ff ok 100%
@format = private constant [26 x i8] c"[%4d] %.2f %llx %s 100%%\0A\00"
@word = private constant [3 x i8] c"ok\00"

define ptx_kernel void @k(i32 %n) {
  %list = alloca { i32, double, i64, ptr }, align 8
  %filled = insertvalue { i32, double, i64, ptr } { i32 0, double 2.5, i64 255, ptr @word }, i32 %n, 0
  store { i32, double, i64, ptr } %filled, ptr %list, align 8
  call i32 @vprintf(ptr @format, ptr %list)
  ret void
}
declare i32 @vprintf(ptr, ptr)
