; ModuleID = 'hexagon/mix_saturate.c'
source_filename = "hexagon/mix_saturate.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-linux-musl"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define dso_local i32 @mix_saturate(i32 noundef %0, i16 noundef signext %1, i16 noundef signext %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noalias noundef writeonly captures(none) %5) local_unnamed_addr #0 {
  %7 = icmp sgt i32 %0, 0
  br i1 %7, label %8, label %45

8:                                                ; preds = %6
  %9 = sext i16 %1 to i32
  %10 = sext i16 %2 to i32
  %11 = and i32 %0, 3
  %12 = icmp ult i32 %0, 4
  br i1 %12, label %17, label %13

13:                                               ; preds = %8
  %14 = and i32 %0, 2147483644
  br label %47

15:                                               ; preds = %47
  %16 = icmp eq i32 %11, 0
  br i1 %16, label %45, label %17

17:                                               ; preds = %15, %8
  %18 = phi i32 [ 0, %8 ], [ %119, %15 ]
  %19 = phi i32 [ 0, %8 ], [ %122, %15 ]
  %20 = icmp ne i32 %11, 0
  tail call void @llvm.assume(i1 %20)
  br label %21

21:                                               ; preds = %21, %17
  %22 = phi i32 [ %18, %17 ], [ %39, %21 ]
  %23 = phi i32 [ %19, %17 ], [ %42, %21 ]
  %24 = phi i32 [ 0, %17 ], [ %43, %21 ]
  %25 = getelementptr inbounds nuw i16, ptr %3, i32 %23
  %26 = load i16, ptr %25, align 2, !tbaa !6
  %27 = sext i16 %26 to i32
  %28 = mul nsw i32 %27, %9
  %29 = getelementptr inbounds nuw i16, ptr %4, i32 %23
  %30 = load i16, ptr %29, align 2, !tbaa !6
  %31 = sext i16 %30 to i32
  %32 = mul nsw i32 %31, %10
  %33 = add nsw i32 %32, %28
  %34 = ashr i32 %33, 12
  %35 = tail call i32 @llvm.smax.i32(i32 %34, i32 -32768)
  %36 = tail call i32 @llvm.smin.i32(i32 %35, i32 32767)
  %37 = icmp ne i32 %36, %34
  %38 = zext i1 %37 to i32
  %39 = add nuw nsw i32 %22, %38
  %40 = trunc nsw i32 %36 to i16
  %41 = getelementptr inbounds nuw i16, ptr %5, i32 %23
  store i16 %40, ptr %41, align 2, !tbaa !6
  %42 = add nuw nsw i32 %23, 1
  %43 = add i32 %24, 1
  %44 = icmp eq i32 %43, %11
  br i1 %44, label %45, label %21, !llvm.loop !8

45:                                               ; preds = %15, %21, %6
  %46 = phi i32 [ 0, %6 ], [ %119, %15 ], [ %39, %21 ]
  ret i32 %46

