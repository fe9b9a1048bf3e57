; Blends a position by up to four bones, and stops at the first whose weight is below a quarter.
; Constant buffer 1 holds three rows for each bone. The blended position is also streamed out.
target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600--"

define amdgpu_vs void @skinning(<4 x float> inreg %ids, <4 x float> inreg %position, <4 x float> inreg %all.weights, <4 x float> inreg %all.bones) {
entry:
  %first.bones = bitcast <4 x float> %all.bones to <4 x i32>
  br label %blend

blend:
  %sum = phi <4 x float> [ zeroinitializer, %entry ], [ %next.sum, %blend ]
  %weights = phi <4 x float> [ %all.weights, %entry ], [ %next.weights, %blend ]
  %bones = phi <4 x i32> [ %first.bones, %entry ], [ %next.bones, %blend ]
  %bone = extractelement <4 x i32> %bones, i32 0
  %at0 = getelementptr [3 x <4 x float>], ptr addrspace(9) null, i32 %bone, i32 0
  %row0 = load <4 x float>, ptr addrspace(9) %at0
  %x = call float @llvm.r600.dot4(<4 x float> %row0, <4 x float> %position)
  %at1 = getelementptr [3 x <4 x float>], ptr addrspace(9) null, i32 %bone, i32 1
  %row1 = load <4 x float>, ptr addrspace(9) %at1
  %y = call float @llvm.r600.dot4(<4 x float> %row1, <4 x float> %position)
  %at2 = getelementptr [3 x <4 x float>], ptr addrspace(9) null, i32 %bone, i32 2
  %row2 = load <4 x float>, ptr addrspace(9) %at2
  %z = call float @llvm.r600.dot4(<4 x float> %row2, <4 x float> %position)
  %moved.0 = insertelement <4 x float> splat (float 1.0), float %x, i32 0
  %moved.1 = insertelement <4 x float> %moved.0, float %y, i32 1
  %moved = insertelement <4 x float> %moved.1, float %z, i32 2
  %weight = shufflevector <4 x float> %weights, <4 x float> poison, <4 x i32> zeroinitializer
  %part = fmul <4 x float> %moved, %weight
  %next.sum = fadd <4 x float> %sum, %part
  %next.weights = shufflevector <4 x float> %weights, <4 x float> zeroinitializer, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  %next.bones = shufflevector <4 x i32> %bones, <4 x i32> zeroinitializer, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  %next.weight = extractelement <4 x float> %weights, i32 1
  %matters = fcmp oge float %next.weight, 0.25
  br i1 %matters, label %blend, label %done

done:
  call void @llvm.r600.store.stream.output(<4 x float> %next.sum, i32 4, i32 1, i32 7)
  call void @llvm.r600.store.swizzle(<4 x float> %next.sum, i32 60, i32 1)
  call void @llvm.r600.store.swizzle(<4 x float> %position, i32 0, i32 2)
  ret void
}

declare float @llvm.r600.dot4(<4 x float>, <4 x float>)
declare void @llvm.r600.store.swizzle(<4 x float>, i32, i32)
declare void @llvm.r600.store.stream.output(<4 x float>, i32, i32, i32)
