; ModuleID = 'hexagon/box_blur.c'
source_filename = "hexagon/box_blur.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-linux-musl"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define dso_local void @box_blur(i32 noundef %0, i32 noundef %1, ptr noalias noundef readonly captures(none) %2, ptr noalias noundef writeonly captures(none) %3) local_unnamed_addr #0 {
  %5 = add i32 %1, -1
  %6 = icmp sgt i32 %1, 2
  br i1 %6, label %7, label %26

7:                                                ; preds = %4
  %8 = icmp sgt i32 %0, 2
  %9 = and i32 %0, 1
  %10 = icmp eq i32 %0, 3
  %11 = and i32 %0, 2147483646
  %12 = add nsw i32 %11, -4
  %13 = icmp eq i32 %9, 0
  %14 = icmp ne i32 %9, 0
  br label %15

15:                                               ; preds = %7, %148
  %16 = phi i32 [ 1, %7 ], [ %149, %148 ]
  br i1 %8, label %19, label %17

17:                                               ; preds = %15
  %18 = add nuw nsw i32 %16, 1
  br label %148

19:                                               ; preds = %15
  %20 = mul nsw i32 %16, %0
  %21 = getelementptr i8, ptr %3, i32 %20
  %22 = add nsw i32 %16, -1
  %23 = mul nsw i32 %22, %0
  %24 = add nuw nsw i32 %16, 1
  %25 = mul nsw i32 %24, %0
  br i1 %10, label %106, label %27

26:                                               ; preds = %148, %4
  ret void

27:                                               ; preds = %19, %27
  %28 = phi i32 [ %102, %27 ], [ 1, %19 ]
  %29 = phi i32 [ %103, %27 ], [ 0, %19 ]
  %30 = getelementptr i8, ptr %2, i32 %28
  %31 = getelementptr i8, ptr %30, i32 %23
  %32 = getelementptr i8, ptr %31, i32 -1
  %33 = load i8, ptr %32, align 1, !tbaa !6
  %34 = zext i8 %33 to i16
  %35 = add nuw nsw i16 %34, 4
  %36 = load i8, ptr %31, align 1, !tbaa !6
  %37 = zext i8 %36 to i16
  %38 = add nuw nsw i16 %35, %37
  %39 = getelementptr i8, ptr %31, i32 1
  %40 = load i8, ptr %39, align 1, !tbaa !6
  %41 = zext i8 %40 to i16
  %42 = add nuw nsw i16 %38, %41
  %43 = getelementptr i8, ptr %30, i32 %20
  %44 = getelementptr i8, ptr %43, i32 -1
  %45 = load i8, ptr %44, align 1, !tbaa !6
  %46 = zext i8 %45 to i16
  %47 = add nuw nsw i16 %42, %46
  %48 = load i8, ptr %43, align 1, !tbaa !6
  %49 = zext i8 %48 to i16
  %50 = add nuw nsw i16 %47, %49
  %51 = getelementptr i8, ptr %43, i32 1
  %52 = load i8, ptr %51, align 1, !tbaa !6
  %53 = zext i8 %52 to i16
  %54 = add nuw nsw i16 %50, %53
  %55 = getelementptr i8, ptr %30, i32 %25
  %56 = getelementptr i8, ptr %55, i32 -1
  %57 = load i8, ptr %56, align 1, !tbaa !6
  %58 = zext i8 %57 to i16
  %59 = add i16 %54, %58
  %60 = load i8, ptr %55, align 1, !tbaa !6
  %61 = zext i8 %60 to i16
  %62 = add i16 %59, %61
  %63 = getelementptr i8, ptr %55, i32 1
  %64 = load i8, ptr %63, align 1, !tbaa !6
  %65 = zext i8 %64 to i16
  %66 = add i16 %62, %65
  %67 = udiv i16 %66, 9
  %68 = trunc i16 %67 to i8
  %69 = getelementptr i8, ptr %21, i32 %28
  store i8 %68, ptr %69, align 1, !tbaa !6
  %70 = add nuw nsw i32 %28, 1
  %71 = getelementptr i8, ptr %2, i32 %70
  %72 = getelementptr i8, ptr %71, i32 %23
  %73 = zext i8 %36 to i16
  %74 = add nuw nsw i16 %73, 4
  %75 = zext i8 %40 to i16
  %76 = add nuw nsw i16 %74, %75
  %77 = getelementptr i8, ptr %72, i32 1
  %78 = load i8, ptr %77, align 1, !tbaa !6
  %79 = zext i8 %78 to i16
  %80 = add nuw nsw i16 %76, %79
  %81 = getelementptr i8, ptr %71, i32 %20
  %82 = zext i8 %48 to i16
  %83 = add nuw nsw i16 %80, %82
  %84 = zext i8 %52 to i16
  %85 = add nuw nsw i16 %83, %84
  %86 = getelementptr i8, ptr %81, i32 1
  %87 = load i8, ptr %86, align 1, !tbaa !6
  %88 = zext i8 %87 to i16
  %89 = add nuw nsw i16 %85, %88
  %90 = getelementptr i8, ptr %71, i32 %25
  %91 = zext i8 %60 to i16
  %92 = add i16 %89, %91
  %93 = zext i8 %64 to i16
  %94 = add i16 %92, %93
  %95 = getelementptr i8, ptr %90, i32 1
  %96 = load i8, ptr %95, align 1, !tbaa !6
  %97 = zext i8 %96 to i16
  %98 = add i16 %94, %97
  %99 = udiv i16 %98, 9
  %100 = trunc i16 %99 to i8
  %101 = getelementptr i8, ptr %21, i32 %70
  store i8 %100, ptr %101, align 1, !tbaa !6
  %102 = add nuw nsw i32 %28, 2
  %103 = add i32 %29, 2
  %104 = icmp eq i32 %29, %12
  br i1 %104, label %105, label %27, !llvm.loop !7

