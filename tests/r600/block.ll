; Reads the launch's shape and the arguments in every way that R600's IR has.
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600--"

define amdgpu_kernel void @block(ptr addrspace(1) %out, i8 %byte, ptr addrspace(4) byref({ i8, i32 }) align 4 %pair) {
  %blocks = call i32 @llvm.r600.read.ngroups.y()
  %threads = call i32 @llvm.r600.read.global.size.y()
  %block = call i32 @llvm.r600.read.local.size.y()
  %implicit = call ptr addrspace(7) @llvm.r600.implicitarg.ptr()
  %dimensions = load i32, ptr addrspace(7) %implicit
  %first = load i32, ptr addrspace(8) inttoptr (i32 40 to ptr addrspace(8))
  %at.last = getelementptr i32, ptr addrspace(7) %implicit, i32 -1
  %last = load i32, ptr addrspace(7) %at.last
  %at.field = getelementptr i32, ptr addrspace(4) %pair, i32 1
  %field = load i32, ptr addrspace(4) %at.field
  %with.blocks = insertvalue [7 x i32] poison, i32 %blocks, 0
  %with.threads = insertvalue [7 x i32] %with.blocks, i32 %threads, 1
  %with.block = insertvalue [7 x i32] %with.threads, i32 %block, 2
  %with.dimensions = insertvalue [7 x i32] %with.block, i32 %dimensions, 3
  %with.first = insertvalue [7 x i32] %with.dimensions, i32 %first, 4
  %with.last = insertvalue [7 x i32] %with.first, i32 %last, 5
  %with.field = insertvalue [7 x i32] %with.last, i32 %field, 6
  store [7 x i32] %with.field, ptr addrspace(1) %out
  ret void
}
