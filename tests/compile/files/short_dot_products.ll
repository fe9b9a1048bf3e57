; Signed halves times a word's upper bytes, and unsigned ones times its lower. Crossed products are left as they are.
; options: -O3 -mcpu=sm_90
; count: 1 dp2a.hi.s32.u32
; count: 1 dp2a.lo.u32.s32
; count: 2 dp2a
; options: -O3 -mcpu=sm_50
; lacks: dp2a
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "u32", "values": [2164260609, 4269900417, 0]}, {"type": "i32", "value": 5}]}
define ptx_kernel void @k(ptr %data, i32 %n) {
  %second = getelementptr i32, ptr %data, i32 1
  %third = getelementptr i32, ptr %data, i32 2
  %a = load i32, ptr %data
  %b = load i32, ptr %second
  %low = trunc i32 %a to i16
  %s0 = sext i16 %low to i32
  %s1 = ashr i32 %a, 16
  %u0 = and i32 %a, 65535
  %u1 = lshr i32 %a, 16
  %up0 = shl i32 %b, 24
  %b0 = ashr i32 %up0, 24
  %up1 = shl i32 %b, 16
  %b1 = ashr i32 %up1, 24
  %down2 = lshr i32 %b, 16
  %b2 = and i32 %down2, 255
  %b3 = lshr i32 %b, 24
  %p2 = mul i32 %s0, %b2
  %p3 = mul i32 %b3, %s1
  %part = add i32 %p2, %n
  %upper = add i32 %part, %p3
  store i32 %upper, ptr %data
  %p0 = mul i32 %b0, %u0
  %p1 = mul i32 %u1, %b1
  %lower = add i32 %p1, %p0
  store i32 %lower, ptr %second
  %x0 = mul i32 %s0, %b1
  %x1 = mul i32 %s1, %b0
  %crossed = add i32 %x0, %x1
  store i32 %crossed, ptr %third
  ret void
}
