; ModuleID = 'gemv_warp.cu'
source_filename = "gemv_warp.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress noinline norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local ptx_kernel void @gemv_warp(i32 noundef %0, i32 noundef %1, i32 noundef %2, float noundef %3, float noundef %4, ptr noalias noundef readonly captures(none) %5, ptr noalias noundef readonly captures(none) %6, ptr noalias noundef captures(none) %7) local_unnamed_addr #0 {
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %11 = mul nuw nsw i32 %9, %10
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %13 = add nuw nsw i32 %11, %12
  %14 = lshr i32 %13, 5
  %15 = and i32 %12, 31
  %16 = icmp slt i32 %14, %0
  %17 = icmp slt i32 %15, %1
  %18 = and i1 %16, %17
  br i1 %18, label %19, label %35

19:                                               ; preds = %8
  %20 = mul nsw i32 %2, %14
  br label %21

21:                                               ; preds = %19, %21
  %22 = phi i32 [ %15, %19 ], [ %33, %21 ]
  %23 = phi float [ 0.000000e+00, %19 ], [ %32, %21 ]
  %24 = add nsw i32 %22, %20
  %25 = sext i32 %24 to i64
  %26 = getelementptr inbounds float, ptr %5, i64 %25
  %27 = load float, ptr %26, align 4, !tbaa !7
  %28 = zext nneg i32 %22 to i64
  %29 = getelementptr inbounds nuw float, ptr %6, i64 %28
  %30 = load float, ptr %29, align 4, !tbaa !7
  %31 = fmul contract float %27, %30
  %32 = fadd contract float %23, %31
  %33 = add nuw nsw i32 %22, 32
  %34 = icmp slt i32 %33, %1
  br i1 %34, label %21, label %35, !llvm.loop !9

35:                                               ; preds = %21, %8
  %36 = phi float [ 0.000000e+00, %8 ], [ %32, %21 ]
  %37 = tail call contract float @llvm.nvvm.shfl.sync.down.f32(i32 -1, float %36, i32 16, i32 31)
  %38 = fadd contract float %36, %37
  %39 = tail call contract float @llvm.nvvm.shfl.sync.down.f32(i32 -1, float %38, i32 8, i32 31)
  %40 = fadd contract float %38, %39
  %41 = tail call contract float @llvm.nvvm.shfl.sync.down.f32(i32 -1, float %40, i32 4, i32 31)
  %42 = fadd contract float %40, %41
  %43 = tail call contract float @llvm.nvvm.shfl.sync.down.f32(i32 -1, float %42, i32 2, i32 31)
  %44 = fadd contract float %42, %43
  %45 = tail call contract float @llvm.nvvm.shfl.sync.down.f32(i32 -1, float %44, i32 1, i32 31)
  %46 = icmp eq i32 %15, 0
  %47 = and i1 %46, %16
  br i1 %47, label %48, label %56

48:                                               ; preds = %35
  %49 = fadd contract float %44, %45
  %50 = zext nneg i32 %14 to i64
  %51 = getelementptr inbounds nuw float, ptr %7, i64 %50
  %52 = fmul contract float %3, %49
  %53 = load float, ptr %51, align 4, !tbaa !7
  %54 = fmul contract float %4, %53
  %55 = fadd contract float %52, %54
  store float %55, ptr %51, align 4, !tbaa !7
  br label %56

56:                                               ; preds = %48, %35
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: convergent nocallback nounwind memory(inaccessiblemem: readwrite)
declare float @llvm.nvvm.shfl.sync.down.f32(i32, float, i32, i32) #2

attributes #0 = { convergent mustprogress noinline norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind memory(inaccessiblemem: readwrite) }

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
