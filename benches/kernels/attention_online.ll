; ModuleID = 'attention_online.cu'
source_filename = "attention_online.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite)
define dso_local ptx_kernel void @attention_online(i32 noundef %0, float noundef %1, ptr noalias noundef readonly captures(none) %2, ptr noalias noundef readonly captures(none) %3, ptr noalias noundef readonly captures(none) %4, ptr noalias noundef writeonly captures(none) %5) local_unnamed_addr #0 {
  %7 = alloca [16 x float], align 4
  %8 = alloca [16 x float], align 4
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %11 = mul nuw nsw i32 %9, %10
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %13 = add nuw i32 %11, %12
  %14 = icmp slt i32 %13, %0
  br i1 %14, label %15, label %205

15:                                               ; preds = %6
  %16 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %17 = mul nsw i32 %0, %16
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #5
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #5
  %18 = add i32 %17, %13
  %19 = shl i32 %18, 4
  br label %20

20:                                               ; preds = %20, %15
  %21 = phi i32 [ 0, %15 ], [ %39, %20 ]
  %22 = add nuw nsw i32 %21, %19
  %23 = sext i32 %22 to i64
  %24 = getelementptr inbounds float, ptr %2, i64 %23
  %25 = load float, ptr %24, align 4, !tbaa !7
  %26 = fmul contract float %1, %25
  %27 = zext nneg i32 %21 to i64
  %28 = getelementptr inbounds nuw float, ptr %7, i64 %27
  store float %26, ptr %28, align 4, !tbaa !7
  %29 = getelementptr inbounds nuw float, ptr %8, i64 %27
  store float 0.000000e+00, ptr %29, align 4, !tbaa !7
  %30 = or disjoint i32 %21, 1
  %31 = add nuw nsw i32 %30, %19
  %32 = sext i32 %31 to i64
  %33 = getelementptr inbounds float, ptr %2, i64 %32
  %34 = load float, ptr %33, align 4, !tbaa !7
  %35 = fmul contract float %1, %34
  %36 = zext nneg i32 %30 to i64
  %37 = getelementptr inbounds nuw float, ptr %7, i64 %36
  store float %35, ptr %37, align 4, !tbaa !7
  %38 = getelementptr inbounds nuw float, ptr %8, i64 %36
  store float 0.000000e+00, ptr %38, align 4, !tbaa !7
  %39 = add nuw nsw i32 %21, 2
  %40 = icmp eq i32 %39, 16
  br i1 %40, label %41, label %20, !llvm.loop !9

41:                                               ; preds = %20, %175
  %42 = phi float [ %144, %175 ], [ 0xC6293E5940000000, %20 ]
  %43 = phi float [ %177, %175 ], [ 0.000000e+00, %20 ]
  %44 = phi i32 [ %178, %175 ], [ 0, %20 ]
  %45 = add i32 %44, %17
  %46 = shl i32 %45, 4
  br label %151

