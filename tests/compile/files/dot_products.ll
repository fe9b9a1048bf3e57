; Signed bytes times unsigned ones, in any order. The product of bytes that do not match is no part of it.
; options: -O3 -mcpu=sm_90
; count: 1 dp4a.s32.u32
; count: 1 mad.lo.s32
; options: -O3 -mcpu=sm_50
; lacks: dp4a
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "u32", "values": [2164227841, 4286643839]}, {"type": "i32", "value": 5}]}
define ptx_kernel void @k(ptr %data, i32 %n) {
  %second = getelementptr i32, ptr %data, i32 1
  %a = load i32, ptr %data
  %b = load i32, ptr %second
  %up2 = shl i32 %a, 8
  %a2 = ashr i32 %up2, 24
  %down2 = lshr i32 %b, 16
  %b2 = and i32 %down2, 255
  %product2 = mul i32 %a2, %b2
  %sum2 = add i32 %n, %product2
  %up0 = shl i32 %a, 24
  %a0 = ashr i32 %up0, 24
  %down0 = lshr i32 %b, 0
  %b0 = and i32 %down0, 255
  %product0 = mul i32 %a0, %b0
  %sum0 = add i32 %sum2, %product0
  %up3 = shl i32 %a, 0
  %a3 = ashr i32 %up3, 24
  %down3 = lshr i32 %b, 24
  %b3 = and i32 %down3, 255
  %product3 = mul i32 %b3, %a3
  %sum3 = add i32 %sum0, %product3
  %up1 = shl i32 %a, 16
  %a1 = ashr i32 %up1, 24
  %down1 = lshr i32 %b, 8
  %b1 = and i32 %down1, 255
  %product1 = mul i32 %b1, %a1
  %sum1 = add i32 %sum3, %product1
  %stray = mul i32 %a0, %b1
  %total = add i32 %sum1, %stray
  store i32 %total, ptr %data
  ret void
}
