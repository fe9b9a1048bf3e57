; A pixel shader in the register-level form. It fades the colour in T1 towards constant 0 by the distance of the point
; in T2, and leaves the result in T1. The w of constant 0 is the distance at which the colour is half gone.
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600--"

define amdgpu_ps void @fog() {
  call void @llvm.AMDGPU.reserve.reg(i32 0)
  call void @llvm.AMDGPU.reserve.reg(i32 1)
  %red = call float @llvm.R600.load.input(i32 4)
  %green = call float @llvm.R600.load.input(i32 5)
  %blue = call float @llvm.R600.load.input(i32 6)
  %alpha = call float @llvm.R600.load.input(i32 7)
  %x = call float @llvm.R600.load.input(i32 8)
  %y = call float @llvm.R600.load.input(i32 9)
  %z = call float @llvm.R600.load.input(i32 10)
  %fog.red = call float @llvm.AMDGPU.load.const(i32 0)
  %fog.green = call float @llvm.AMDGPU.load.const(i32 1)
  %fog.blue = call float @llvm.AMDGPU.load.const(i32 2)
  %fog.range = call float @llvm.AMDGPU.load.const(i32 3)
  %xx = call float @llvm.AMDGPU.mul(float %x, float %x)
  %yy = call float @llvm.AMDGPU.mul(float %y, float %y)
  %square = fadd float %xx, %yy
  %inverse = call float @llvm.AMDGPU.rsq(float %square)
  %distance = call float @llvm.AMDGPU.mul(float %square, float %inverse)
  %total = fadd float %distance, %fog.range
  %share = call float @llvm.AMDGPU.div(float %distance, float %total)
  %out.red = call float @llvm.AMDGPU.lrp(float %share, float %fog.red, float %red)
  %out.green = call float @llvm.AMDGPU.lrp(float %share, float %fog.green, float %green)
  %out.blue = call float @llvm.AMDGPU.lrp(float %share, float %fog.blue, float %blue)
  %is.near = call float @llvm.AMDGPU.sgt(float %fog.range, float %distance)
  %out.alpha = call float @llvm.AMDGPU.cndlt(float %z, float %is.near, float %alpha)
  call void @llvm.AMDGPU.store.output(float %out.red, i32 4)
  call void @llvm.AMDGPU.store.output(float %out.green, i32 5)
  call void @llvm.AMDGPU.store.output(float %out.blue, i32 6)
  call void @llvm.AMDGPU.store.output(float %out.alpha, i32 7)
  ret void
}

declare float @llvm.R600.load.input(i32)
declare float @llvm.AMDGPU.load.const(i32)
declare float @llvm.AMDGPU.mul(float, float)
declare float @llvm.AMDGPU.div(float, float)
declare float @llvm.AMDGPU.sgt(float, float)
declare float @llvm.AMDGPU.rsq(float)
declare float @llvm.AMDGPU.lrp(float, float, float)
declare float @llvm.AMDGPU.cndlt(float, float, float)
declare void @llvm.AMDGPU.reserve.reg(i32)
declare void @llvm.AMDGPU.store.output(float, i32)
