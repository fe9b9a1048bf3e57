; ModuleID = 'lennard_jones.cu'
source_filename = "lennard_jones.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite)
define dso_local ptx_kernel void @lennard_jones(i32 noundef %0, double noundef %1, double noundef %2, ptr noalias noundef readonly captures(none) %3, ptr noalias noundef readonly captures(none) %4, ptr noalias noundef readonly captures(none) %5, ptr noalias noundef writeonly captures(none) %6, ptr noalias noundef writeonly captures(none) %7) local_unnamed_addr #0 {
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %11 = mul nuw nsw i32 %9, %10
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %13 = add nuw nsw i32 %11, %12
  %14 = icmp slt i32 %13, %0
  br i1 %14, label %15, label %132

15:                                               ; preds = %8
  %16 = fmul contract double %2, %2
  %17 = fmul contract double %16, %16
  %18 = fmul contract double %16, %17
  %19 = fdiv contract double 1.000000e+00, %18
  %20 = fmul contract double %19, 4.000000e+00
  %21 = fadd contract double %19, -1.000000e+00
  %22 = fmul contract double %20, %21
  %23 = fmul contract double %19, 2.400000e+01
  %24 = fmul contract double %19, 2.000000e+00
  %25 = fadd contract double %24, -1.000000e+00
  %26 = fmul contract double %23, %25
  %27 = fdiv contract double %26, %2
  %28 = zext nneg i32 %13 to i64
  %29 = getelementptr inbounds nuw double, ptr %3, i64 %28
  %30 = fmul contract double %1, 5.000000e-01
  %31 = fmul contract double %1, -5.000000e-01
  %32 = getelementptr inbounds nuw double, ptr %4, i64 %28
  %33 = getelementptr inbounds nuw double, ptr %5, i64 %28
  br label %45

34:                                               ; preds = %125
  %35 = getelementptr inbounds nuw double, ptr %6, i64 %28
  store double %129, ptr %35, align 8, !tbaa !7
  %36 = add nuw nsw i32 %0, %13
  %37 = zext nneg i32 %36 to i64
  %38 = getelementptr inbounds nuw double, ptr %6, i64 %37
  store double %128, ptr %38, align 8, !tbaa !7
  %39 = shl nuw nsw i32 %0, 1
  %40 = add nuw nsw i32 %39, %13
  %41 = zext nneg i32 %40 to i64
  %42 = getelementptr inbounds nuw double, ptr %6, i64 %41
  store double %127, ptr %42, align 8, !tbaa !7
  %43 = fmul contract double %126, 5.000000e-01
  %44 = getelementptr inbounds nuw double, ptr %7, i64 %28
  store double %43, ptr %44, align 8, !tbaa !7
  br label %132

45:                                               ; preds = %15, %125
  %46 = phi double [ 0.000000e+00, %15 ], [ %129, %125 ]
  %47 = phi double [ 0.000000e+00, %15 ], [ %128, %125 ]
  %48 = phi double [ 0.000000e+00, %15 ], [ %127, %125 ]
  %49 = phi double [ 0.000000e+00, %15 ], [ %126, %125 ]
  %50 = phi i32 [ 0, %15 ], [ %130, %125 ]
  %51 = icmp eq i32 %50, %13
  br i1 %51, label %125, label %52

52:                                               ; preds = %45
  %53 = load double, ptr %29, align 8, !tbaa !7
  %54 = zext nneg i32 %50 to i64
  %55 = getelementptr inbounds nuw double, ptr %3, i64 %54
  %56 = load double, ptr %55, align 8, !tbaa !7
  %57 = fsub contract double %53, %56
  %58 = fcmp contract ogt double %57, %30
  br i1 %58, label %59, label %61

59:                                               ; preds = %52
  %60 = fsub contract double %57, %1
  br label %65

61:                                               ; preds = %52
  %62 = fcmp contract olt double %57, %31
  br i1 %62, label %63, label %65

63:                                               ; preds = %61
  %64 = fadd contract double %1, %57
  br label %65

