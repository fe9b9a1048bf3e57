; ModuleID = '<stdin>'
source_filename = "sgemm_naive.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

; Function Attrs: convergent nofree norecurse nosync nounwind memory(argmem: readwrite)
define dso_local amdgpu_kernel void @sgemm_naive(i32 noundef %0, i32 noundef %1, i32 noundef %2, float noundef %3, float noundef %4, ptr addrspace(1) noundef readonly align 4 captures(none) %5, ptr addrspace(1) noundef readonly align 4 captures(none) %6, ptr addrspace(1) noundef align 4 captures(none) %7) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  %9 = tail call i32 @llvm.r600.read.tgid.x()
  %10 = tail call i32 @llvm.r600.read.local.size.x() #3
  %11 = mul nsw i32 %9, %10
  %12 = tail call i32 @llvm.r600.read.tidig.x()
  %13 = add nsw i32 %11, %12
  %14 = tail call i32 @llvm.r600.read.tgid.y()
  %15 = tail call i32 @llvm.r600.read.local.size.y() #3
  %16 = mul nsw i32 %14, %15
  %17 = tail call i32 @llvm.r600.read.tidig.y()
  %18 = add nsw i32 %16, %17
  %19 = icmp slt i32 %18, %0
  %20 = icmp slt i32 %13, %1
  %21 = select i1 %19, i1 %20, i1 false
  br i1 %21, label %22, label %47

22:                                               ; preds = %8
  %23 = getelementptr float, ptr addrspace(1) %6, i32 %13
  %24 = icmp sgt i32 %2, 0
  br i1 %24, label %25, label %28

25:                                               ; preds = %22
  %26 = mul nsw i32 %2, %18
  %27 = getelementptr float, ptr addrspace(1) %5, i32 %26
  br label %36

28:                                               ; preds = %36, %22
  %29 = phi float [ 0.000000e+00, %22 ], [ %44, %36 ]
  %30 = mul nsw i32 %1, %18
  %31 = getelementptr float, ptr addrspace(1) %7, i32 %30
  %32 = getelementptr float, ptr addrspace(1) %31, i32 %13
  %33 = load float, ptr addrspace(1) %32, align 4, !tbaa !11
  %34 = fmul float %4, %33
  %35 = tail call float @llvm.fmuladd.f32(float %3, float %29, float %34)
  store float %35, ptr addrspace(1) %32, align 4, !tbaa !11
  br label %47

36:                                               ; preds = %36, %25
  %37 = phi i32 [ 0, %25 ], [ %45, %36 ]
  %38 = phi float [ 0.000000e+00, %25 ], [ %44, %36 ]
  %39 = getelementptr float, ptr addrspace(1) %27, i32 %37
  %40 = load float, ptr addrspace(1) %39, align 4, !tbaa !11
  %41 = mul nsw i32 %37, %1
  %42 = getelementptr float, ptr addrspace(1) %23, i32 %41
  %43 = load float, ptr addrspace(1) %42, align 4, !tbaa !11
  %44 = tail call float @llvm.fmuladd.f32(float %40, float %43, float %38)
  %45 = add nuw nsw i32 %37, 1
  %46 = icmp eq i32 %45, %2
  br i1 %46, label %28, label %36

47:                                               ; preds = %28, %8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.local.size.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.y() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.local.size.y() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.y() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #2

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
!7 = !{i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"int", !"int", !"float", !"float", !"float*", !"float*", !"float*"}
!10 = !{!"", !"", !"", !"", !"", !"const", !"const", !""}
!11 = !{!12, !12, i64 0}
!12 = !{!"float", !5, i64 0}
