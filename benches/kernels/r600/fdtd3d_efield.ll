; ModuleID = '<stdin>'
source_filename = "fdtd3d_efield.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

; Function Attrs: convergent mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local amdgpu_kernel void @fdtd3d_efield(i32 noundef %0, i32 noundef %1, i32 noundef %2, float noundef %3, float noundef %4, float noundef %5, ptr addrspace(1) noundef readonly align 4 captures(none) %6, ptr addrspace(1) noundef readonly align 4 captures(none) %7, ptr addrspace(1) noundef readonly align 4 captures(none) %8, ptr addrspace(1) noundef readonly align 4 captures(none) %9, ptr addrspace(1) noundef readonly align 4 captures(none) %10, ptr addrspace(1) noundef align 4 captures(none) %11, ptr addrspace(1) noundef align 4 captures(none) %12, ptr addrspace(1) noundef align 4 captures(none) %13) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  %15 = tail call i32 @llvm.r600.read.tgid.x()
  %16 = tail call i32 @llvm.r600.read.local.size.x() #3
  %17 = mul nsw i32 %15, %16
  %18 = tail call i32 @llvm.r600.read.tidig.x()
  %19 = add nsw i32 %17, %18
  %20 = tail call i32 @llvm.r600.read.tgid.y()
  %21 = tail call i32 @llvm.r600.read.local.size.y() #3
  %22 = mul nsw i32 %20, %21
  %23 = tail call i32 @llvm.r600.read.tidig.y()
  %24 = add nsw i32 %22, %23
  %25 = tail call i32 @llvm.r600.read.tgid.z()
  %26 = tail call i32 @llvm.r600.read.local.size.z() #3
  %27 = mul nsw i32 %25, %26
  %28 = tail call i32 @llvm.r600.read.tidig.z()
  %29 = add nsw i32 %27, %28
  %30 = icmp slt i32 %19, %0
  %31 = icmp slt i32 %24, %1
  %32 = select i1 %30, i1 %31, i1 false
  %33 = icmp slt i32 %29, %2
  %34 = select i1 %32, i1 %33, i1 false
  br i1 %34, label %35, label %121

35:                                               ; preds = %14
  %36 = mul nsw i32 %1, %0
  %37 = mul nsw i32 %36, %29
  %38 = mul nsw i32 %24, %0
  %39 = add i32 %38, %19
  %40 = add i32 %39, %37
  %41 = icmp sgt i32 %24, 0
  %42 = icmp sgt i32 %29, 0
  %43 = select i1 %41, i1 %42, i1 false
  br i1 %43, label %44, label %68

44:                                               ; preds = %35
  %45 = getelementptr inbounds float, ptr addrspace(1) %6, i32 %40
  %46 = load float, ptr addrspace(1) %45, align 4, !tbaa !11, !amdgpu.noclobber !13
  %47 = getelementptr inbounds float, ptr addrspace(1) %11, i32 %40
  %48 = load float, ptr addrspace(1) %47, align 4, !tbaa !11, !amdgpu.noclobber !13
  %49 = getelementptr inbounds float, ptr addrspace(1) %7, i32 %40
  %50 = load float, ptr addrspace(1) %49, align 4, !tbaa !11, !amdgpu.noclobber !13
  %51 = getelementptr inbounds float, ptr addrspace(1) %10, i32 %40
  %52 = load float, ptr addrspace(1) %51, align 4, !tbaa !11, !amdgpu.noclobber !13
  %53 = sub nsw i32 %40, %0
  %54 = getelementptr inbounds float, ptr addrspace(1) %10, i32 %53
  %55 = load float, ptr addrspace(1) %54, align 4, !tbaa !11, !amdgpu.noclobber !13
  %56 = fsub float %52, %55
  %57 = getelementptr inbounds float, ptr addrspace(1) %9, i32 %40
  %58 = load float, ptr addrspace(1) %57, align 4, !tbaa !11, !amdgpu.noclobber !13
  %59 = sub nsw i32 %40, %36
  %60 = getelementptr inbounds float, ptr addrspace(1) %9, i32 %59
  %61 = load float, ptr addrspace(1) %60, align 4, !tbaa !11, !amdgpu.noclobber !13
  %62 = fsub float %58, %61
  %63 = fneg float %5
  %64 = fmul float %62, %63
  %65 = tail call float @llvm.fmuladd.f32(float %56, float %4, float %64)
  %66 = fmul float %50, %65
  %67 = tail call float @llvm.fmuladd.f32(float %46, float %48, float %66)
  store float %67, ptr addrspace(1) %47, align 4, !tbaa !11
  br label %68

