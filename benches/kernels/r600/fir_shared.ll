; ModuleID = '<stdin>'
source_filename = "fir_shared.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@fir_shared.coeff = internal unnamed_addr addrspace(3) global [64 x float] undef, align 4
@fir_shared.window = internal unnamed_addr addrspace(3) global [191 x float] undef, align 4

; Function Attrs: convergent norecurse nounwind
define dso_local amdgpu_kernel void @fir_shared(i32 noundef %0, i32 noundef %1, ptr addrspace(1) noundef readonly align 4 captures(none) %2, ptr addrspace(1) noundef readonly align 4 captures(none) %3, ptr addrspace(1) noundef writeonly align 4 captures(none) %4) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  %6 = tail call i32 @llvm.r600.read.tidig.x()
  %7 = tail call i32 @llvm.r600.read.tgid.x()
  %8 = shl nsw i32 %7, 7
  %9 = add i32 %1, -1
  %10 = icmp slt i32 %6, %1
  br i1 %10, label %11, label %15

11:                                               ; preds = %5
  %12 = getelementptr inbounds nuw float, ptr addrspace(1) %2, i32 %6
  %13 = load float, ptr addrspace(1) %12, align 4, !tbaa !11, !amdgpu.noclobber !13
  %14 = getelementptr inbounds nuw float, ptr addrspace(3) @fir_shared.coeff, i32 %6
  store float %13, ptr addrspace(3) %14, align 4, !tbaa !11
  br label %15

15:                                               ; preds = %11, %5
  %16 = add nsw i32 %1, 127
  %17 = icmp slt i32 %6, %16
  br i1 %17, label %18, label %20

18:                                               ; preds = %15
  %19 = sub nsw i32 %8, %9
  br label %31

20:                                               ; preds = %40, %15
  tail call void @llvm.r600.group.barrier() #5
  %21 = add nsw i32 %8, %6
  %22 = icmp slt i32 %21, %0
  br i1 %22, label %23, label %129

23:                                               ; preds = %20
  %24 = icmp sgt i32 %1, 0
  br i1 %24, label %25, label %64

25:                                               ; preds = %23
  %26 = add nsw i32 %9, %6
  %27 = and i32 %1, 7
  %28 = icmp ult i32 %1, 8
  br i1 %28, label %47, label %29

29:                                               ; preds = %25
  %30 = and i32 %1, 2147483640
  br label %67

31:                                               ; preds = %40, %18
  %32 = phi i32 [ %6, %18 ], [ %43, %40 ]
  %33 = add nsw i32 %32, %19
  %34 = icmp sgt i32 %33, -1
  %35 = icmp slt i32 %33, %0
  %36 = and i1 %34, %35
  br i1 %36, label %37, label %40

37:                                               ; preds = %31
  %38 = getelementptr inbounds nuw float, ptr addrspace(1) %3, i32 %33
  %39 = load float, ptr addrspace(1) %38, align 4, !tbaa !11, !amdgpu.noclobber !13
  br label %40

40:                                               ; preds = %37, %31
  %41 = phi float [ %39, %37 ], [ 0.000000e+00, %31 ]
  %42 = getelementptr inbounds nuw float, ptr addrspace(3) @fir_shared.window, i32 %32
  store float %41, ptr addrspace(3) %42, align 4, !tbaa !11
  %43 = add nuw nsw i32 %32, 128
  %44 = icmp slt i32 %43, %16
  br i1 %44, label %31, label %20

45:                                               ; preds = %67
  %46 = icmp eq i32 %27, 0
  br i1 %46, label %64, label %47

47:                                               ; preds = %45, %25
  %48 = phi i32 [ 0, %25 ], [ %126, %45 ]
  %49 = phi float [ 0.000000e+00, %25 ], [ %125, %45 ]
  %50 = icmp ne i32 %27, 0
  tail call void @llvm.assume(i1 %50)
  br label %51

51:                                               ; preds = %51, %47
  %52 = phi i32 [ %48, %47 ], [ %61, %51 ]
  %53 = phi float [ %49, %47 ], [ %60, %51 ]
  %54 = phi i32 [ 0, %47 ], [ %62, %51 ]
  %55 = getelementptr inbounds nuw float, ptr addrspace(3) @fir_shared.coeff, i32 %52
  %56 = load float, ptr addrspace(3) %55, align 4, !tbaa !11
  %57 = sub i32 %26, %52
  %58 = getelementptr inbounds float, ptr addrspace(3) @fir_shared.window, i32 %57
  %59 = load float, ptr addrspace(3) %58, align 4, !tbaa !11
  %60 = tail call float @llvm.fmuladd.f32(float %56, float %59, float %53)
  %61 = add nuw nsw i32 %52, 1
  %62 = add i32 %54, 1
  %63 = icmp eq i32 %62, %27
  br i1 %63, label %64, label %51, !llvm.loop !14

64:                                               ; preds = %51, %45, %23
  %65 = phi float [ 0.000000e+00, %23 ], [ %125, %45 ], [ %60, %51 ]
  %66 = getelementptr inbounds float, ptr addrspace(1) %4, i32 %21
  store float %65, ptr addrspace(1) %66, align 4, !tbaa !11
  br label %129

