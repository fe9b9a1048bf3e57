; ModuleID = 'heat3d.cu'
source_filename = "heat3d.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite)
define dso_local ptx_kernel void @heat3d(i32 noundef %0, i32 noundef %1, i32 noundef %2, float noundef %3, ptr noalias noundef readonly captures(none) %4, ptr noalias noundef writeonly captures(none) %5) local_unnamed_addr #0 {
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
  %17 = icmp eq i32 %11, 0
  br i1 %17, label %76, label %18

18:                                               ; preds = %6
  %19 = add nsw i32 %0, -1
  %20 = icmp slt i32 %11, %19
  %21 = icmp ne i32 %16, 0
  %22 = select i1 %20, i1 %21, i1 false
  %23 = add nsw i32 %1, -1
  %24 = icmp slt i32 %16, %23
  %25 = select i1 %22, i1 %24, i1 false
  br i1 %25, label %26, label %76

26:                                               ; preds = %18
  %27 = mul nsw i32 %1, %0
  %28 = icmp sgt i32 %2, 2
  br i1 %28, label %29, label %76

29:                                               ; preds = %26
  %30 = mul nsw i32 %16, %0
  %31 = add nsw i32 %30, %11
  %32 = add nsw i32 %31, %27
  %33 = sext i32 %32 to i64
  %34 = getelementptr inbounds float, ptr %4, i64 %33
  %35 = load float, ptr %34, align 4, !tbaa !7
  %36 = sext i32 %31 to i64
  %37 = getelementptr inbounds float, ptr %4, i64 %36
  %38 = load float, ptr %37, align 4, !tbaa !7
  %39 = add nsw i32 %2, -2
  br label %40

40:                                               ; preds = %29, %40
  %41 = phi i32 [ %45, %40 ], [ %31, %29 ]
  %42 = phi i32 [ %74, %40 ], [ 1, %29 ]
  %43 = phi float [ %49, %40 ], [ %35, %29 ]
  %44 = phi float [ %43, %40 ], [ %38, %29 ]
  %45 = add nsw i32 %41, %27
  %46 = add nsw i32 %45, %27
  %47 = sext i32 %46 to i64
  %48 = getelementptr inbounds float, ptr %4, i64 %47
  %49 = load float, ptr %48, align 4, !tbaa !7
  %50 = sext i32 %45 to i64
  %51 = getelementptr float, ptr %4, i64 %50
  %52 = getelementptr i8, ptr %51, i64 -4
  %53 = load float, ptr %52, align 4, !tbaa !7
  %54 = getelementptr i8, ptr %51, i64 4
  %55 = load float, ptr %54, align 4, !tbaa !7
  %56 = fadd contract float %53, %55
  %57 = sub nsw i32 %45, %0
  %58 = sext i32 %57 to i64
  %59 = getelementptr inbounds float, ptr %4, i64 %58
  %60 = load float, ptr %59, align 4, !tbaa !7
  %61 = fadd contract float %56, %60
  %62 = add nsw i32 %45, %0
  %63 = sext i32 %62 to i64
  %64 = getelementptr inbounds float, ptr %4, i64 %63
  %65 = load float, ptr %64, align 4, !tbaa !7
  %66 = fadd contract float %61, %65
  %67 = fadd contract float %44, %66
  %68 = fadd contract float %49, %67
  %69 = fmul contract float %43, 6.000000e+00
  %70 = fsub contract float %68, %69
  %71 = fmul contract float %3, %70
  %72 = fadd contract float %43, %71
  %73 = getelementptr inbounds float, ptr %5, i64 %50
  store float %72, ptr %73, align 4, !tbaa !7
  %74 = add nuw nsw i32 %42, 1
  %75 = icmp eq i32 %42, %39
  br i1 %75, label %76, label %40, !llvm.loop !9

76:                                               ; preds = %40, %26, %6, %18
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

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = !{!"float", !5, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
