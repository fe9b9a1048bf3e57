; Pairs stay in one register through loads, phis and arithmetic, where the chip has the instructions.
; options: -O3 -mcpu=sm_90 -fp-contract=off
; has: mul.rn.f16x2
; has: add.rn.f16x2
; has: cvt.rn.bf16x2.f32
; lacks: shl.b32
; lacks: ld.global.b16
; options: -O3 -mcpu=sm_50 -fp-contract=off
; lacks: f16x2
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "f16", "len": 4, "random": [-1, 1]}, {"type": "f32", "values": [1.01, -2.7]}, {"type": "i32", "value": 3}]}
define ptx_kernel void @k(ptr %halves, ptr %floats, i32 %count) {
entry:
  %start = load <4 x half>, ptr %halves, align 8
  br label %loop
loop:
  %old = phi <4 x half> [ %start, %entry ], [ %new, %loop ]
  %left = phi i32 [ %count, %entry ], [ %fewer, %loop ]
  %square = fmul contract <4 x half> %old, %old
  %new = fadd contract <4 x half> %square, %start
  %fewer = sub i32 %left, 1
  %again = icmp ne i32 %fewer, 0
  br i1 %again, label %loop, label %exit
exit:
  store <4 x half> %new, ptr %halves, align 8
  %wide = load <2 x float>, ptr %floats, align 8
  %short = fptrunc <2 x float> %wide to <2 x bfloat>
  store <2 x bfloat> %short, ptr %floats, align 4
  ret void
}
