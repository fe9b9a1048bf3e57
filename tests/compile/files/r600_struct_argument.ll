; A struct argument that is indexed at run time is read from its private copy.
; options: -O0
; options: -O3
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 8}, {"type": "i32", "value": 2}, {"value_hex": "000102030405060708090a0b0c0d0e0f1011121314151617"}]}
target triple = "r600--"
define amdgpu_kernel void @k(ptr addrspace(1) %o, i32 %i, ptr addrspace(4) byref({i64,[4 x i32]}) align 8 %s) {
  %a = load i64, ptr addrspace(4) %s, align 8
  %g = getelementptr {i64,[4 x i32]}, ptr addrspace(4) %s, i32 0, i32 1, i32 %i
  %b = load i32, ptr addrspace(4) %g
  store i64 %a, ptr addrspace(1) %o
  %o2 = getelementptr i32, ptr addrspace(1) %o, i32 2
  store i32 %b, ptr addrspace(1) %o2
  ret void
}
