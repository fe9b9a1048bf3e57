; ModuleID = '<stdin>'
source_filename = "spmv_csr.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

; Function Attrs: convergent nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local amdgpu_kernel void @spmv_csr(i32 noundef %0, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %1, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %2, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %3, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %4, ptr addrspace(1) noalias noundef writeonly align 4 captures(none) %5) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !11)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !14)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !16)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !18)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !20)
  %7 = tail call i32 @llvm.r600.read.tgid.x()
  %8 = tail call i32 @llvm.r600.read.local.size.x() #4
  %9 = mul nsw i32 %7, %8
  %10 = tail call i32 @llvm.r600.read.tidig.x()
  %11 = add nsw i32 %9, %10
  %12 = icmp slt i32 %11, %0
  br i1 %12, label %13, label %34

13:                                               ; preds = %6
  %14 = getelementptr inbounds i32, ptr addrspace(1) %1, i32 %11
  %15 = load <2 x i32>, ptr addrspace(1) %14, align 4, !tbaa !3, !alias.scope !11, !noalias !22
  %16 = extractelement <2 x i32> %15, i64 0
  %17 = extractelement <2 x i32> %15, i64 1
  %18 = icmp slt i32 %16, %17
  br i1 %18, label %22, label %19

19:                                               ; preds = %22, %13
  %20 = phi float [ 0.000000e+00, %13 ], [ %31, %22 ]
  %21 = getelementptr inbounds float, ptr addrspace(1) %5, i32 %11
  store float %20, ptr addrspace(1) %21, align 4, !tbaa !23, !alias.scope !20, !noalias !25
  br label %34

22:                                               ; preds = %22, %13
  %23 = phi i32 [ %32, %22 ], [ %16, %13 ]
  %24 = phi float [ %31, %22 ], [ 0.000000e+00, %13 ]
  %25 = getelementptr inbounds float, ptr addrspace(1) %3, i32 %23
  %26 = load float, ptr addrspace(1) %25, align 4, !tbaa !23, !alias.scope !16, !noalias !26, !amdgpu.noclobber !27
  %27 = getelementptr inbounds i32, ptr addrspace(1) %2, i32 %23
  %28 = load i32, ptr addrspace(1) %27, align 4, !tbaa !3, !alias.scope !14, !noalias !28, !amdgpu.noclobber !27
  %29 = getelementptr inbounds float, ptr addrspace(1) %4, i32 %28
  %30 = load float, ptr addrspace(1) %29, align 4, !tbaa !23, !alias.scope !18, !noalias !29, !amdgpu.noclobber !27
  %31 = tail call float @llvm.fmuladd.f32(float %26, float %30, float %24)
  %32 = add nsw i32 %23, 1
  %33 = icmp eq i32 %32, %17
  br i1 %33, label %19, label %22

34:                                               ; preds = %19, %6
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
!7 = !{i32 0, i32 1, i32 1, i32 1, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"int*", !"int*", !"float*", !"float*", !"float*"}
!10 = !{!"", !"restrict const", !"restrict const", !"restrict const", !"restrict const", !"restrict"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"__clang_ocl_kern_imp_spmv_csr: argument 0"}
!13 = distinct !{!13, !"__clang_ocl_kern_imp_spmv_csr"}
!14 = !{!15}
!15 = distinct !{!15, !13, !"__clang_ocl_kern_imp_spmv_csr: argument 1"}
!16 = !{!17}
!17 = distinct !{!17, !13, !"__clang_ocl_kern_imp_spmv_csr: argument 2"}
!18 = !{!19}
!19 = distinct !{!19, !13, !"__clang_ocl_kern_imp_spmv_csr: argument 3"}
!20 = !{!21}
!21 = distinct !{!21, !13, !"__clang_ocl_kern_imp_spmv_csr: argument 4"}
!22 = !{!15, !17, !19, !21}
!23 = !{!24, !24, i64 0}
!24 = !{!"float", !5, i64 0}
!25 = !{!12, !15, !17, !19}
!26 = !{!12, !15, !19, !21}
!27 = !{}
!28 = !{!12, !17, !19, !21}
!29 = !{!12, !15, !17, !21}
