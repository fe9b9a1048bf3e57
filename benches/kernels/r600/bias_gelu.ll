; ModuleID = '<stdin>'
source_filename = "bias_gelu.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

; Function Attrs: convergent nofree norecurse nosync nounwind memory(argmem: readwrite)
define dso_local amdgpu_kernel void @bias_gelu(i32 noundef %0, i32 noundef %1, ptr addrspace(1) noundef readonly align 4 captures(none) %2, ptr addrspace(1) noundef readonly align 4 captures(none) %3, ptr addrspace(1) noundef writeonly align 4 captures(none) %4) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  %6 = tail call i32 @llvm.r600.read.tgid.x()
  %7 = tail call i32 @llvm.r600.read.local.size.x() #3
  %8 = mul nsw i32 %6, %7
  %9 = tail call i32 @llvm.r600.read.tidig.x()
  %10 = add nsw i32 %8, %9
  %11 = icmp slt i32 %10, %0
  br i1 %11, label %12, label %38

12:                                               ; preds = %12, %5
  %13 = phi i32 [ %36, %12 ], [ %10, %5 ]
  %14 = getelementptr inbounds float, ptr addrspace(1) %2, i32 %13
  %15 = load float, ptr addrspace(1) %14, align 4, !tbaa !11
  %16 = srem i32 %13, %1
  %17 = getelementptr inbounds float, ptr addrspace(1) %3, i32 %16
  %18 = load float, ptr addrspace(1) %17, align 4, !tbaa !11
  %19 = fadd float %15, %18
  %20 = fmul float %19, 5.000000e-01
  %21 = fmul float %19, 0x3FA6E4E260000000
  %22 = fmul float %19, %21
  %23 = tail call float @llvm.fmuladd.f32(float %22, float %19, float %19)
  %24 = fmul float %23, 0x3FE9884540000000
  %25 = fmul float %24, 0x4007154760000000
  %26 = tail call float @llvm.exp2.f32(float %25)
  %27 = fadd float %26, 1.000000e+00
  %28 = fdiv float 2.000000e+00, %27, !fpmath !13
  %29 = fsub float 1.000000e+00, %28
  %30 = fadd float %29, 1.000000e+00
  %31 = fmul float %20, %30
  %32 = getelementptr inbounds float, ptr addrspace(1) %4, i32 %13
  store float %31, ptr addrspace(1) %32, align 4, !tbaa !11
  %33 = tail call i32 @llvm.r600.read.ngroups.x() #3
  %34 = tail call i32 @llvm.r600.read.local.size.x() #3
  %35 = mul nsw i32 %33, %34
  %36 = add nsw i32 %13, %35
  %37 = icmp slt i32 %36, %0
  br i1 %37, label %12, label %38

38:                                               ; preds = %12, %5
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.local.size.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.x() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.ngroups.x() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp2.f32(float) #2

attributes #0 = { convergent nofree norecurse nosync nounwind memory(argmem: readwrite) "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nounwind willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!opencl.ocl.version = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{i32 0, i32 0, i32 1, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"int", !"float*", !"float*", !"float*"}
!10 = !{!"", !"", !"const", !"const", !""}
!11 = !{!12, !12, i64 0}
!12 = !{!"float", !5, i64 0}
!13 = !{float 2.500000e+00}
