; Multiplies a texel by its neighbour to the right and by a shadow test, and adds a reflection from a cube map.
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600--"

define amdgpu_ps void @texturing(<4 x float> inreg %coordinate, <4 x float> inreg %reflection) {
  %here = call <4 x float> @llvm.r600.tex(<4 x float> %coordinate, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1)
  %right = call <4 x float> @llvm.r600.tex(<4 x float> %coordinate, i32 2, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1)
  %visible = call <4 x float> @llvm.r600.texc(<4 x float> %coordinate, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1)
  %cube = call <4 x float> @llvm.r600.cube(<4 x float> %reflection)
  %cube.t = extractelement <4 x float> %cube, i32 0
  %cube.s = extractelement <4 x float> %cube, i32 1
  %major = extractelement <4 x float> %cube, i32 2
  %face = extractelement <4 x float> %cube, i32 3
  %span = call float @llvm.fabs.f32(float %major)
  %centred.s = fdiv float %cube.s, %span
  %centred.t = fdiv float %cube.t, %span
  %s = fadd float %centred.s, 1.5
  %t = fadd float %centred.t, 1.5
  %on.face.0 = insertelement <4 x float> zeroinitializer, float %s, i32 0
  %on.face.1 = insertelement <4 x float> %on.face.0, float %t, i32 1
  %on.face = insertelement <4 x float> %on.face.1, float %face, i32 2
  %sky = call <4 x float> @llvm.r600.tex(<4 x float> %on.face, i32 0, i32 0, i32 0, i32 2, i32 2, i32 1, i32 1, i32 1, i32 1)
  %detailed = fmul <4 x float> %here, %right
  %shaded = fmul <4 x float> %detailed, %visible
  %result = fadd <4 x float> %shaded, %sky
  call void @llvm.r600.store.swizzle(<4 x float> %result, i32 0, i32 0)
  ret void
}

declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
declare <4 x float> @llvm.r600.tex(<4 x float>, i32, i32, i32, i32, i32, i32, i32, i32, i32)
declare <4 x float> @llvm.r600.texc(<4 x float>, i32, i32, i32, i32, i32, i32, i32, i32, i32)
declare <4 x float> @llvm.r600.cube(<4 x float>)
declare float @llvm.fabs.f32(float)
