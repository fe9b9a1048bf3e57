; ModuleID = 'hexagon/pack_bits.c'
source_filename = "hexagon/pack_bits.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-linux-musl"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define dso_local range(i32 -2147483647, -2147483648) i32 @pack_bits(i32 noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noalias noundef writeonly captures(none) %3) local_unnamed_addr #0 {
  %5 = icmp sgt i32 %0, 0
  br i1 %5, label %8, label %130

6:                                                ; preds = %120
  %7 = icmp eq i32 %122, 0
  br i1 %7, label %130, label %126

8:                                                ; preds = %4, %120
  %9 = phi i32 [ %124, %120 ], [ 0, %4 ]
  %10 = phi i32 [ %123, %120 ], [ 0, %4 ]
  %11 = phi i32 [ %122, %120 ], [ 0, %4 ]
  %12 = phi i64 [ %121, %120 ], [ 0, %4 ]
  %13 = getelementptr inbounds nuw i32, ptr %1, i32 %9
  %14 = load i32, ptr %13, align 4, !tbaa !2
  %15 = getelementptr inbounds nuw i8, ptr %2, i32 %9
  %16 = load i8, ptr %15, align 1, !tbaa !6
  %17 = zext i8 %16 to i32
  %18 = shl nsw i32 -1, %17
  %19 = xor i32 %18, -1
  %20 = and i32 %14, %19
  %21 = zext nneg i32 %20 to i64
  %22 = zext nneg i32 %11 to i64
  %23 = shl nuw nsw i64 %21, %22
  %24 = or i64 %23, %12
  %25 = add nuw nsw i32 %11, %17
  %26 = icmp sgt i32 %25, 7
  br i1 %26, label %27, label %120

27:                                               ; preds = %8
  %28 = add i32 %11, -8
  %29 = add i32 %28, %17
  %30 = lshr i32 %29, 3
  %31 = add nuw nsw i32 %30, 1
  %32 = and i32 %31, 7
  %33 = and i32 %29, 56
  %34 = icmp eq i32 %33, 56
  %35 = trunc i64 %24 to i8
  %36 = lshr i64 %24, 8
  %37 = trunc i64 %36 to i8
  %38 = lshr i64 %24, 16
  %39 = trunc i64 %38 to i8
  %40 = lshr i64 %24, 24
  %41 = trunc i64 %40 to i8
  %42 = lshr i64 %24, 32
  %43 = trunc i64 %42 to i8
  %44 = lshr i64 %24, 40
  %45 = trunc i64 %44 to i8
  %46 = lshr i64 %24, 48
  %47 = trunc i64 %46 to i8
  %48 = lshr i64 %24, 56
  %49 = trunc nuw i64 %48 to i8
  br i1 %34, label %76, label %50

50:                                               ; preds = %27, %50
  %51 = phi i32 [ %56, %50 ], [ %10, %27 ]
  %52 = phi i32 [ %59, %50 ], [ %25, %27 ]
  %53 = phi i64 [ %58, %50 ], [ %24, %27 ]
  %54 = phi i32 [ %60, %50 ], [ 0, %27 ]
  %55 = trunc i64 %53 to i8
  %56 = add nsw i32 %51, 1
  %57 = getelementptr inbounds i8, ptr %3, i32 %51
  store i8 %55, ptr %57, align 1, !tbaa !6
  %58 = lshr i64 %53, 8
  %59 = add nsw i32 %52, -8
  %60 = add i32 %54, 1
  %61 = icmp eq i32 %60, %32
  br i1 %61, label %62, label %50, !llvm.loop !7

62:                                               ; preds = %50
  %63 = trunc i64 %58 to i8
  %64 = lshr i64 %53, 16
  %65 = trunc i64 %64 to i8
  %66 = lshr i64 %53, 24
  %67 = trunc i64 %66 to i8
  %68 = lshr i64 %53, 32
  %69 = trunc i64 %68 to i8
  %70 = lshr i64 %53, 40
  %71 = trunc i64 %70 to i8
  %72 = lshr i64 %53, 48
  %73 = trunc i64 %72 to i8
  %74 = lshr i64 %53, 56
  %75 = trunc nuw i64 %74 to i8
  br label %76

