target triple = "nvptx64-nvidia-cuda"

define i32 @seventh(i32 %x) {
  %low = and i32 %x, 65535
  %q = udiv i32 %low, 7
  ret i32 %q
}

define float @fused(float %a, float %b, float %c) {
  %m = fmul contract float %a, %b
  %s = fadd contract float %m, %c
  ret float %s
}

define i32 @least(i32 %x, i32 %y) {
  %small = and i32 %x, 255
  %large = or i32 %y, 256
  %least = call i32 @llvm.umin.i32(i32 %small, i32 %large)
  %scaled = mul i32 %least, 8
  ret i32 %scaled
}

; Only the e-graph sees that %same is %x, and from that, that %two is %one and %zero is 0.
define i32 @cancelled(i32 %x, i32 %y, i32 %z) {
  %sum = add i32 %x, %y
  %same = sub i32 %sum, %y
  %one = sub i32 %x, %z
  %two = sub i32 %same, %z
  %zero = sub i32 %one, %two
  %three = or i32 %zero, 3
  %result = xor i32 %y, %three
  ret i32 %result
}

define <2 x i32> @pair(<2 x i32> %v) {
  %half = lshr <2 x i32> %v, splat (i32 1)
  %signed = sdiv <2 x i32> %half, splat (i32 3)
  ret <2 x i32> %signed
}

declare i32 @llvm.umin.i32(i32, i32)
