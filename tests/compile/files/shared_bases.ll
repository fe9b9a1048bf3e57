; Neighbours share one base, whether their indices say `nsw` or only that they are not negative.
; options: -O3 -mcpu=sm_90
; count: 3 mul.wide
; count: 4 ld.global.nc.f32
; has: +-4]
; has: +8]
; options: -O0 -mcpu=sm_90
; lacks: .nc
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [8, 1, 1], "args": [{"type": "f32", "len": 64, "random": [-1, 1]}, {"type": "f32", "len": 8}, {"type": "i32", "value": 5}]}
define ptx_kernel void @k(ptr noalias readonly %in, ptr %out, i32 %row) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %i = add nsw i32 %thread, %row
  %wide = sext i32 %i to i64
  %p = getelementptr float, ptr %in, i64 %wide
  %centre = load float, ptr %p
  %before = add nsw i32 %thread, -1
  %j = add nsw i32 %before, %row
  %q = getelementptr float, ptr %in, i32 %j
  %left = load float, ptr %q

  %m = mul i32 %thread, %row
  %m64 = zext nneg i32 %m to i64
  %r = getelementptr float, ptr %in, i64 %m64
  %far = load float, ptr %r
  %n = add i32 %m, 2
  %n64 = zext nneg i32 %n to i64
  %s = getelementptr float, ptr %in, i64 %n64
  %farther = load float, ptr %s

  %a = fadd float %centre, %left
  %b = fadd float %far, %farther
  %sum = fadd float %a, %b
  %t = getelementptr float, ptr %out, i32 %thread
  store float %sum, ptr %t
  ret void
}
