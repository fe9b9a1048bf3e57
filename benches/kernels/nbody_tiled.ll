; ModuleID = 'nbody_tiled.cu'
source_filename = "nbody_tiled.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ11nbody_tiledE4body = internal unnamed_addr addrspace(3) global [32 x [4 x float]] undef, align 4

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @nbody_tiled(i32 noundef %0, float noundef %1, float noundef %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef captures(none) %5) local_unnamed_addr #0 {
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %10 = mul nuw nsw i32 %8, %9
  %11 = add nuw nsw i32 %10, %7
  %12 = icmp slt i32 %11, %0
  br i1 %12, label %13, label %22

13:                                               ; preds = %6
  %14 = mul nuw nsw i32 %11, 3
  %15 = zext nneg i32 %14 to i64
  %16 = getelementptr inbounds nuw float, ptr %3, i64 %15
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 4
  %19 = load float, ptr %16, align 4, !tbaa !7
  %20 = load float, ptr %18, align 4, !tbaa !7
  %21 = load float, ptr %17, align 4, !tbaa !7
  br label %22

22:                                               ; preds = %13, %6
  %23 = phi float [ %21, %13 ], [ 0.000000e+00, %6 ]
  %24 = phi float [ %20, %13 ], [ 0.000000e+00, %6 ]
  %25 = phi float [ %19, %13 ], [ 0.000000e+00, %6 ]
  %26 = icmp sgt i32 %0, 0
  br i1 %26, label %27, label %33

27:                                               ; preds = %22
  %28 = zext nneg i32 %7 to i64
  %29 = getelementptr inbounds nuw [4 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ11nbody_tiledE4body to ptr), i64 %28
  %30 = getelementptr inbounds nuw i8, ptr %29, i64 4
  %31 = getelementptr inbounds nuw i8, ptr %29, i64 8
  %32 = getelementptr inbounds nuw i8, ptr %29, i64 12
  br label %37

33:                                               ; preds = %61, %22
  %34 = phi float [ 0.000000e+00, %22 ], [ %62, %61 ]
  %35 = phi float [ 0.000000e+00, %22 ], [ %63, %61 ]
  %36 = phi float [ 0.000000e+00, %22 ], [ %64, %61 ]
  br i1 %12, label %103, label %118

37:                                               ; preds = %27, %61
  %38 = phi i32 [ %0, %27 ], [ %67, %61 ]
  %39 = phi float [ 0.000000e+00, %27 ], [ %64, %61 ]
  %40 = phi float [ 0.000000e+00, %27 ], [ %63, %61 ]
  %41 = phi float [ 0.000000e+00, %27 ], [ %62, %61 ]
  %42 = phi i32 [ 0, %27 ], [ %65, %61 ]
  %43 = tail call i32 @llvm.smax.i32(i32 %38, i32 1)
  %44 = tail call i32 @llvm.umin.i32(i32 %43, i32 32)
  %45 = add nuw nsw i32 %42, %7
  %46 = icmp slt i32 %45, %0
  br i1 %46, label %47, label %59

47:                                               ; preds = %37
  %48 = mul nuw nsw i32 %45, 3
  %49 = zext nneg i32 %48 to i64
  %50 = getelementptr inbounds nuw float, ptr %3, i64 %49
  %51 = load float, ptr %50, align 4, !tbaa !7
  store float %51, ptr %29, align 4, !tbaa !7
  %52 = getelementptr inbounds nuw i8, ptr %50, i64 4
  %53 = load float, ptr %52, align 4, !tbaa !7
  store float %53, ptr %30, align 4, !tbaa !7
  %54 = getelementptr inbounds nuw i8, ptr %50, i64 8
  %55 = load float, ptr %54, align 4, !tbaa !7
  store float %55, ptr %31, align 4, !tbaa !7
  %56 = zext nneg i32 %45 to i64
  %57 = getelementptr inbounds nuw float, ptr %4, i64 %56
  %58 = load float, ptr %57, align 4, !tbaa !7
  store float %58, ptr %32, align 4, !tbaa !7
  br label %59

