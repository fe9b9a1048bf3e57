; No local variable is at null.
; options: -O0
; options: -O3
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 8}, {"type": "i32", "value": 0}]}
target triple = "r600--"
@l = addrspace(3) global [4 x i32] undef
define amdgpu_kernel void @k(ptr addrspace(1) %o, i32 %i) {
  %c = icmp eq i32 %i, 0
  %p = select i1 %c, ptr addrspacecast (ptr addrspace(3) @l to ptr), ptr null
  %e = icmp eq ptr %p, null
  %z = zext i1 %e to i32
  store i32 %z, ptr addrspace(1) %o
  ret void
}
