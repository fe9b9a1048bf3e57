; ModuleID = 'xxhash64_rows.cu'
source_filename = "xxhash64_rows.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite)
define dso_local ptx_kernel void @xxhash64_rows(i32 noundef %0, i32 noundef %1, i64 noundef %2, ptr noalias noundef readonly captures(none) %3, ptr noalias noundef writeonly captures(none) %4) local_unnamed_addr #0 {
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul nuw nsw i32 %6, %7
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add nuw nsw i32 %8, %9
  %11 = icmp slt i32 %10, %0
  br i1 %11, label %12, label %123

12:                                               ; preds = %5
  %13 = mul nsw i32 %1, %10
  %14 = sext i32 %13 to i64
  %15 = getelementptr inbounds i64, ptr %3, i64 %14
  %16 = add i64 %2, 2870177450012600261
  %17 = icmp sgt i32 %1, 3
  br i1 %17, label %18, label %89

18:                                               ; preds = %12
  %19 = add i64 %2, 6983438078262162902
  %20 = add i64 %2, -4417276706812531889
  %21 = add i64 %2, 7046029288634856825
  br label %22

22:                                               ; preds = %18, %22
  %23 = phi i32 [ 4, %18 ], [ %54, %22 ]
  %24 = phi i64 [ %21, %18 ], [ %53, %22 ]
  %25 = phi i64 [ %2, %18 ], [ %47, %22 ]
  %26 = phi i64 [ %20, %18 ], [ %41, %22 ]
  %27 = phi i64 [ %19, %18 ], [ %35, %22 ]
  %28 = phi i32 [ 0, %18 ], [ %23, %22 ]
  %29 = zext nneg i32 %28 to i64
  %30 = getelementptr inbounds nuw i64, ptr %15, i64 %29
  %31 = load i64, ptr %30, align 8, !tbaa !7
  %32 = mul i64 %31, -4417276706812531889
  %33 = add i64 %32, %27
  %34 = tail call i64 @llvm.fshl.i64(i64 %33, i64 %33, i64 31)
  %35 = mul i64 %34, -7046029288634856825
  %36 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %37 = load i64, ptr %36, align 8, !tbaa !7
  %38 = mul i64 %37, -4417276706812531889
  %39 = add i64 %38, %26
  %40 = tail call i64 @llvm.fshl.i64(i64 %39, i64 %39, i64 31)
  %41 = mul i64 %40, -7046029288634856825
  %42 = getelementptr inbounds nuw i8, ptr %30, i64 16
  %43 = load i64, ptr %42, align 8, !tbaa !7
  %44 = mul i64 %43, -4417276706812531889
  %45 = add i64 %44, %25
  %46 = tail call i64 @llvm.fshl.i64(i64 %45, i64 %45, i64 31)
  %47 = mul i64 %46, -7046029288634856825
  %48 = getelementptr inbounds nuw i8, ptr %30, i64 24
  %49 = load i64, ptr %48, align 8, !tbaa !7
  %50 = mul i64 %49, -4417276706812531889
  %51 = add i64 %50, %24
  %52 = tail call i64 @llvm.fshl.i64(i64 %51, i64 %51, i64 31)
  %53 = mul i64 %52, -7046029288634856825
  %54 = add nuw nsw i32 %23, 4
  %55 = icmp sgt i32 %54, %1
  br i1 %55, label %56, label %22, !llvm.loop !9

56:                                               ; preds = %22
  %57 = and i32 %1, 2147483644
  %58 = tail call i64 @llvm.fshl.i64(i64 %35, i64 %35, i64 1)
  %59 = tail call i64 @llvm.fshl.i64(i64 %41, i64 %41, i64 7)
  %60 = add i64 %59, %58
  %61 = tail call i64 @llvm.fshl.i64(i64 %47, i64 %47, i64 12)
  %62 = add i64 %60, %61
  %63 = tail call i64 @llvm.fshl.i64(i64 %53, i64 %53, i64 18)
  %64 = add i64 %62, %63
  %65 = mul i64 %34, -2381459717836149591
  %66 = tail call i64 @llvm.fshl.i64(i64 %65, i64 %65, i64 31)
  %67 = mul i64 %66, -7046029288634856825
  %68 = xor i64 %64, %67
  %69 = mul i64 %68, -7046029288634856825
  %70 = add i64 %69, -8796714831421723037
  %71 = mul i64 %40, -2381459717836149591
  %72 = tail call i64 @llvm.fshl.i64(i64 %71, i64 %71, i64 31)
  %73 = mul i64 %72, -7046029288634856825
  %74 = xor i64 %70, %73
  %75 = mul i64 %74, -7046029288634856825
  %76 = add i64 %75, -8796714831421723037
  %77 = mul i64 %46, -2381459717836149591
  %78 = tail call i64 @llvm.fshl.i64(i64 %77, i64 %77, i64 31)
  %79 = mul i64 %78, -7046029288634856825
  %80 = xor i64 %76, %79
  %81 = mul i64 %80, -7046029288634856825
  %82 = add i64 %81, -8796714831421723037
  %83 = mul i64 %52, -2381459717836149591
  %84 = tail call i64 @llvm.fshl.i64(i64 %83, i64 %83, i64 31)
  %85 = mul i64 %84, -7046029288634856825
  %86 = xor i64 %82, %85
  %87 = mul i64 %86, -7046029288634856825
  %88 = add i64 %87, -8796714831421723037
  br label %89

89:                                               ; preds = %56, %12
  %90 = phi i32 [ %57, %56 ], [ 0, %12 ]
  %91 = phi i64 [ %88, %56 ], [ %16, %12 ]
  %92 = sext i32 %1 to i64
  %93 = shl nsw i64 %92, 3
  %94 = add i64 %91, %93
  %95 = icmp slt i32 %90, %1
  br i1 %95, label %96, label %111

96:                                               ; preds = %89, %96
  %97 = phi i64 [ %108, %96 ], [ %94, %89 ]
  %98 = phi i32 [ %109, %96 ], [ %90, %89 ]
  %99 = zext nneg i32 %98 to i64
  %100 = getelementptr inbounds nuw i64, ptr %15, i64 %99
  %101 = load i64, ptr %100, align 8, !tbaa !7
  %102 = mul i64 %101, -4417276706812531889
  %103 = tail call i64 @llvm.fshl.i64(i64 %102, i64 %102, i64 31)
  %104 = mul i64 %103, -7046029288634856825
  %105 = xor i64 %104, %97
  %106 = tail call i64 @llvm.fshl.i64(i64 %105, i64 %105, i64 27)
  %107 = mul i64 %106, -7046029288634856825
  %108 = add i64 %107, -8796714831421723037
  %109 = add nuw nsw i32 %98, 1
  %110 = icmp eq i32 %109, %1
  br i1 %110, label %111, label %96, !llvm.loop !11

111:                                              ; preds = %96, %89
  %112 = phi i64 [ %94, %89 ], [ %108, %96 ]
  %113 = lshr i64 %112, 33
  %114 = xor i64 %113, %112
  %115 = mul i64 %114, -4417276706812531889
  %116 = lshr i64 %115, 29
  %117 = xor i64 %116, %115
  %118 = mul i64 %117, 1609587929392839161
  %119 = lshr i64 %118, 32
  %120 = xor i64 %119, %118
  %121 = zext nneg i32 %10 to i64
  %122 = getelementptr inbounds nuw i64, ptr %4, i64 %121
  store i64 %120, ptr %122, align 8, !tbaa !7
  br label %123

123:                                              ; preds = %5, %111
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.fshl.i64(i64, i64, i64) #2

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = !{!"long long", !5, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
