; ModuleID = '<stdin>'
source_filename = "transpose_tiled.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@transpose_tiled.tile = internal unnamed_addr addrspace(3) global [32 x [33 x float]] undef, align 4

; Function Attrs: convergent mustprogress norecurse nounwind willreturn
define dso_local amdgpu_kernel void @transpose_tiled(i32 noundef %0, i32 noundef %1, ptr addrspace(1) noundef readonly align 4 captures(none) %2, ptr addrspace(1) noundef writeonly align 4 captures(none) %3) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  %5 = tail call i32 @llvm.r600.read.tidig.x()
  %6 = tail call i32 @llvm.r600.read.tidig.y()
  %7 = tail call i32 @llvm.r600.read.tgid.y()
  %8 = shl nsw i32 %7, 5
  %9 = tail call i32 @llvm.r600.read.tgid.x()
  %10 = shl nsw i32 %9, 5
  %11 = add nsw i32 %8, %6
  %12 = add nsw i32 %10, %5
  %13 = icmp slt i32 %12, %1
  %14 = getelementptr float, ptr addrspace(1) %2, i32 %10
  %15 = getelementptr float, ptr addrspace(1) %14, i32 %5
  %16 = getelementptr inbounds nuw [33 x float], ptr addrspace(3) @transpose_tiled.tile, i32 %6
  %17 = getelementptr inbounds nuw float, ptr addrspace(3) %16, i32 %5
  %18 = icmp slt i32 %11, %0
  %19 = select i1 %18, i1 %13, i1 false
  br i1 %19, label %20, label %24

20:                                               ; preds = %4
  %21 = mul nsw i32 %11, %1
  %22 = getelementptr float, ptr addrspace(1) %15, i32 %21
  %23 = load float, ptr addrspace(1) %22, align 4, !tbaa !11
  store float %23, ptr addrspace(3) %17, align 4, !tbaa !11
  br label %24

24:                                               ; preds = %20, %4
  %25 = add nsw i32 %11, 8
  %26 = icmp slt i32 %25, %0
  %27 = select i1 %26, i1 %13, i1 false
  br i1 %27, label %28, label %33

28:                                               ; preds = %24
  %29 = mul nsw i32 %25, %1
  %30 = getelementptr float, ptr addrspace(1) %15, i32 %29
  %31 = load float, ptr addrspace(1) %30, align 4, !tbaa !11
  %32 = getelementptr inbounds nuw i8, ptr addrspace(3) %17, i32 1056
  store float %31, ptr addrspace(3) %32, align 4, !tbaa !11
  br label %33

33:                                               ; preds = %28, %24
  %34 = add nsw i32 %11, 16
  %35 = icmp slt i32 %34, %0
  %36 = select i1 %35, i1 %13, i1 false
  br i1 %36, label %37, label %42

37:                                               ; preds = %33
  %38 = mul nsw i32 %34, %1
  %39 = getelementptr float, ptr addrspace(1) %15, i32 %38
  %40 = load float, ptr addrspace(1) %39, align 4, !tbaa !11
  %41 = getelementptr inbounds nuw i8, ptr addrspace(3) %17, i32 2112
  store float %40, ptr addrspace(3) %41, align 4, !tbaa !11
  br label %42

42:                                               ; preds = %37, %33
  %43 = add nsw i32 %11, 24
  %44 = icmp slt i32 %43, %0
  %45 = select i1 %44, i1 %13, i1 false
  br i1 %45, label %46, label %51

46:                                               ; preds = %42
  %47 = mul nsw i32 %43, %1
  %48 = getelementptr float, ptr addrspace(1) %15, i32 %47
  %49 = load float, ptr addrspace(1) %48, align 4, !tbaa !11
  %50 = getelementptr inbounds nuw i8, ptr addrspace(3) %17, i32 3168
  store float %49, ptr addrspace(3) %50, align 4, !tbaa !11
  br label %51

51:                                               ; preds = %46, %42
  tail call void @llvm.r600.group.barrier() #3
  %52 = add nsw i32 %10, %6
  %53 = add nsw i32 %8, %5
  %54 = icmp slt i32 %53, %0
  %55 = getelementptr float, ptr addrspace(1) %3, i32 %8
  %56 = getelementptr float, ptr addrspace(1) %55, i32 %5
  %57 = getelementptr inbounds nuw [33 x float], ptr addrspace(3) @transpose_tiled.tile, i32 %5
  %58 = getelementptr inbounds nuw float, ptr addrspace(3) %57, i32 %6
  %59 = icmp slt i32 %52, %1
  %60 = select i1 %59, i1 %54, i1 false
  br i1 %60, label %61, label %65

61:                                               ; preds = %51
  %62 = load float, ptr addrspace(3) %58, align 4, !tbaa !11
  %63 = mul nsw i32 %52, %0
  %64 = getelementptr float, ptr addrspace(1) %56, i32 %63
  store float %62, ptr addrspace(1) %64, align 4, !tbaa !11
  br label %65

65:                                               ; preds = %61, %51
  %66 = add nsw i32 %52, 8
  %67 = icmp slt i32 %66, %1
  %68 = select i1 %67, i1 %54, i1 false
  br i1 %68, label %69, label %74

69:                                               ; preds = %65
  %70 = getelementptr inbounds nuw i8, ptr addrspace(3) %58, i32 32
  %71 = load float, ptr addrspace(3) %70, align 4, !tbaa !11
  %72 = mul nsw i32 %66, %0
  %73 = getelementptr float, ptr addrspace(1) %56, i32 %72
  store float %71, ptr addrspace(1) %73, align 4, !tbaa !11
  br label %74

74:                                               ; preds = %69, %65
  %75 = add nsw i32 %52, 16
  %76 = icmp slt i32 %75, %1
  %77 = select i1 %76, i1 %54, i1 false
  br i1 %77, label %78, label %83

78:                                               ; preds = %74
  %79 = getelementptr inbounds nuw i8, ptr addrspace(3) %58, i32 64
  %80 = load float, ptr addrspace(3) %79, align 4, !tbaa !11
  %81 = mul nsw i32 %75, %0
  %82 = getelementptr float, ptr addrspace(1) %56, i32 %81
  store float %80, ptr addrspace(1) %82, align 4, !tbaa !11
  br label %83

83:                                               ; preds = %78, %74
  %84 = add nsw i32 %52, 24
  %85 = icmp slt i32 %84, %1
  %86 = select i1 %85, i1 %54, i1 false
  br i1 %86, label %87, label %92

87:                                               ; preds = %83
  %88 = getelementptr inbounds nuw i8, ptr addrspace(3) %58, i32 96
  %89 = load float, ptr addrspace(3) %88, align 4, !tbaa !11
  %90 = mul nsw i32 %84, %0
  %91 = getelementptr float, ptr addrspace(1) %56, i32 %90
  store float %89, ptr addrspace(1) %91, align 4, !tbaa !11
  br label %92

92:                                               ; preds = %87, %83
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

attributes #0 = { convergent mustprogress norecurse nounwind willreturn "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nounwind willreturn }
attributes #3 = { convergent nounwind }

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
!9 = !{!"int", !"int", !"float*", !"float*"}
!10 = !{!"", !"", !"const", !""}
!11 = !{!12, !12, i64 0}
!12 = !{!"float", !5, i64 0}
