; ModuleID = 'bias_gelu.cu'
source_filename = "bias_gelu.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite)
define dso_local ptx_kernel void @bias_gelu(i32 noundef %0, i32 noundef %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef writeonly captures(none) %4) local_unnamed_addr #0 {
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul nuw nsw i32 %6, %7
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add nuw nsw i32 %8, %9
  %11 = icmp slt i32 %10, %0
  br i1 %11, label %12, label %15

12:                                               ; preds = %5
  %13 = tail call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %14 = mul nuw nsw i32 %13, %7
  br label %16

15:                                               ; preds = %16, %5
  ret void

16:                                               ; preds = %12, %16
  %17 = phi i32 [ %10, %12 ], [ %40, %16 ]
  %18 = zext nneg i32 %17 to i64
  %19 = getelementptr inbounds nuw float, ptr %2, i64 %18
  %20 = load float, ptr %19, align 4, !tbaa !7
  %21 = srem i32 %17, %1
  %22 = zext nneg i32 %21 to i64
  %23 = getelementptr inbounds nuw float, ptr %3, i64 %22
  %24 = load float, ptr %23, align 4, !tbaa !7
  %25 = fadd contract float %20, %24
  %26 = fmul contract float %25, 5.000000e-01
  %27 = fmul contract float %25, 0x3FA6E4E260000000
  %28 = fmul contract float %25, %27
  %29 = fmul contract float %25, %28
  %30 = fadd contract float %25, %29
  %31 = fmul contract float %30, 0x3FE9884540000000
  %32 = fmul contract float %31, 0x4007154760000000
  %33 = tail call contract float @llvm.nvvm.ex2.approx.ftz.f32(float %32)
  %34 = fadd contract float %33, 1.000000e+00
  %35 = fdiv contract float 2.000000e+00, %34
  %36 = fsub contract float 1.000000e+00, %35
  %37 = fadd contract float %36, 1.000000e+00
  %38 = fmul contract float %26, %37
  %39 = getelementptr inbounds nuw float, ptr %4, i64 %18
  store float %38, ptr %39, align 4, !tbaa !7
  %40 = add nuw nsw i32 %17, %14
  %41 = icmp slt i32 %40, %0
  br i1 %41, label %16, label %15, !llvm.loop !9
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.nvvm.ex2.approx.ftz.f32(float) #2

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