47:                                               ; preds = %175
  %48 = fdiv contract float 1.000000e+00, %177
  %49 = load float, ptr %8, align 4, !tbaa !7
  %50 = fmul contract float %48, %49
  %51 = sext i32 %19 to i64
  %52 = getelementptr inbounds float, ptr %5, i64 %51
  store float %50, ptr %52, align 4, !tbaa !7
  %53 = getelementptr inbounds nuw i8, ptr %8, i64 4
  %54 = load float, ptr %53, align 4, !tbaa !7
  %55 = fmul contract float %48, %54
  %56 = sext i32 %19 to i64
  %57 = getelementptr float, ptr %5, i64 %56
  %58 = getelementptr i8, ptr %57, i64 4
  store float %55, ptr %58, align 4, !tbaa !7
  %59 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %60 = load float, ptr %59, align 4, !tbaa !7
  %61 = fmul contract float %48, %60
  %62 = sext i32 %19 to i64
  %63 = getelementptr float, ptr %5, i64 %62
  %64 = getelementptr i8, ptr %63, i64 8
  store float %61, ptr %64, align 4, !tbaa !7
  %65 = getelementptr inbounds nuw i8, ptr %8, i64 12
  %66 = load float, ptr %65, align 4, !tbaa !7
  %67 = fmul contract float %48, %66
  %68 = sext i32 %19 to i64
  %69 = getelementptr float, ptr %5, i64 %68
  %70 = getelementptr i8, ptr %69, i64 12
  store float %67, ptr %70, align 4, !tbaa !7
  %71 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %72 = load float, ptr %71, align 4, !tbaa !7
  %73 = fmul contract float %48, %72
  %74 = sext i32 %19 to i64
  %75 = getelementptr float, ptr %5, i64 %74
  %76 = getelementptr i8, ptr %75, i64 16
  store float %73, ptr %76, align 4, !tbaa !7
  %77 = getelementptr inbounds nuw i8, ptr %8, i64 20
  %78 = load float, ptr %77, align 4, !tbaa !7
  %79 = fmul contract float %48, %78
  %80 = sext i32 %19 to i64
  %81 = getelementptr float, ptr %5, i64 %80
  %82 = getelementptr i8, ptr %81, i64 20
  store float %79, ptr %82, align 4, !tbaa !7
  %83 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %84 = load float, ptr %83, align 4, !tbaa !7
  %85 = fmul contract float %48, %84
  %86 = sext i32 %19 to i64
  %87 = getelementptr float, ptr %5, i64 %86
  %88 = getelementptr i8, ptr %87, i64 24
  store float %85, ptr %88, align 4, !tbaa !7
  %89 = getelementptr inbounds nuw i8, ptr %8, i64 28
  %90 = load float, ptr %89, align 4, !tbaa !7
  %91 = fmul contract float %48, %90
  %92 = sext i32 %19 to i64
  %93 = getelementptr float, ptr %5, i64 %92
  %94 = getelementptr i8, ptr %93, i64 28
  store float %91, ptr %94, align 4, !tbaa !7
  %95 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %96 = load float, ptr %95, align 4, !tbaa !7
  %97 = fmul contract float %48, %96
  %98 = sext i32 %19 to i64
  %99 = getelementptr float, ptr %5, i64 %98
  %100 = getelementptr i8, ptr %99, i64 32
  store float %97, ptr %100, align 4, !tbaa !7
  %101 = getelementptr inbounds nuw i8, ptr %8, i64 36
  %102 = load float, ptr %101, align 4, !tbaa !7
  %103 = fmul contract float %48, %102
  %104 = sext i32 %19 to i64
  %105 = getelementptr float, ptr %5, i64 %104
  %106 = getelementptr i8, ptr %105, i64 36
  store float %103, ptr %106, align 4, !tbaa !7
  %107 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %108 = load float, ptr %107, align 4, !tbaa !7
  %109 = fmul contract float %48, %108
  %110 = sext i32 %19 to i64
  %111 = getelementptr float, ptr %5, i64 %110
  %112 = getelementptr i8, ptr %111, i64 40
  store float %109, ptr %112, align 4, !tbaa !7
  %113 = getelementptr inbounds nuw i8, ptr %8, i64 44
  %114 = load float, ptr %113, align 4, !tbaa !7
  %115 = fmul contract float %48, %114
  %116 = sext i32 %19 to i64
  %117 = getelementptr float, ptr %5, i64 %116
  %118 = getelementptr i8, ptr %117, i64 44
  store float %115, ptr %118, align 4, !tbaa !7
  %119 = getelementptr inbounds nuw i8, ptr %8, i64 48
  %120 = load float, ptr %119, align 4, !tbaa !7
  %121 = fmul contract float %48, %120
  %122 = sext i32 %19 to i64
  %123 = getelementptr float, ptr %5, i64 %122
  %124 = getelementptr i8, ptr %123, i64 48
  store float %121, ptr %124, align 4, !tbaa !7
  %125 = getelementptr inbounds nuw i8, ptr %8, i64 52
  %126 = load float, ptr %125, align 4, !tbaa !7
  %127 = fmul contract float %48, %126
  %128 = sext i32 %19 to i64
  %129 = getelementptr float, ptr %5, i64 %128
  %130 = getelementptr i8, ptr %129, i64 52
  store float %127, ptr %130, align 4, !tbaa !7
  %131 = getelementptr inbounds nuw i8, ptr %8, i64 56
  %132 = load float, ptr %131, align 4, !tbaa !7
  %133 = fmul contract float %48, %132
  %134 = sext i32 %19 to i64
  %135 = getelementptr float, ptr %5, i64 %134
  %136 = getelementptr i8, ptr %135, i64 56
  store float %133, ptr %136, align 4, !tbaa !7
  %137 = getelementptr inbounds nuw i8, ptr %8, i64 60
  %138 = load float, ptr %137, align 4, !tbaa !7
  %139 = fmul contract float %48, %138
  %140 = sext i32 %19 to i64
  %141 = getelementptr float, ptr %5, i64 %140
  %142 = getelementptr i8, ptr %141, i64 60
  store float %139, ptr %142, align 4, !tbaa !7
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #5
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #5
  br label %205

