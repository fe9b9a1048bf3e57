; ModuleID = 'sgemm_tiled.cu'
source_filename = "sgemm_tiled.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ11sgemm_tiledE2as = internal unnamed_addr addrspace(3) global [16 x [16 x float]] undef, align 4
@_ZZ11sgemm_tiledE2bs = internal unnamed_addr addrspace(3) global [16 x [16 x float]] undef, align 4

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @sgemm_tiled(i32 noundef %0, i32 noundef %1, i32 noundef %2, ptr noalias noundef readonly captures(none) %3, ptr noalias noundef readonly captures(none) %4, ptr noalias noundef writeonly captures(none) %5) local_unnamed_addr #0 {
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %10 = shl nuw nsw i32 %9, 4
  %11 = add nuw nsw i32 %10, %8
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %13 = shl nsw i32 %12, 4
  %14 = add nuw nsw i32 %13, %7
  %15 = icmp sgt i32 %2, 0
  br i1 %15, label %16, label %60

16:                                               ; preds = %6
  %17 = add nuw nsw i32 %2, 15
  %18 = lshr i32 %17, 4
  %19 = icmp slt i32 %11, %0
  %20 = mul nuw nsw i32 %2, %11
  %21 = add nuw i32 %20, %7
  %22 = zext nneg i32 %8 to i64
  %23 = getelementptr inbounds nuw [16 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ11sgemm_tiledE2as to ptr), i64 %22
  %24 = zext nneg i32 %7 to i64
  %25 = getelementptr inbounds nuw float, ptr %23, i64 %24
  %26 = icmp slt i32 %14, %1
  %27 = getelementptr inbounds nuw [16 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ11sgemm_tiledE2bs to ptr), i64 %22
  %28 = getelementptr inbounds nuw float, ptr %27, i64 %24
  %29 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ11sgemm_tiledE2bs to ptr), i64 %24
  %30 = getelementptr inbounds nuw i8, ptr %23, i64 4
  %31 = getelementptr inbounds nuw i8, ptr %29, i64 64
  %32 = getelementptr inbounds nuw i8, ptr %23, i64 8
  %33 = getelementptr inbounds nuw i8, ptr %29, i64 128
  %34 = getelementptr inbounds nuw i8, ptr %23, i64 12
  %35 = getelementptr inbounds nuw i8, ptr %29, i64 192
  %36 = getelementptr inbounds nuw i8, ptr %23, i64 16
  %37 = getelementptr inbounds nuw i8, ptr %29, i64 256
  %38 = getelementptr inbounds nuw i8, ptr %23, i64 20
  %39 = getelementptr inbounds nuw i8, ptr %29, i64 320
  %40 = getelementptr inbounds nuw i8, ptr %23, i64 24
  %41 = getelementptr inbounds nuw i8, ptr %29, i64 384
  %42 = getelementptr inbounds nuw i8, ptr %23, i64 28
  %43 = getelementptr inbounds nuw i8, ptr %29, i64 448
  %44 = getelementptr inbounds nuw i8, ptr %23, i64 32
  %45 = getelementptr inbounds nuw i8, ptr %29, i64 512
  %46 = getelementptr inbounds nuw i8, ptr %23, i64 36
  %47 = getelementptr inbounds nuw i8, ptr %29, i64 576
  %48 = getelementptr inbounds nuw i8, ptr %23, i64 40
  %49 = getelementptr inbounds nuw i8, ptr %29, i64 640
  %50 = getelementptr inbounds nuw i8, ptr %23, i64 44
  %51 = getelementptr inbounds nuw i8, ptr %29, i64 704
  %52 = getelementptr inbounds nuw i8, ptr %23, i64 48
  %53 = getelementptr inbounds nuw i8, ptr %29, i64 768
  %54 = getelementptr inbounds nuw i8, ptr %23, i64 52
  %55 = getelementptr inbounds nuw i8, ptr %29, i64 832
  %56 = getelementptr inbounds nuw i8, ptr %23, i64 56
  %57 = getelementptr inbounds nuw i8, ptr %29, i64 896
  %58 = getelementptr inbounds nuw i8, ptr %23, i64 60
  %59 = getelementptr inbounds nuw i8, ptr %29, i64 960
  br label %65

60:                                               ; preds = %88, %6
  %61 = phi float [ 0.000000e+00, %6 ], [ %153, %88 ]
  %62 = icmp slt i32 %11, %0
  %63 = icmp slt i32 %14, %1
  %64 = select i1 %62, i1 %63, i1 false
  br i1 %64, label %156, label %161

65:                                               ; preds = %16, %88
  %66 = phi i32 [ 0, %16 ], [ %154, %88 ]
  %67 = phi float [ 0.000000e+00, %16 ], [ %153, %88 ]
  %68 = shl nsw i32 %66, 4
  %69 = add nuw nsw i32 %68, %7
  %70 = icmp slt i32 %69, %2
  %71 = select i1 %19, i1 %70, i1 false
  br i1 %71, label %72, label %77

