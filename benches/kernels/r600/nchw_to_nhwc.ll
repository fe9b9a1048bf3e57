; ModuleID = '<stdin>'
source_filename = "nchw_to_nhwc.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

; Function Attrs: convergent mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local amdgpu_kernel void @nchw_to_nhwc(i32 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %4, ptr addrspace(1) noalias noundef writeonly align 4 captures(none) %5) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !11)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !14)
  %7 = tail call i32 @llvm.r600.read.tgid.x()
  %8 = tail call i32 @llvm.r600.read.local.size.x() #3
  %9 = mul nsw i32 %7, %8
  %10 = tail call i32 @llvm.r600.read.tidig.x()
  %11 = add nsw i32 %9, %10
  %12 = mul i32 %3, %1
  %13 = mul i32 %12, %0
  %14 = mul i32 %13, %2
  %15 = icmp slt i32 %11, %14
  br i1 %15, label %16, label %34

16:                                               ; preds = %6
  %17 = sdiv i32 %11, %1
  %18 = mul i32 %17, %1
  %19 = sub i32 %11, %18
  %20 = srem i32 %17, %3
  %21 = sdiv i32 %11, %12
  %22 = srem i32 %21, %2
  %23 = mul nsw i32 %12, %2
  %24 = sdiv i32 %11, %23
  %25 = mul nsw i32 %24, %1
  %26 = add nsw i32 %25, %19
  %27 = mul nsw i32 %26, %2
  %28 = add nsw i32 %27, %22
  %29 = mul nsw i32 %28, %3
  %30 = getelementptr float, ptr addrspace(1) %4, i32 %29
  %31 = getelementptr float, ptr addrspace(1) %30, i32 %20
  %32 = load float, ptr addrspace(1) %31, align 4, !tbaa !16, !alias.scope !11, !noalias !14
  %33 = getelementptr inbounds float, ptr addrspace(1) %5, i32 %11
  store float %32, ptr addrspace(1) %33, align 4, !tbaa !16, !alias.scope !14, !noalias !11
  br label %34

34:                                               ; preds = %16, %6
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.local.size.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.x() #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #2

attributes #0 = { convergent mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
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
!7 = !{i32 0, i32 0, i32 0, i32 0, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"int", !"int", !"int", !"float*", !"float*"}
!10 = !{!"", !"", !"", !"", !"restrict const", !"restrict"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"__clang_ocl_kern_imp_nchw_to_nhwc: argument 0"}
!13 = distinct !{!13, !"__clang_ocl_kern_imp_nchw_to_nhwc"}
!14 = !{!15}
!15 = distinct !{!15, !13, !"__clang_ocl_kern_imp_nchw_to_nhwc: argument 1"}
!16 = !{!17, !17, i64 0}
!17 = !{!"float", !5, i64 0}
