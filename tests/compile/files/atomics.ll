; Orderings and scopes are written on the access from sm_70, and as barriers around it before that.
; options: -O3 -mcpu=sm_90
; has: atom.relaxed.cta.global.add.u32
; has: atom.acquire.gpu.global.cas.b32
; has: fence.sc.sys
; has: st.release.sys.global.u32
; has: ld.volatile.global.u32
; has: atom.relaxed.sys.global.add.f64
; options: -O3 -mcpu=sm_60
; has: atom.cta.global.add.u32
; has: membar.gl
; options: -O3 -mcpu=sm_50
; has: atom.global.cas.b64
; has: st.volatile.global.u32
; lacks: fence
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "values": [10, 0]}, {"type": "f64", "values": [0.5]}]}
define ptx_kernel void @k(ptr %p, ptr %q) {
  %old = atomicrmw sub ptr %p, i32 3 syncscope("block") monotonic
  %pair = cmpxchg ptr %p, i32 7, i32 %old syncscope("device") acquire monotonic
  %replaced = extractvalue { i32, i1 } %pair, 1
  %byte = atomicrmw umax ptr %p, i8 100 seq_cst
  %seen = load volatile i32, ptr %p
  %value = select i1 %replaced, i32 %seen, i32 -1
  %next = getelementptr i32, ptr %p, i32 1
  store atomic i32 %value, ptr %next release, align 4
  %sum = atomicrmw fadd ptr %q, double 2.0 monotonic
  ret void
}