143:                                              ; preds = %151
  %144 = tail call contract float @llvm.maxnum.f32(float %42, float %172)
  %145 = fsub contract float %42, %144
  %146 = fmul contract float %145, 0x3FF7154760000000
  %147 = tail call contract float @llvm.nvvm.ex2.approx.ftz.f32(float %146)
  %148 = fsub contract float %172, %144
  %149 = fmul contract float %148, 0x3FF7154760000000
  %150 = tail call contract float @llvm.nvvm.ex2.approx.ftz.f32(float %149)
  br label %180

151:                                              ; preds = %151, %41
  %152 = phi i32 [ 0, %41 ], [ %173, %151 ]
  %153 = phi float [ 0.000000e+00, %41 ], [ %172, %151 ]
  %154 = zext nneg i32 %152 to i64
  %155 = getelementptr inbounds nuw float, ptr %7, i64 %154
  %156 = load float, ptr %155, align 4, !tbaa !7
  %157 = add nuw nsw i32 %152, %46
  %158 = sext i32 %157 to i64
  %159 = getelementptr inbounds float, ptr %3, i64 %158
  %160 = load float, ptr %159, align 4, !tbaa !7
  %161 = fmul contract float %156, %160
  %162 = fadd contract float %153, %161
  %163 = or disjoint i32 %152, 1
  %164 = zext nneg i32 %163 to i64
  %165 = getelementptr inbounds nuw float, ptr %7, i64 %164
  %166 = load float, ptr %165, align 4, !tbaa !7
  %167 = add nuw nsw i32 %163, %46
  %168 = sext i32 %167 to i64
  %169 = getelementptr inbounds float, ptr %3, i64 %168
  %170 = load float, ptr %169, align 4, !tbaa !7
  %171 = fmul contract float %166, %170
  %172 = fadd contract float %162, %171
  %173 = add nuw nsw i32 %152, 2
  %174 = icmp eq i32 %173, 16
  br i1 %174, label %143, label %151, !llvm.loop !11

175:                                              ; preds = %180
  %176 = fmul contract float %43, %147
  %177 = fadd contract float %176, %150
  %178 = add nuw i32 %44, 1
  %179 = icmp eq i32 %44, %13
  br i1 %179, label %47, label %41, !llvm.loop !12

180:                                              ; preds = %180, %143
  %181 = phi i32 [ 0, %143 ], [ %203, %180 ]
  %182 = zext nneg i32 %181 to i64
  %183 = getelementptr inbounds nuw float, ptr %8, i64 %182
  %184 = load float, ptr %183, align 4, !tbaa !7
  %185 = fmul contract float %147, %184
  %186 = add nuw nsw i32 %181, %46
  %187 = sext i32 %186 to i64
  %188 = getelementptr inbounds float, ptr %4, i64 %187
  %189 = load float, ptr %188, align 4, !tbaa !7
  %190 = fmul contract float %150, %189
  %191 = fadd contract float %185, %190
  store float %191, ptr %183, align 4, !tbaa !7
  %192 = or disjoint i32 %181, 1
  %193 = zext nneg i32 %192 to i64
  %194 = getelementptr inbounds nuw float, ptr %8, i64 %193
  %195 = load float, ptr %194, align 4, !tbaa !7
  %196 = fmul contract float %147, %195
  %197 = add nuw nsw i32 %192, %46
  %198 = sext i32 %197 to i64
  %199 = getelementptr inbounds float, ptr %4, i64 %198
  %200 = load float, ptr %199, align 4, !tbaa !7
  %201 = fmul contract float %150, %200
  %202 = fadd contract float %196, %201
  store float %202, ptr %194, align 4, !tbaa !7
  %203 = add nuw nsw i32 %181, 2
  %204 = icmp eq i32 %203, 16
  br i1 %204, label %175, label %180, !llvm.loop !13

205:                                              ; preds = %6, %47
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.nvvm.ex2.approx.ftz.f32(float) #4

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nounwind }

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
!13 = distinct !{!13, !10}
