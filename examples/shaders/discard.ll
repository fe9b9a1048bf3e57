; Discards a pixel whose alpha is below constant 0, or that lies between two stripes. The rest get a colour and a depth.
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600--"

define amdgpu_ps void @discard(<4 x float> inreg %place, <4 x float> inreg %colour) {
entry:
  %threshold = load float, ptr addrspace(8) null
  %alpha = extractelement <4 x float> %colour, i32 3
  %margin = fsub float %alpha, %threshold
  call void @llvm.r600.kill(float %margin)
  %y = extractelement <4 x float> %place, i32 1
  %is.striped = fcmp ogt float %y, 0.0
  br i1 %is.striped, label %stripes, label %done

stripes:
  %x = extractelement <4 x float> %place, i32 0
  %wave = call float @llvm.sin.f32(float %x)
  call void @llvm.r600.kill(float %wave)
  br label %done

done:
  %opaque = insertelement <4 x float> %colour, float 1.0, i32 3
  %depth = shufflevector <4 x float> %place, <4 x float> poison, <4 x i32> <i32 2, i32 poison, i32 poison, i32 poison>
  call void @llvm.r600.store.swizzle(<4 x float> %opaque, i32 0, i32 0)
  call void @llvm.r600.store.swizzle(<4 x float> %depth, i32 61, i32 0)
  ret void
}

declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
declare void @llvm.r600.kill(float)
declare float @llvm.sin.f32(float)