72:                                               ; preds = %65
  %73 = add i32 %21, %68
  %74 = sext i32 %73 to i64
  %75 = getelementptr inbounds float, ptr %3, i64 %74
  %76 = load float, ptr %75, align 4, !tbaa !7
  br label %77

77:                                               ; preds = %65, %72
  %78 = phi contract float [ %76, %72 ], [ 0.000000e+00, %65 ]
  store float %78, ptr %25, align 4, !tbaa !7
  %79 = add nuw nsw i32 %68, %8
  %80 = icmp slt i32 %79, %2
  %81 = select i1 %80, i1 %26, i1 false
  br i1 %81, label %82, label %88

82:                                               ; preds = %77
  %83 = mul nsw i32 %79, %1
  %84 = add nsw i32 %83, %14
  %85 = sext i32 %84 to i64
  %86 = getelementptr inbounds float, ptr %4, i64 %85
  %87 = load float, ptr %86, align 4, !tbaa !7
  br label %88

88:                                               ; preds = %77, %82
  %89 = phi contract float [ %87, %82 ], [ 0.000000e+00, %77 ]
  store float %89, ptr %28, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %90 = load float, ptr %23, align 4, !tbaa !7
  %91 = load float, ptr %29, align 4, !tbaa !7
  %92 = fmul contract float %90, %91
  %93 = fadd contract float %67, %92
  %94 = load float, ptr %30, align 4, !tbaa !7
  %95 = load float, ptr %31, align 4, !tbaa !7
  %96 = fmul contract float %94, %95
  %97 = fadd contract float %93, %96
  %98 = load float, ptr %32, align 4, !tbaa !7
  %99 = load float, ptr %33, align 4, !tbaa !7
  %100 = fmul contract float %98, %99
  %101 = fadd contract float %97, %100
  %102 = load float, ptr %34, align 4, !tbaa !7
  %103 = load float, ptr %35, align 4, !tbaa !7
  %104 = fmul contract float %102, %103
  %105 = fadd contract float %101, %104
  %106 = load float, ptr %36, align 4, !tbaa !7
  %107 = load float, ptr %37, align 4, !tbaa !7
  %108 = fmul contract float %106, %107
  %109 = fadd contract float %105, %108
  %110 = load float, ptr %38, align 4, !tbaa !7
  %111 = load float, ptr %39, align 4, !tbaa !7
  %112 = fmul contract float %110, %111
  %113 = fadd contract float %109, %112
  %114 = load float, ptr %40, align 4, !tbaa !7
  %115 = load float, ptr %41, align 4, !tbaa !7
  %116 = fmul contract float %114, %115
  %117 = fadd contract float %113, %116
  %118 = load float, ptr %42, align 4, !tbaa !7
  %119 = load float, ptr %43, align 4, !tbaa !7
  %120 = fmul contract float %118, %119
  %121 = fadd contract float %117, %120
  %122 = load float, ptr %44, align 4, !tbaa !7
  %123 = load float, ptr %45, align 4, !tbaa !7
  %124 = fmul contract float %122, %123
  %125 = fadd contract float %121, %124
  %126 = load float, ptr %46, align 4, !tbaa !7
  %127 = load float, ptr %47, align 4, !tbaa !7
  %128 = fmul contract float %126, %127
  %129 = fadd contract float %125, %128
  %130 = load float, ptr %48, align 4, !tbaa !7
  %131 = load float, ptr %49, align 4, !tbaa !7
  %132 = fmul contract float %130, %131
  %133 = fadd contract float %129, %132
  %134 = load float, ptr %50, align 4, !tbaa !7
  %135 = load float, ptr %51, align 4, !tbaa !7
  %136 = fmul contract float %134, %135
  %137 = fadd contract float %133, %136
  %138 = load float, ptr %52, align 4, !tbaa !7
  %139 = load float, ptr %53, align 4, !tbaa !7
  %140 = fmul contract float %138, %139
  %141 = fadd contract float %137, %140
  %142 = load float, ptr %54, align 4, !tbaa !7
  %143 = load float, ptr %55, align 4, !tbaa !7
  %144 = fmul contract float %142, %143
  %145 = fadd contract float %141, %144
  %146 = load float, ptr %56, align 4, !tbaa !7
  %147 = load float, ptr %57, align 4, !tbaa !7
  %148 = fmul contract float %146, %147
  %149 = fadd contract float %145, %148
  %150 = load float, ptr %58, align 4, !tbaa !7
  %151 = load float, ptr %59, align 4, !tbaa !7
  %152 = fmul contract float %150, %151
  %153 = fadd contract float %149, %152
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %154 = add nuw nsw i32 %66, 1
  %155 = icmp eq i32 %154, %18
  br i1 %155, label %60, label %65, !llvm.loop !9

156:                                              ; preds = %60
  %157 = mul nsw i32 %1, %11
  %158 = add nuw nsw i32 %157, %14
  %159 = zext nneg i32 %158 to i64
  %160 = getelementptr inbounds nuw float, ptr %5, i64 %159
  store float %61, ptr %160, align 4, !tbaa !7
  br label %161

161:                                              ; preds = %156, %60
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }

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
