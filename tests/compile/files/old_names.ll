; options: -O3 -mcpu=sm_90
; has: ld.global.nc
; has: shfl.sync.bfly
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [32, 1, 1], "args": [{"type": "i32", "values": [6]}, {"type": "f32", "len": 1}, {"type": "i32", "len": 6}]}
; only prints: 2 16 1 1610612736 -1431655766 3
define ptx_kernel void @k(i32* %in, float* %sum, i32* %out) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  call float @llvm.nvvm.atomic.load.add.f32.p0f32(float* %sum, float 0.5)
  call i32 @llvm.nvvm.atomic.load.inc.32.p0i32(i32* %out, i32 9)
  %odd = and i32 %thread, 1
  %count = call i32 @llvm.nvvm.barrier0.popc(i32 %odd)
  %any = call i32 @llvm.nvvm.barrier0.or(i32 %odd)
  %six = call i32 @llvm.nvvm.ldu.global.i.i32.p0i32(i32* %in, i32 4)
  %reversed = call i32 @llvm.nvvm.brev32(i32 %six)
  %is_odd = trunc i32 %odd to i1
  %vote = call { i32, i1 } @llvm.nvvm.vote.sync(i32 -1, i32 3, i1 %is_odd)
  %ballot = extractvalue { i32, i1 } %vote, 0
  %shuffle = call { i32, i1 } @llvm.nvvm.shfl.sync.i32(i32 -1, i32 3, i32 %thread, i32 3, i32 31)
  %partner = extractvalue { i32, i1 } %shuffle, 0
  %is_first = icmp eq i32 %thread, 0
  br i1 %is_first, label %write, label %exit
write:
  %global = call i32 addrspace(1)* @llvm.nvvm.ptr.gen.to.global.p1i32.p0i32(i32* %out)
  %a = getelementptr i32, i32 addrspace(1)* %global, i32 1
  store i32 %count, i32 addrspace(1)* %a
  %b = getelementptr i32, i32* %out, i32 2
  store i32 %any, i32* %b
  %c = getelementptr i32, i32* %out, i32 3
  store i32 %reversed, i32* %c
  %d = getelementptr i32, i32* %out, i32 4
  store i32 %ballot, i32* %d
  %e = getelementptr i32, i32* %out, i32 5
  store i32 %partner, i32* %e
  br label %exit
exit:
  ret void
}
