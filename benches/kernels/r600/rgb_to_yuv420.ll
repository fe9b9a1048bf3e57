; ModuleID = '<stdin>'
source_filename = "rgb_to_yuv420.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

; Function Attrs: convergent mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local amdgpu_kernel void @rgb_to_yuv420(i32 noundef %0, i32 noundef %1, i32 noundef %2, ptr addrspace(1) noalias noundef readonly align 1 captures(none) %3, ptr addrspace(1) noalias noundef writeonly align 1 captures(none) %4, ptr addrspace(1) noalias noundef writeonly align 1 captures(none) %5, ptr addrspace(1) noalias noundef writeonly align 1 captures(none) %6) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !12)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !15)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !17)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !19)
  %8 = tail call i32 @llvm.r600.read.tgid.x()
  %9 = tail call i32 @llvm.r600.read.local.size.x() #3
  %10 = mul nsw i32 %8, %9
  %11 = tail call i32 @llvm.r600.read.tidig.x()
  %12 = add nsw i32 %10, %11
  %13 = tail call i32 @llvm.r600.read.tgid.y()
  %14 = tail call i32 @llvm.r600.read.local.size.y() #3
  %15 = mul nsw i32 %13, %14
  %16 = tail call i32 @llvm.r600.read.tidig.y()
  %17 = add nsw i32 %15, %16
  %18 = sdiv i32 %0, 2
  %19 = icmp slt i32 %12, %18
  %20 = sdiv i32 %1, 2
  %21 = icmp slt i32 %17, %20
  %22 = select i1 %19, i1 %21, i1 false
  br i1 %22, label %23, label %151

