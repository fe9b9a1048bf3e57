; Variables come after those whose addresses they hold, and no name of ours or of theirs hides another.
; options: -O3 -mcpu=sm_90
; has: .visible .global .align 8 .u64 first[1] = {generic(_$second$2Evalue)+4};
; has: .extern .shared .align 16 .b8 dynamic[];
; has: 0xFF00(generic(constant))
; has: __local0$[
; options: -O3 -mcpu=sm_50 -march=nvptx
; has: .version 7.1
; refused: -mcpu=sm_50 -mattr=+ptx60 => an unaligned address in an initialiser needs sm_50 and PTX 7.1
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1}, {"type": "i32", "value": 1}]}
@first = global ptr getelementptr (i32, ptr @second.value, i32 1)
@second.value = internal global [2 x i32] [i32 3, i32 40]
@constant = addrspace(4) constant i16 500
@unaligned = addrspace(1) global <{ i8, ptr }> <{ i8 1, ptr addrspacecast (ptr addrspace(4) @constant to ptr) }>
@__local0 = addrspace(1) global i32 6000
@dynamic = external addrspace(3) global [0 x i32], align 16

define ptx_kernel void @k(ptr %out, i32 %i) {
  %stack = alloca [2 x i32]
  %slot = getelementptr i32, ptr %stack, i32 %i
  %hidden = load i32, ptr addrspace(1) @__local0
  store volatile i32 %hidden, ptr %slot
  %p = load ptr, ptr @first
  %a = load i32, ptr %p
  %q = load ptr, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @unaligned, i32 1), align 1
  %short = load i16, ptr %q
  %b = zext i16 %short to i32
  %c = load volatile i32, ptr %slot
  %ab = add i32 %a, %b
  %sum = add i32 %ab, %c
  store i32 %sum, ptr %out
  ret void
}
