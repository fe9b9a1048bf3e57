; ModuleID = 'hexagon/heap_sort.c'
source_filename = "hexagon/heap_sort.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-linux-musl"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define dso_local void @heap_sort(ptr noundef captures(none) %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = icmp sgt i32 %1, 1
  br i1 %3, label %4, label %76

4:                                                ; preds = %2
  %5 = lshr i32 %1, 1
  br label %6

6:                                                ; preds = %4, %37
  %7 = phi i32 [ %8, %37 ], [ %5, %4 ]
  %8 = add nsw i32 %7, -1
  %9 = getelementptr inbounds nuw i32, ptr %0, i32 %8
  %10 = load i32, ptr %9, align 4, !tbaa !2
  %11 = shl nuw nsw i32 %8, 1
  %12 = or disjoint i32 %11, 1
  %13 = icmp slt i32 %12, %1
  br i1 %13, label %14, label %37

14:                                               ; preds = %6, %32
  %15 = phi i32 [ %35, %32 ], [ %12, %6 ]
  %16 = phi i32 [ %34, %32 ], [ %11, %6 ]
  %17 = phi i32 [ %28, %32 ], [ %8, %6 ]
  %18 = add nuw nsw i32 %16, 2
  %19 = icmp slt i32 %18, %1
  br i1 %19, label %20, label %27

20:                                               ; preds = %14
  %21 = getelementptr inbounds nuw i32, ptr %0, i32 %18
  %22 = load i32, ptr %21, align 4, !tbaa !2
  %23 = getelementptr inbounds nuw i32, ptr %0, i32 %15
  %24 = load i32, ptr %23, align 4, !tbaa !2
  %25 = icmp sgt i32 %22, %24
  %26 = select i1 %25, i32 %18, i32 %15
  br label %27

27:                                               ; preds = %20, %14
  %28 = phi i32 [ %15, %14 ], [ %26, %20 ]
  %29 = getelementptr inbounds nuw i32, ptr %0, i32 %28
  %30 = load i32, ptr %29, align 4, !tbaa !2
  %31 = icmp sgt i32 %30, %10
  br i1 %31, label %32, label %37

32:                                               ; preds = %27
  %33 = getelementptr inbounds nuw i32, ptr %0, i32 %17
  store i32 %30, ptr %33, align 4, !tbaa !2
  %34 = shl nuw nsw i32 %28, 1
  %35 = or disjoint i32 %34, 1
  %36 = icmp slt i32 %35, %1
  br i1 %36, label %14, label %37, !llvm.loop !6

37:                                               ; preds = %27, %32, %6
  %38 = phi i32 [ %8, %6 ], [ %28, %32 ], [ %17, %27 ]
  %39 = getelementptr inbounds nuw i32, ptr %0, i32 %38
  store i32 %10, ptr %39, align 4, !tbaa !2
  %40 = icmp sgt i32 %7, 1
  br i1 %40, label %6, label %41, !llvm.loop !8

41:                                               ; preds = %37, %72
  %42 = phi i32 [ %43, %72 ], [ %1, %37 ]
  %43 = add nsw i32 %42, -1
  %44 = load i32, ptr %0, align 4, !tbaa !2
  %45 = getelementptr inbounds nuw i32, ptr %0, i32 %43
  %46 = load i32, ptr %45, align 4, !tbaa !2
  store i32 %46, ptr %0, align 4, !tbaa !2
  store i32 %44, ptr %45, align 4, !tbaa !2
  %47 = load i32, ptr %0, align 4, !tbaa !2
  %48 = icmp eq i32 %42, 2
  br i1 %48, label %76, label %49

49:                                               ; preds = %41, %67
  %50 = phi i32 [ %70, %67 ], [ 1, %41 ]
  %51 = phi i32 [ %69, %67 ], [ 0, %41 ]
  %52 = phi i32 [ %63, %67 ], [ 0, %41 ]
  %53 = add nuw nsw i32 %51, 2
  %54 = icmp slt i32 %53, %43
  br i1 %54, label %55, label %62

55:                                               ; preds = %49
  %56 = getelementptr inbounds nuw i32, ptr %0, i32 %53
  %57 = load i32, ptr %56, align 4, !tbaa !2
  %58 = getelementptr inbounds nuw i32, ptr %0, i32 %50
  %59 = load i32, ptr %58, align 4, !tbaa !2
  %60 = icmp sgt i32 %57, %59
  %61 = select i1 %60, i32 %53, i32 %50
  br label %62

62:                                               ; preds = %55, %49
  %63 = phi i32 [ %50, %49 ], [ %61, %55 ]
  %64 = getelementptr inbounds nuw i32, ptr %0, i32 %63
  %65 = load i32, ptr %64, align 4, !tbaa !2
  %66 = icmp sgt i32 %65, %47
  br i1 %66, label %67, label %72

67:                                               ; preds = %62
  %68 = getelementptr inbounds nuw i32, ptr %0, i32 %52
  store i32 %65, ptr %68, align 4, !tbaa !2
  %69 = shl nuw nsw i32 %63, 1
  %70 = or disjoint i32 %69, 1
  %71 = icmp slt i32 %70, %43
  br i1 %71, label %49, label %72, !llvm.loop !6

72:                                               ; preds = %62, %67
  %73 = phi i32 [ %63, %67 ], [ %52, %62 ]
  %74 = getelementptr inbounds nuw i32, ptr %0, i32 %73
  store i32 %47, ptr %74, align 4, !tbaa !2
  %75 = icmp sgt i32 %42, 2
  br i1 %75, label %41, label %76, !llvm.loop !9

76:                                               ; preds = %72, %41, %2
  ret void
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
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
!8 = distinct !{!8, !7}
!9 = distinct !{!9, !7}
