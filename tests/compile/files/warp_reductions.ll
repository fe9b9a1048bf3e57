; Five different distances fold the whole warp. Five with one of them twice do not.
; options: -O3 -mcpu=sm_90
; count: 1 redux.sync.add.s32
; count: 5 shfl.sync
; options: -O3 -mcpu=sm_75
; count: 10 shfl.sync
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [32, 1, 1], "args": [{"type": "i32", "len": 32, "random": [-1000, 1000]}]}
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i32 @llvm.nvvm.shfl.sync.bfly.i32(i32, i32, i32, i32)

define ptx_kernel void @k(ptr %data) {
  %lane = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %place = getelementptr i32, ptr %data, i32 %lane
  %own = load i32, ptr %place
  %whole.other0 = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %own, i32 16, i32 31)
  %whole0 = add i32 %own, %whole.other0
  %whole.other1 = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %whole0, i32 8, i32 31)
  %whole1 = add i32 %whole0, %whole.other1
  %whole.other2 = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %whole1, i32 1, i32 31)
  %whole2 = add i32 %whole1, %whole.other2
  %whole.other3 = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %whole2, i32 2, i32 31)
  %whole3 = add i32 %whole2, %whole.other3
  %whole.other4 = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %whole3, i32 4, i32 31)
  %whole4 = add i32 %whole3, %whole.other4
  %part.other0 = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %own, i32 16, i32 31)
  %part0 = add i32 %own, %part.other0
  %part.other1 = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %part0, i32 8, i32 31)
  %part1 = add i32 %part0, %part.other1
  %part.other2 = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %part1, i32 4, i32 31)
  %part2 = add i32 %part1, %part.other2
  %part.other3 = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %part2, i32 2, i32 31)
  %part3 = add i32 %part2, %part.other3
  %part.other4 = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %part3, i32 2, i32 31)
  %part4 = add i32 %part3, %part.other4
  %both = xor i32 %whole4, %part4
  store i32 %both, ptr %place
  ret void
}
