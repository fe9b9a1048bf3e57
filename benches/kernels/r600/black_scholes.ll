; ModuleID = '<stdin>'
source_filename = "black_scholes.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

; Function Attrs: convergent mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local amdgpu_kernel void @black_scholes(i32 noundef %0, float noundef %1, float noundef %2, ptr addrspace(1) noundef readonly align 4 captures(none) %3, ptr addrspace(1) noundef readonly align 4 captures(none) %4, ptr addrspace(1) noundef readonly align 4 captures(none) %5, ptr addrspace(1) noundef writeonly align 4 captures(none) %6, ptr addrspace(1) noundef writeonly align 4 captures(none) %7) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  %9 = tail call i32 @llvm.r600.read.tgid.x()
  %10 = tail call i32 @llvm.r600.read.local.size.x() #3
  %11 = mul nsw i32 %9, %10
  %12 = tail call i32 @llvm.r600.read.tidig.x()
  %13 = add nsw i32 %11, %12
  %14 = icmp slt i32 %13, %0
  br i1 %14, label %15, label %81

15:                                               ; preds = %8
  %16 = getelementptr inbounds float, ptr addrspace(1) %3, i32 %13
  %17 = load float, ptr addrspace(1) %16, align 4, !tbaa !11, !amdgpu.noclobber !13
  %18 = getelementptr inbounds float, ptr addrspace(1) %4, i32 %13
  %19 = load float, ptr addrspace(1) %18, align 4, !tbaa !11, !amdgpu.noclobber !13
  %20 = getelementptr inbounds float, ptr addrspace(1) %5, i32 %13
  %21 = load float, ptr addrspace(1) %20, align 4, !tbaa !11, !amdgpu.noclobber !13
  %22 = tail call float @llvm.sqrt.f32(float %21), !fpmath !14
  %23 = fmul float %2, %22
  %24 = fdiv float %17, %19, !fpmath !15
  %25 = tail call float @llvm.log2.f32(float %24)
  %26 = fmul float %25, 0x3FE62E4300000000
  %27 = fmul float %2, 5.000000e-01
  %28 = tail call float @llvm.fmuladd.f32(float %27, float %2, float %1)
  %29 = tail call float @llvm.fmuladd.f32(float %28, float %21, float %26)
  %30 = fdiv float %29, %23, !fpmath !15
  %31 = tail call float @llvm.fabs.f32(float %30)
  %32 = tail call float @llvm.fmuladd.f32(float %31, float 0x3FCDA67120000000, float 1.000000e+00)
  %33 = fdiv float 1.000000e+00, %32, !fpmath !15
  %34 = tail call float @llvm.fmuladd.f32(float %33, float 0x3FF548CDE0000000, float 0xBFFD23DD40000000)
  %35 = tail call float @llvm.fmuladd.f32(float %33, float %34, float 0x3FFC80EF00000000)
  %36 = tail call float @llvm.fmuladd.f32(float %33, float %35, float 0xBFD6D1F0E0000000)
  %37 = tail call float @llvm.fmuladd.f32(float %33, float %36, float 0x3FD470BF40000000)
  %38 = fmul float %33, %37
  %39 = fmul float %30, -5.000000e-01
  %40 = fmul float %30, %39
  %41 = fmul float %40, 0x3FF7154760000000
  %42 = tail call noundef float @llvm.exp2.f32(float %41)
  %43 = fmul float %42, 0x3FD9884540000000
  %44 = fmul float %43, %38
  %45 = fcmp ogt float %30, 0.000000e+00
  %46 = fsub float 1.000000e+00, %44
  %47 = select i1 %45, float %46, float %44
  %48 = fsub float %30, %23
  %49 = tail call float @llvm.fabs.f32(float %48)
  %50 = tail call float @llvm.fmuladd.f32(float %49, float 0x3FCDA67120000000, float 1.000000e+00)
  %51 = fdiv float 1.000000e+00, %50, !fpmath !15
  %52 = tail call float @llvm.fmuladd.f32(float %51, float 0x3FF548CDE0000000, float 0xBFFD23DD40000000)
  %53 = tail call float @llvm.fmuladd.f32(float %51, float %52, float 0x3FFC80EF00000000)
  %54 = tail call float @llvm.fmuladd.f32(float %51, float %53, float 0xBFD6D1F0E0000000)
  %55 = tail call float @llvm.fmuladd.f32(float %51, float %54, float 0x3FD470BF40000000)
  %56 = fmul float %51, %55
  %57 = fmul float %48, -5.000000e-01
  %58 = fmul float %48, %57
  %59 = fmul float %58, 0x3FF7154760000000
  %60 = tail call noundef float @llvm.exp2.f32(float %59)
  %61 = fmul float %60, 0x3FD9884540000000
  %62 = fmul float %61, %56
  %63 = fcmp ogt float %48, 0.000000e+00
  %64 = fsub float 1.000000e+00, %62
  %65 = select i1 %63, float %64, float %62
  %66 = fneg float %1
  %67 = fmul float %21, %66
  %68 = fmul float %67, 0x3FF7154760000000
  %69 = tail call noundef float @llvm.exp2.f32(float %68)
  %70 = fmul float %19, %69
  %71 = fneg float %65
  %72 = fmul float %70, %71
  %73 = tail call float @llvm.fmuladd.f32(float %17, float %47, float %72)
  %74 = getelementptr inbounds float, ptr addrspace(1) %6, i32 %13
  store float %73, ptr addrspace(1) %74, align 4, !tbaa !11
  %75 = fsub float 1.000000e+00, %65
  %76 = fsub float 1.000000e+00, %47
  %77 = fneg float %76
  %78 = fmul float %17, %77
  %79 = tail call float @llvm.fmuladd.f32(float %70, float %75, float %78)
  %80 = getelementptr inbounds float, ptr addrspace(1) %7, i32 %13
  store float %79, ptr addrspace(1) %80, align 4, !tbaa !11
  br label %81

81:                                               ; preds = %15, %8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.local.size.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.x() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.log2.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp2.f32(float) #2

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
!7 = !{i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"float", !"float", !"float*", !"float*", !"float*", !"float*", !"float*"}
!10 = !{!"", !"", !"", !"const", !"const", !"const", !"", !""}
!11 = !{!12, !12, i64 0}
!12 = !{!"float", !5, i64 0}
!13 = !{}
!14 = !{float 3.000000e+00}
!15 = !{float 2.500000e+00}
