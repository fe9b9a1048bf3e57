; ModuleID = 'sobel_edges.cu'
source_filename = "sobel_edges.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local ptx_kernel void @sobel_edges(i32 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, ptr noundef readonly captures(none) %4, ptr noundef writeonly captures(none) %5) local_unnamed_addr #0 {
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %9 = mul nuw nsw i32 %7, %8
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %11 = add nuw nsw i32 %9, %10
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %13 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %14 = mul nuw nsw i32 %12, %13
  %15 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %16 = add nuw nsw i32 %14, %15
  %17 = icmp slt i32 %11, %0
  %18 = icmp slt i32 %16, %1
  %19 = select i1 %17, i1 %18, i1 false
  br i1 %19, label %20, label %102

20:                                               ; preds = %6
  %21 = add nsw i32 %1, -1
  %22 = add nsw i32 %0, -1
  %23 = add nsw i32 %11, -1
  %24 = icmp eq i32 %11, 0
  %25 = tail call i32 @llvm.umin.i32(i32 %23, i32 range(i32 0, 2147483647) %22)
  %26 = select i1 %24, i32 0, i32 %25
  %27 = add nsw i32 %16, -1
  %28 = icmp eq i32 %16, 0
  %29 = tail call i32 @llvm.umin.i32(i32 %27, i32 range(i32 0, 2147483647) %21)
  %30 = select i1 %28, i32 0, i32 %29
  %31 = mul nsw i32 %30, %2
  %32 = add nsw i32 %26, %31
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds i8, ptr %4, i64 %33
  %35 = load i8, ptr %34, align 1, !tbaa !7
  %36 = zext i8 %35 to i32
  %37 = tail call i32 @llvm.umin.i32(i32 %11, i32 range(i32 0, 2147483647) %22)
  %38 = add nsw i32 %37, %31
  %39 = sext i32 %38 to i64
  %40 = getelementptr inbounds i8, ptr %4, i64 %39
  %41 = load i8, ptr %40, align 1, !tbaa !7
  %42 = zext i8 %41 to i32
  %43 = add nuw nsw i32 %11, 1
  %44 = tail call i32 @llvm.umin.i32(i32 %43, i32 range(i32 0, 2147483647) %22)
  %45 = add nsw i32 %44, %31
  %46 = sext i32 %45 to i64
  %47 = getelementptr inbounds i8, ptr %4, i64 %46
  %48 = load i8, ptr %47, align 1, !tbaa !7
  %49 = zext i8 %48 to i32
  %50 = tail call i32 @llvm.umin.i32(i32 %16, i32 range(i32 0, 2147483647) %21)
  %51 = mul nsw i32 %50, %2
  %52 = add nsw i32 %26, %51
  %53 = sext i32 %52 to i64
  %54 = getelementptr inbounds i8, ptr %4, i64 %53
  %55 = load i8, ptr %54, align 1, !tbaa !7
  %56 = zext i8 %55 to i32
  %57 = add nsw i32 %44, %51
  %58 = sext i32 %57 to i64
  %59 = getelementptr inbounds i8, ptr %4, i64 %58
  %60 = load i8, ptr %59, align 1, !tbaa !7
  %61 = zext i8 %60 to i32
  %62 = add nuw nsw i32 %16, 1
  %63 = tail call i32 @llvm.umin.i32(i32 %62, i32 range(i32 0, 2147483647) %21)
  %64 = mul nsw i32 %63, %2
  %65 = add nsw i32 %26, %64
  %66 = sext i32 %65 to i64
  %67 = getelementptr inbounds i8, ptr %4, i64 %66
  %68 = load i8, ptr %67, align 1, !tbaa !7
  %69 = zext i8 %68 to i32
  %70 = add nsw i32 %37, %64
  %71 = sext i32 %70 to i64
  %72 = getelementptr inbounds i8, ptr %4, i64 %71
  %73 = load i8, ptr %72, align 1, !tbaa !7
  %74 = zext i8 %73 to i32
  %75 = add nsw i32 %44, %64
  %76 = sext i32 %75 to i64
  %77 = getelementptr inbounds i8, ptr %4, i64 %76
  %78 = load i8, ptr %77, align 1, !tbaa !7
  %79 = zext i8 %78 to i32
  %80 = sub nsw i32 %61, %56
  %81 = shl nsw i32 %80, 1
  %82 = add nuw nsw i32 %79, %49
  %83 = add nuw nsw i32 %36, %69
  %84 = sub nsw i32 %82, %83
  %85 = add nsw i32 %84, %81
  %86 = sub nsw i32 %74, %42
  %87 = shl nsw i32 %86, 1
  %88 = add nuw nsw i32 %49, %36
  %89 = sub nsw i32 %79, %88
  %90 = add nsw i32 %89, %69
  %91 = add nsw i32 %90, %87
  %92 = tail call noundef range(i32 0, -2147483648) i32 @llvm.abs.i32(i32 %85, i1 true)
  %93 = tail call noundef range(i32 0, -2147483648) i32 @llvm.abs.i32(i32 %91, i1 true)
  %94 = add nuw nsw i32 %93, %92
  %95 = lshr i32 %94, %3
  %96 = tail call i32 @llvm.umin.i32(i32 %95, i32 255)
  %97 = trunc nuw i32 %96 to i8
  %98 = mul nsw i32 %2, %16
  %99 = add nsw i32 %98, %11
  %100 = sext i32 %99 to i64
  %101 = getelementptr inbounds i8, ptr %5, i64 %100
  store i8 %97, ptr %101, align 1, !tbaa !7
  br label %102

102:                                              ; preds = %6, %20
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

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #3

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = !{!5, !5, i64 0}
