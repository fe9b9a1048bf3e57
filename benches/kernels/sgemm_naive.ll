; ModuleID = 'sgemm_naive.cu'
source_filename = "sgemm_naive.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite)
define dso_local ptx_kernel void @sgemm_naive(i32 noundef %0, i32 noundef %1, i32 noundef %2, float noundef %3, float noundef %4, ptr noundef readonly captures(none) %5, ptr noundef readonly captures(none) %6, ptr noundef captures(none) %7) local_unnamed_addr #0 {
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %11 = mul nuw nsw i32 %9, %10
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %13 = add nuw nsw i32 %11, %12
  %14 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %15 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %16 = mul nuw nsw i32 %14, %15
  %17 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %18 = add nuw nsw i32 %16, %17
  %19 = icmp slt i32 %18, %0
  %20 = icmp slt i32 %13, %1
  %21 = select i1 %19, i1 %20, i1 false
  br i1 %21, label %22, label %87

22:                                               ; preds = %8
  %23 = icmp sgt i32 %2, 0
  br i1 %23, label %24, label %47

24:                                               ; preds = %22
  %25 = mul nuw nsw i32 %2, %18
  %26 = and i32 %2, 1
  %27 = icmp eq i32 %2, 1
  br i1 %27, label %32, label %28

28:                                               ; preds = %24
  %29 = and i32 %2, 2147483646
  br label %57

30:                                               ; preds = %57
  %31 = icmp eq i32 %26, 0
  br i1 %31, label %47, label %32

32:                                               ; preds = %30, %24
  %33 = phi i32 [ 0, %24 ], [ %84, %30 ]
  %34 = phi float [ 0.000000e+00, %24 ], [ %83, %30 ]
  %35 = icmp ne i32 %26, 0
  tail call void @llvm.assume(i1 %35)
  %36 = add nuw nsw i32 %33, %25
  %37 = zext nneg i32 %36 to i64
  %38 = getelementptr inbounds nuw float, ptr %5, i64 %37
  %39 = load float, ptr %38, align 4, !tbaa !7
  %40 = mul nsw i32 %33, %1
  %41 = add nsw i32 %40, %13
  %42 = sext i32 %41 to i64
  %43 = getelementptr inbounds float, ptr %6, i64 %42
  %44 = load float, ptr %43, align 4, !tbaa !7
  %45 = fmul contract float %39, %44
  %46 = fadd contract float %34, %45
  br label %47

47:                                               ; preds = %32, %30, %22
  %48 = phi float [ 0.000000e+00, %22 ], [ %83, %30 ], [ %46, %32 ]
  %49 = fmul contract float %3, %48
  %50 = mul nsw i32 %1, %18
  %51 = add nuw nsw i32 %50, %13
  %52 = zext nneg i32 %51 to i64
  %53 = getelementptr inbounds nuw float, ptr %7, i64 %52
  %54 = load float, ptr %53, align 4, !tbaa !7
  %55 = fmul contract float %4, %54
  %56 = fadd contract float %49, %55
  store float %56, ptr %53, align 4, !tbaa !7
  br label %87

57:                                               ; preds = %57, %28
  %58 = phi i32 [ 0, %28 ], [ %84, %57 ]
  %59 = phi float [ 0.000000e+00, %28 ], [ %83, %57 ]
  %60 = phi i32 [ 0, %28 ], [ %85, %57 ]
  %61 = add nuw nsw i32 %58, %25
  %62 = zext nneg i32 %61 to i64
  %63 = getelementptr inbounds nuw float, ptr %5, i64 %62
  %64 = load float, ptr %63, align 4, !tbaa !7
  %65 = mul nsw i32 %58, %1
  %66 = add nsw i32 %65, %13
  %67 = sext i32 %66 to i64
  %68 = getelementptr inbounds float, ptr %6, i64 %67
  %69 = load float, ptr %68, align 4, !tbaa !7
  %70 = fmul contract float %64, %69
  %71 = fadd contract float %59, %70
  %72 = or disjoint i32 %58, 1
  %73 = add nuw nsw i32 %72, %25
  %74 = zext nneg i32 %73 to i64
  %75 = getelementptr inbounds nuw float, ptr %5, i64 %74
  %76 = load float, ptr %75, align 4, !tbaa !7
  %77 = mul nsw i32 %72, %1
  %78 = add nsw i32 %77, %13
  %79 = sext i32 %78 to i64
  %80 = getelementptr inbounds float, ptr %6, i64 %79
  %81 = load float, ptr %80, align 4, !tbaa !7
  %82 = fmul contract float %76, %81
  %83 = fadd contract float %71, %82
  %84 = add nuw nsw i32 %58, 2
  %85 = add i32 %60, 2
  %86 = icmp eq i32 %85, %29
  br i1 %86, label %30, label %57, !llvm.loop !9

87:                                               ; preds = %8, %47
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #2

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"float", !5, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
