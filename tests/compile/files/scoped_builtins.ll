; CUDA's scoped atomics and address-space tests take generic pointers of either width.
; options: -O3 -mcpu=sm_90
; has: atom.cta.add.u32
; has: atom.sys.cas.b64
; has: isspacep.shared
; options: -O3 -mcpu=sm_60 -march=nvptx
; refused: -mcpu=sm_50 => the intrinsic `llvm.nvvm.atomic.add.gen.i.cta.i32.p0`
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i64", "values": [1]}, {"type": "i32", "value": 6}]}
; only prints: 0: 9
define ptx_kernel void @k(ptr %p, i32 %n) {
  %old = call i32 @llvm.nvvm.atomic.add.gen.i.cta.i32.p0(ptr %p, i32 %n)
  %is_shared = call i1 @llvm.nvvm.isspacep.shared(ptr %p)
  %new = select i1 %is_shared, i64 8, i64 9
  %seen = call i64 @llvm.nvvm.atomic.cas.gen.i.sys.i64.p0(ptr %p, i64 7, i64 %new)
  ret void
}