68:                                               ; preds = %44, %35
  %69 = icmp sgt i32 %19, 0
  %70 = select i1 %69, i1 %42, i1 false
  br i1 %70, label %71, label %95

71:                                               ; preds = %68
  %72 = getelementptr inbounds float, ptr addrspace(1) %6, i32 %40
  %73 = load float, ptr addrspace(1) %72, align 4, !tbaa !11
  %74 = getelementptr inbounds float, ptr addrspace(1) %12, i32 %40
  %75 = load float, ptr addrspace(1) %74, align 4, !tbaa !11
  %76 = getelementptr inbounds float, ptr addrspace(1) %7, i32 %40
  %77 = load float, ptr addrspace(1) %76, align 4, !tbaa !11
  %78 = getelementptr inbounds float, ptr addrspace(1) %8, i32 %40
  %79 = load float, ptr addrspace(1) %78, align 4, !tbaa !11
  %80 = sub nsw i32 %40, %36
  %81 = getelementptr inbounds float, ptr addrspace(1) %8, i32 %80
  %82 = load float, ptr addrspace(1) %81, align 4, !tbaa !11
  %83 = fsub float %79, %82
  %84 = getelementptr inbounds float, ptr addrspace(1) %10, i32 %40
  %85 = getelementptr i8, ptr addrspace(1) %84, i32 -4
  %86 = load <2 x float>, ptr addrspace(1) %85, align 4, !tbaa !11
  %87 = extractelement <2 x float> %86, i64 0
  %88 = extractelement <2 x float> %86, i64 1
  %89 = fsub float %88, %87
  %90 = fneg float %3
  %91 = fmul float %89, %90
  %92 = tail call float @llvm.fmuladd.f32(float %83, float %5, float %91)
  %93 = fmul float %77, %92
  %94 = tail call float @llvm.fmuladd.f32(float %73, float %75, float %93)
  store float %94, ptr addrspace(1) %74, align 4, !tbaa !11
  br label %95

95:                                               ; preds = %71, %68
  %96 = and i1 %69, %41
  br i1 %96, label %97, label %121

97:                                               ; preds = %95
  %98 = getelementptr inbounds float, ptr addrspace(1) %6, i32 %40
  %99 = load float, ptr addrspace(1) %98, align 4, !tbaa !11
  %100 = getelementptr inbounds float, ptr addrspace(1) %13, i32 %40
  %101 = load float, ptr addrspace(1) %100, align 4, !tbaa !11
  %102 = getelementptr inbounds float, ptr addrspace(1) %7, i32 %40
  %103 = load float, ptr addrspace(1) %102, align 4, !tbaa !11
  %104 = getelementptr inbounds float, ptr addrspace(1) %9, i32 %40
  %105 = getelementptr i8, ptr addrspace(1) %104, i32 -4
  %106 = load <2 x float>, ptr addrspace(1) %105, align 4, !tbaa !11
  %107 = extractelement <2 x float> %106, i64 0
  %108 = extractelement <2 x float> %106, i64 1
  %109 = fsub float %108, %107
  %110 = getelementptr inbounds float, ptr addrspace(1) %8, i32 %40
  %111 = load float, ptr addrspace(1) %110, align 4, !tbaa !11
  %112 = sub nsw i32 %40, %0
  %113 = getelementptr inbounds float, ptr addrspace(1) %8, i32 %112
  %114 = load float, ptr addrspace(1) %113, align 4, !tbaa !11
  %115 = fsub float %111, %114
  %116 = fneg float %4
  %117 = fmul float %115, %116
  %118 = tail call float @llvm.fmuladd.f32(float %109, float %3, float %117)
  %119 = fmul float %103, %118
  %120 = tail call float @llvm.fmuladd.f32(float %99, float %101, float %119)
  store float %120, ptr addrspace(1) %100, align 4, !tbaa !11
  br label %121

121:                                              ; preds = %97, %95, %14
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

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.local.size.z() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.z() #1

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
!7 = !{i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none", !"none", !"none", !"none", !"none", !"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"int", !"int", !"float", !"float", !"float", !"float*", !"float*", !"float*", !"float*", !"float*", !"float*", !"float*", !"float*"}
!10 = !{!"", !"", !"", !"", !"", !"", !"const", !"const", !"const", !"const", !"const", !"", !"", !""}
!11 = !{!12, !12, i64 0}
!12 = !{!"float", !5, i64 0}
!13 = !{}
