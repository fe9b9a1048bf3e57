; Multiplies a position by the matrix whose rows are constants 0 to 3, and passes on a texture coordinate as (s, t, 0, 1).
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600--"

define amdgpu_vs void @transform(<4 x float> inreg %ids, <4 x float> inreg %position, <4 x float> inreg %coordinate) {
  %row0 = load <4 x float>, ptr addrspace(8) null
  %row1 = load <4 x float>, ptr addrspace(8) inttoptr (i32 16 to ptr addrspace(8))
  %row2 = load <4 x float>, ptr addrspace(8) inttoptr (i32 32 to ptr addrspace(8))
  %row3 = load <4 x float>, ptr addrspace(8) inttoptr (i32 48 to ptr addrspace(8))
  %x = call float @llvm.r600.dot4(<4 x float> %row0, <4 x float> %position)
  %y = call float @llvm.r600.dot4(<4 x float> %row1, <4 x float> %position)
  %z = call float @llvm.r600.dot4(<4 x float> %row2, <4 x float> %position)
  %w = call float @llvm.r600.dot4(<4 x float> %row3, <4 x float> %position)
  %clip.0 = insertelement <4 x float> poison, float %x, i32 0
  %clip.1 = insertelement <4 x float> %clip.0, float %y, i32 1
  %clip.2 = insertelement <4 x float> %clip.1, float %z, i32 2
  %clip = insertelement <4 x float> %clip.2, float %w, i32 3
  %st = shufflevector <4 x float> %coordinate, <4 x float> <float 0.0, float 1.0, float poison, float poison>, <4 x i32> <i32 0, i32 1, i32 4, i32 5>
  call void @llvm.r600.store.swizzle(<4 x float> %clip, i32 60, i32 1)
  call void @llvm.r600.store.swizzle(<4 x float> %st, i32 0, i32 2)
  ret void
}

declare float @llvm.r600.dot4(<4 x float>, <4 x float>)
declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