76:                                               ; preds = %62, %27
  %77 = phi i32 [ %10, %27 ], [ %56, %62 ]
  %78 = phi i32 [ %25, %27 ], [ %59, %62 ]
  %79 = phi i8 [ %35, %27 ], [ %63, %62 ]
  %80 = phi i8 [ %37, %27 ], [ %65, %62 ]
  %81 = phi i8 [ %39, %27 ], [ %67, %62 ]
  %82 = phi i8 [ %41, %27 ], [ %69, %62 ]
  %83 = phi i8 [ %43, %27 ], [ %71, %62 ]
  %84 = phi i8 [ %45, %27 ], [ %73, %62 ]
  %85 = phi i8 [ %47, %27 ], [ %75, %62 ]
  %86 = phi i8 [ %49, %27 ], [ 0, %62 ]
  %87 = phi i32 [ poison, %27 ], [ %56, %62 ]
  %88 = phi i64 [ poison, %27 ], [ %58, %62 ]
  %89 = phi i32 [ poison, %27 ], [ %59, %62 ]
  %90 = icmp ult i32 %29, 56
  br i1 %90, label %120, label %91

91:                                               ; preds = %76, %91
  %92 = phi i32 [ %115, %91 ], [ %77, %76 ]
  %93 = phi i32 [ %118, %91 ], [ %78, %76 ]
  %94 = phi i8 [ 0, %91 ], [ %79, %76 ]
  %95 = phi i8 [ 0, %91 ], [ %80, %76 ]
  %96 = phi i8 [ 0, %91 ], [ %81, %76 ]
  %97 = phi i8 [ 0, %91 ], [ %82, %76 ]
  %98 = phi i8 [ 0, %91 ], [ %83, %76 ]
  %99 = phi i8 [ 0, %91 ], [ %84, %76 ]
  %100 = phi i8 [ 0, %91 ], [ %85, %76 ]
  %101 = phi i8 [ 0, %91 ], [ %86, %76 ]
  %102 = getelementptr inbounds i8, ptr %3, i32 %92
  store i8 %94, ptr %102, align 1, !tbaa !6
  %103 = getelementptr i8, ptr %3, i32 %92
  %104 = getelementptr i8, ptr %103, i32 1
  store i8 %95, ptr %104, align 1, !tbaa !6
  %105 = getelementptr i8, ptr %3, i32 %92
  %106 = getelementptr i8, ptr %105, i32 2
  store i8 %96, ptr %106, align 1, !tbaa !6
  %107 = getelementptr i8, ptr %3, i32 %92
  %108 = getelementptr i8, ptr %107, i32 3
  store i8 %97, ptr %108, align 1, !tbaa !6
  %109 = getelementptr i8, ptr %3, i32 %92
  %110 = getelementptr i8, ptr %109, i32 4
  store i8 %98, ptr %110, align 1, !tbaa !6
  %111 = getelementptr i8, ptr %3, i32 %92
  %112 = getelementptr i8, ptr %111, i32 5
  store i8 %99, ptr %112, align 1, !tbaa !6
  %113 = getelementptr i8, ptr %3, i32 %92
  %114 = getelementptr i8, ptr %113, i32 6
  store i8 %100, ptr %114, align 1, !tbaa !6
  %115 = add nsw i32 %92, 8
  %116 = getelementptr i8, ptr %3, i32 %92
  %117 = getelementptr i8, ptr %116, i32 7
  store i8 %101, ptr %117, align 1, !tbaa !6
  %118 = add nsw i32 %93, -64
  %119 = icmp sgt i32 %93, 71
  br i1 %119, label %91, label %120, !llvm.loop !9

120:                                              ; preds = %76, %91, %8
  %121 = phi i64 [ %24, %8 ], [ %88, %76 ], [ 0, %91 ]
  %122 = phi i32 [ %25, %8 ], [ %89, %76 ], [ %118, %91 ]
  %123 = phi i32 [ %10, %8 ], [ %87, %76 ], [ %115, %91 ]
  %124 = add nuw nsw i32 %9, 1
  %125 = icmp eq i32 %124, %0
  br i1 %125, label %6, label %8, !llvm.loop !11

126:                                              ; preds = %6
  %127 = trunc i64 %121 to i8
  %128 = add nsw i32 %123, 1
  %129 = getelementptr inbounds i8, ptr %3, i32 %123
  store i8 %127, ptr %129, align 1, !tbaa !6
  br label %130

130:                                              ; preds = %4, %126, %6
  %131 = phi i32 [ %128, %126 ], [ %123, %6 ], [ 0, %4 ]
  ret i32 %131
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="hexagonv67" "target-features"="+v67,-long-calls" }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!4, !4, i64 0}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.unroll.disable"}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
