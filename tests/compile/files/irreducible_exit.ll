; The loop has one exit, but not at its latch, so its counter has not reached the bound when it leaves.
; options: -O3 -mcpu=sm_90
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1}, {"type": "i32", "value": 7}, {"type": "i32", "value": -1}]}
define ptx_kernel void @k(ptr addrspace(1) %o, i32 %n, i32 %f) {
e:
  br label %h
h:
  %i = phi i32 [0, %e], [%i1, %l]
  %j = phi i32 [5, %e], [%j1, %l]
  %i1 = add i32 %i, 1
  %j1 = add i32 %j, 3
  store volatile i32 %j, ptr addrspace(1) %o
  %c = icmp eq i32 %j, 11
  br i1 %c, label %a, label %l
a:
  %v = load volatile i32, ptr addrspace(1) %o
  %d = icmp ne i32 %v, %f
  br i1 %d, label %x, label %l
l:
  %w = load volatile i32, ptr addrspace(1) %o
  %t = icmp ne i32 %i1, %n
  br i1 %t, label %h, label %a
x:
  store i32 %i1, ptr addrspace(1) %o
  ret void
}
