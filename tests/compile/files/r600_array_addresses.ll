; Arrays in different channels have different addresses.
; options: -O0
; options: -O3
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 8}, {"type": "i32", "value": 1}, {"type": "i32", "value": 1}]}
target triple = "r600--"
define amdgpu_kernel void @k(ptr addrspace(1) %o, i32 %i, i32 %j) {
  %a = alloca [4 x i32], addrspace(5)
  %b = alloca [4 x i32], addrspace(5)
  %p = getelementptr i32, ptr addrspace(5) %a, i32 %i
  %q = getelementptr i32, ptr addrspace(5) %b, i32 %j
  %e = icmp eq ptr addrspace(5) %p, %q
  %z = zext i1 %e to i32
  store i32 %z, ptr addrspace(1) %o
  ret void
}
