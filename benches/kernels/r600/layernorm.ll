; ModuleID = '<stdin>'
source_filename = "layernorm.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@layernorm.partial = internal unnamed_addr addrspace(3) global [128 x float] undef, align 4

; Function Attrs: convergent norecurse nounwind
define dso_local amdgpu_kernel void @layernorm(i32 noundef %0, float noundef %1, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %2, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %3, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %4, ptr addrspace(1) noalias noundef writeonly align 4 captures(none) %5) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !11)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !14)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !16)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !18)
  %7 = tail call i32 @llvm.r600.read.tidig.x()
  %8 = tail call i32 @llvm.r600.read.tgid.x()
  %9 = mul nsw i32 %0, %8
  %10 = getelementptr inbounds float, ptr addrspace(1) %2, i32 %9
  %11 = getelementptr inbounds float, ptr addrspace(1) %5, i32 %9
  %12 = icmp slt i32 %7, %0
  br i1 %12, label %17, label %13

13:                                               ; preds = %17, %6
  %14 = phi float [ 0.000000e+00, %6 ], [ %22, %17 ]
  %15 = getelementptr inbounds nuw float, ptr addrspace(3) @layernorm.partial, i32 %7
  store float %14, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  tail call void @llvm.r600.group.barrier() #5, !noalias !22
  %16 = icmp samesign ult i32 %7, 64
  br i1 %16, label %25, label %30

17:                                               ; preds = %17, %6
  %18 = phi float [ %22, %17 ], [ 0.000000e+00, %6 ]
  %19 = phi i32 [ %23, %17 ], [ %7, %6 ]
  %20 = getelementptr inbounds nuw float, ptr addrspace(1) %10, i32 %19
  %21 = load float, ptr addrspace(1) %20, align 4, !tbaa !20, !alias.scope !11, !noalias !23, !amdgpu.noclobber !24
  %22 = fadd float %18, %21
  %23 = add nuw nsw i32 %19, 128
  %24 = icmp slt i32 %23, %0
  br i1 %24, label %17, label %13

25:                                               ; preds = %13
  %26 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 256
  %27 = load float, ptr addrspace(3) %26, align 4, !tbaa !20, !noalias !22
  %28 = load float, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  %29 = fadd float %27, %28
  store float %29, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  br label %30

30:                                               ; preds = %25, %13
  tail call void @llvm.r600.group.barrier() #5, !noalias !22
  %31 = icmp samesign ult i32 %7, 32
  br i1 %31, label %32, label %37

32:                                               ; preds = %30
  %33 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 128
  %34 = load float, ptr addrspace(3) %33, align 4, !tbaa !20, !noalias !22
  %35 = load float, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  %36 = fadd float %34, %35
  store float %36, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  br label %37

37:                                               ; preds = %32, %30
  tail call void @llvm.r600.group.barrier() #5, !noalias !22
  %38 = icmp samesign ult i32 %7, 16
  br i1 %38, label %39, label %44

39:                                               ; preds = %37
  %40 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 64
  %41 = load float, ptr addrspace(3) %40, align 4, !tbaa !20, !noalias !22
  %42 = load float, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  %43 = fadd float %41, %42
  store float %43, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  br label %44

44:                                               ; preds = %39, %37
  tail call void @llvm.r600.group.barrier() #5, !noalias !22
  %45 = icmp samesign ult i32 %7, 8
  br i1 %45, label %46, label %51

46:                                               ; preds = %44
  %47 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 32
  %48 = load float, ptr addrspace(3) %47, align 4, !tbaa !20, !noalias !22
  %49 = load float, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  %50 = fadd float %48, %49
  store float %50, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  br label %51

51:                                               ; preds = %46, %44
  tail call void @llvm.r600.group.barrier() #5, !noalias !22
  %52 = icmp samesign ult i32 %7, 4
  br i1 %52, label %53, label %58

53:                                               ; preds = %51
  %54 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 16
  %55 = load float, ptr addrspace(3) %54, align 4, !tbaa !20, !noalias !22
  %56 = load float, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  %57 = fadd float %55, %56
  store float %57, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  br label %58

