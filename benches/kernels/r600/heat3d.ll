; ModuleID = '<stdin>'
source_filename = "heat3d.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

; Function Attrs: convergent nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local amdgpu_kernel void @heat3d(i32 noundef %0, i32 noundef %1, i32 noundef %2, float noundef %3, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %4, ptr addrspace(1) noalias noundef writeonly align 4 captures(none) %5) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !11)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !14)
  %7 = tail call i32 @llvm.r600.read.tgid.x()
  %8 = tail call i32 @llvm.r600.read.local.size.x() #4
  %9 = mul nsw i32 %7, %8
  %10 = tail call i32 @llvm.r600.read.tidig.x()
  %11 = add nsw i32 %9, %10
  %12 = tail call i32 @llvm.r600.read.tgid.y()
  %13 = tail call i32 @llvm.r600.read.local.size.y() #4
  %14 = mul nsw i32 %12, %13
  %15 = tail call i32 @llvm.r600.read.tidig.y()
  %16 = add nsw i32 %14, %15
  %17 = icmp slt i32 %11, 1
  br i1 %17, label %65, label %18

18:                                               ; preds = %6
  %19 = add nsw i32 %0, -1
  %20 = icmp slt i32 %11, %19
  %21 = icmp sgt i32 %16, 0
  %22 = select i1 %20, i1 %21, i1 false
  %23 = add nsw i32 %1, -1
  %24 = icmp slt i32 %16, %23
  %25 = select i1 %22, i1 %24, i1 false
  br i1 %25, label %26, label %65

26:                                               ; preds = %18
  %27 = mul nsw i32 %1, %0
  %28 = icmp sgt i32 %2, 2
  br i1 %28, label %29, label %65

29:                                               ; preds = %26
  %30 = mul nsw i32 %16, %0
  %31 = add nsw i32 %30, %11
  %32 = getelementptr inbounds float, ptr addrspace(1) %4, i32 %31
  %33 = getelementptr float, ptr addrspace(1) %32, i32 %27
  %34 = load float, ptr addrspace(1) %33, align 4, !tbaa !16, !alias.scope !11, !noalias !14
  %35 = load float, ptr addrspace(1) %32, align 4, !tbaa !16, !alias.scope !11, !noalias !14, !amdgpu.noclobber !18
  %36 = add nsw i32 %2, -2
  br label %37

37:                                               ; preds = %37, %29
  %38 = phi i32 [ %42, %37 ], [ %31, %29 ]
  %39 = phi i32 [ %63, %37 ], [ 1, %29 ]
  %40 = phi float [ %45, %37 ], [ %34, %29 ]
  %41 = phi float [ %40, %37 ], [ %35, %29 ]
  %42 = add nsw i32 %38, %27
  %43 = getelementptr float, ptr addrspace(1) %4, i32 %42
  %44 = getelementptr float, ptr addrspace(1) %43, i32 %27
  %45 = load float, ptr addrspace(1) %44, align 4, !tbaa !16, !alias.scope !11, !noalias !14
  %46 = getelementptr i8, ptr addrspace(1) %43, i32 -4
  %47 = load float, ptr addrspace(1) %46, align 4, !tbaa !16, !alias.scope !11, !noalias !14
  %48 = getelementptr i8, ptr addrspace(1) %43, i32 4
  %49 = load float, ptr addrspace(1) %48, align 4, !tbaa !16, !alias.scope !11, !noalias !14
  %50 = fadd float %47, %49
  %51 = sub nsw i32 %42, %0
  %52 = getelementptr inbounds float, ptr addrspace(1) %4, i32 %51
  %53 = load float, ptr addrspace(1) %52, align 4, !tbaa !16, !alias.scope !11, !noalias !14, !amdgpu.noclobber !18
  %54 = fadd float %50, %53
  %55 = getelementptr float, ptr addrspace(1) %43, i32 %0
  %56 = load float, ptr addrspace(1) %55, align 4, !tbaa !16, !alias.scope !11, !noalias !14
  %57 = fadd float %54, %56
  %58 = fadd float %41, %57
  %59 = fadd float %45, %58
  %60 = tail call float @llvm.fmuladd.f32(float %40, float -6.000000e+00, float %59)
  %61 = tail call float @llvm.fmuladd.f32(float %3, float %60, float %40)
  %62 = getelementptr inbounds float, ptr addrspace(1) %5, i32 %42
  store float %61, ptr addrspace(1) %62, align 4, !tbaa !16, !alias.scope !14, !noalias !11
  %63 = add nuw nsw i32 %39, 1
  %64 = icmp eq i32 %39, %36
  br i1 %64, label %65, label %37

65:                                               ; preds = %37, %26, %18, %6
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

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #3

attributes #0 = { convergent nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #4 = { convergent nounwind willreturn memory(none) }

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
!7 = !{i32 0, i32 0, i32 0, i32 0, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"int", !"int", !"float", !"float*", !"float*"}
!10 = !{!"", !"", !"", !"", !"restrict const", !"restrict"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"__clang_ocl_kern_imp_heat3d: argument 0"}
!13 = distinct !{!13, !"__clang_ocl_kern_imp_heat3d"}
!14 = !{!15}
!15 = distinct !{!15, !13, !"__clang_ocl_kern_imp_heat3d: argument 1"}
!16 = !{!17, !17, i64 0}
!17 = !{!"float", !5, i64 0}
!18 = !{}