67:                                               ; preds = %67, %29
  %68 = phi i32 [ 0, %29 ], [ %126, %67 ]
  %69 = phi float [ 0.000000e+00, %29 ], [ %125, %67 ]
  %70 = phi i32 [ 0, %29 ], [ %127, %67 ]
  %71 = getelementptr inbounds nuw float, ptr addrspace(3) @fir_shared.coeff, i32 %68
  %72 = load float, ptr addrspace(3) %71, align 4, !tbaa !11
  %73 = sub i32 %26, %68
  %74 = getelementptr inbounds float, ptr addrspace(3) @fir_shared.window, i32 %73
  %75 = load float, ptr addrspace(3) %74, align 4, !tbaa !11
  %76 = tail call float @llvm.fmuladd.f32(float %72, float %75, float %69)
  %77 = or disjoint i32 %68, 1
  %78 = getelementptr inbounds nuw float, ptr addrspace(3) @fir_shared.coeff, i32 %77
  %79 = load float, ptr addrspace(3) %78, align 4, !tbaa !11
  %80 = sub i32 %26, %77
  %81 = getelementptr inbounds float, ptr addrspace(3) @fir_shared.window, i32 %80
  %82 = load float, ptr addrspace(3) %81, align 4, !tbaa !11
  %83 = tail call float @llvm.fmuladd.f32(float %79, float %82, float %76)
  %84 = or disjoint i32 %68, 2
  %85 = getelementptr inbounds nuw float, ptr addrspace(3) @fir_shared.coeff, i32 %84
  %86 = load float, ptr addrspace(3) %85, align 4, !tbaa !11
  %87 = sub i32 %26, %84
  %88 = getelementptr inbounds float, ptr addrspace(3) @fir_shared.window, i32 %87
  %89 = load float, ptr addrspace(3) %88, align 4, !tbaa !11
  %90 = tail call float @llvm.fmuladd.f32(float %86, float %89, float %83)
  %91 = or disjoint i32 %68, 3
  %92 = getelementptr inbounds nuw float, ptr addrspace(3) @fir_shared.coeff, i32 %91
  %93 = load float, ptr addrspace(3) %92, align 4, !tbaa !11
  %94 = sub i32 %26, %91
  %95 = getelementptr inbounds float, ptr addrspace(3) @fir_shared.window, i32 %94
  %96 = load float, ptr addrspace(3) %95, align 4, !tbaa !11
  %97 = tail call float @llvm.fmuladd.f32(float %93, float %96, float %90)
  %98 = or disjoint i32 %68, 4
  %99 = getelementptr inbounds nuw float, ptr addrspace(3) @fir_shared.coeff, i32 %98
  %100 = load float, ptr addrspace(3) %99, align 4, !tbaa !11
  %101 = sub i32 %26, %98
  %102 = getelementptr inbounds float, ptr addrspace(3) @fir_shared.window, i32 %101
  %103 = load float, ptr addrspace(3) %102, align 4, !tbaa !11
  %104 = tail call float @llvm.fmuladd.f32(float %100, float %103, float %97)
  %105 = or disjoint i32 %68, 5
  %106 = getelementptr inbounds nuw float, ptr addrspace(3) @fir_shared.coeff, i32 %105
  %107 = load float, ptr addrspace(3) %106, align 4, !tbaa !11
  %108 = sub i32 %26, %105
  %109 = getelementptr inbounds float, ptr addrspace(3) @fir_shared.window, i32 %108
  %110 = load float, ptr addrspace(3) %109, align 4, !tbaa !11
  %111 = tail call float @llvm.fmuladd.f32(float %107, float %110, float %104)
  %112 = or disjoint i32 %68, 6
  %113 = getelementptr inbounds nuw float, ptr addrspace(3) @fir_shared.coeff, i32 %112
  %114 = load float, ptr addrspace(3) %113, align 4, !tbaa !11
  %115 = sub i32 %26, %112
  %116 = getelementptr inbounds float, ptr addrspace(3) @fir_shared.window, i32 %115
  %117 = load float, ptr addrspace(3) %116, align 4, !tbaa !11
  %118 = tail call float @llvm.fmuladd.f32(float %114, float %117, float %111)
  %119 = or disjoint i32 %68, 7
  %120 = getelementptr inbounds nuw float, ptr addrspace(3) @fir_shared.coeff, i32 %119
  %121 = load float, ptr addrspace(3) %120, align 4, !tbaa !11
  %122 = sub i32 %26, %119
  %123 = getelementptr inbounds float, ptr addrspace(3) @fir_shared.window, i32 %122
  %124 = load float, ptr addrspace(3) %123, align 4, !tbaa !11
  %125 = tail call float @llvm.fmuladd.f32(float %121, float %124, float %118)
  %126 = add nuw nsw i32 %68, 8
  %127 = add i32 %70, 8
  %128 = icmp eq i32 %127, %30
  br i1 %128, label %45, label %67

129:                                              ; preds = %64, %20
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

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #4

attributes #0 = { convergent norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nounwind willreturn }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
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
!7 = !{i32 0, i32 0, i32 1, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"int", !"float*", !"float*", !"float*"}
!10 = !{!"", !"", !"const", !"const", !""}
!11 = !{!12, !12, i64 0}
!12 = !{!"float", !5, i64 0}
!13 = !{}
!14 = distinct !{!14, !15}
!15 = !{!"llvm.loop.unroll.disable"}
