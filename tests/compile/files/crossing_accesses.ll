; The first store sinks to the second, so the loads of what it wrote may not rise to the first two.
; options: -O3 -mcpu=sm_90 --without-passes redundant-accesses
; count: 1 st.global.v2.u32
; lacks: ld.global.v4
; options: -O3 -mcpu=sm_90
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 2}, {"type": "i16", "len": 1}, {"type": "i32", "value": 7}, {"type": "i32", "value": 9}]}
define ptx_kernel void @k(ptr addrspace(1) noalias align 16 %p, ptr addrspace(1) noalias %o, i32 %x, i32 %y) {
  %p2 = getelementptr i8, ptr addrspace(1) %p, i64 2
  %p4 = getelementptr i8, ptr addrspace(1) %p, i64 4
  %p6 = getelementptr i8, ptr addrspace(1) %p, i64 6
  store i32 %x, ptr addrspace(1) %p4, align 4
  %a = load i16, ptr addrspace(1) %p, align 16
  %b = load i16, ptr addrspace(1) %p2, align 2
  store i32 %y, ptr addrspace(1) %p, align 16
  %c = load i16, ptr addrspace(1) %p4, align 4
  %d = load i16, ptr addrspace(1) %p6, align 2
  %s = add i16 %a, %b
  %t = add i16 %c, %d
  %u = add i16 %s, %t
  store i16 %u, ptr addrspace(1) %o
  ret void
}
