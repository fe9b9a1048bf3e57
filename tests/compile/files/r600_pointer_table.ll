; A pointer that is loaded from the module's constants points to them.
; options: -O0
; options: -O3
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 8}, {"type": "i32", "value": 1}]}
target triple = "r600--"
@a = addrspace(1) constant [2 x i32] [i32 11, i32 12]
@b = addrspace(1) constant [2 x i32] [i32 21, i32 22]
@t = addrspace(1) constant [2 x ptr addrspace(1)] [ptr addrspace(1) @a, ptr addrspace(1) @b]
define amdgpu_kernel void @k(ptr addrspace(1) %o, i32 %i) {
  %p = getelementptr ptr addrspace(1), ptr addrspace(1) @t, i32 %i
  %q = load ptr addrspace(1), ptr addrspace(1) %p
  %z = load i32, ptr addrspace(1) %q
  store i32 %z, ptr addrspace(1) %o
  ret void
}
