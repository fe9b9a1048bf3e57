; The version rises to what the instructions need, unless it is fixed.
; options: -O3 -mcpu=sm_75
; has: .version 7.3
; has: alloca.u64
; has: stackrestore.u64
; options: -O3 -mcpu=sm_75 -mattr=+ptx80
; has: .version 8.0
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1}, {"type": "i32", "value": 9}]}
define ptx_kernel void @k(ptr %out, i32 %n) {
  %saved = call ptr @llvm.stacksave.p0()
  %array = alloca i32, i32 %n
  %bytes = mul i32 %n, 4
  call void @llvm.memset.p0.i32(ptr %array, i8 1, i32 %bytes, i1 false)
  %last = getelementptr i32, ptr %array, i32 8
  %value = load i32, ptr %last
  store i32 %value, ptr %out
  call void @llvm.stackrestore.p0(ptr %saved)
  ret void
}
