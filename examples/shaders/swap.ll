; The register-level form, with its earliest signatures. T1 gets T2, and T2 gets T1 reversed, so the stores make
; cycles and only a parallel copy is right. T0 is reserved, and keeps the number of the vertex.
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600--"

define void @swap() {
  %reserved0 = call float @llvm.AMDGPU.reserve.reg(i32 0)
  %reserved1 = call float @llvm.AMDGPU.reserve.reg(i32 1)
  %reserved2 = call float @llvm.AMDGPU.reserve.reg(i32 2)
  %reserved3 = call float @llvm.AMDGPU.reserve.reg(i32 3)
  %in4 = call float @llvm.R600.load.input(i32 4)
  %in5 = call float @llvm.R600.load.input(i32 5)
  %in6 = call float @llvm.R600.load.input(i32 6)
  %in7 = call float @llvm.R600.load.input(i32 7)
  %in8 = call float @llvm.R600.load.input(i32 8)
  %in9 = call float @llvm.R600.load.input(i32 9)
  %in10 = call float @llvm.R600.load.input(i32 10)
  %in11 = call float @llvm.R600.load.input(i32 11)
  %out4 = call float @llvm.AMDGPU.store.output(float %in8, i32 4)
  call void @llvm.AMDGPU.export.reg(float %out4)
  %out5 = call float @llvm.AMDGPU.store.output(float %in9, i32 5)
  call void @llvm.AMDGPU.export.reg(float %out5)
  %out6 = call float @llvm.AMDGPU.store.output(float %in10, i32 6)
  call void @llvm.AMDGPU.export.reg(float %out6)
  %out7 = call float @llvm.AMDGPU.store.output(float %in11, i32 7)
  call void @llvm.AMDGPU.export.reg(float %out7)
  %out8 = call float @llvm.AMDGPU.store.output(float %in7, i32 8)
  call void @llvm.AMDGPU.export.reg(float %out8)
  %out9 = call float @llvm.AMDGPU.store.output(float %in6, i32 9)
  call void @llvm.AMDGPU.export.reg(float %out9)
  %out10 = call float @llvm.AMDGPU.store.output(float %in5, i32 10)
  call void @llvm.AMDGPU.export.reg(float %out10)
  %out11 = call float @llvm.AMDGPU.store.output(float %in4, i32 11)
  call void @llvm.AMDGPU.export.reg(float %out11)
  ret void
}

declare float @llvm.R600.load.input(i32)
declare void @llvm.AMDGPU.export.reg(float)
declare float @llvm.AMDGPU.reserve.reg(i32)
declare float @llvm.AMDGPU.store.output(float, i32)
