; ModuleID = 'conv2d_direct.cu'
source_filename = "conv2d_direct.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite)
define dso_local ptx_kernel void @conv2d_direct(i32 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, ptr noalias noundef readonly captures(none) %8, ptr noalias noundef readonly captures(none) %9, ptr noalias noundef readonly captures(none) %10, ptr noalias noundef writeonly captures(none) %11) local_unnamed_addr #0 {
  %13 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %14 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %15 = mul nuw nsw i32 %13, %14
  %16 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %17 = add nuw nsw i32 %15, %16
  %18 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %19 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %20 = mul nuw nsw i32 %18, %19
  %21 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %22 = add nuw nsw i32 %20, %21
  %23 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.z()
  %24 = icmp slt i32 %17, %4
  %25 = icmp slt i32 %22, %3
  %26 = select i1 %24, i1 %25, i1 false
  br i1 %26, label %27, label %141

27:                                               ; preds = %12
  %28 = zext nneg i32 %23 to i64
  %29 = getelementptr inbounds nuw float, ptr %10, i64 %28
  %30 = load float, ptr %29, align 4, !tbaa !7
  %31 = icmp sgt i32 %0, 0
  br i1 %31, label %32, label %51

32:                                               ; preds = %27
  %33 = icmp sgt i32 %5, 0
  %34 = mul nsw i32 %6, %22
  %35 = sub nsw i32 %34, %7
  %36 = mul nsw i32 %6, %17
  %37 = sub nsw i32 %36, %7
  %38 = mul nuw nsw i32 %0, %23
  %39 = and i32 %5, 1
  %40 = icmp eq i32 %5, 1
  %41 = and i32 %5, 2147483646
  %42 = icmp eq i32 %39, 0
  %43 = icmp ne i32 %39, 0
  br label %44

44:                                               ; preds = %32, %60
  %45 = phi float [ %30, %32 ], [ %61, %60 ]
  %46 = phi i32 [ 0, %32 ], [ %62, %60 ]
  br i1 %33, label %47, label %60

47:                                               ; preds = %44
  %48 = mul nsw i32 %46, %1
  %49 = add nuw nsw i32 %46, %38
  %50 = mul nuw nsw i32 %49, %5
  br label %64

51:                                               ; preds = %60, %27
  %52 = phi float [ %30, %27 ], [ %61, %60 ]
  %53 = tail call contract float @llvm.maxnum.f32(float %52, float 0.000000e+00)
  %54 = mul nsw i32 %3, %23
  %55 = add nuw nsw i32 %54, %22
  %56 = mul nsw i32 %55, %4
  %57 = add nuw nsw i32 %56, %17
  %58 = zext nneg i32 %57 to i64
  %59 = getelementptr inbounds nuw float, ptr %11, i64 %58
  store float %53, ptr %59, align 4, !tbaa !7
  br label %141

60:                                               ; preds = %137, %44
  %61 = phi float [ %45, %44 ], [ %138, %137 ]
  %62 = add nuw nsw i32 %46, 1
  %63 = icmp eq i32 %62, %0
  br i1 %63, label %51, label %44, !llvm.loop !9

64:                                               ; preds = %47, %137
  %65 = phi float [ %45, %47 ], [ %138, %137 ]
  %66 = phi i32 [ 0, %47 ], [ %139, %137 ]
  %67 = add nsw i32 %66, %35
  %68 = icmp sgt i32 %67, -1
  %69 = icmp slt i32 %67, %1
  %70 = and i1 %68, %69
  br i1 %70, label %71, label %137

71:                                               ; preds = %64
  %72 = add nsw i32 %67, %48
  %73 = mul nsw i32 %72, %2
  %74 = add nuw nsw i32 %66, %50
  %75 = mul nuw nsw i32 %74, %5
  br i1 %40, label %119, label %76

