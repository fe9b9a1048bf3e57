; Blinn-Phong lighting, with a highlight only where the surface faces the light.
; Constants 0 to 3 are the direction of the light, the half vector, the ambient colour and the shininess.
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600--"

define amdgpu_ps void @lighting(<4 x float> inreg %direction, <4 x float> inreg %colour) {
entry:
  %light = load <4 x float>, ptr addrspace(8) null
  %half = load <4 x float>, ptr addrspace(8) inttoptr (i32 16 to ptr addrspace(8))
  %ambient = load <4 x float>, ptr addrspace(8) inttoptr (i32 32 to ptr addrspace(8))
  %shininess = load float, ptr addrspace(8) inttoptr (i32 48 to ptr addrspace(8))
  %raw = insertelement <4 x float> %direction, float 0.0, i32 3
  %square = call float @llvm.r600.dot4(<4 x float> %raw, <4 x float> %raw)
  %inverse = call float @llvm.r600.recipsqrt.clamped.f32(float %square)
  %scale.0 = insertelement <4 x float> poison, float %inverse, i32 0
  %scale = shufflevector <4 x float> %scale.0, <4 x float> poison, <4 x i32> zeroinitializer
  %normal = fmul <4 x float> %raw, %scale
  %facing = call float @llvm.r600.dot4(<4 x float> %normal, <4 x float> %light)
  %is.lit = fcmp ogt float %facing, 0.0
  br i1 %is.lit, label %lit, label %done

lit:
  %cosine = call float @llvm.r600.dot4(<4 x float> %normal, <4 x float> %half)
  %base = call float @llvm.maxnum.f32(float %cosine, float 0.0625)
  %logarithm = call float @llvm.log2.f32(float %base)
  %exponent = fmul float %logarithm, %shininess
  %power = call float @llvm.exp2.f32(float %exponent)
  %highlight.0 = insertelement <4 x float> poison, float %power, i32 0
  %highlight = shufflevector <4 x float> %highlight.0, <4 x float> poison, <4 x i32> zeroinitializer
  %strength.0 = insertelement <4 x float> poison, float %facing, i32 0
  %strength = shufflevector <4 x float> %strength.0, <4 x float> poison, <4 x i32> zeroinitializer
  %diffuse = fmul <4 x float> %colour, %strength
  %direct = fadd <4 x float> %diffuse, %highlight
  br label %done

done:
  %added = phi <4 x float> [ zeroinitializer, %entry ], [ %direct, %lit ]
  %result = fadd <4 x float> %ambient, %added
  call void @llvm.r600.store.swizzle(<4 x float> %result, i32 0, i32 0)
  ret void
}

declare float @llvm.r600.dot4(<4 x float>, <4 x float>)
declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
declare float @llvm.r600.recipsqrt.clamped.f32(float)
declare float @llvm.maxnum.f32(float, float)
declare float @llvm.log2.f32(float)
declare float @llvm.exp2.f32(float)
