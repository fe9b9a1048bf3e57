; Loads pass the stores between them to other words, but not the one to the word that they read.
; options: -O3 --without-passes redundant-accesses
; count: 1 VTX_READ_64
; count: 1 VTX_READ_32
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "values": [1, 2, 3]}]}
target triple = "r600--"

define amdgpu_kernel void @k(ptr addrspace(1) %p) {
  %q = getelementptr i32, ptr addrspace(1) %p, i32 1
  %r = getelementptr i32, ptr addrspace(1) %p, i32 2
  %a = load i32, ptr addrspace(1) %p
  %x = mul i32 %a, 5
  store i32 %x, ptr addrspace(1) %p
  %b = load i32, ptr addrspace(1) %q
  store i32 %b, ptr addrspace(1) %r
  %c = load i32, ptr addrspace(1) %r
  %y = mul i32 %c, 7
  store i32 %y, ptr addrspace(1) %q
  ret void
}