47:                                               ; preds = %47, %13
  %48 = phi i32 [ 0, %13 ], [ %119, %47 ]
  %49 = phi i32 [ 0, %13 ], [ %122, %47 ]
  %50 = phi i32 [ 0, %13 ], [ %123, %47 ]
  %51 = getelementptr inbounds nuw i16, ptr %3, i32 %49
  %52 = load i16, ptr %51, align 2, !tbaa !6
  %53 = sext i16 %52 to i32
  %54 = mul nsw i32 %53, %9
  %55 = getelementptr inbounds nuw i16, ptr %4, i32 %49
  %56 = load i16, ptr %55, align 2, !tbaa !6
  %57 = sext i16 %56 to i32
  %58 = mul nsw i32 %57, %10
  %59 = add nsw i32 %58, %54
  %60 = ashr i32 %59, 12
  %61 = tail call i32 @llvm.smax.i32(i32 %60, i32 -32768)
  %62 = tail call i32 @llvm.smin.i32(i32 %61, i32 32767)
  %63 = icmp ne i32 %62, %60
  %64 = zext i1 %63 to i32
  %65 = add nuw nsw i32 %48, %64
  %66 = trunc nsw i32 %62 to i16
  %67 = getelementptr inbounds nuw i16, ptr %5, i32 %49
  store i16 %66, ptr %67, align 2, !tbaa !6
  %68 = or disjoint i32 %49, 1
  %69 = getelementptr inbounds nuw i16, ptr %3, i32 %68
  %70 = load i16, ptr %69, align 2, !tbaa !6
  %71 = sext i16 %70 to i32
  %72 = mul nsw i32 %71, %9
  %73 = getelementptr inbounds nuw i16, ptr %4, i32 %68
  %74 = load i16, ptr %73, align 2, !tbaa !6
  %75 = sext i16 %74 to i32
  %76 = mul nsw i32 %75, %10
  %77 = add nsw i32 %76, %72
  %78 = ashr i32 %77, 12
  %79 = tail call i32 @llvm.smax.i32(i32 %78, i32 -32768)
  %80 = tail call i32 @llvm.smin.i32(i32 %79, i32 32767)
  %81 = icmp ne i32 %80, %78
  %82 = zext i1 %81 to i32
  %83 = add nuw nsw i32 %65, %82
  %84 = trunc nsw i32 %80 to i16
  %85 = getelementptr inbounds nuw i16, ptr %5, i32 %68
  store i16 %84, ptr %85, align 2, !tbaa !6
  %86 = or disjoint i32 %49, 2
  %87 = getelementptr inbounds nuw i16, ptr %3, i32 %86
  %88 = load i16, ptr %87, align 2, !tbaa !6
  %89 = sext i16 %88 to i32
  %90 = mul nsw i32 %89, %9
  %91 = getelementptr inbounds nuw i16, ptr %4, i32 %86
  %92 = load i16, ptr %91, align 2, !tbaa !6
  %93 = sext i16 %92 to i32
  %94 = mul nsw i32 %93, %10
  %95 = add nsw i32 %94, %90
  %96 = ashr i32 %95, 12
  %97 = tail call i32 @llvm.smax.i32(i32 %96, i32 -32768)
  %98 = tail call i32 @llvm.smin.i32(i32 %97, i32 32767)
  %99 = icmp ne i32 %98, %96
  %100 = zext i1 %99 to i32
  %101 = add nuw nsw i32 %83, %100
  %102 = trunc nsw i32 %98 to i16
  %103 = getelementptr inbounds nuw i16, ptr %5, i32 %86
  store i16 %102, ptr %103, align 2, !tbaa !6
  %104 = or disjoint i32 %49, 3
  %105 = getelementptr inbounds nuw i16, ptr %3, i32 %104
  %106 = load i16, ptr %105, align 2, !tbaa !6
  %107 = sext i16 %106 to i32
  %108 = mul nsw i32 %107, %9
  %109 = getelementptr inbounds nuw i16, ptr %4, i32 %104
  %110 = load i16, ptr %109, align 2, !tbaa !6
  %111 = sext i16 %110 to i32
  %112 = mul nsw i32 %111, %10
  %113 = add nsw i32 %112, %108
  %114 = ashr i32 %113, 12
  %115 = tail call i32 @llvm.smax.i32(i32 %114, i32 -32768)
  %116 = tail call i32 @llvm.smin.i32(i32 %115, i32 32767)
  %117 = icmp ne i32 %116, %114
  %118 = zext i1 %117 to i32
  %119 = add nuw nsw i32 %101, %118
  %120 = trunc nsw i32 %116 to i16
  %121 = getelementptr inbounds nuw i16, ptr %5, i32 %104
  store i16 %120, ptr %121, align 2, !tbaa !6
  %122 = add nuw nsw i32 %49, 4
  %123 = add i32 %50, 4
  %124 = icmp eq i32 %123, %14
  br i1 %124, label %15, label %47, !llvm.loop !10
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #2

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="hexagonv67" "target-features"="+v67,-long-calls" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }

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
