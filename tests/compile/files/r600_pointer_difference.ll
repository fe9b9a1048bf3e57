; The difference of two constant pointers indexes a global buffer.
; options: -O0
; options: -O3
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 8}, {"type": "i32", "value": 7}]}
target triple = "r600--"
@a = addrspace(4) constant [4 x i32] [i32 1, i32 5, i32 9, i32 100]
define amdgpu_kernel void @k(ptr addrspace(1) %o, i32 %i) {
e:
  br label %l
l:
  %p = phi ptr addrspace(4) [@a, %e], [%n, %l]
  %v = load i32, ptr addrspace(4) %p
  %n = getelementptr i32, ptr addrspace(4) %p, i32 1
  %c = icmp slt i32 %v, %i
  br i1 %c, label %l, label %x
x:
  %pi = ptrtoint ptr addrspace(4) %p to i32
  %d = sub i32 %pi, ptrtoint (ptr addrspace(4) @a to i32)
  %q = getelementptr i8, ptr addrspace(1) %o, i32 %d
  store i32 1, ptr addrspace(1) %q
  ret void
}
