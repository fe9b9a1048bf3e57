; A result may be written before an input is read, and a tied operand starts as its input.
; options: -O3 -mcpu=sm_90
; has: , 5; // $
; options: -O0 -mcpu=sm_50 -march=nvptx --max-registers 2
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 2}, {"type": "i32", "value": 30}]}
; only prints: 40 60
define ptx_kernel void @k(ptr %out, i32 %n) {
  call void asm sideeffect "", "~{memory}"()
  %both = call { i32, float } asm "mov.b32 $0, 5;\0Aadd.s32 $0, $0, $2;\0Aadd.s32 $0, $0, ${3}; // $$\0Aadd.f32 $1, $1, $4;", "=r,=f,r,n,1"(i32 %n, i32 5, float 30.0)
  %sum = extractvalue { i32, float } %both, 0
  %twice = extractvalue { i32, float } %both, 1
  %whole = fptosi float %twice to i32
  %next = getelementptr i32, ptr %out, i32 1
  store i32 %sum, ptr %out
  store i32 %whole, ptr %next
  ret void
}
