; ModuleID = '<stdin>'
source_filename = "conv2d_direct.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

; Function Attrs: convergent nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local amdgpu_kernel void @conv2d_direct(i32 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %8, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %9, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %10, ptr addrspace(1) noalias noundef writeonly align 4 captures(none) %11) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !11)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !14)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !16)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !18)
  %13 = tail call i32 @llvm.r600.read.tgid.x()
  %14 = tail call i32 @llvm.r600.read.local.size.x() #4
  %15 = mul nsw i32 %13, %14
  %16 = tail call i32 @llvm.r600.read.tidig.x()
  %17 = add nsw i32 %15, %16
  %18 = tail call i32 @llvm.r600.read.tgid.y()
  %19 = tail call i32 @llvm.r600.read.local.size.y() #4
  %20 = mul nsw i32 %18, %19
  %21 = tail call i32 @llvm.r600.read.tidig.y()
  %22 = add nsw i32 %20, %21
  %23 = tail call i32 @llvm.r600.read.tgid.z()
  %24 = icmp slt i32 %17, %4
  %25 = icmp slt i32 %22, %3
  %26 = select i1 %24, i1 %25, i1 false
  br i1 %26, label %27, label %92

27:                                               ; preds = %12
  %28 = getelementptr inbounds float, ptr addrspace(1) %10, i32 %23
  %29 = load float, ptr addrspace(1) %28, align 4, !tbaa !20, !alias.scope !16, !noalias !22, !amdgpu.noclobber !23
  %30 = icmp sgt i32 %0, 0
  br i1 %30, label %31, label %45

31:                                               ; preds = %27
  %32 = icmp sgt i32 %5, 0
  %33 = mul nsw i32 %6, %22
  %34 = sub nsw i32 %33, %7
  %35 = mul nsw i32 %6, %17
  %36 = sub nsw i32 %35, %7
  %37 = mul nsw i32 %0, %23
  br label %38

38:                                               ; preds = %53, %31
  %39 = phi float [ %29, %31 ], [ %54, %53 ]
  %40 = phi i32 [ 0, %31 ], [ %55, %53 ]
  br i1 %32, label %41, label %53

41:                                               ; preds = %38
  %42 = mul nsw i32 %40, %1
  %43 = add nsw i32 %40, %37
  %44 = mul nsw i32 %43, %5
  br label %57

45:                                               ; preds = %53, %27
  %46 = phi float [ %29, %27 ], [ %54, %53 ]
  %47 = tail call float @llvm.maxnum.f32(float %46, float 0.000000e+00)
  %48 = mul nsw i32 %3, %23
  %49 = add nsw i32 %48, %22
  %50 = mul nsw i32 %49, %4
  %51 = getelementptr float, ptr addrspace(1) %11, i32 %50
  %52 = getelementptr float, ptr addrspace(1) %51, i32 %17
  store float %47, ptr addrspace(1) %52, align 4, !tbaa !20, !alias.scope !18, !noalias !24
  br label %92

53:                                               ; preds = %88, %38
  %54 = phi float [ %39, %38 ], [ %89, %88 ]
  %55 = add nuw nsw i32 %40, 1
  %56 = icmp eq i32 %55, %0
  br i1 %56, label %45, label %38

57:                                               ; preds = %88, %41
  %58 = phi float [ %39, %41 ], [ %89, %88 ]
  %59 = phi i32 [ 0, %41 ], [ %90, %88 ]
  %60 = add nsw i32 %59, %34
  %61 = icmp sgt i32 %60, -1
  %62 = icmp slt i32 %60, %1
  %63 = and i1 %61, %62
  br i1 %63, label %64, label %88

64:                                               ; preds = %57
  %65 = add nsw i32 %60, %42
  %66 = mul nsw i32 %65, %2
  %67 = getelementptr float, ptr addrspace(1) %8, i32 %66
  %68 = add nsw i32 %59, %44
  %69 = mul nsw i32 %68, %5
  %70 = getelementptr float, ptr addrspace(1) %9, i32 %69
  br label %71

71:                                               ; preds = %84, %64
  %72 = phi i32 [ 0, %64 ], [ %86, %84 ]
  %73 = phi float [ %58, %64 ], [ %85, %84 ]
  %74 = add nsw i32 %72, %36
  %75 = icmp sgt i32 %74, -1
  %76 = icmp slt i32 %74, %2
  %77 = and i1 %75, %76
  br i1 %77, label %78, label %84

78:                                               ; preds = %71
  %79 = getelementptr float, ptr addrspace(1) %67, i32 %74
  %80 = load float, ptr addrspace(1) %79, align 4, !tbaa !20, !alias.scope !11, !noalias !25
  %81 = getelementptr float, ptr addrspace(1) %70, i32 %72
  %82 = load float, ptr addrspace(1) %81, align 4, !tbaa !20, !alias.scope !14, !noalias !26
  %83 = tail call float @llvm.fmuladd.f32(float %80, float %82, float %73)
  br label %84

84:                                               ; preds = %78, %71
  %85 = phi float [ %83, %78 ], [ %73, %71 ]
  %86 = add nuw nsw i32 %72, 1
  %87 = icmp eq i32 %86, %5
  br i1 %87, label %88, label %71

88:                                               ; preds = %84, %57
  %89 = phi float [ %58, %57 ], [ %85, %84 ]
  %90 = add nuw nsw i32 %59, 1
  %91 = icmp eq i32 %90, %5
  br i1 %91, label %53, label %57

92:                                               ; preds = %45, %12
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

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.z() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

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
!7 = !{i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none", !"none", !"none", !"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"int", !"int", !"int", !"int", !"int", !"int", !"int", !"float*", !"float*", !"float*", !"float*"}
!10 = !{!"", !"", !"", !"", !"", !"", !"", !"", !"restrict const", !"restrict const", !"restrict const", !"restrict"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"__clang_ocl_kern_imp_conv2d_direct: argument 0"}
!13 = distinct !{!13, !"__clang_ocl_kern_imp_conv2d_direct"}
!14 = !{!15}
!15 = distinct !{!15, !13, !"__clang_ocl_kern_imp_conv2d_direct: argument 1"}
!16 = !{!17}
!17 = distinct !{!17, !13, !"__clang_ocl_kern_imp_conv2d_direct: argument 2"}
!18 = !{!19}
!19 = distinct !{!19, !13, !"__clang_ocl_kern_imp_conv2d_direct: argument 3"}
!20 = !{!21, !21, i64 0}
!21 = !{!"float", !5, i64 0}
!22 = !{!12, !15, !19}
!23 = !{}
!24 = !{!12, !15, !17}
!25 = !{!15, !17, !19}
!26 = !{!12, !17, !19}
