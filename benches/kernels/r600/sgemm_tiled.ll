; ModuleID = '<stdin>'
source_filename = "sgemm_tiled.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@sgemm_tiled.as = internal unnamed_addr addrspace(3) global [16 x [16 x float]] undef, align 4
@sgemm_tiled.bs = internal unnamed_addr addrspace(3) global [16 x [16 x float]] undef, align 4

; Function Attrs: convergent norecurse nounwind
define dso_local amdgpu_kernel void @sgemm_tiled(i32 noundef %0, i32 noundef %1, i32 noundef %2, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %3, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %4, ptr addrspace(1) noalias noundef writeonly align 4 captures(none) %5) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !11)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !14)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !16)
  %7 = tail call i32 @llvm.r600.read.tidig.x()
  %8 = tail call i32 @llvm.r600.read.tidig.y()
  %9 = tail call i32 @llvm.r600.read.tgid.y()
  %10 = shl nsw i32 %9, 4
  %11 = add nsw i32 %10, %8
  %12 = tail call i32 @llvm.r600.read.tgid.x()
  %13 = shl nsw i32 %12, 4
  %14 = add nsw i32 %13, %7
  %15 = getelementptr float, ptr addrspace(1) %4, i32 %14
  %16 = icmp sgt i32 %2, 0
  br i1 %16, label %17, label %60

17:                                               ; preds = %6
  %18 = add nuw nsw i32 %2, 15
  %19 = lshr i32 %18, 4
  %20 = icmp slt i32 %11, %0
  %21 = mul nsw i32 %2, %11
  %22 = getelementptr float, ptr addrspace(1) %3, i32 %21
  %23 = getelementptr float, ptr addrspace(1) %22, i32 %7
  %24 = getelementptr inbounds nuw [16 x float], ptr addrspace(3) @sgemm_tiled.as, i32 %8
  %25 = getelementptr inbounds nuw float, ptr addrspace(3) %24, i32 %7
  %26 = icmp slt i32 %14, %1
  %27 = getelementptr inbounds nuw [16 x float], ptr addrspace(3) @sgemm_tiled.bs, i32 %8
  %28 = getelementptr inbounds nuw float, ptr addrspace(3) %27, i32 %7
  %29 = getelementptr inbounds nuw float, ptr addrspace(3) @sgemm_tiled.bs, i32 %7
  %30 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i32 4
  %31 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 64
  %32 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i32 8
  %33 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 128
  %34 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i32 12
  %35 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 192
  %36 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i32 16
  %37 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 256
  %38 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i32 20
  %39 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 320
  %40 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i32 24
  %41 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 384
  %42 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i32 28
  %43 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 448
  %44 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i32 32
  %45 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 512
  %46 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i32 36
  %47 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 576
  %48 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i32 40
  %49 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 640
  %50 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i32 44
  %51 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 704
  %52 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i32 48
  %53 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 768
  %54 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i32 52
  %55 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 832
  %56 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i32 56
  %57 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 896
  %58 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i32 60
  %59 = getelementptr inbounds nuw i8, ptr addrspace(3) %29, i32 960
  br label %65

60:                                               ; preds = %84, %6
  %61 = phi float [ 0.000000e+00, %6 ], [ %133, %84 ]
  %62 = icmp slt i32 %11, %0
  %63 = icmp slt i32 %14, %1
  %64 = select i1 %62, i1 %63, i1 false
  br i1 %64, label %136, label %140

65:                                               ; preds = %84, %17
  %66 = phi i32 [ 0, %17 ], [ %134, %84 ]
  %67 = phi float [ 0.000000e+00, %17 ], [ %133, %84 ]
  %68 = shl nsw i32 %66, 4
  %69 = add nuw nsw i32 %68, %7
  %70 = icmp slt i32 %69, %2
  %71 = select i1 %20, i1 %70, i1 false
  br i1 %71, label %72, label %75

72:                                               ; preds = %65
  %73 = getelementptr float, ptr addrspace(1) %23, i32 %68
  %74 = load float, ptr addrspace(1) %73, align 4, !tbaa !18, !alias.scope !11, !noalias !20
  br label %75

75:                                               ; preds = %72, %65
  %76 = phi float [ 0.000000e+00, %65 ], [ %74, %72 ]
  store float %76, ptr addrspace(3) %25, align 4, !tbaa !18, !noalias !21
  %77 = add nuw nsw i32 %68, %8
  %78 = icmp slt i32 %77, %2
  %79 = select i1 %78, i1 %26, i1 false
  br i1 %79, label %80, label %84

80:                                               ; preds = %75
  %81 = mul nsw i32 %77, %1
  %82 = getelementptr float, ptr addrspace(1) %15, i32 %81
  %83 = load float, ptr addrspace(1) %82, align 4, !tbaa !18, !alias.scope !14, !noalias !22
  br label %84

