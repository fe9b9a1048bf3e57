; ModuleID = 'fdtd3d_efield.cu'
source_filename = "fdtd3d_efield.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local ptx_kernel void @fdtd3d_efield(i32 noundef %0, i32 noundef %1, i32 noundef %2, float noundef %3, float noundef %4, float noundef %5, ptr noundef readonly captures(none) %6, ptr noundef readonly captures(none) %7, ptr noundef readonly captures(none) %8, ptr noundef readonly captures(none) %9, ptr noundef readonly captures(none) %10, ptr noundef captures(none) %11, ptr noundef captures(none) %12, ptr noundef captures(none) %13) local_unnamed_addr #0 {
  %15 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %16 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %17 = mul nuw nsw i32 %15, %16
  %18 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %19 = add nuw nsw i32 %17, %18
  %20 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %21 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %22 = mul nuw nsw i32 %20, %21
  %23 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %24 = add nuw nsw i32 %22, %23
  %25 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.z()
  %26 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.z()
  %27 = mul nuw nsw i32 %25, %26
  %28 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.z()
  %29 = add nuw nsw i32 %27, %28
  %30 = icmp slt i32 %19, %0
  %31 = icmp slt i32 %24, %1
  %32 = select i1 %30, i1 %31, i1 false
  %33 = icmp slt i32 %29, %2
  %34 = select i1 %32, i1 %33, i1 false
  br i1 %34, label %35, label %129

35:                                               ; preds = %14
  %36 = mul nsw i32 %1, %0
  %37 = mul nsw i32 %36, %29
  %38 = mul nsw i32 %24, %0
  %39 = add nuw nsw i32 %38, %19
  %40 = add nuw nsw i32 %39, %37
  %41 = icmp ne i32 %24, 0
  %42 = icmp ne i32 %29, 0
  %43 = select i1 %41, i1 %42, i1 false
  br i1 %43, label %44, label %72

44:                                               ; preds = %35
  %45 = zext nneg i32 %40 to i64
  %46 = getelementptr inbounds nuw float, ptr %6, i64 %45
  %47 = load float, ptr %46, align 4, !tbaa !7
  %48 = getelementptr inbounds nuw float, ptr %11, i64 %45
  %49 = load float, ptr %48, align 4, !tbaa !7
  %50 = fmul contract float %47, %49
  %51 = getelementptr inbounds nuw float, ptr %7, i64 %45
  %52 = load float, ptr %51, align 4, !tbaa !7
  %53 = getelementptr inbounds nuw float, ptr %10, i64 %45
  %54 = load float, ptr %53, align 4, !tbaa !7
  %55 = sub nsw i32 %40, %0
  %56 = sext i32 %55 to i64
  %57 = getelementptr inbounds float, ptr %10, i64 %56
  %58 = load float, ptr %57, align 4, !tbaa !7
  %59 = fsub contract float %54, %58
  %60 = fmul contract float %4, %59
  %61 = getelementptr inbounds nuw float, ptr %9, i64 %45
  %62 = load float, ptr %61, align 4, !tbaa !7
  %63 = sub nsw i32 %40, %36
  %64 = sext i32 %63 to i64
  %65 = getelementptr inbounds float, ptr %9, i64 %64
  %66 = load float, ptr %65, align 4, !tbaa !7
  %67 = fsub contract float %62, %66
  %68 = fmul contract float %5, %67
  %69 = fsub contract float %60, %68
  %70 = fmul contract float %52, %69
  %71 = fadd contract float %50, %70
  store float %71, ptr %48, align 4, !tbaa !7
  br label %72

72:                                               ; preds = %44, %35
  %73 = icmp ne i32 %19, 0
  %74 = select i1 %73, i1 %42, i1 false
  br i1 %74, label %75, label %101

75:                                               ; preds = %72
  %76 = zext nneg i32 %40 to i64
  %77 = getelementptr inbounds nuw float, ptr %6, i64 %76
  %78 = load float, ptr %77, align 4, !tbaa !7
  %79 = getelementptr inbounds nuw float, ptr %12, i64 %76
  %80 = load float, ptr %79, align 4, !tbaa !7
  %81 = fmul contract float %78, %80
  %82 = getelementptr inbounds nuw float, ptr %7, i64 %76
  %83 = load float, ptr %82, align 4, !tbaa !7
  %84 = getelementptr inbounds nuw float, ptr %8, i64 %76
  %85 = load float, ptr %84, align 4, !tbaa !7
  %86 = sub nsw i32 %40, %36
  %87 = sext i32 %86 to i64
  %88 = getelementptr inbounds float, ptr %8, i64 %87
  %89 = load float, ptr %88, align 4, !tbaa !7
  %90 = fsub contract float %85, %89
  %91 = fmul contract float %5, %90
  %92 = getelementptr float, ptr %10, i64 %76
  %93 = load float, ptr %92, align 4, !tbaa !7
  %94 = getelementptr i8, ptr %92, i64 -4
  %95 = load float, ptr %94, align 4, !tbaa !7
  %96 = fsub contract float %93, %95
  %97 = fmul contract float %3, %96
  %98 = fsub contract float %91, %97
  %99 = fmul contract float %83, %98
  %100 = fadd contract float %81, %99
  store float %100, ptr %79, align 4, !tbaa !7
  br label %101

101:                                              ; preds = %75, %72
  %102 = and i1 %73, %41
  br i1 %102, label %103, label %129

103:                                              ; preds = %101
  %104 = zext nneg i32 %40 to i64
  %105 = getelementptr inbounds nuw float, ptr %6, i64 %104
  %106 = load float, ptr %105, align 4, !tbaa !7
  %107 = getelementptr inbounds nuw float, ptr %13, i64 %104
  %108 = load float, ptr %107, align 4, !tbaa !7
  %109 = fmul contract float %106, %108
  %110 = getelementptr inbounds nuw float, ptr %7, i64 %104
  %111 = load float, ptr %110, align 4, !tbaa !7
  %112 = getelementptr float, ptr %9, i64 %104
  %113 = load float, ptr %112, align 4, !tbaa !7
  %114 = getelementptr i8, ptr %112, i64 -4
  %115 = load float, ptr %114, align 4, !tbaa !7
  %116 = fsub contract float %113, %115
  %117 = fmul contract float %3, %116
  %118 = getelementptr inbounds nuw float, ptr %8, i64 %104
  %119 = load float, ptr %118, align 4, !tbaa !7
  %120 = sub nsw i32 %40, %0
  %121 = sext i32 %120 to i64
  %122 = getelementptr inbounds float, ptr %8, i64 %121
  %123 = load float, ptr %122, align 4, !tbaa !7
  %124 = fsub contract float %119, %123
  %125 = fmul contract float %4, %124
  %126 = fsub contract float %117, %125
  %127 = fmul contract float %111, %126
  %128 = fadd contract float %109, %127
  store float %128, ptr %107, align 4, !tbaa !7
  br label %129

129:                                              ; preds = %101, %103, %14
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

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 65) i32 @llvm.nvvm.read.ptx.sreg.ntid.z() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 64) i32 @llvm.nvvm.read.ptx.sreg.tid.z() #1

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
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