58:                                               ; preds = %53, %51
  tail call void @llvm.r600.group.barrier() #5, !noalias !22
  %59 = icmp samesign ult i32 %7, 2
  br i1 %59, label %60, label %65

60:                                               ; preds = %58
  %61 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 8
  %62 = load float, ptr addrspace(3) %61, align 4, !tbaa !20, !noalias !22
  %63 = load float, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  %64 = fadd float %62, %63
  store float %64, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  br label %65

65:                                               ; preds = %60, %58
  tail call void @llvm.r600.group.barrier() #5, !noalias !22
  %66 = icmp eq i32 %7, 0
  br i1 %66, label %67, label %72

67:                                               ; preds = %65
  %68 = load <2 x float>, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  %69 = extractelement <2 x float> %68, i64 0
  %70 = extractelement <2 x float> %68, i64 1
  %71 = fadd float %70, %69
  store float %71, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  br label %72

72:                                               ; preds = %67, %65
  tail call void @llvm.r600.group.barrier() #5, !noalias !22
  %73 = load float, ptr addrspace(3) @layernorm.partial, align 4, !tbaa !20, !noalias !22
  %74 = sitofp i32 %0 to float
  %75 = fdiv float %73, %74, !fpmath !25
  tail call void @llvm.r600.group.barrier() #5, !noalias !22
  br i1 %12, label %78, label %76

76:                                               ; preds = %78, %72
  %77 = phi float [ 0.000000e+00, %72 ], [ %84, %78 ]
  store float %77, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  tail call void @llvm.r600.group.barrier() #5, !noalias !22
  br i1 %16, label %87, label %92

78:                                               ; preds = %78, %72
  %79 = phi i32 [ %85, %78 ], [ %7, %72 ]
  %80 = phi float [ %84, %78 ], [ 0.000000e+00, %72 ]
  %81 = getelementptr inbounds nuw float, ptr addrspace(1) %10, i32 %79
  %82 = load float, ptr addrspace(1) %81, align 4, !tbaa !20, !alias.scope !11, !noalias !23, !amdgpu.noclobber !24
  %83 = fsub float %82, %75
  %84 = tail call float @llvm.fmuladd.f32(float %83, float %83, float %80)
  %85 = add nuw nsw i32 %79, 128
  %86 = icmp slt i32 %85, %0
  br i1 %86, label %78, label %76

87:                                               ; preds = %76
  %88 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 256
  %89 = load float, ptr addrspace(3) %88, align 4, !tbaa !20, !noalias !22
  %90 = load float, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  %91 = fadd float %89, %90
  store float %91, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  br label %92

92:                                               ; preds = %87, %76
  tail call void @llvm.r600.group.barrier() #5, !noalias !22
  br i1 %31, label %93, label %98

93:                                               ; preds = %92
  %94 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 128
  %95 = load float, ptr addrspace(3) %94, align 4, !tbaa !20, !noalias !22
  %96 = load float, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  %97 = fadd float %95, %96
  store float %97, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  br label %98

98:                                               ; preds = %93, %92
  tail call void @llvm.r600.group.barrier() #5, !noalias !22
  br i1 %38, label %99, label %104

99:                                               ; preds = %98
  %100 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 64
  %101 = load float, ptr addrspace(3) %100, align 4, !tbaa !20, !noalias !22
  %102 = load float, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  %103 = fadd float %101, %102
  store float %103, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  br label %104

104:                                              ; preds = %99, %98
  tail call void @llvm.r600.group.barrier() #5, !noalias !22
  br i1 %45, label %105, label %110

105:                                              ; preds = %104
  %106 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 32
  %107 = load float, ptr addrspace(3) %106, align 4, !tbaa !20, !noalias !22
  %108 = load float, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  %109 = fadd float %107, %108
  store float %109, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  br label %110

110:                                              ; preds = %105, %104
  tail call void @llvm.r600.group.barrier() #5, !noalias !22
  br i1 %52, label %111, label %116

111:                                              ; preds = %110
  %112 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 16
  %113 = load float, ptr addrspace(3) %112, align 4, !tbaa !20, !noalias !22
  %114 = load float, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  %115 = fadd float %113, %114
  store float %115, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  br label %116