84:                                               ; preds = %80, %75
  %85 = phi float [ %83, %80 ], [ 0.000000e+00, %75 ]
  store float %85, ptr addrspace(3) %28, align 4, !tbaa !18, !noalias !21
  tail call void @llvm.r600.group.barrier() #5, !noalias !21
  %86 = load float, ptr addrspace(3) %24, align 4, !tbaa !18, !noalias !21
  %87 = load float, ptr addrspace(3) %29, align 4, !tbaa !18, !noalias !21
  %88 = tail call float @llvm.fmuladd.f32(float %86, float %87, float %67)
  %89 = load float, ptr addrspace(3) %30, align 4, !tbaa !18, !noalias !21
  %90 = load float, ptr addrspace(3) %31, align 4, !tbaa !18, !noalias !21
  %91 = tail call float @llvm.fmuladd.f32(float %89, float %90, float %88)
  %92 = load float, ptr addrspace(3) %32, align 4, !tbaa !18, !noalias !21
  %93 = load float, ptr addrspace(3) %33, align 4, !tbaa !18, !noalias !21
  %94 = tail call float @llvm.fmuladd.f32(float %92, float %93, float %91)
  %95 = load float, ptr addrspace(3) %34, align 4, !tbaa !18, !noalias !21
  %96 = load float, ptr addrspace(3) %35, align 4, !tbaa !18, !noalias !21
  %97 = tail call float @llvm.fmuladd.f32(float %95, float %96, float %94)
  %98 = load float, ptr addrspace(3) %36, align 4, !tbaa !18, !noalias !21
  %99 = load float, ptr addrspace(3) %37, align 4, !tbaa !18, !noalias !21
  %100 = tail call float @llvm.fmuladd.f32(float %98, float %99, float %97)
  %101 = load float, ptr addrspace(3) %38, align 4, !tbaa !18, !noalias !21
  %102 = load float, ptr addrspace(3) %39, align 4, !tbaa !18, !noalias !21
  %103 = tail call float @llvm.fmuladd.f32(float %101, float %102, float %100)
  %104 = load float, ptr addrspace(3) %40, align 4, !tbaa !18, !noalias !21
  %105 = load float, ptr addrspace(3) %41, align 4, !tbaa !18, !noalias !21
  %106 = tail call float @llvm.fmuladd.f32(float %104, float %105, float %103)
  %107 = load float, ptr addrspace(3) %42, align 4, !tbaa !18, !noalias !21
  %108 = load float, ptr addrspace(3) %43, align 4, !tbaa !18, !noalias !21
  %109 = tail call float @llvm.fmuladd.f32(float %107, float %108, float %106)
  %110 = load float, ptr addrspace(3) %44, align 4, !tbaa !18, !noalias !21
  %111 = load float, ptr addrspace(3) %45, align 4, !tbaa !18, !noalias !21
  %112 = tail call float @llvm.fmuladd.f32(float %110, float %111, float %109)
  %113 = load float, ptr addrspace(3) %46, align 4, !tbaa !18, !noalias !21
  %114 = load float, ptr addrspace(3) %47, align 4, !tbaa !18, !noalias !21
  %115 = tail call float @llvm.fmuladd.f32(float %113, float %114, float %112)
  %116 = load float, ptr addrspace(3) %48, align 4, !tbaa !18, !noalias !21
  %117 = load float, ptr addrspace(3) %49, align 4, !tbaa !18, !noalias !21
  %118 = tail call float @llvm.fmuladd.f32(float %116, float %117, float %115)
  %119 = load float, ptr addrspace(3) %50, align 4, !tbaa !18, !noalias !21
  %120 = load float, ptr addrspace(3) %51, align 4, !tbaa !18, !noalias !21
  %121 = tail call float @llvm.fmuladd.f32(float %119, float %120, float %118)
  %122 = load float, ptr addrspace(3) %52, align 4, !tbaa !18, !noalias !21
  %123 = load float, ptr addrspace(3) %53, align 4, !tbaa !18, !noalias !21
  %124 = tail call float @llvm.fmuladd.f32(float %122, float %123, float %121)
  %125 = load float, ptr addrspace(3) %54, align 4, !tbaa !18, !noalias !21
  %126 = load float, ptr addrspace(3) %55, align 4, !tbaa !18, !noalias !21
  %127 = tail call float @llvm.fmuladd.f32(float %125, float %126, float %124)
  %128 = load float, ptr addrspace(3) %56, align 4, !tbaa !18, !noalias !21
  %129 = load float, ptr addrspace(3) %57, align 4, !tbaa !18, !noalias !21
  %130 = tail call float @llvm.fmuladd.f32(float %128, float %129, float %127)
  %131 = load float, ptr addrspace(3) %58, align 4, !tbaa !18, !noalias !21
  %132 = load float, ptr addrspace(3) %59, align 4, !tbaa !18, !noalias !21
  %133 = tail call float @llvm.fmuladd.f32(float %131, float %132, float %130)
  tail call void @llvm.r600.group.barrier() #5, !noalias !21
  %134 = add nuw nsw i32 %66, 1
  %135 = icmp eq i32 %134, %19
  br i1 %135, label %60, label %65

136:                                              ; preds = %60
  %137 = mul nsw i32 %1, %11
  %138 = getelementptr float, ptr addrspace(1) %5, i32 %137
  %139 = getelementptr float, ptr addrspace(1) %138, i32 %14
  store float %61, ptr addrspace(1) %139, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  br label %140

140:                                              ; preds = %136, %60
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.y() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.y() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.x() #1

; Function Attrs: convergent nounwind willreturn
declare void @llvm.r600.group.barrier() #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nounwind willreturn }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #5 = { convergent nounwind }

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
!9 = !{!"int", !"int", !"int", !"float*", !"float*", !"float*"}
!10 = !{!"", !"", !"", !"restrict const", !"restrict const", !"restrict"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"__clang_ocl_kern_imp_sgemm_tiled: argument 0"}
!13 = distinct !{!13, !"__clang_ocl_kern_imp_sgemm_tiled"}
!14 = !{!15}
!15 = distinct !{!15, !13, !"__clang_ocl_kern_imp_sgemm_tiled: argument 1"}
!16 = !{!17}
!17 = distinct !{!17, !13, !"__clang_ocl_kern_imp_sgemm_tiled: argument 2"}
!18 = !{!19, !19, i64 0}
!19 = !{!"float", !5, i64 0}
!20 = !{!15, !17}
!21 = !{!12, !15, !17}
!22 = !{!12, !17}
!23 = !{!12, !15}
