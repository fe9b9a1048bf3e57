; ModuleID = 'compact_ballot.cu'
source_filename = "compact_ballot.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ14compact_ballotE11warp_counts = internal unnamed_addr addrspace(3) global [32 x i32] undef, align 4

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @compact_ballot(i32 noundef %0, i32 noundef %1, ptr noalias noundef readonly captures(none) %2, ptr noalias noundef writeonly captures(none) %3, ptr noalias noundef writeonly captures(none) %4) local_unnamed_addr #0 {
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul nuw nsw i32 %6, %7
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add nuw nsw i32 %8, %9
  %11 = and i32 %9, 31
  %12 = lshr i32 %9, 5
  %13 = icmp slt i32 %10, %0
  br i1 %13, label %14, label %18

14:                                               ; preds = %5
  %15 = zext nneg i32 %10 to i64
  %16 = getelementptr inbounds nuw i32, ptr %2, i64 %15
  %17 = load i32, ptr %16, align 4, !tbaa !3
  br label %18

18:                                               ; preds = %5, %14
  %19 = phi i32 [ %17, %14 ], [ 0, %5 ]
  %20 = icmp sgt i32 %19, %1
  %21 = select i1 %13, i1 %20, i1 false
  %22 = zext i1 %21 to i32
  %23 = tail call i32 @llvm.nvvm.vote.ballot.sync(i32 -1, i1 %21)
  %24 = icmp eq i32 %11, 0
  br i1 %24, label %25, label %29

25:                                               ; preds = %18
  %26 = zext nneg i32 %12 to i64
  %27 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ14compact_ballotE11warp_counts to ptr), i64 %26
  %28 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %23)
  store i32 %28, ptr %27, align 4, !tbaa !3
  br label %29

29:                                               ; preds = %25, %18
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %30 = shl nsw i32 -1, %11
  %31 = xor i32 %30, -1
  %32 = and i32 %23, %31
  %33 = tail call range(i32 0, 32) i32 @llvm.ctpop.i32(i32 %32)
  %34 = icmp eq i32 %12, 0
  br i1 %34, label %57, label %35

35:                                               ; preds = %29
  %36 = and i32 %12, 3
  %37 = icmp samesign ult i32 %9, 128
  br i1 %37, label %42, label %38

38:                                               ; preds = %35
  %39 = and i32 %12, 28
  br label %59

40:                                               ; preds = %59
  %41 = icmp eq i32 %36, 0
  br i1 %41, label %57, label %42

42:                                               ; preds = %40, %35
  %43 = phi i32 [ 0, %35 ], [ %82, %40 ]
  %44 = phi i32 [ %33, %35 ], [ %81, %40 ]
  %45 = icmp ne i32 %36, 0
  tail call void @llvm.assume(i1 %45)
  br label %46

46:                                               ; preds = %46, %42
  %47 = phi i32 [ %54, %46 ], [ %43, %42 ]
  %48 = phi i32 [ %53, %46 ], [ %44, %42 ]
  %49 = phi i32 [ %55, %46 ], [ 0, %42 ]
  %50 = zext nneg i32 %47 to i64
  %51 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ14compact_ballotE11warp_counts to ptr), i64 %50
  %52 = load i32, ptr %51, align 4, !tbaa !3
  %53 = add nsw i32 %52, %48
  %54 = add nuw nsw i32 %47, 1
  %55 = add i32 %49, 1
  %56 = icmp eq i32 %55, %36
  br i1 %56, label %57, label %46, !llvm.loop !7

57:                                               ; preds = %40, %46, %29
  %58 = phi i32 [ %33, %29 ], [ %81, %40 ], [ %53, %46 ]
  br i1 %21, label %85, label %89

59:                                               ; preds = %59, %38
  %60 = phi i32 [ 0, %38 ], [ %82, %59 ]
  %61 = phi i32 [ %33, %38 ], [ %81, %59 ]
  %62 = phi i32 [ 0, %38 ], [ %83, %59 ]
  %63 = zext nneg i32 %60 to i64
  %64 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ14compact_ballotE11warp_counts to ptr), i64 %63
  %65 = load i32, ptr %64, align 4, !tbaa !3
  %66 = add nsw i32 %65, %61
  %67 = zext nneg i32 %60 to i64
  %68 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ14compact_ballotE11warp_counts to ptr), i64 %67
  %69 = getelementptr inbounds nuw i8, ptr %68, i64 4
  %70 = load i32, ptr %69, align 4, !tbaa !3
  %71 = add nsw i32 %70, %66
  %72 = zext nneg i32 %60 to i64
  %73 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ14compact_ballotE11warp_counts to ptr), i64 %72
  %74 = getelementptr inbounds nuw i8, ptr %73, i64 8
  %75 = load i32, ptr %74, align 4, !tbaa !3
  %76 = add nsw i32 %75, %71
  %77 = zext nneg i32 %60 to i64
  %78 = getelementptr inbounds nuw i32, ptr addrspacecast (ptr addrspace(3) @_ZZ14compact_ballotE11warp_counts to ptr), i64 %77
  %79 = getelementptr inbounds nuw i8, ptr %78, i64 12
  %80 = load i32, ptr %79, align 4, !tbaa !3
  %81 = add nsw i32 %80, %76
  %82 = add nuw nsw i32 %60, 4
  %83 = add i32 %62, 4
  %84 = icmp eq i32 %83, %39
  br i1 %84, label %40, label %59, !llvm.loop !9

85:                                               ; preds = %57
  %86 = add nsw i32 %58, %8
  %87 = sext i32 %86 to i64
  %88 = getelementptr inbounds i32, ptr %3, i64 %87
  store i32 %19, ptr %88, align 4, !tbaa !3
  br label %89

89:                                               ; preds = %85, %57
  %90 = add nsw i32 %7, -1
  %91 = icmp eq i32 %9, %90
  br i1 %91, label %92, label %96

92:                                               ; preds = %89
  %93 = zext nneg i32 %6 to i64
  %94 = getelementptr inbounds nuw i32, ptr %4, i64 %93
  %95 = add nsw i32 %58, %22
  store i32 %95, ptr %94, align 4, !tbaa !3
  br label %96

96:                                               ; preds = %92, %89
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare i32 @llvm.nvvm.vote.ballot.sync(i32, i1) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #3

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #5

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent nocallback nounwind }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }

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
!8 = !{!"llvm.loop.unroll.disable"}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
