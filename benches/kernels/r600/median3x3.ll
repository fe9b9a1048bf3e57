; ModuleID = '<stdin>'
source_filename = "median3x3.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

; Function Attrs: convergent mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local amdgpu_kernel void @median3x3(i32 noundef %0, i32 noundef %1, ptr addrspace(1) noundef readonly align 2 captures(none) %2, ptr addrspace(1) noundef writeonly align 2 captures(none) %3) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  %5 = tail call i32 @llvm.r600.read.tgid.x()
  %6 = tail call i32 @llvm.r600.read.local.size.x() #3
  %7 = tail call i32 @llvm.r600.read.tidig.x()
  %8 = tail call i32 @llvm.r600.read.tgid.y()
  %9 = tail call i32 @llvm.r600.read.local.size.y() #3
  %10 = tail call i32 @llvm.r600.read.tidig.y()
  %11 = insertelement <2 x i32> poison, i32 %5, i64 0
  %12 = insertelement <2 x i32> %11, i32 %8, i64 1
  %13 = insertelement <2 x i32> poison, i32 %6, i64 0
  %14 = insertelement <2 x i32> %13, i32 %9, i64 1
  %15 = insertelement <2 x i32> poison, i32 %7, i64 0
  %16 = insertelement <2 x i32> %15, i32 %10, i64 1
  %17 = mul nsw <2 x i32> %12, %14
  %18 = add nsw <2 x i32> %17, %16
  %19 = extractelement <2 x i32> %18, i64 0
  %20 = icmp slt i32 %19, %0
  %21 = extractelement <2 x i32> %18, i64 1
  %22 = icmp slt i32 %21, %1
  %23 = select i1 %20, i1 %22, i1 false
  br i1 %23, label %24, label %99

24:                                               ; preds = %4
  %25 = shufflevector <2 x i32> %18, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 0, i32 1>
  %26 = add nsw i32 %0, -1
  %27 = add nsw i32 %1, -1
  %28 = insertelement <4 x i32> <i32 0, i32 0, i32 poison, i32 poison>, i32 %26, i64 2
  %29 = insertelement <4 x i32> %28, i32 %27, i64 3
  %30 = icmp eq <4 x i32> %25, %29
  %31 = freeze <4 x i1> %30
  %32 = bitcast <4 x i1> %31 to i4
  %33 = icmp eq i4 %32, 0
  br i1 %33, label %34, label %93

