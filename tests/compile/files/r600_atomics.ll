; Each thread has its own words, so the old values do not depend on the threads' order.
; options: -O3
; count: 2 WAIT_ACK
; has: MEM_RAT ADD [
; has: LDS_CMPXCHG_INT_RET
; has: GROUP_BARRIER
; options: -O0 -mcpu=cayman
; launch: {"kernel": "k", "grid": [2, 1, 1], "block": [80, 1, 1], "args": [{"type": "i32", "len": 160, "random": [0, 3]}, {"type": "i32", "len": 1}, {"type": "i16", "len": 160}]}
target triple = "r600--"
@words = internal addrspace(3) global [80 x i32] undef

define amdgpu_kernel void @k(ptr addrspace(1) %data, ptr addrspace(1) %total, ptr addrspace(1) %out) {
  %thread = call i32 @llvm.r600.read.tidig.x()
  %block = call i32 @llvm.r600.read.tgid.x()
  %first = mul i32 %block, 80
  %id = add i32 %first, %thread
  %own = getelementptr i32, ptr addrspace(1) %data, i32 %id
  %pair = cmpxchg ptr addrspace(1) %own, i32 2, i32 9 monotonic monotonic
  %old = extractvalue { i32, i1 } %pair, 0
  %now = atomicrmw umax ptr addrspace(1) %own, i32 1 monotonic
  %ignored = atomicrmw add ptr addrspace(1) %total, i32 %now monotonic
  %near = getelementptr i32, ptr addrspace(3) @words, i32 %thread
  store i32 %old, ptr addrspace(3) %near
  %swap = cmpxchg ptr addrspace(3) %near, i32 3, i32 %id monotonic monotonic
  %swapped = extractvalue { i32, i1 } %swap, 1
  call void @llvm.r600.group.barrier()
  %mirror = sub i32 79, %thread
  %far = getelementptr i32, ptr addrspace(3) @words, i32 %mirror
  %theirs = load i32, ptr addrspace(3) %far
  %chosen = select i1 %swapped, i32 -1, i32 %theirs
  %half = trunc i32 %chosen to i16
  %place = getelementptr i16, ptr addrspace(1) %out, i32 %id
  store i16 %half, ptr addrspace(1) %place
  ret void
}