23:                                               ; preds = %7
  %24 = shl nsw i32 %12, 1
  %25 = shl nsw i32 %17, 1
  %26 = mul nsw i32 %12, 6
  %27 = mul nsw i32 %25, %2
  %28 = getelementptr inbounds i8, ptr addrspace(1) %3, i32 %27
  %29 = mul nsw i32 %25, %0
  %30 = getelementptr i8, ptr addrspace(1) %4, i32 %29
  %31 = getelementptr inbounds i8, ptr addrspace(1) %28, i32 %26
  %32 = load i8, ptr addrspace(1) %31, align 1, !tbaa !21, !alias.scope !12, !noalias !22, !amdgpu.noclobber !23
  %33 = zext i8 %32 to i32
  %34 = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i32 1
  %35 = load i8, ptr addrspace(1) %34, align 1, !tbaa !21, !alias.scope !12, !noalias !22, !amdgpu.noclobber !23
  %36 = zext i8 %35 to i32
  %37 = getelementptr inbounds nuw i8, ptr addrspace(1) %31, i32 2
  %38 = load i8, ptr addrspace(1) %37, align 1, !tbaa !21, !alias.scope !12, !noalias !22, !amdgpu.noclobber !23
  %39 = zext i8 %38 to i32
  %40 = mul nuw nsw i32 %33, 66
  %41 = mul nuw nsw i32 %36, 129
  %42 = mul nuw nsw i32 %39, 25
  %43 = add nuw nsw i32 %40, 128
  %44 = add nuw nsw i32 %43, %41
  %45 = add nuw nsw i32 %44, %42
  %46 = lshr i32 %45, 8
  %47 = trunc nuw i32 %46 to i8
  %48 = add nuw i8 %47, 16
  %49 = getelementptr i8, ptr addrspace(1) %30, i32 %24
  store i8 %48, ptr addrspace(1) %49, align 1, !tbaa !21, !alias.scope !15, !noalias !24
  %50 = or disjoint i32 %24, 1
  %51 = mul nsw i32 %50, 3
  %52 = getelementptr inbounds i8, ptr addrspace(1) %28, i32 %51
  %53 = load i8, ptr addrspace(1) %52, align 1, !tbaa !21, !alias.scope !12, !noalias !22, !amdgpu.noclobber !23
  %54 = zext i8 %53 to i32
  %55 = getelementptr inbounds nuw i8, ptr addrspace(1) %52, i32 1
  %56 = load i8, ptr addrspace(1) %55, align 1, !tbaa !21, !alias.scope !12, !noalias !22, !amdgpu.noclobber !23
  %57 = zext i8 %56 to i32
  %58 = getelementptr inbounds nuw i8, ptr addrspace(1) %52, i32 2
  %59 = load i8, ptr addrspace(1) %58, align 1, !tbaa !21, !alias.scope !12, !noalias !22, !amdgpu.noclobber !23
  %60 = zext i8 %59 to i32
  %61 = mul nuw nsw i32 %54, 66
  %62 = mul nuw nsw i32 %57, 129
  %63 = mul nuw nsw i32 %60, 25
  %64 = add nuw nsw i32 %61, 128
  %65 = add nuw nsw i32 %64, %62
  %66 = add nuw nsw i32 %65, %63
  %67 = lshr i32 %66, 8
  %68 = trunc nuw i32 %67 to i8
  %69 = add nuw i8 %68, 16
  %70 = getelementptr i8, ptr addrspace(1) %30, i32 %50
  store i8 %69, ptr addrspace(1) %70, align 1, !tbaa !21, !alias.scope !15, !noalias !24
  %71 = add nuw nsw i32 %33, %54
  %72 = add nuw nsw i32 %36, %57
  %73 = add nuw nsw i32 %39, %60
  %74 = or disjoint i32 %25, 1
  %75 = mul nsw i32 %74, %2
  %76 = getelementptr inbounds i8, ptr addrspace(1) %3, i32 %75
  %77 = mul nsw i32 %74, %0
  %78 = getelementptr i8, ptr addrspace(1) %4, i32 %77
  %79 = getelementptr inbounds i8, ptr addrspace(1) %76, i32 %26
  %80 = load i8, ptr addrspace(1) %79, align 1, !tbaa !21, !alias.scope !12, !noalias !22, !amdgpu.noclobber !23
  %81 = zext i8 %80 to i32
  %82 = getelementptr inbounds nuw i8, ptr addrspace(1) %79, i32 1
  %83 = load i8, ptr addrspace(1) %82, align 1, !tbaa !21, !alias.scope !12, !noalias !22, !amdgpu.noclobber !23
  %84 = zext i8 %83 to i32
  %85 = getelementptr inbounds nuw i8, ptr addrspace(1) %79, i32 2
  %86 = load i8, ptr addrspace(1) %85, align 1, !tbaa !21, !alias.scope !12, !noalias !22, !amdgpu.noclobber !23
  %87 = zext i8 %86 to i32
  %88 = mul nuw nsw i32 %81, 66
  %89 = mul nuw nsw i32 %84, 129
  %90 = mul nuw nsw i32 %87, 25
  %91 = add nuw nsw i32 %88, 128
  %92 = add nuw nsw i32 %91, %89
  %93 = add nuw nsw i32 %92, %90
  %94 = lshr i32 %93, 8
  %95 = trunc nuw i32 %94 to i8
  %96 = add nuw i8 %95, 16
  %97 = getelementptr i8, ptr addrspace(1) %78, i32 %24
  store i8 %96, ptr addrspace(1) %97, align 1, !tbaa !21, !alias.scope !15, !noalias !24
  %98 = add nuw nsw i32 %71, %81
  %99 = add nuw nsw i32 %72, %84
  %100 = add nuw nsw i32 %73, %87
  %101 = getelementptr inbounds i8, ptr addrspace(1) %76, i32 %51
  %102 = load i8, ptr addrspace(1) %101, align 1, !tbaa !21, !alias.scope !12, !noalias !22, !amdgpu.noclobber !23
  %103 = zext i8 %102 to i32
  %104 = getelementptr inbounds nuw i8, ptr addrspace(1) %101, i32 1
  %105 = load i8, ptr addrspace(1) %104, align 1, !tbaa !21, !alias.scope !12, !noalias !22, !amdgpu.noclobber !23
  %106 = zext i8 %105 to i32
  %107 = getelementptr inbounds nuw i8, ptr addrspace(1) %101, i32 2
  %108 = load i8, ptr addrspace(1) %107, align 1, !tbaa !21, !alias.scope !12, !noalias !22, !amdgpu.noclobber !23
  %109 = zext i8 %108 to i32
  %110 = mul nuw nsw i32 %103, 66
  %111 = mul nuw nsw i32 %106, 129
  %112 = mul nuw nsw i32 %109, 25
  %113 = add nuw nsw i32 %110, 128
  %114 = add nuw nsw i32 %113, %111
  %115 = add nuw nsw i32 %114, %112
  %116 = lshr i32 %115, 8
  %117 = trunc nuw i32 %116 to i8
  %118 = add nuw i8 %117, 16
  %119 = getelementptr i8, ptr addrspace(1) %78, i32 %50
  store i8 %118, ptr addrspace(1) %119, align 1, !tbaa !21, !alias.scope !15, !noalias !24
  %120 = add nuw nsw i32 %98, %103
  %121 = add nuw nsw i32 %99, %106
  %122 = add nuw nsw i32 %100, %109
  %123 = add nuw nsw i32 %120, 2
  %124 = lshr i32 %123, 2
  %125 = add nuw nsw i32 %121, 2
  %126 = lshr i32 %125, 2
  %127 = add nuw nsw i32 %122, 2
  %128 = lshr i32 %127, 2
  %129 = mul nuw nsw i32 %124, 65498
  %130 = mul nuw nsw i32 %126, 65462
  %131 = mul nuw nsw i32 %128, 112
  %132 = add nuw nsw i32 %131, 128
  %133 = add nuw nsw i32 %132, %130
  %134 = add nuw nsw i32 %133, %129
  %135 = lshr i32 %134, 8
  %136 = trunc i32 %135 to i8
  %137 = xor i8 %136, -128
  %138 = mul nsw i32 %18, %17
  %139 = add nsw i32 %138, %12
  %140 = getelementptr inbounds i8, ptr addrspace(1) %5, i32 %139
  store i8 %137, ptr addrspace(1) %140, align 1, !tbaa !21, !alias.scope !17, !noalias !25
  %141 = mul nuw nsw i32 %124, 112
  %142 = mul nuw nsw i32 %126, 65442
  %143 = mul nuw nsw i32 %128, 65518
  %144 = add nuw nsw i32 %143, 128
  %145 = add nuw nsw i32 %144, %142
  %146 = add nuw nsw i32 %145, %141
  %147 = lshr i32 %146, 8
  %148 = trunc i32 %147 to i8
  %149 = xor i8 %148, -128
  %150 = getelementptr inbounds i8, ptr addrspace(1) %6, i32 %139
  store i8 %149, ptr addrspace(1) %150, align 1, !tbaa !21, !alias.scope !19, !noalias !26
  br label %151

151:                                              ; preds = %23, %7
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
!7 = !{i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"int", !"int", !"u8*", !"u8*", !"u8*", !"u8*"}
!10 = !{!"int", !"int", !"int", !"uchar*", !"uchar*", !"uchar*", !"uchar*"}
!11 = !{!"", !"", !"", !"restrict const", !"restrict", !"restrict", !"restrict"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"__clang_ocl_kern_imp_rgb_to_yuv420: argument 0"}
!14 = distinct !{!14, !"__clang_ocl_kern_imp_rgb_to_yuv420"}
!15 = !{!16}
!16 = distinct !{!16, !14, !"__clang_ocl_kern_imp_rgb_to_yuv420: argument 1"}
!17 = !{!18}
!18 = distinct !{!18, !14, !"__clang_ocl_kern_imp_rgb_to_yuv420: argument 2"}
!19 = !{!20}
!20 = distinct !{!20, !14, !"__clang_ocl_kern_imp_rgb_to_yuv420: argument 3"}
!21 = !{!5, !5, i64 0}
!22 = !{!16, !18, !20}
!23 = !{}
!24 = !{!13, !18, !20}
!25 = !{!13, !16, !20}
!26 = !{!13, !16, !18}
