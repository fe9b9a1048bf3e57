; ModuleID = '<stdin>'
source_filename = "bitonic_sort.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@bitonic_sort.s = internal unnamed_addr addrspace(3) global [256 x i32] undef, align 4

; Function Attrs: convergent norecurse nounwind
define dso_local amdgpu_kernel void @bitonic_sort(i32 noundef %0, ptr addrspace(1) noundef align 4 captures(none) %1) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  %3 = tail call i32 @llvm.r600.read.tidig.x()
  %4 = tail call i32 @llvm.r600.read.tgid.x()
  %5 = tail call i32 @llvm.r600.read.local.size.x() #3
  %6 = mul nsw i32 %4, %5
  %7 = add nsw i32 %6, %3
  %8 = icmp slt i32 %7, %0
  br i1 %8, label %9, label %12

9:                                                ; preds = %2
  %10 = getelementptr inbounds i32, ptr addrspace(1) %1, i32 %7
  %11 = load i32, ptr addrspace(1) %10, align 4, !tbaa !3, !amdgpu.noclobber !12
  br label %12

12:                                               ; preds = %9, %2
  %13 = phi i32 [ %11, %9 ], [ -1, %2 ]
  %14 = getelementptr inbounds nuw i32, ptr addrspace(3) @bitonic_sort.s, i32 %3
  store i32 %13, ptr addrspace(3) %14, align 4, !tbaa !3
  tail call void @llvm.r600.group.barrier() #4
  br label %15

15:                                               ; preds = %26, %12
  %16 = phi i32 [ 2, %12 ], [ %27, %26 ]
  %17 = tail call i32 @llvm.r600.read.local.size.x() #3
  %18 = icmp sgt i32 %16, %17
  br i1 %18, label %19, label %20

19:                                               ; preds = %15
  br i1 %8, label %42, label %45

20:                                               ; preds = %15
  %21 = ashr exact i32 %16, 1
  %22 = icmp sgt i32 %21, 0
  br i1 %22, label %23, label %26

23:                                               ; preds = %20
  %24 = and i32 %16, %3
  %25 = icmp ne i32 %24, 0
  br label %28

26:                                               ; preds = %39, %20
  %27 = shl i32 %16, 1
  br label %15

28:                                               ; preds = %39, %23
  %29 = phi i32 [ %21, %23 ], [ %40, %39 ]
  %30 = xor i32 %29, %3
  %31 = icmp sgt i32 %30, %3
  br i1 %31, label %32, label %39

32:                                               ; preds = %28
  %33 = load i32, ptr addrspace(3) %14, align 4, !tbaa !3
  %34 = getelementptr inbounds nuw i32, ptr addrspace(3) @bitonic_sort.s, i32 %30
  %35 = load i32, ptr addrspace(3) %34, align 4, !tbaa !3
  %36 = icmp ugt i32 %33, %35
  %37 = xor i1 %25, %36
  br i1 %37, label %38, label %39

38:                                               ; preds = %32
  store i32 %35, ptr addrspace(3) %14, align 4, !tbaa !3
  store i32 %33, ptr addrspace(3) %34, align 4, !tbaa !3
  br label %39

39:                                               ; preds = %38, %32, %28
  tail call void @llvm.r600.group.barrier() #4
  %40 = lshr i32 %29, 1
  %41 = icmp eq i32 %40, 0
  br i1 %41, label %26, label %28

42:                                               ; preds = %19
  %43 = load i32, ptr addrspace(3) %14, align 4, !tbaa !3
  %44 = getelementptr inbounds i32, ptr addrspace(1) %1, i32 %7
  store i32 %43, ptr addrspace(1) %44, align 4, !tbaa !3
  br label %45

45:                                               ; preds = %42, %19
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.local.size.x() #1

; Function Attrs: convergent nounwind willreturn
declare void @llvm.r600.group.barrier() #2

attributes #0 = { convergent norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nounwind willreturn }
attributes #3 = { convergent nounwind willreturn memory(none) }
attributes #4 = { convergent nounwind }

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
!7 = !{i32 0, i32 1}
!8 = !{!"none", !"none"}
!9 = !{!"int", !"u32*"}
!10 = !{!"int", !"uint*"}
!11 = !{!"", !""}
!12 = !{}
