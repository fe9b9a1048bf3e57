; The expansion of a 64-bit arithmetic shift ends, with no algebra to fold it.
; options: -O0
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i64", "values": [-4398046511104]}, {"type": "i64", "value": 40}]}
; prints: -4
target triple = "r600--"

define amdgpu_kernel void @k(ptr addrspace(1) %p, i64 %n) {
  %x = load i64, ptr addrspace(1) %p
  %y = ashr i64 %x, %n
  store i64 %y, ptr addrspace(1) %p
  ret void
}
