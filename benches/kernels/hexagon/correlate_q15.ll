; ModuleID = 'hexagon/correlate_q15.c'
source_filename = "hexagon/correlate_q15.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-linux-musl"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define dso_local void @correlate_q15(i32 noundef %0, i32 noundef %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noalias noundef writeonly captures(none) %4) local_unnamed_addr #0 {
  %6 = icmp sgt i32 %1, 0
  br i1 %6, label %7, label %18

7:                                                ; preds = %5, %46
  %8 = phi i32 [ %50, %46 ], [ %0, %5 ]
  %9 = phi i32 [ %49, %46 ], [ 0, %5 ]
  %10 = icmp slt i32 %9, %0
  br i1 %10, label %11, label %46

11:                                               ; preds = %7
  %12 = getelementptr inbounds nuw i16, ptr %3, i32 %9
  %13 = and i32 %8, 7
  %14 = sub i32 %9, %0
  %15 = icmp ugt i32 %14, -8
  br i1 %15, label %21, label %16

16:                                               ; preds = %11
  %17 = and i32 %8, -8
  br label %52

18:                                               ; preds = %46, %5
  ret void

19:                                               ; preds = %52
  %20 = icmp eq i32 %13, 0
  br i1 %20, label %41, label %21

21:                                               ; preds = %19, %11
  %22 = phi i32 [ 0, %11 ], [ %135, %19 ]
  %23 = phi i64 [ 0, %11 ], [ %134, %19 ]
  %24 = icmp ne i32 %13, 0
  tail call void @llvm.assume(i1 %24)
  br label %25

25:                                               ; preds = %25, %21
  %26 = phi i32 [ %38, %25 ], [ %22, %21 ]
  %27 = phi i64 [ %37, %25 ], [ %23, %21 ]
  %28 = phi i32 [ %39, %25 ], [ 0, %21 ]
  %29 = getelementptr inbounds nuw i16, ptr %2, i32 %26
  %30 = load i16, ptr %29, align 2, !tbaa !6
  %31 = sext i16 %30 to i32
  %32 = getelementptr inbounds nuw i16, ptr %12, i32 %26
  %33 = load i16, ptr %32, align 2, !tbaa !6
  %34 = sext i16 %33 to i32
  %35 = mul nsw i32 %34, %31
  %36 = sext i32 %35 to i64
  %37 = add nsw i64 %27, %36
  %38 = add nuw nsw i32 %26, 1
  %39 = add i32 %28, 1
  %40 = icmp eq i32 %39, %13
  br i1 %40, label %41, label %25, !llvm.loop !8

41:                                               ; preds = %25, %19
  %42 = phi i64 [ %134, %19 ], [ %37, %25 ]
  %43 = add nsw i64 %42, 4194304
  %44 = lshr i64 %43, 23
  %45 = trunc i64 %44 to i16
  br label %46

46:                                               ; preds = %41, %7
  %47 = phi i16 [ 0, %7 ], [ %45, %41 ]
  %48 = getelementptr inbounds nuw i16, ptr %4, i32 %9
  store i16 %47, ptr %48, align 2, !tbaa !6
  %49 = add nuw nsw i32 %9, 1
  %50 = add i32 %8, -1
  %51 = icmp eq i32 %49, %1
  br i1 %51, label %18, label %7, !llvm.loop !10