65:                                               ; preds = %59, %61, %63
  %66 = phi double [ %60, %59 ], [ %64, %63 ], [ %57, %61 ]
  %67 = load double, ptr %32, align 8, !tbaa !7
  %68 = getelementptr inbounds nuw double, ptr %4, i64 %54
  %69 = load double, ptr %68, align 8, !tbaa !7
  %70 = fsub contract double %67, %69
  %71 = fcmp contract ogt double %70, %30
  br i1 %71, label %72, label %74

72:                                               ; preds = %65
  %73 = fsub contract double %70, %1
  br label %78

74:                                               ; preds = %65
  %75 = fcmp contract olt double %70, %31
  br i1 %75, label %76, label %78

76:                                               ; preds = %74
  %77 = fadd contract double %1, %70
  br label %78

78:                                               ; preds = %72, %74, %76
  %79 = phi double [ %73, %72 ], [ %77, %76 ], [ %70, %74 ]
  %80 = load double, ptr %33, align 8, !tbaa !7
  %81 = getelementptr inbounds nuw double, ptr %5, i64 %54
  %82 = load double, ptr %81, align 8, !tbaa !7
  %83 = fsub contract double %80, %82
  %84 = fcmp contract ogt double %83, %30
  br i1 %84, label %85, label %87

85:                                               ; preds = %78
  %86 = fsub contract double %83, %1
  br label %91

87:                                               ; preds = %78
  %88 = fcmp contract olt double %83, %31
  br i1 %88, label %89, label %91

89:                                               ; preds = %87
  %90 = fadd contract double %1, %83
  br label %91

91:                                               ; preds = %85, %87, %89
  %92 = phi double [ %86, %85 ], [ %90, %89 ], [ %83, %87 ]
  %93 = fmul contract double %66, %66
  %94 = fmul contract double %79, %79
  %95 = fadd contract double %93, %94
  %96 = fmul contract double %92, %92
  %97 = fadd contract double %95, %96
  %98 = fcmp contract olt double %97, %16
  br i1 %98, label %99, label %125

99:                                               ; preds = %91
  %100 = tail call contract double @llvm.sqrt.f64(double %97)
  %101 = fdiv contract double 1.000000e+00, %97
  %102 = fmul contract double %101, %101
  %103 = fmul contract double %101, %102
  %104 = fmul contract double %103, 2.400000e+01
  %105 = fmul contract double %103, 2.000000e+00
  %106 = fadd contract double %105, -1.000000e+00
  %107 = fmul contract double %104, %106
  %108 = fmul contract double %27, %100
  %109 = fsub contract double %107, %108
  %110 = fmul contract double %101, %109
  %111 = fmul contract double %66, %110
  %112 = fadd contract double %46, %111
  %113 = fmul contract double %79, %110
  %114 = fadd contract double %47, %113
  %115 = fmul contract double %92, %110
  %116 = fadd contract double %48, %115
  %117 = fmul contract double %103, 4.000000e+00
  %118 = fadd contract double %103, -1.000000e+00
  %119 = fmul contract double %117, %118
  %120 = fsub contract double %119, %22
  %121 = fsub contract double %100, %2
  %122 = fmul contract double %27, %121
  %123 = fadd contract double %122, %120
  %124 = fadd contract double %49, %123
  br label %125

125:                                              ; preds = %91, %99, %45
  %126 = phi double [ %49, %45 ], [ %124, %99 ], [ %49, %91 ]
  %127 = phi double [ %48, %45 ], [ %116, %99 ], [ %48, %91 ]
  %128 = phi double [ %47, %45 ], [ %114, %99 ], [ %47, %91 ]
  %129 = phi double [ %46, %45 ], [ %112, %99 ], [ %46, %91 ]
  %130 = add nuw nsw i32 %50, 1
  %131 = icmp eq i32 %130, %0
  br i1 %131, label %34, label %45, !llvm.loop !9

132:                                              ; preds = %8, %34
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #2

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = !{!"double", !5, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
