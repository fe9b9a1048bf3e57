; Vectors, narrow integers and 128-bit registers, and an address whose constant part is added last.
; options: -O3 -mcpu=sm_90
; has: .version 8.3
; has: , 8;
; count: 1 mul.wide
; refused: -mcpu=sm_90 -mattr=+ptx80 => a 128-bit register needs sm_70 and PTX 8.3
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 4}, {"type": "i32", "value": 0}]}
; only prints: 262146 7 41 2
define ptx_kernel void @k(ptr %out, i32 %index) {
  %doubled = call <2 x i16> asm "add.u32 $0, $1, $1;", "=r,r"(<2 x i16> <i16 1, i16 2>)
  %byte = call i8 asm "add.u16 $0, $0, $2;", "=c,0,c"(i8 3, i8 4)
  %wide = call i128 asm "{ .reg .b64 $$a, b;\0Amov.b128 {$$a, b}, $0;\0Amov.b128 $0, {b, $$a}; }", "=q,0"(i128 158456325028528675187087900673)
  %first = sext i32 %index to i64
  %at = getelementptr i32, ptr %out, i64 %first
  %word = zext i8 %byte to i32
  call void asm sideeffect "st.v2.u32 [$0], {$1, $2};", "l,r,rn"(ptr %at, <2 x i16> %doubled, i32 %word)
  %later = or disjoint i32 %index, 2
  %second = sext i32 %later to i64
  %next = getelementptr i32, ptr %out, i64 %second
  %low = trunc i128 %wide to i64
  %sum = add i64 %low, 41
  call void asm sideeffect "st.u64 [$0], $1;", "l,l"(ptr %next, i64 %sum)
  ret void
}
