; Both arms' results equal %a, so they share its class, with nodes whose inputs only one arm has.
; options: -O3 -mcpu=sm_90
; lacks: sub.s32
; options: -O0 -mcpu=sm_90
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [2, 1, 1], "args": [{"type": "i32", "values": [11, 22]}, {"type": "i32", "value": 6}]}
define ptx_kernel void @k(ptr %data, i32 %n) {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %p = getelementptr i32, ptr %data, i32 %thread
  %a = udiv i32 1000, %n
  %first = icmp eq i32 %thread, 0
  br i1 %first, label %one, label %other
one:
  %x = load i32, ptr %p
  %ax = add i32 %a, %x
  %r = sub i32 %ax, %x
  store i32 %r, ptr %p
  ret void
other:
  %y = load i32, ptr %p
  %ay = add i32 %a, %y
  %s = sub i32 %ay, %y
  %t = mul i32 %s, %y
  store i32 %t, ptr %p
  ret void
}
