; What may be poison is frozen before a loop's test depends on it, and before it stands for `undef`.
; options: -O3 -mcpu=sm_90 --emit optimized
; count: 2 = freeze
define ptx_kernel void @k(ptr addrspace(1) %o, i32 %n, i32 %f) {
e:
  %start = shl i32 1, %f
  br label %h
h:
  %i = phi i32 [0, %e], [%i1, %l]
  %j = phi i32 [%start, %e], [%j1, %l]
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

define i32 @masked(i32 %n, i1 %c) {
entry:
  br i1 %c, label %arm, label %join
arm:
  %shifted = shl i32 1, %n
  br label %join
join:
  %either = phi i32 [ %shifted, %arm ], [ undef, %entry ]
  %low = and i32 %either, 15
  ret i32 %low
}
