; A quotient and its remainder share one test for small operands.
; options: -O3 -mcpu=sm_90
; count: 1 rcp.approx
; count: 1 div.s64
; lacks: rem.
; options: -O0 -mcpu=sm_90
; lacks: div.u32
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [5, 1, 1], "args": [{"type": "i64", "values": [100, 7, -100, 7, 4294967295, 4294967294, 4294967296, 3, 9, -4]}]}
; prints: 14 2 -14 -2 1 1 1431655765 1
define ptx_kernel void @k(ptr %data) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %first = getelementptr [2 x i64], ptr %data, i32 %thread
  %second = getelementptr i64, ptr %first, i32 1
  %a = load i64, ptr %first
  %b = load i64, ptr %second
  %quotient = sdiv i64 %a, %b
  store i64 %quotient, ptr %first
  %remainder = srem i64 %a, %b
  store i64 %remainder, ptr %second
  ret void
}
