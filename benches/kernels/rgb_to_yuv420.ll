; ModuleID = 'rgb_to_yuv420.cu'
source_filename = "rgb_to_yuv420.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local ptx_kernel void @rgb_to_yuv420(i32 noundef %0, i32 noundef %1, i32 noundef %2, ptr noalias noundef readonly captures(none) %3, ptr noalias noundef writeonly captures(none) %4, ptr noalias noundef writeonly captures(none) %5, ptr noalias noundef writeonly captures(none) %6) local_unnamed_addr #0 {
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %10 = mul nuw nsw i32 %8, %9
  %11 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %12 = add nuw nsw i32 %10, %11
  %13 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %14 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %15 = mul nuw nsw i32 %13, %14
  %16 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %17 = add nuw nsw i32 %15, %16
  %18 = sdiv i32 %0, 2
  %19 = icmp slt i32 %12, %18
  %20 = sdiv i32 %1, 2
  %21 = icmp slt i32 %17, %20
  %22 = select i1 %19, i1 %21, i1 false
  br i1 %22, label %23, label %162

23:                                               ; preds = %7
  %24 = shl nuw nsw i32 %12, 1
  %25 = shl nuw nsw i32 %17, 1
  %26 = mul nuw nsw i32 %12, 6
  %27 = zext nneg i32 %26 to i64
  %28 = mul nsw i32 %25, %2
  %29 = sext i32 %28 to i64
  %30 = getelementptr inbounds i8, ptr %3, i64 %29
  %31 = mul nsw i32 %25, %0
  %32 = getelementptr inbounds nuw i8, ptr %30, i64 %27
  %33 = load i8, ptr %32, align 1, !tbaa !7
  %34 = zext i8 %33 to i32
  %35 = getelementptr inbounds nuw i8, ptr %32, i64 1
  %36 = load i8, ptr %35, align 1, !tbaa !7
  %37 = zext i8 %36 to i32
  %38 = getelementptr inbounds nuw i8, ptr %32, i64 2
  %39 = load i8, ptr %38, align 1, !tbaa !7
  %40 = zext i8 %39 to i32
  %41 = mul nuw nsw i32 %34, 66
  %42 = mul nuw nsw i32 %37, 129
  %43 = mul nuw nsw i32 %40, 25
  %44 = add nuw nsw i32 %41, 128
  %45 = add nuw nsw i32 %44, %42
  %46 = add nuw nsw i32 %45, %43
  %47 = lshr i32 %46, 8
  %48 = trunc nuw i32 %47 to i8
  %49 = add nuw i8 %48, 16
  %50 = add nsw i32 %24, %31
  %51 = sext i32 %50 to i64
  %52 = getelementptr inbounds i8, ptr %4, i64 %51
  store i8 %49, ptr %52, align 1, !tbaa !7
  %53 = or disjoint i32 %24, 1
  %54 = mul nuw nsw i32 %53, 3
  %55 = zext nneg i32 %54 to i64
  %56 = getelementptr inbounds nuw i8, ptr %30, i64 %55
  %57 = load i8, ptr %56, align 1, !tbaa !7
  %58 = zext i8 %57 to i32
  %59 = getelementptr inbounds nuw i8, ptr %56, i64 1
  %60 = load i8, ptr %59, align 1, !tbaa !7
  %61 = zext i8 %60 to i32
  %62 = getelementptr inbounds nuw i8, ptr %56, i64 2
  %63 = load i8, ptr %62, align 1, !tbaa !7
  %64 = zext i8 %63 to i32
  %65 = mul nuw nsw i32 %58, 66
  %66 = mul nuw nsw i32 %61, 129
  %67 = mul nuw nsw i32 %64, 25
  %68 = add nuw nsw i32 %65, 128
  %69 = add nuw nsw i32 %68, %66
  %70 = add nuw nsw i32 %69, %67
  %71 = lshr i32 %70, 8
  %72 = trunc nuw i32 %71 to i8
  %73 = add nuw i8 %72, 16
  %74 = add nsw i32 %53, %31
  %75 = sext i32 %74 to i64
  %76 = getelementptr inbounds i8, ptr %4, i64 %75
  store i8 %73, ptr %76, align 1, !tbaa !7
  %77 = add nuw nsw i32 %34, %58
  %78 = add nuw nsw i32 %37, %61
  %79 = add nuw nsw i32 %40, %64
  %80 = or disjoint i32 %25, 1
  %81 = mul nsw i32 %80, %2
  %82 = sext i32 %81 to i64
  %83 = getelementptr inbounds i8, ptr %3, i64 %82
  %84 = mul nsw i32 %80, %0
  %85 = getelementptr inbounds nuw i8, ptr %83, i64 %27
  %86 = load i8, ptr %85, align 1, !tbaa !7
  %87 = zext i8 %86 to i32
  %88 = getelementptr inbounds nuw i8, ptr %85, i64 1
  %89 = load i8, ptr %88, align 1, !tbaa !7
  %90 = zext i8 %89 to i32
  %91 = getelementptr inbounds nuw i8, ptr %85, i64 2
  %92 = load i8, ptr %91, align 1, !tbaa !7
  %93 = zext i8 %92 to i32
  %94 = mul nuw nsw i32 %87, 66
  %95 = mul nuw nsw i32 %90, 129
  %96 = mul nuw nsw i32 %93, 25
  %97 = add nuw nsw i32 %94, 128
  %98 = add nuw nsw i32 %97, %95
  %99 = add nuw nsw i32 %98, %96
  %100 = lshr i32 %99, 8
  %101 = trunc nuw i32 %100 to i8
  %102 = add nuw i8 %101, 16
  %103 = add nsw i32 %24, %84
  %104 = sext i32 %103 to i64
  %105 = getelementptr inbounds i8, ptr %4, i64 %104
  store i8 %102, ptr %105, align 1, !tbaa !7
  %106 = add nuw nsw i32 %77, %87
  %107 = add nuw nsw i32 %78, %90
  %108 = add nuw nsw i32 %79, %93
  %109 = getelementptr inbounds nuw i8, ptr %83, i64 %55
  %110 = load i8, ptr %109, align 1, !tbaa !7
  %111 = zext i8 %110 to i32
  %112 = getelementptr inbounds nuw i8, ptr %109, i64 1
  %113 = load i8, ptr %112, align 1, !tbaa !7
  %114 = zext i8 %113 to i32
  %115 = getelementptr inbounds nuw i8, ptr %109, i64 2
  %116 = load i8, ptr %115, align 1, !tbaa !7
  %117 = zext i8 %116 to i32
  %118 = mul nuw nsw i32 %111, 66
  %119 = mul nuw nsw i32 %114, 129
  %120 = mul nuw nsw i32 %117, 25
  %121 = add nuw nsw i32 %118, 128
  %122 = add nuw nsw i32 %121, %119
  %123 = add nuw nsw i32 %122, %120
  %124 = lshr i32 %123, 8
  %125 = trunc nuw i32 %124 to i8
  %126 = add nuw i8 %125, 16
  %127 = add nsw i32 %53, %84
  %128 = sext i32 %127 to i64
  %129 = getelementptr inbounds i8, ptr %4, i64 %128
  store i8 %126, ptr %129, align 1, !tbaa !7
  %130 = add nuw nsw i32 %106, %111
  %131 = add nuw nsw i32 %107, %114
  %132 = add nuw nsw i32 %108, %117
  %133 = add nuw nsw i32 %130, 2
  %134 = lshr i32 %133, 2
  %135 = add nuw nsw i32 %131, 2
  %136 = lshr i32 %135, 2
  %137 = add nuw nsw i32 %132, 2
  %138 = lshr i32 %137, 2
  %139 = mul nuw nsw i32 %134, 65498
  %140 = mul nuw nsw i32 %136, 65462
  %141 = mul nuw nsw i32 %138, 112
  %142 = add nuw nsw i32 %141, 128
  %143 = add nuw nsw i32 %142, %140
  %144 = add nuw nsw i32 %143, %139
  %145 = lshr i32 %144, 8
  %146 = trunc i32 %145 to i8
  %147 = xor i8 %146, -128
  %148 = mul nsw i32 %18, %17
  %149 = add nuw nsw i32 %148, %12
  %150 = zext nneg i32 %149 to i64
  %151 = getelementptr inbounds nuw i8, ptr %5, i64 %150
  store i8 %147, ptr %151, align 1, !tbaa !7
  %152 = mul nuw nsw i32 %134, 112
  %153 = mul nuw nsw i32 %136, 65442
  %154 = mul nuw nsw i32 %138, 65518
  %155 = add nuw nsw i32 %154, 128
  %156 = add nuw nsw i32 %155, %153
  %157 = add nuw nsw i32 %156, %152
  %158 = lshr i32 %157, 8
  %159 = trunc i32 %158 to i8
  %160 = xor i8 %159, -128
  %161 = getelementptr inbounds nuw i8, ptr %6, i64 %150
  store i8 %160, ptr %161, align 1, !tbaa !7
  br label %162

162:                                              ; preds = %7, %23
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
!7 = !{!5, !5, i64 0}