105:                                              ; preds = %27
  br i1 %13, label %148, label %106

106:                                              ; preds = %105, %19
  %107 = phi i32 [ 1, %19 ], [ %102, %105 ]
  tail call void @llvm.assume(i1 %14)
  %108 = getelementptr i8, ptr %2, i32 %107
  %109 = getelementptr i8, ptr %108, i32 %23
  %110 = getelementptr i8, ptr %109, i32 -1
  %111 = load i8, ptr %110, align 1, !tbaa !6
  %112 = zext i8 %111 to i16
  %113 = add nuw nsw i16 %112, 4
  %114 = load i8, ptr %109, align 1, !tbaa !6
  %115 = zext i8 %114 to i16
  %116 = add nuw nsw i16 %113, %115
  %117 = getelementptr i8, ptr %109, i32 1
  %118 = load i8, ptr %117, align 1, !tbaa !6
  %119 = zext i8 %118 to i16
  %120 = add nuw nsw i16 %116, %119
  %121 = getelementptr i8, ptr %108, i32 %20
  %122 = getelementptr i8, ptr %121, i32 -1
  %123 = load i8, ptr %122, align 1, !tbaa !6
  %124 = zext i8 %123 to i16
  %125 = add nuw nsw i16 %120, %124
  %126 = load i8, ptr %121, align 1, !tbaa !6
  %127 = zext i8 %126 to i16
  %128 = add nuw nsw i16 %125, %127
  %129 = getelementptr i8, ptr %121, i32 1
  %130 = load i8, ptr %129, align 1, !tbaa !6
  %131 = zext i8 %130 to i16
  %132 = add nuw nsw i16 %128, %131
  %133 = getelementptr i8, ptr %108, i32 %25
  %134 = getelementptr i8, ptr %133, i32 -1
  %135 = load i8, ptr %134, align 1, !tbaa !6
  %136 = zext i8 %135 to i16
  %137 = add i16 %132, %136
  %138 = load i8, ptr %133, align 1, !tbaa !6
  %139 = zext i8 %138 to i16
  %140 = add i16 %137, %139
  %141 = getelementptr i8, ptr %133, i32 1
  %142 = load i8, ptr %141, align 1, !tbaa !6
  %143 = zext i8 %142 to i16
  %144 = add i16 %140, %143
  %145 = udiv i16 %144, 9
  %146 = trunc i16 %145 to i8
  %147 = getelementptr i8, ptr %21, i32 %107
  store i8 %146, ptr %147, align 1, !tbaa !6
  br label %148

148:                                              ; preds = %106, %105, %17
  %149 = phi i32 [ %18, %17 ], [ %24, %105 ], [ %24, %106 ]
  %150 = icmp eq i32 %149, %5
  br i1 %150, label %26, label %15, !llvm.loop !9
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
!6 = !{!4, !4, i64 0}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
!9 = distinct !{!9, !8}
