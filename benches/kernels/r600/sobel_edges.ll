; ModuleID = '<stdin>'
source_filename = "sobel_edges.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

; Function Attrs: convergent mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local amdgpu_kernel void @sobel_edges(i32 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, ptr addrspace(1) noundef readonly align 1 captures(none) %4, ptr addrspace(1) noundef writeonly align 1 captures(none) %5) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  %7 = tail call i32 @llvm.r600.read.tgid.x()
  %8 = tail call i32 @llvm.r600.read.local.size.x() #3
  %9 = mul nsw i32 %7, %8
  %10 = tail call i32 @llvm.r600.read.tidig.x()
  %11 = add nsw i32 %9, %10
  %12 = tail call i32 @llvm.r600.read.tgid.y()
  %13 = tail call i32 @llvm.r600.read.local.size.y() #3
  %14 = mul nsw i32 %12, %13
  %15 = tail call i32 @llvm.r600.read.tidig.y()
  %16 = add nsw i32 %14, %15
  %17 = icmp slt i32 %11, %0
  %18 = icmp slt i32 %16, %1
  %19 = select i1 %17, i1 %18, i1 false
  br i1 %19, label %20, label %97

20:                                               ; preds = %6
  %21 = tail call i32 @llvm.smax.i32(i32 %11, i32 1)
  %22 = add nsw i32 %21, -1
  %23 = tail call i32 @llvm.smax.i32(i32 %16, i32 1)
  %24 = add nsw i32 %23, -1
  %25 = mul nsw i32 %24, %2
  %26 = getelementptr i8, ptr addrspace(1) %4, i32 %25
  %27 = getelementptr i8, ptr addrspace(1) %26, i32 %22
  %28 = load i8, ptr addrspace(1) %27, align 1, !tbaa !12
  %29 = zext i8 %28 to i32
  %30 = add nsw i32 %11, 1
  %31 = tail call i32 @llvm.smin.i32(i32 %30, i32 %0)
  %32 = add nsw i32 %31, -1
  %33 = icmp slt i32 %11, 0
  %34 = select i1 %33, i32 0, i32 %32
  %35 = getelementptr i8, ptr addrspace(1) %26, i32 %34
  %36 = load i8, ptr addrspace(1) %35, align 1, !tbaa !12
  %37 = zext i8 %36 to i32
  %38 = add nsw i32 %11, 2
  %39 = tail call i32 @llvm.smin.i32(i32 %38, i32 %0)
  %40 = add nsw i32 %39, -1
  %41 = icmp sgt i32 %11, -2
  %42 = select i1 %41, i32 %40, i32 0
  %43 = getelementptr i8, ptr addrspace(1) %26, i32 %42
  %44 = load i8, ptr addrspace(1) %43, align 1, !tbaa !12
  %45 = zext i8 %44 to i32
  %46 = add nsw i32 %16, 1
  %47 = tail call i32 @llvm.smin.i32(i32 %46, i32 %1)
  %48 = add nsw i32 %47, -1
  %49 = icmp slt i32 %16, 0
  %50 = select i1 %49, i32 0, i32 %48
  %51 = mul nsw i32 %50, %2
  %52 = getelementptr i8, ptr addrspace(1) %4, i32 %51
  %53 = getelementptr i8, ptr addrspace(1) %52, i32 %22
  %54 = load i8, ptr addrspace(1) %53, align 1, !tbaa !12
  %55 = zext i8 %54 to i32
  %56 = getelementptr i8, ptr addrspace(1) %52, i32 %42
  %57 = load i8, ptr addrspace(1) %56, align 1, !tbaa !12
  %58 = zext i8 %57 to i32
  %59 = add nsw i32 %16, 2
  %60 = tail call i32 @llvm.smin.i32(i32 %59, i32 %1)
  %61 = add nsw i32 %60, -1
  %62 = icmp sgt i32 %16, -2
  %63 = select i1 %62, i32 %61, i32 0
  %64 = mul nsw i32 %63, %2
  %65 = getelementptr i8, ptr addrspace(1) %4, i32 %64
  %66 = getelementptr i8, ptr addrspace(1) %65, i32 %22
  %67 = load i8, ptr addrspace(1) %66, align 1, !tbaa !12
  %68 = zext i8 %67 to i32
  %69 = getelementptr i8, ptr addrspace(1) %65, i32 %34
  %70 = load i8, ptr addrspace(1) %69, align 1, !tbaa !12
  %71 = zext i8 %70 to i32
  %72 = getelementptr i8, ptr addrspace(1) %65, i32 %42
  %73 = load i8, ptr addrspace(1) %72, align 1, !tbaa !12
  %74 = zext i8 %73 to i32
  %75 = sub nsw i32 %58, %55
  %76 = shl nsw i32 %75, 1
  %77 = add nuw nsw i32 %74, %45
  %78 = add nuw nsw i32 %29, %68
  %79 = sub nsw i32 %77, %78
  %80 = add nsw i32 %79, %76
  %81 = sub nsw i32 %71, %37
  %82 = shl nsw i32 %81, 1
  %83 = add nuw nsw i32 %45, %29
  %84 = sub nsw i32 %74, %83
  %85 = add nsw i32 %84, %68
  %86 = add nsw i32 %85, %82
  %87 = tail call range(i32 0, -2147483648) i32 @llvm.abs.i32(i32 %80, i1 true)
  %88 = tail call range(i32 0, -2147483648) i32 @llvm.abs.i32(i32 %86, i1 true)
  %89 = add nuw nsw i32 %88, %87
  %90 = and i32 %3, 31
  %91 = lshr i32 %89, %90
  %92 = tail call i32 @llvm.umin.i32(i32 %91, i32 255)
  %93 = trunc nuw i32 %92 to i8
  %94 = mul nsw i32 %2, %16
  %95 = getelementptr i8, ptr addrspace(1) %5, i32 %94
  %96 = getelementptr i8, ptr addrspace(1) %95, i32 %11
  store i8 %93, ptr addrspace(1) %96, align 1, !tbaa !12
  br label %97

97:                                               ; preds = %20, %6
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
declare i32 @llvm.smin.i32(i32, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #2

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
!7 = !{i32 0, i32 0, i32 0, i32 0, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"int", !"int", !"int", !"u8*", !"u8*"}
!10 = !{!"int", !"int", !"int", !"int", !"uchar*", !"uchar*"}
!11 = !{!"", !"", !"", !"", !"const", !""}
!12 = !{!5, !5, i64 0}
