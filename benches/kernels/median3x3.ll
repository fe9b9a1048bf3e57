; ModuleID = 'median3x3.cu'
source_filename = "median3x3.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local ptx_kernel void @median3x3(i32 noundef %0, i32 noundef %1, ptr noundef readonly captures(none) %2, ptr noundef writeonly captures(none) %3) local_unnamed_addr #0 {
  %5 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %7 = mul nuw nsw i32 %5, %6
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %9 = add nuw nsw i32 %7, %8
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %11 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %12 = mul nuw nsw i32 %10, %11
  %13 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %14 = add nuw nsw i32 %12, %13
  %15 = icmp slt i32 %9, %0
  %16 = icmp slt i32 %14, %1
  %17 = select i1 %15, i1 %16, i1 false
  br i1 %17, label %18, label %111

18:                                               ; preds = %4
  %19 = icmp eq i32 %9, 0
  %20 = icmp eq i32 %14, 0
  %21 = select i1 %19, i1 true, i1 %20
  %22 = add nsw i32 %0, -1
  %23 = icmp eq i32 %9, %22
  %24 = select i1 %21, i1 true, i1 %23
  %25 = add nsw i32 %1, -1
  %26 = icmp eq i32 %14, %25
  %27 = select i1 %24, i1 true, i1 %26
  br i1 %27, label %28, label %34

28:                                               ; preds = %18
  %29 = mul nsw i32 %14, %0
  %30 = add nuw nsw i32 %29, %9
  %31 = zext nneg i32 %30 to i64
  %32 = getelementptr inbounds nuw i16, ptr %2, i64 %31
  %33 = load i16, ptr %32, align 2, !tbaa !7
  br label %107

34:                                               ; preds = %18
  %35 = add nsw i32 %14, -1
  %36 = mul nsw i32 %35, %0
  %37 = add nuw nsw i32 %36, %9
  %38 = mul nsw i32 %14, %0
  %39 = add nuw nsw i32 %38, %9
  %40 = add nuw nsw i32 %14, 1
  %41 = mul nsw i32 %40, %0
  %42 = add nuw nsw i32 %41, %9
  %43 = zext nneg i32 %37 to i64
  %44 = getelementptr i16, ptr %2, i64 %43
  %45 = getelementptr i8, ptr %44, i64 -2
  %46 = load i16, ptr %45, align 2, !tbaa !7
  %47 = zext nneg i32 %39 to i64
  %48 = getelementptr i16, ptr %2, i64 %47
  %49 = getelementptr i8, ptr %48, i64 -2
  %50 = load i16, ptr %49, align 2, !tbaa !7
  %51 = zext nneg i32 %42 to i64
  %52 = getelementptr i16, ptr %2, i64 %51
  %53 = getelementptr i8, ptr %52, i64 -2
  %54 = load i16, ptr %53, align 2, !tbaa !7
  %55 = tail call noundef i16 @llvm.umin.i16(i16 %46, i16 %50)
  %56 = tail call noundef i16 @llvm.umin.i16(i16 %55, i16 %54)
  %57 = tail call noundef i16 @llvm.umax.i16(i16 %46, i16 %50)
  %58 = tail call noundef i16 @llvm.umin.i16(i16 %57, i16 %54)
  %59 = tail call noundef i16 @llvm.umax.i16(i16 %55, i16 %58)
  %60 = tail call noundef i16 @llvm.umax.i16(i16 %57, i16 %54)
  %61 = zext nneg i32 %37 to i64
  %62 = getelementptr i16, ptr %2, i64 %61
  %63 = load i16, ptr %62, align 2, !tbaa !7
  %64 = zext nneg i32 %39 to i64
  %65 = getelementptr i16, ptr %2, i64 %64
  %66 = load i16, ptr %65, align 2, !tbaa !7
  %67 = zext nneg i32 %42 to i64
  %68 = getelementptr i16, ptr %2, i64 %67
  %69 = load i16, ptr %68, align 2, !tbaa !7
  %70 = tail call noundef i16 @llvm.umin.i16(i16 %63, i16 %66)
  %71 = tail call noundef i16 @llvm.umin.i16(i16 %70, i16 %69)
  %72 = tail call noundef i16 @llvm.umax.i16(i16 %63, i16 %66)
  %73 = tail call noundef i16 @llvm.umin.i16(i16 %72, i16 %69)
  %74 = tail call noundef i16 @llvm.umax.i16(i16 %70, i16 %73)
  %75 = tail call noundef i16 @llvm.umax.i16(i16 %72, i16 %69)
  %76 = zext nneg i32 %37 to i64
  %77 = getelementptr i16, ptr %2, i64 %76
  %78 = getelementptr i8, ptr %77, i64 2
  %79 = load i16, ptr %78, align 2, !tbaa !7
  %80 = zext nneg i32 %39 to i64
  %81 = getelementptr i16, ptr %2, i64 %80
  %82 = getelementptr i8, ptr %81, i64 2
  %83 = load i16, ptr %82, align 2, !tbaa !7
  %84 = zext nneg i32 %42 to i64
  %85 = getelementptr i16, ptr %2, i64 %84
  %86 = getelementptr i8, ptr %85, i64 2
  %87 = load i16, ptr %86, align 2, !tbaa !7
  %88 = tail call noundef i16 @llvm.umin.i16(i16 %79, i16 %83)
  %89 = tail call noundef i16 @llvm.umin.i16(i16 %88, i16 %87)
  %90 = tail call noundef i16 @llvm.umax.i16(i16 %79, i16 %83)
  %91 = tail call noundef i16 @llvm.umin.i16(i16 %90, i16 %87)
  %92 = tail call noundef i16 @llvm.umax.i16(i16 %88, i16 %91)
  %93 = tail call noundef i16 @llvm.umax.i16(i16 %90, i16 %87)
  %94 = tail call noundef i16 @llvm.umax.i16(i16 %56, i16 %71)
  %95 = tail call noundef i16 @llvm.umax.i16(i16 %94, i16 %89)
  %96 = tail call noundef i16 @llvm.umin.i16(i16 %59, i16 %74)
  %97 = tail call noundef i16 @llvm.umax.i16(i16 %59, i16 %74)
  %98 = tail call noundef i16 @llvm.umin.i16(i16 %97, i16 %92)
  %99 = tail call noundef i16 @llvm.umax.i16(i16 %96, i16 %98)
  %100 = tail call noundef i16 @llvm.umin.i16(i16 %60, i16 %75)
  %101 = tail call noundef i16 @llvm.umin.i16(i16 %100, i16 %93)
  %102 = tail call noundef i16 @llvm.umin.i16(i16 %95, i16 %99)
  %103 = tail call noundef i16 @llvm.umax.i16(i16 %95, i16 %99)
  %104 = tail call noundef i16 @llvm.umin.i16(i16 %103, i16 %101)
  %105 = tail call noundef i16 @llvm.umax.i16(i16 %102, i16 %104)
  %106 = zext nneg i32 %39 to i64
  br label %107

107:                                              ; preds = %28, %34
  %108 = phi i64 [ %106, %34 ], [ %31, %28 ]
  %109 = phi i16 [ %105, %34 ], [ %33, %28 ]
  %110 = getelementptr inbounds nuw i16, ptr %3, i64 %108
  store i16 %109, ptr %110, align 2, !tbaa !7
  br label %111

111:                                              ; preds = %107, %4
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

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.umin.i16(i16, i16) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.umax.i16(i16, i16) #2

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = !{!"short", !5, i64 0}
