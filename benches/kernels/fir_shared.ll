; ModuleID = 'fir_shared.cu'
source_filename = "fir_shared.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ10fir_sharedE5coeff = internal unnamed_addr addrspace(3) global [64 x float] undef, align 4
@_ZZ10fir_sharedE6window = internal unnamed_addr addrspace(3) global [191 x float] undef, align 4

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @fir_shared(i32 noundef %0, i32 noundef %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef writeonly captures(none) %4) local_unnamed_addr #0 {
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %8 = shl nsw i32 %7, 7
  %9 = add i32 %1, -1
  %10 = icmp slt i32 %6, %1
  br i1 %10, label %11, label %16

11:                                               ; preds = %5
  %12 = zext nneg i32 %6 to i64
  %13 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10fir_sharedE5coeff to ptr), i64 %12
  %14 = getelementptr inbounds nuw float, ptr %2, i64 %12
  %15 = load float, ptr %14, align 4, !tbaa !7
  store float %15, ptr %13, align 4, !tbaa !7
  br label %16

16:                                               ; preds = %11, %5
  %17 = add nsw i32 %1, 127
  %18 = icmp slt i32 %6, %17
  br i1 %18, label %19, label %21

19:                                               ; preds = %16
  %20 = sub nsw i32 %8, %9
  br label %32

21:                                               ; preds = %42, %16
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %22 = add nuw nsw i32 %8, %6
  %23 = icmp slt i32 %22, %0
  br i1 %23, label %24, label %93

24:                                               ; preds = %21
  %25 = icmp sgt i32 %1, 0
  br i1 %25, label %26, label %63

26:                                               ; preds = %24
  %27 = add nsw i32 %9, %6
  %28 = and i32 %1, 1
  %29 = icmp eq i32 %9, 0
  br i1 %29, label %50, label %30

30:                                               ; preds = %26
  %31 = and i32 %1, 2147483646
  br label %67

32:                                               ; preds = %19, %42
  %33 = phi i32 [ %6, %19 ], [ %46, %42 ]
  %34 = add nsw i32 %33, %20
  %35 = icmp sgt i32 %34, -1
  %36 = icmp slt i32 %34, %0
  %37 = and i1 %35, %36
  br i1 %37, label %38, label %42

38:                                               ; preds = %32
  %39 = zext nneg i32 %34 to i64
  %40 = getelementptr inbounds nuw float, ptr %3, i64 %39
  %41 = load float, ptr %40, align 4, !tbaa !7
  br label %42

42:                                               ; preds = %32, %38
  %43 = phi contract float [ %41, %38 ], [ 0.000000e+00, %32 ]
  %44 = zext nneg i32 %33 to i64
  %45 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10fir_sharedE6window to ptr), i64 %44
  store float %43, ptr %45, align 4, !tbaa !7
  %46 = add nuw nsw i32 %33, 128
  %47 = icmp slt i32 %46, %17
  br i1 %47, label %32, label %21, !llvm.loop !9

48:                                               ; preds = %67
  %49 = icmp eq i32 %28, 0
  br i1 %49, label %63, label %50

50:                                               ; preds = %48, %26
  %51 = phi i32 [ 0, %26 ], [ %90, %48 ]
  %52 = phi float [ 0.000000e+00, %26 ], [ %89, %48 ]
  %53 = icmp ne i32 %28, 0
  tail call void @llvm.assume(i1 %53)
  %54 = zext nneg i32 %51 to i64
  %55 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10fir_sharedE5coeff to ptr), i64 %54
  %56 = load float, ptr %55, align 4, !tbaa !7
  %57 = sub i32 %27, %51
  %58 = sext i32 %57 to i64
  %59 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZ10fir_sharedE6window to ptr), i64 %58
  %60 = load float, ptr %59, align 4, !tbaa !7
  %61 = fmul contract float %56, %60
  %62 = fadd contract float %52, %61
  br label %63

63:                                               ; preds = %50, %48, %24
  %64 = phi float [ 0.000000e+00, %24 ], [ %89, %48 ], [ %62, %50 ]
  %65 = zext nneg i32 %22 to i64
  %66 = getelementptr inbounds nuw float, ptr %4, i64 %65
  store float %64, ptr %66, align 4, !tbaa !7
  br label %93

67:                                               ; preds = %67, %30
  %68 = phi i32 [ 0, %30 ], [ %90, %67 ]
  %69 = phi float [ 0.000000e+00, %30 ], [ %89, %67 ]
  %70 = phi i32 [ 0, %30 ], [ %91, %67 ]
  %71 = zext nneg i32 %68 to i64
  %72 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10fir_sharedE5coeff to ptr), i64 %71
  %73 = load float, ptr %72, align 4, !tbaa !7
  %74 = sub i32 %27, %68
  %75 = sext i32 %74 to i64
  %76 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZ10fir_sharedE6window to ptr), i64 %75
  %77 = load float, ptr %76, align 4, !tbaa !7
  %78 = fmul contract float %73, %77
  %79 = fadd contract float %69, %78
  %80 = or disjoint i32 %68, 1
  %81 = zext nneg i32 %80 to i64
  %82 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ10fir_sharedE5coeff to ptr), i64 %81
  %83 = load float, ptr %82, align 4, !tbaa !7
  %84 = sub i32 %27, %80
  %85 = sext i32 %84 to i64
  %86 = getelementptr inbounds float, ptr addrspacecast (ptr addrspace(3) @_ZZ10fir_sharedE6window to ptr), i64 %85
  %87 = load float, ptr %86, align 4, !tbaa !7
  %88 = fmul contract float %83, %87
  %89 = fadd contract float %79, %88
  %90 = add nuw nsw i32 %68, 2
  %91 = add i32 %70, 2
  %92 = icmp eq i32 %91, %31
  br i1 %92, label %48, label %67, !llvm.loop !11

93:                                               ; preds = %63, %21
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #3

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }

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
!11 = distinct !{!11, !10}
