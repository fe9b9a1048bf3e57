; The branch that is not taken may hold what the chip lacks, even at -O0.
; options: -O0 -mcpu=sm_75
; lacks: redux
; lacks: reflect
; has: 751;
; options: -O3 -mcpu=sm_80
; has: redux.sync.add
@architecture = private addrspace(4) constant [12 x i8] c"__CUDA_ARCH\00"
@flushing = private constant [11 x i8] c"__CUDA_FTZ\00"

define i32 @f(i32 %x) {
  %name = addrspacecast ptr addrspace(4) @architecture to ptr
  %chip = call i32 @__nvvm_reflect(ptr %name)
  %is_new = icmp sge i32 %chip, 800
  br i1 %is_new, label %new, label %old
new:
  %sum = call i32 @llvm.nvvm.redux.sync.add(i32 %x, i32 -1)
  ret i32 %sum
old:
  %flushes = call i32 @llvm.nvvm.reflect(ptr @flushing)
  %both = add i32 %chip, %flushes
  ret i32 %both
}
declare i32 @__nvvm_reflect(ptr)

!llvm.module.flags = !{!0}
!0 = !{i32 4, !"nvvm-reflect-ftz", i32 1}
