; A loop does not end on a variable that starts undefined.
; options: -O3 -mcpu=sm_90
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1}, {"type": "i32", "value": 7}, {"type": "i32", "value": -1}]}
define ptx_kernel void @k(ptr addrspace(1) %o, i32 %n, i32 %f) {
e:
  br label %h
h:
  %i = phi i32 [0, %e], [%i1, %l]
  %j = phi i32 [undef, %e], [%j1, %l]
  %v = atomicrmw add ptr addrspace(1) %o, i32 1 monotonic
  %c = icmp eq i32 %v, %f
  br i1 %c, label %u, label %l
u:
  store volatile i32 %j, ptr addrspace(1) %o
  br label %l
l:
  %j1 = add i32 %j, 1
  %i1 = add i32 %i, 1
  %t = icmp ne i32 %i1, %n
  br i1 %t, label %h, label %x
x:
  ret void
}
