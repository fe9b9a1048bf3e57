; ModuleID = 'hexagon/adler32.c'
source_filename = "hexagon/adler32.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-linux-musl"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read)
define dso_local range(i32 0, -983040) i32 @adler32(ptr noundef readonly captures(none) %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = icmp sgt i32 %1, 0
  br i1 %3, label %4, label %92

4:                                                ; preds = %2, %81
  %5 = phi i32 [ %87, %81 ], [ 0, %2 ]
  %6 = phi i32 [ %86, %81 ], [ 1, %2 ]
  %7 = phi i32 [ %84, %81 ], [ %1, %2 ]
  %8 = phi ptr [ %85, %81 ], [ %0, %2 ]
  %9 = tail call i32 @llvm.umin.i32(i32 %7, i32 256)
  %10 = and i32 %9, 7
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %26, label %12

12:                                               ; preds = %4, %12
  %13 = phi i32 [ %18, %12 ], [ %9, %4 ]
  %14 = phi i32 [ %23, %12 ], [ %5, %4 ]
  %15 = phi i32 [ %22, %12 ], [ %6, %4 ]
  %16 = phi ptr [ %19, %12 ], [ %8, %4 ]
  %17 = phi i32 [ %24, %12 ], [ 0, %4 ]
  %18 = add nsw i32 %13, -1
  %19 = getelementptr inbounds nuw i8, ptr %16, i32 1
  %20 = load i8, ptr %16, align 1, !tbaa !6
  %21 = zext i8 %20 to i32
  %22 = add i32 %15, %21
  %23 = add i32 %22, %14
  %24 = add i32 %17, 1
  %25 = icmp eq i32 %24, %10
  br i1 %25, label %26, label %12, !llvm.loop !7

26:                                               ; preds = %12, %4
  %27 = phi i32 [ poison, %4 ], [ %22, %12 ]
  %28 = phi i32 [ poison, %4 ], [ %23, %12 ]
  %29 = phi i32 [ %9, %4 ], [ %18, %12 ]
  %30 = phi i32 [ %5, %4 ], [ %23, %12 ]
  %31 = phi i32 [ %6, %4 ], [ %22, %12 ]
  %32 = phi ptr [ %8, %4 ], [ %19, %12 ]
  %33 = icmp ult i32 %7, 8
  br i1 %33, label %81, label %34

34:                                               ; preds = %26, %34
  %35 = phi i32 [ %74, %34 ], [ %29, %26 ]
  %36 = phi i32 [ %79, %34 ], [ %30, %26 ]
  %37 = phi i32 [ %78, %34 ], [ %31, %26 ]
  %38 = phi ptr [ %75, %34 ], [ %32, %26 ]
  %39 = getelementptr inbounds nuw i8, ptr %38, i32 1
  %40 = load i8, ptr %38, align 1, !tbaa !6
  %41 = zext i8 %40 to i32
  %42 = add i32 %37, %41
  %43 = add i32 %42, %36
  %44 = getelementptr inbounds nuw i8, ptr %38, i32 2
  %45 = load i8, ptr %39, align 1, !tbaa !6
  %46 = zext i8 %45 to i32
  %47 = add i32 %42, %46
  %48 = add i32 %47, %43
  %49 = getelementptr inbounds nuw i8, ptr %38, i32 3
  %50 = load i8, ptr %44, align 1, !tbaa !6
  %51 = zext i8 %50 to i32
  %52 = add i32 %47, %51
  %53 = add i32 %52, %48
  %54 = getelementptr inbounds nuw i8, ptr %38, i32 4
  %55 = load i8, ptr %49, align 1, !tbaa !6
  %56 = zext i8 %55 to i32
  %57 = add i32 %52, %56
  %58 = add i32 %57, %53
  %59 = getelementptr inbounds nuw i8, ptr %38, i32 5
  %60 = load i8, ptr %54, align 1, !tbaa !6
  %61 = zext i8 %60 to i32
  %62 = add i32 %57, %61
  %63 = add i32 %62, %58
  %64 = getelementptr inbounds nuw i8, ptr %38, i32 6
  %65 = load i8, ptr %59, align 1, !tbaa !6
  %66 = zext i8 %65 to i32
  %67 = add i32 %62, %66
  %68 = add i32 %67, %63
  %69 = getelementptr inbounds nuw i8, ptr %38, i32 7
  %70 = load i8, ptr %64, align 1, !tbaa !6
  %71 = zext i8 %70 to i32
  %72 = add i32 %67, %71
  %73 = add i32 %72, %68
  %74 = add nsw i32 %35, -8
  %75 = getelementptr inbounds nuw i8, ptr %38, i32 8
  %76 = load i8, ptr %69, align 1, !tbaa !6
  %77 = zext i8 %76 to i32
  %78 = add i32 %72, %77
  %79 = add i32 %78, %73
  %80 = icmp eq i32 %74, 0
  br i1 %80, label %81, label %34, !llvm.loop !9

81:                                               ; preds = %34, %26
  %82 = phi i32 [ %27, %26 ], [ %78, %34 ]
  %83 = phi i32 [ %28, %26 ], [ %79, %34 ]
  %84 = sub nsw i32 %7, %9
  %85 = getelementptr i8, ptr %8, i32 %9
  %86 = urem i32 %82, 65521
  %87 = urem i32 %83, 65521
  %88 = icmp sgt i32 %84, 0
  br i1 %88, label %4, label %89, !llvm.loop !11

89:                                               ; preds = %81
  %90 = shl nuw i32 %87, 16
  %91 = or disjoint i32 %90, %86
  br label %92

92:                                               ; preds = %89, %2
  %93 = phi i32 [ 1, %2 ], [ %91, %89 ]
  ret i32 %93
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: read) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="hexagonv67" "target-features"="+v67,-long-calls" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
