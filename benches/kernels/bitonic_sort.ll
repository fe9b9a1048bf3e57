; ModuleID = 'bitonic_sort.cu'
source_filename = "bitonic_sort.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ12bitonic_sortE1s = internal unnamed_addr addrspace(3) global [256 x i32] undef, align 4

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @bitonic_sort(i32 noundef %0, ptr noundef captures(none) %1) local_unnamed_addr #0 {
  %3 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %4 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %5 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %6 = mul nuw nsw i32 %4, %5
  %7 = add nuw nsw i32 %6, %3
  %8 = icmp slt i32 %7, %0
  br i1 %8, label %9, label %13

9:                                                ; preds = %2
  %10 = zext nneg i32 %7 to i64
  %11 = getelementptr inbounds nuw i32, ptr %1, i64 %10
  %12 = load i32, ptr %11, align 4, !tbaa !3
  br label %13

13:                                               ; preds = %2, %9
  %14 = phi i32 [ %12, %9 ], [ -1, %2 ]
  %15 = zext nneg i32 %3 to i64
  %16 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ12bitonic_sortE1s to ptr), i64 %15
  store i32 %14, ptr %16, align 4, !tbaa !3
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %17 = icmp samesign ult i32 %5, 2
  br i1 %17, label %18, label %19

18:                                               ; preds = %26, %13
  br i1 %8, label %44, label %48

19:                                               ; preds = %13, %26
  %20 = phi i32 [ %27, %26 ], [ 2, %13 ]
  %21 = ashr exact i32 %20, 1
  %22 = icmp sgt i32 %21, 0
  br i1 %22, label %23, label %26

23:                                               ; preds = %19
  %24 = and i32 %20, %3
  %25 = icmp ne i32 %24, 0
  br label %29

26:                                               ; preds = %41, %19
  %27 = shl i32 %20, 1
  %28 = icmp sgt i32 %27, %5
  br i1 %28, label %18, label %19, !llvm.loop !7

29:                                               ; preds = %23, %41
  %30 = phi i32 [ %21, %23 ], [ %42, %41 ]
  %31 = xor i32 %30, %3
  %32 = icmp sgt i32 %31, %3
  br i1 %32, label %33, label %41

33:                                               ; preds = %29
  %34 = load i32, ptr %16, align 4, !tbaa !3
  %35 = zext nneg i32 %31 to i64
  %36 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ12bitonic_sortE1s to ptr), i64 %35
  %37 = load i32, ptr %36, align 4, !tbaa !3
  %38 = icmp ugt i32 %34, %37
  %39 = xor i1 %25, %38
  br i1 %39, label %40, label %41

40:                                               ; preds = %33
  store i32 %37, ptr %16, align 4, !tbaa !3
  store i32 %34, ptr %36, align 4, !tbaa !3
  br label %41

41:                                               ; preds = %33, %40, %29
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %42 = lshr i32 %30, 1
  %43 = icmp eq i32 %42, 0
  br i1 %43, label %26, label %29, !llvm.loop !9

44:                                               ; preds = %18
  %45 = zext nneg i32 %7 to i64
  %46 = getelementptr inbounds nuw i32, ptr %1, i64 %45
  %47 = load i32, ptr %16, align 4, !tbaa !3
  store i32 %47, ptr %46, align 4, !tbaa !3
  br label %48

48:                                               ; preds = %44, %18
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
!9 = distinct !{!9, !8}
