; ModuleID = '<stdin>'
source_filename = "histogram256.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@histogram256.bins = internal addrspace(3) global [256 x i32] undef, align 4

; Function Attrs: convergent norecurse nounwind
define dso_local amdgpu_kernel void @histogram256(i32 noundef %0, ptr addrspace(1) noundef readonly align 1 captures(none) %1, ptr addrspace(1) noundef align 4 captures(none) %2) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  %4 = tail call i32 @llvm.r600.read.tidig.x()
  %5 = icmp samesign ult i32 %4, 256
  br i1 %5, label %12, label %6

6:                                                ; preds = %12, %3
  tail call void @llvm.r600.group.barrier() #3
  %7 = tail call i32 @llvm.r600.read.tgid.x()
  %8 = tail call i32 @llvm.r600.read.local.size.x() #4
  %9 = mul nsw i32 %7, %8
  %10 = add nsw i32 %9, %4
  %11 = icmp slt i32 %10, %0
  br i1 %11, label %19, label %18

12:                                               ; preds = %12, %3
  %13 = phi i32 [ %16, %12 ], [ %4, %3 ]
  %14 = getelementptr inbounds i32, ptr addrspace(3) @histogram256.bins, i32 %13
  store i32 0, ptr addrspace(3) %14, align 4, !tbaa !3
  %15 = tail call i32 @llvm.r600.read.local.size.x() #4
  %16 = add nsw i32 %13, %15
  %17 = icmp slt i32 %16, 256
  br i1 %17, label %12, label %6

18:                                               ; preds = %19, %6
  tail call void @llvm.r600.group.barrier() #3
  br i1 %5, label %31, label %43

19:                                               ; preds = %19, %6
  %20 = phi i32 [ %29, %19 ], [ %10, %6 ]
  %21 = getelementptr inbounds i8, ptr addrspace(1) %1, i32 %20
  %22 = load i8, ptr addrspace(1) %21, align 1, !tbaa !12
  %23 = zext i8 %22 to i32
  %24 = getelementptr inbounds nuw i32, ptr addrspace(3) @histogram256.bins, i32 %23
  %25 = atomicrmw add ptr addrspace(3) %24, i32 1 seq_cst, align 4
  %26 = tail call i32 @llvm.r600.read.ngroups.x() #4
  %27 = tail call i32 @llvm.r600.read.local.size.x() #4
  %28 = mul nsw i32 %26, %27
  %29 = add nsw i32 %20, %28
  %30 = icmp slt i32 %29, %0
  br i1 %30, label %19, label %18

31:                                               ; preds = %39, %18
  %32 = phi i32 [ %41, %39 ], [ %4, %18 ]
  %33 = getelementptr inbounds i32, ptr addrspace(3) @histogram256.bins, i32 %32
  %34 = load i32, ptr addrspace(3) %33, align 4, !tbaa !3
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %39, label %36

36:                                               ; preds = %31
  %37 = getelementptr inbounds i32, ptr addrspace(1) %2, i32 %32
  %38 = atomicrmw add ptr addrspace(1) %37, i32 %34 seq_cst, align 4
  br label %39

39:                                               ; preds = %36, %31
  %40 = tail call i32 @llvm.r600.read.local.size.x() #4
  %41 = add nsw i32 %32, %40
  %42 = icmp slt i32 %41, 256
  br i1 %42, label %31, label %43

43:                                               ; preds = %39, %18
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.local.size.x() #1

; Function Attrs: convergent nounwind willreturn
declare void @llvm.r600.group.barrier() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.ngroups.x() #1

attributes #0 = { convergent norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nounwind willreturn }
attributes #3 = { convergent nounwind }
attributes #4 = { convergent nounwind willreturn memory(none) }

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
!7 = !{i32 0, i32 1, i32 1}
!8 = !{!"none", !"none", !"none"}
!9 = !{!"int", !"u8*", !"int*"}
!10 = !{!"int", !"uchar*", !"int*"}
!11 = !{!"", !"const", !""}
!12 = !{!5, !5, i64 0}