116:                                              ; preds = %111, %110
  tail call void @llvm.r600.group.barrier() #5, !noalias !22
  br i1 %59, label %117, label %122

117:                                              ; preds = %116
  %118 = getelementptr inbounds nuw i8, ptr addrspace(3) %15, i32 8
  %119 = load float, ptr addrspace(3) %118, align 4, !tbaa !20, !noalias !22
  %120 = load float, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  %121 = fadd float %119, %120
  store float %121, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  br label %122

122:                                              ; preds = %117, %116
  tail call void @llvm.r600.group.barrier() #5, !noalias !22
  br i1 %66, label %123, label %128

123:                                              ; preds = %122
  %124 = load <2 x float>, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  %125 = extractelement <2 x float> %124, i64 0
  %126 = extractelement <2 x float> %124, i64 1
  %127 = fadd float %126, %125
  store float %127, ptr addrspace(3) %15, align 4, !tbaa !20, !noalias !22
  br label %128

128:                                              ; preds = %123, %122
  tail call void @llvm.r600.group.barrier() #5, !noalias !22
  %129 = load float, ptr addrspace(3) @layernorm.partial, align 4, !tbaa !20, !noalias !22
  %130 = fdiv float %129, %74, !fpmath !25
  %131 = fadd float %1, %130
  %132 = tail call float @llvm.sqrt.f32(float %131), !fpmath !26
  %133 = fdiv float 1.000000e+00, %132, !fpmath !25
  br i1 %12, label %134, label %148

134:                                              ; preds = %134, %128
  %135 = phi i32 [ %146, %134 ], [ %7, %128 ]
  %136 = getelementptr inbounds nuw float, ptr addrspace(1) %10, i32 %135
  %137 = load float, ptr addrspace(1) %136, align 4, !tbaa !20, !alias.scope !11, !noalias !23, !amdgpu.noclobber !24
  %138 = fsub float %137, %75
  %139 = fmul float %133, %138
  %140 = getelementptr inbounds nuw float, ptr addrspace(1) %3, i32 %135
  %141 = load float, ptr addrspace(1) %140, align 4, !tbaa !20, !alias.scope !14, !noalias !27, !amdgpu.noclobber !24
  %142 = getelementptr inbounds nuw float, ptr addrspace(1) %4, i32 %135
  %143 = load float, ptr addrspace(1) %142, align 4, !tbaa !20, !alias.scope !16, !noalias !28, !amdgpu.noclobber !24
  %144 = tail call float @llvm.fmuladd.f32(float %139, float %141, float %143)
  %145 = getelementptr inbounds nuw float, ptr addrspace(1) %11, i32 %135
  store float %144, ptr addrspace(1) %145, align 4, !tbaa !20, !alias.scope !18, !noalias !29
  %146 = add nuw nsw i32 %135, 128
  %147 = icmp slt i32 %146, %0
  br i1 %147, label %134, label %148

148:                                              ; preds = %134, %128
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.x() #1

; Function Attrs: convergent nounwind willreturn
declare void @llvm.r600.group.barrier() #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #3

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
!7 = !{i32 0, i32 0, i32 1, i32 1, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"float", !"float*", !"float*", !"float*", !"float*"}
!10 = !{!"", !"", !"restrict const", !"restrict const", !"restrict const", !"restrict"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"__clang_ocl_kern_imp_layernorm: argument 0"}
!13 = distinct !{!13, !"__clang_ocl_kern_imp_layernorm"}
!14 = !{!15}
!15 = distinct !{!15, !13, !"__clang_ocl_kern_imp_layernorm: argument 1"}
!16 = !{!17}
!17 = distinct !{!17, !13, !"__clang_ocl_kern_imp_layernorm: argument 2"}
!18 = !{!19}
!19 = distinct !{!19, !13, !"__clang_ocl_kern_imp_layernorm: argument 3"}
!20 = !{!21, !21, i64 0}
!21 = !{!"float", !5, i64 0}
!22 = !{!12, !15, !17, !19}
!23 = !{!15, !17, !19}
!24 = !{}
!25 = !{float 2.500000e+00}
!26 = !{float 3.000000e+00}
!27 = !{!12, !17, !19}
!28 = !{!12, !15, !19}
!29 = !{!12, !15, !17}