59:                                               ; preds = %47, %37
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %60 = icmp sgt i32 %0, %42
  br i1 %60, label %68, label %61

61:                                               ; preds = %68, %59
  %62 = phi float [ %41, %59 ], [ %100, %68 ]
  %63 = phi float [ %40, %59 ], [ %98, %68 ]
  %64 = phi float [ %39, %59 ], [ %96, %68 ]
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %65 = add nuw nsw i32 %42, 32
  %66 = icmp slt i32 %65, %0
  %67 = add i32 %38, -32
  br i1 %66, label %37, label %33, !llvm.loop !9

68:                                               ; preds = %59, %68
  %69 = phi float [ %96, %68 ], [ %39, %59 ]
  %70 = phi float [ %98, %68 ], [ %40, %59 ]
  %71 = phi i32 [ %101, %68 ], [ 0, %59 ]
  %72 = phi float [ %100, %68 ], [ %41, %59 ]
  %73 = zext nneg i32 %71 to i64
  %74 = getelementptr inbounds nuw [4 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ11nbody_tiledE4body to ptr), i64 %73
  %75 = load float, ptr %74, align 4, !tbaa !7
  %76 = fsub contract float %75, %25
  %77 = getelementptr inbounds nuw i8, ptr %74, i64 4
  %78 = load float, ptr %77, align 4, !tbaa !7
  %79 = fsub contract float %78, %24
  %80 = getelementptr inbounds nuw i8, ptr %74, i64 8
  %81 = load float, ptr %80, align 4, !tbaa !7
  %82 = fsub contract float %81, %23
  %83 = fmul contract float %76, %76
  %84 = fmul contract float %79, %79
  %85 = fadd contract float %83, %84
  %86 = fmul contract float %82, %82
  %87 = fadd contract float %85, %86
  %88 = fadd contract float %2, %87
  %89 = tail call contract float @llvm.nvvm.rsqrt.approx.ftz.f(float %88)
  %90 = getelementptr inbounds nuw i8, ptr %74, i64 12
  %91 = load float, ptr %90, align 4, !tbaa !7
  %92 = fmul contract float %89, %91
  %93 = fmul contract float %89, %92
  %94 = fmul contract float %89, %93
  %95 = fmul contract float %76, %94
  %96 = fadd contract float %69, %95
  %97 = fmul contract float %79, %94
  %98 = fadd contract float %70, %97
  %99 = fmul contract float %82, %94
  %100 = fadd contract float %72, %99
  %101 = add nuw nsw i32 %71, 1
  %102 = icmp eq i32 %101, %44
  br i1 %102, label %61, label %68, !llvm.loop !11

103:                                              ; preds = %33
  %104 = fmul contract float %1, %36
  %105 = mul nuw nsw i32 %11, 3
  %106 = zext nneg i32 %105 to i64
  %107 = getelementptr inbounds nuw float, ptr %5, i64 %106
  %108 = load float, ptr %107, align 4, !tbaa !7
  %109 = fadd contract float %104, %108
  store float %109, ptr %107, align 4, !tbaa !7
  %110 = fmul contract float %1, %35
  %111 = getelementptr inbounds nuw i8, ptr %107, i64 4
  %112 = load float, ptr %111, align 4, !tbaa !7
  %113 = fadd contract float %110, %112
  store float %113, ptr %111, align 4, !tbaa !7
  %114 = fmul contract float %1, %34
  %115 = getelementptr inbounds nuw i8, ptr %107, i64 8
  %116 = load float, ptr %115, align 4, !tbaa !7
  %117 = fadd contract float %114, %116
  store float %117, ptr %115, align 4, !tbaa !7
  br label %118

118:                                              ; preds = %103, %33
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.nvvm.rsqrt.approx.ftz.f(float) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #4

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
