; ModuleID = 'hexagon/goertzel.c'
source_filename = "hexagon/goertzel.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-linux-musl"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read)
define dso_local float @goertzel(i32 noundef %0, float noundef %1, ptr noundef readonly captures(none) %2) local_unnamed_addr #0 {
  %4 = icmp sgt i32 %0, 0
  br i1 %4, label %5, label %29

5:                                                ; preds = %3
  %6 = and i32 %0, 7
  %7 = icmp ult i32 %0, 8
  br i1 %7, label %12, label %8

8:                                                ; preds = %5
  %9 = and i32 %0, 2147483640
  br label %37

10:                                               ; preds = %37
  %11 = icmp eq i32 %6, 0
  br i1 %11, label %29, label %12

12:                                               ; preds = %10, %5
  %13 = phi float [ 0.000000e+00, %5 ], [ %80, %10 ]
  %14 = phi i32 [ 0, %5 ], [ %81, %10 ]
  %15 = phi float [ 0.000000e+00, %5 ], [ %75, %10 ]
  %16 = icmp ne i32 %6, 0
  tail call void @llvm.assume(i1 %16)
  br label %17

17:                                               ; preds = %17, %12
  %18 = phi float [ %25, %17 ], [ %13, %12 ]
  %19 = phi i32 [ %26, %17 ], [ %14, %12 ]
  %20 = phi float [ %18, %17 ], [ %15, %12 ]
  %21 = phi i32 [ %27, %17 ], [ 0, %12 ]
  %22 = getelementptr inbounds nuw float, ptr %2, i32 %19
  %23 = load float, ptr %22, align 4, !tbaa !6
  %24 = tail call float @llvm.fmuladd.f32(float %1, float %18, float %23)
  %25 = fsub float %24, %20
  %26 = add nuw nsw i32 %19, 1
  %27 = add i32 %21, 1
  %28 = icmp eq i32 %27, %6
  br i1 %28, label %29, label %17, !llvm.loop !8

29:                                               ; preds = %10, %17, %3
  %30 = phi float [ 0.000000e+00, %3 ], [ %75, %10 ], [ %18, %17 ]
  %31 = phi float [ 0.000000e+00, %3 ], [ %80, %10 ], [ %25, %17 ]
  %32 = fmul float %30, %30
  %33 = tail call float @llvm.fmuladd.f32(float %31, float %31, float %32)
  %34 = fneg float %31
  %35 = fmul float %1, %34
  %36 = tail call float @llvm.fmuladd.f32(float %35, float %30, float %33)
  ret float %36

37:                                               ; preds = %37, %8
  %38 = phi float [ 0.000000e+00, %8 ], [ %80, %37 ]
  %39 = phi i32 [ 0, %8 ], [ %81, %37 ]
  %40 = phi float [ 0.000000e+00, %8 ], [ %75, %37 ]
  %41 = phi i32 [ 0, %8 ], [ %82, %37 ]
  %42 = getelementptr inbounds nuw float, ptr %2, i32 %39
  %43 = load float, ptr %42, align 4, !tbaa !6
  %44 = tail call float @llvm.fmuladd.f32(float %1, float %38, float %43)
  %45 = fsub float %44, %40
  %46 = getelementptr inbounds nuw float, ptr %2, i32 %39
  %47 = getelementptr inbounds nuw i8, ptr %46, i32 4
  %48 = load float, ptr %47, align 4, !tbaa !6
  %49 = tail call float @llvm.fmuladd.f32(float %1, float %45, float %48)
  %50 = fsub float %49, %38
  %51 = getelementptr inbounds nuw float, ptr %2, i32 %39
  %52 = getelementptr inbounds nuw i8, ptr %51, i32 8
  %53 = load float, ptr %52, align 4, !tbaa !6
  %54 = tail call float @llvm.fmuladd.f32(float %1, float %50, float %53)
  %55 = fsub float %54, %45
  %56 = getelementptr inbounds nuw float, ptr %2, i32 %39
  %57 = getelementptr inbounds nuw i8, ptr %56, i32 12
  %58 = load float, ptr %57, align 4, !tbaa !6
  %59 = tail call float @llvm.fmuladd.f32(float %1, float %55, float %58)
  %60 = fsub float %59, %50
  %61 = getelementptr inbounds nuw float, ptr %2, i32 %39
  %62 = getelementptr inbounds nuw i8, ptr %61, i32 16
  %63 = load float, ptr %62, align 4, !tbaa !6
  %64 = tail call float @llvm.fmuladd.f32(float %1, float %60, float %63)
  %65 = fsub float %64, %55
  %66 = getelementptr inbounds nuw float, ptr %2, i32 %39
  %67 = getelementptr inbounds nuw i8, ptr %66, i32 20
  %68 = load float, ptr %67, align 4, !tbaa !6
  %69 = tail call float @llvm.fmuladd.f32(float %1, float %65, float %68)
  %70 = fsub float %69, %60
  %71 = getelementptr inbounds nuw float, ptr %2, i32 %39
  %72 = getelementptr inbounds nuw i8, ptr %71, i32 24
  %73 = load float, ptr %72, align 4, !tbaa !6
  %74 = tail call float @llvm.fmuladd.f32(float %1, float %70, float %73)
  %75 = fsub float %74, %65
  %76 = getelementptr inbounds nuw float, ptr %2, i32 %39
  %77 = getelementptr inbounds nuw i8, ptr %76, i32 28
  %78 = load float, ptr %77, align 4, !tbaa !6
  %79 = tail call float @llvm.fmuladd.f32(float %1, float %75, float %78)
  %80 = fsub float %79, %70
  %81 = add nuw nsw i32 %39, 8
  %82 = add i32 %41, 8
  %83 = icmp eq i32 %82, %9
  br i1 %83, label %10, label %37, !llvm.loop !10
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #2

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: read) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="hexagonv67" "target-features"="+v67,-long-calls" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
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
!7 = !{!"float", !4, i64 0}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.unroll.disable"}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
