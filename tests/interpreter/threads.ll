; Each thread reads its neighbour's shared word after a barrier, then adds what the warp tells it. Nobody writes word 4.
; threads 4
; => 20411 30421 431 ?
@words = external addrspace(3) global [0 x i32]

define ptx_kernel void @k(ptr addrspace(1) %out) {
  %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %own = getelementptr i32, ptr addrspacecast (ptr addrspace(3) @words to ptr), i32 %id
  %tens = mul i32 %id, 10
  store i32 %tens, ptr %own
  %count = call i32 @llvm.nvvm.barrier.cta.red.popc.aligned.all(i32 0, i1 true)
  %next = getelementptr i32, ptr %own, i32 1
  %theirs = load i32, ptr %next
  %across = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 15, i32 %id, i32 2, i32 31)
  %first = icmp eq i32 %id, 0
  %ballot = call i32 @llvm.nvvm.vote.ballot.sync(i32 15, i1 %first)
  %hundreds = mul i32 %count, 100
  %high = mul i32 %across, 10000
  %1 = add i32 %theirs, %ballot
  %2 = add i32 %1, %hundreds
  %3 = add i32 %2, %high
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %3, ptr addrspace(1) %at
  ret void
}