52:                                               ; preds = %52, %16
  %53 = phi i32 [ 0, %16 ], [ %135, %52 ]
  %54 = phi i64 [ 0, %16 ], [ %134, %52 ]
  %55 = phi i32 [ 0, %16 ], [ %136, %52 ]
  %56 = getelementptr inbounds nuw i16, ptr %2, i32 %53
  %57 = load i16, ptr %56, align 2, !tbaa !6
  %58 = sext i16 %57 to i32
  %59 = getelementptr inbounds nuw i16, ptr %12, i32 %53
  %60 = load i16, ptr %59, align 2, !tbaa !6
  %61 = sext i16 %60 to i32
  %62 = mul nsw i32 %61, %58
  %63 = sext i32 %62 to i64
  %64 = add nsw i64 %54, %63
  %65 = or disjoint i32 %53, 1
  %66 = getelementptr inbounds nuw i16, ptr %2, i32 %65
  %67 = load i16, ptr %66, align 2, !tbaa !6
  %68 = sext i16 %67 to i32
  %69 = getelementptr inbounds nuw i16, ptr %12, i32 %65
  %70 = load i16, ptr %69, align 2, !tbaa !6
  %71 = sext i16 %70 to i32
  %72 = mul nsw i32 %71, %68
  %73 = sext i32 %72 to i64
  %74 = add nsw i64 %64, %73
  %75 = or disjoint i32 %53, 2
  %76 = getelementptr inbounds nuw i16, ptr %2, i32 %75
  %77 = load i16, ptr %76, align 2, !tbaa !6
  %78 = sext i16 %77 to i32
  %79 = getelementptr inbounds nuw i16, ptr %12, i32 %75
  %80 = load i16, ptr %79, align 2, !tbaa !6
  %81 = sext i16 %80 to i32
  %82 = mul nsw i32 %81, %78
  %83 = sext i32 %82 to i64
  %84 = add nsw i64 %74, %83
  %85 = or disjoint i32 %53, 3
  %86 = getelementptr inbounds nuw i16, ptr %2, i32 %85
  %87 = load i16, ptr %86, align 2, !tbaa !6
  %88 = sext i16 %87 to i32
  %89 = getelementptr inbounds nuw i16, ptr %12, i32 %85
  %90 = load i16, ptr %89, align 2, !tbaa !6
  %91 = sext i16 %90 to i32
  %92 = mul nsw i32 %91, %88
  %93 = sext i32 %92 to i64
  %94 = add nsw i64 %84, %93
  %95 = or disjoint i32 %53, 4
  %96 = getelementptr inbounds nuw i16, ptr %2, i32 %95
  %97 = load i16, ptr %96, align 2, !tbaa !6
  %98 = sext i16 %97 to i32
  %99 = getelementptr inbounds nuw i16, ptr %12, i32 %95
  %100 = load i16, ptr %99, align 2, !tbaa !6
  %101 = sext i16 %100 to i32
  %102 = mul nsw i32 %101, %98
  %103 = sext i32 %102 to i64
  %104 = add nsw i64 %94, %103
  %105 = or disjoint i32 %53, 5
  %106 = getelementptr inbounds nuw i16, ptr %2, i32 %105
  %107 = load i16, ptr %106, align 2, !tbaa !6
  %108 = sext i16 %107 to i32
  %109 = getelementptr inbounds nuw i16, ptr %12, i32 %105
  %110 = load i16, ptr %109, align 2, !tbaa !6
  %111 = sext i16 %110 to i32
  %112 = mul nsw i32 %111, %108
  %113 = sext i32 %112 to i64
  %114 = add nsw i64 %104, %113
  %115 = or disjoint i32 %53, 6
  %116 = getelementptr inbounds nuw i16, ptr %2, i32 %115
  %117 = load i16, ptr %116, align 2, !tbaa !6
  %118 = sext i16 %117 to i32
  %119 = getelementptr inbounds nuw i16, ptr %12, i32 %115
  %120 = load i16, ptr %119, align 2, !tbaa !6
  %121 = sext i16 %120 to i32
  %122 = mul nsw i32 %121, %118
  %123 = sext i32 %122 to i64
  %124 = add nsw i64 %114, %123
  %125 = or disjoint i32 %53, 7
  %126 = getelementptr inbounds nuw i16, ptr %2, i32 %125
  %127 = load i16, ptr %126, align 2, !tbaa !6
  %128 = sext i16 %127 to i32
  %129 = getelementptr inbounds nuw i16, ptr %12, i32 %125
  %130 = load i16, ptr %129, align 2, !tbaa !6
  %131 = sext i16 %130 to i32
  %132 = mul nsw i32 %131, %128
  %133 = sext i32 %132 to i64
  %134 = add nsw i64 %124, %133
  %135 = add nuw nsw i32 %53, 8
  %136 = add i32 %55, 8
  %137 = icmp eq i32 %136, %17
  br i1 %137, label %19, label %52, !llvm.loop !12
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="hexagonv67" "target-features"="+v67,-long-calls" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"short", !4, i64 0}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.unroll.disable"}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = distinct !{!12, !11}