34:                                               ; preds = %24
  %35 = add nsw i32 %21, -1
  %36 = mul nsw i32 %35, %0
  %37 = getelementptr i16, ptr addrspace(1) %2, i32 %36
  %38 = getelementptr i16, ptr addrspace(1) %37, i32 %19
  %39 = mul nsw i32 %21, %0
  %40 = getelementptr i16, ptr addrspace(1) %2, i32 %39
  %41 = getelementptr i16, ptr addrspace(1) %40, i32 %19
  %42 = add nsw i32 %21, 1
  %43 = mul nsw i32 %42, %0
  %44 = getelementptr i16, ptr addrspace(1) %2, i32 %43
  %45 = getelementptr i16, ptr addrspace(1) %44, i32 %19
  %46 = getelementptr i8, ptr addrspace(1) %38, i32 -2
  %47 = load i16, ptr addrspace(1) %46, align 2, !tbaa !12
  %48 = getelementptr i8, ptr addrspace(1) %41, i32 -2
  %49 = load i16, ptr addrspace(1) %48, align 2, !tbaa !12
  %50 = getelementptr i8, ptr addrspace(1) %45, i32 -2
  %51 = load i16, ptr addrspace(1) %50, align 2, !tbaa !12
  %52 = tail call noundef i16 @llvm.umin.i16(i16 %47, i16 %49)
  %53 = tail call noundef i16 @llvm.umin.i16(i16 %52, i16 %51)
  %54 = tail call noundef i16 @llvm.umax.i16(i16 %47, i16 %49)
  %55 = tail call noundef i16 @llvm.umin.i16(i16 %54, i16 %51)
  %56 = tail call noundef i16 @llvm.umax.i16(i16 %52, i16 %55)
  %57 = tail call noundef i16 @llvm.umax.i16(i16 %54, i16 %51)
  %58 = load i16, ptr addrspace(1) %38, align 2, !tbaa !12
  %59 = load i16, ptr addrspace(1) %41, align 2, !tbaa !12
  %60 = load i16, ptr addrspace(1) %45, align 2, !tbaa !12
  %61 = tail call noundef i16 @llvm.umin.i16(i16 %58, i16 %59)
  %62 = tail call noundef i16 @llvm.umin.i16(i16 %61, i16 %60)
  %63 = tail call noundef i16 @llvm.umax.i16(i16 %58, i16 %59)
  %64 = tail call noundef i16 @llvm.umin.i16(i16 %63, i16 %60)
  %65 = tail call noundef i16 @llvm.umax.i16(i16 %61, i16 %64)
  %66 = tail call noundef i16 @llvm.umax.i16(i16 %63, i16 %60)
  %67 = getelementptr i8, ptr addrspace(1) %38, i32 2
  %68 = load i16, ptr addrspace(1) %67, align 2, !tbaa !12
  %69 = getelementptr i8, ptr addrspace(1) %41, i32 2
  %70 = load i16, ptr addrspace(1) %69, align 2, !tbaa !12
  %71 = getelementptr i8, ptr addrspace(1) %45, i32 2
  %72 = load i16, ptr addrspace(1) %71, align 2, !tbaa !12
  %73 = tail call noundef i16 @llvm.umin.i16(i16 %68, i16 %70)
  %74 = tail call noundef i16 @llvm.umin.i16(i16 %73, i16 %72)
  %75 = tail call noundef i16 @llvm.umax.i16(i16 %68, i16 %70)
  %76 = tail call noundef i16 @llvm.umin.i16(i16 %75, i16 %72)
  %77 = tail call noundef i16 @llvm.umax.i16(i16 %73, i16 %76)
  %78 = tail call noundef i16 @llvm.umax.i16(i16 %75, i16 %72)
  %79 = tail call noundef i16 @llvm.umax.i16(i16 %53, i16 %62)
  %80 = tail call noundef i16 @llvm.umax.i16(i16 %79, i16 %74)
  %81 = tail call noundef i16 @llvm.umin.i16(i16 %56, i16 %65)
  %82 = tail call noundef i16 @llvm.umax.i16(i16 %56, i16 %65)
  %83 = tail call noundef i16 @llvm.umin.i16(i16 %82, i16 %77)
  %84 = tail call noundef i16 @llvm.umax.i16(i16 %81, i16 %83)
  %85 = tail call noundef i16 @llvm.umin.i16(i16 %57, i16 %66)
  %86 = tail call noundef i16 @llvm.umin.i16(i16 %85, i16 %78)
  %87 = tail call noundef i16 @llvm.umin.i16(i16 %80, i16 %84)
  %88 = tail call noundef i16 @llvm.umax.i16(i16 %80, i16 %84)
  %89 = tail call noundef i16 @llvm.umin.i16(i16 %88, i16 %86)
  %90 = tail call noundef i16 @llvm.umax.i16(i16 %87, i16 %89)
  %91 = getelementptr i16, ptr addrspace(1) %3, i32 %39
  %92 = getelementptr i16, ptr addrspace(1) %91, i32 %19
  store i16 %90, ptr addrspace(1) %92, align 2, !tbaa !12
  br label %99

93:                                               ; preds = %24
  %94 = mul nsw i32 %21, %0
  %95 = add nsw i32 %94, %19
  %96 = getelementptr inbounds i16, ptr addrspace(1) %2, i32 %95
  %97 = load i16, ptr addrspace(1) %96, align 2, !tbaa !12, !amdgpu.noclobber !14
  %98 = getelementptr inbounds i16, ptr addrspace(1) %3, i32 %95
  store i16 %97, ptr addrspace(1) %98, align 2, !tbaa !12
  br label %99

99:                                               ; preds = %93, %34, %4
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
declare i16 @llvm.umin.i16(i16, i16) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.umax.i16(i16, i16) #2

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
!7 = !{i32 0, i32 0, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none"}
!9 = !{!"int", !"int", !"u16*", !"u16*"}
!10 = !{!"int", !"int", !"ushort*", !"ushort*"}
!11 = !{!"", !"", !"const", !""}
!12 = !{!13, !13, i64 0}
!13 = !{!"short", !5, i64 0}
!14 = !{}
