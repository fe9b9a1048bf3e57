; ModuleID = '<stdin>'
source_filename = "jacobi2d.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

; Function Attrs: convergent mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local amdgpu_kernel void @jacobi2d(i32 noundef %0, i32 noundef %1, float noundef %2, ptr addrspace(1) noundef readonly align 4 captures(none) %3, ptr addrspace(1) noundef readonly align 4 captures(none) %4, ptr addrspace(1) noundef writeonly align 4 captures(none) %5) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  %7 = tail call i32 @llvm.r600.read.tgid.x()
  %8 = tail call i32 @llvm.r600.read.local.size.x() #3
  %9 = mul nsw i32 %7, %8
  %10 = tail call i32 @llvm.r600.read.tidig.x()
  %11 = add nsw i32 %9, %10
  %12 = tail call i32 @llvm.r600.read.tgid.y()
  %13 = tail call i32 @llvm.r600.read.local.size.y() #3
  %14 = mul nsw i32 %12, %13
  %15 = tail call i32 @llvm.r600.read.tidig.y()
  %16 = add nsw i32 %14, %15
  %17 = icmp sgt i32 %11, 0
  br i1 %17, label %18, label %52

18:                                               ; preds = %6
  %19 = add nsw i32 %0, -1
  %20 = icmp slt i32 %11, %19
  %21 = icmp sgt i32 %16, 0
  %22 = select i1 %20, i1 %21, i1 false
  %23 = add nsw i32 %1, -1
  %24 = icmp slt i32 %16, %23
  %25 = select i1 %22, i1 %24, i1 false
  br i1 %25, label %26, label %52

26:                                               ; preds = %18
  %27 = mul nsw i32 %16, %0
  %28 = add nsw i32 %27, %11
  %29 = getelementptr float, ptr addrspace(1) %3, i32 %28
  %30 = getelementptr i8, ptr addrspace(1) %29, i32 -4
  %31 = load float, ptr addrspace(1) %30, align 4, !tbaa !11
  %32 = getelementptr i8, ptr addrspace(1) %29, i32 4
  %33 = load float, ptr addrspace(1) %32, align 4, !tbaa !11
  %34 = fadd float %31, %33
  %35 = add nsw i32 %16, -1
  %36 = mul nsw i32 %35, %0
  %37 = getelementptr float, ptr addrspace(1) %3, i32 %36
  %38 = getelementptr float, ptr addrspace(1) %37, i32 %11
  %39 = load float, ptr addrspace(1) %38, align 4, !tbaa !11
  %40 = fadd float %34, %39
  %41 = add nuw nsw i32 %16, 1
  %42 = mul nsw i32 %41, %0
  %43 = getelementptr float, ptr addrspace(1) %3, i32 %42
  %44 = getelementptr float, ptr addrspace(1) %43, i32 %11
  %45 = load float, ptr addrspace(1) %44, align 4, !tbaa !11
  %46 = fadd float %40, %45
  %47 = getelementptr inbounds float, ptr addrspace(1) %4, i32 %28
  %48 = load float, ptr addrspace(1) %47, align 4, !tbaa !11, !amdgpu.noclobber !13
  %49 = tail call float @llvm.fmuladd.f32(float %2, float %48, float %46)
  %50 = fmul float %49, 2.500000e-01
  %51 = getelementptr inbounds float, ptr addrspace(1) %5, i32 %28
  store float %50, ptr addrspace(1) %51, align 4, !tbaa !11
  br label %52

52:                                               ; preds = %26, %18, %6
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

attributes #0 = { convergent mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" "uniform-work-group-size"="true" }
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
!7 = !{i32 0, i32 0, i32 0, i32 1, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"int", !"float", !"float*", !"float*", !"float*"}
!10 = !{!"", !"", !"", !"const", !"const", !""}
!11 = !{!12, !12, i64 0}
!12 = !{!"float", !5, i64 0}
!13 = !{}