76:                                               ; preds = %71, %113
  %77 = phi i32 [ %115, %113 ], [ 0, %71 ]
  %78 = phi float [ %114, %113 ], [ %65, %71 ]
  %79 = phi i32 [ %116, %113 ], [ 0, %71 ]
  %80 = add nsw i32 %77, %37
  %81 = icmp sgt i32 %80, -1
  %82 = icmp slt i32 %80, %2
  %83 = and i1 %81, %82
  br i1 %83, label %84, label %95

84:                                               ; preds = %76
  %85 = add nsw i32 %80, %73
  %86 = sext i32 %85 to i64
  %87 = getelementptr inbounds float, ptr %8, i64 %86
  %88 = load float, ptr %87, align 4, !tbaa !7
  %89 = add nuw nsw i32 %77, %75
  %90 = sext i32 %89 to i64
  %91 = getelementptr inbounds float, ptr %9, i64 %90
  %92 = load float, ptr %91, align 4, !tbaa !7
  %93 = fmul contract float %88, %92
  %94 = fadd contract float %78, %93
  br label %95

95:                                               ; preds = %76, %84
  %96 = phi float [ %94, %84 ], [ %78, %76 ]
  %97 = or disjoint i32 %77, 1
  %98 = add nsw i32 %97, %37
  %99 = icmp sgt i32 %98, -1
  %100 = icmp slt i32 %98, %2
  %101 = and i1 %99, %100
  br i1 %101, label %102, label %113

102:                                              ; preds = %95
  %103 = add nsw i32 %98, %73
  %104 = sext i32 %103 to i64
  %105 = getelementptr inbounds float, ptr %8, i64 %104
  %106 = load float, ptr %105, align 4, !tbaa !7
  %107 = add nuw nsw i32 %97, %75
  %108 = sext i32 %107 to i64
  %109 = getelementptr inbounds float, ptr %9, i64 %108
  %110 = load float, ptr %109, align 4, !tbaa !7
  %111 = fmul contract float %106, %110
  %112 = fadd contract float %96, %111
  br label %113

113:                                              ; preds = %102, %95
  %114 = phi float [ %112, %102 ], [ %96, %95 ]
  %115 = add nuw nsw i32 %77, 2
  %116 = add i32 %79, 2
  %117 = icmp eq i32 %116, %41
  br i1 %117, label %118, label %76, !llvm.loop !11

118:                                              ; preds = %113
  br i1 %42, label %137, label %119

119:                                              ; preds = %118, %71
  %120 = phi i32 [ 0, %71 ], [ %115, %118 ]
  %121 = phi float [ %65, %71 ], [ %114, %118 ]
  tail call void @llvm.assume(i1 %43)
  %122 = add nsw i32 %120, %37
  %123 = icmp sgt i32 %122, -1
  %124 = icmp slt i32 %122, %2
  %125 = and i1 %123, %124
  br i1 %125, label %126, label %137

126:                                              ; preds = %119
  %127 = add nsw i32 %122, %73
  %128 = sext i32 %127 to i64
  %129 = getelementptr inbounds float, ptr %8, i64 %128
  %130 = load float, ptr %129, align 4, !tbaa !7
  %131 = add nuw nsw i32 %120, %75
  %132 = sext i32 %131 to i64
  %133 = getelementptr inbounds float, ptr %9, i64 %132
  %134 = load float, ptr %133, align 4, !tbaa !7
  %135 = fmul contract float %130, %134
  %136 = fadd contract float %121, %135
  br label %137

137:                                              ; preds = %118, %126, %119, %64
  %138 = phi float [ %65, %64 ], [ %114, %118 ], [ %136, %126 ], [ %121, %119 ]
  %139 = add nuw nsw i32 %66, 1
  %140 = icmp eq i32 %139, %5
  br i1 %140, label %60, label %64, !llvm.loop !12

141:                                              ; preds = %12, %51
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

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.z() #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #3

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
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
!12 = distinct !{!12, !10}
