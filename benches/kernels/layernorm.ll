; ModuleID = 'layernorm.cu'
source_filename = "layernorm.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ9layernormE7partial = internal unnamed_addr addrspace(3) global [128 x float] undef, align 4

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @layernorm(i32 noundef %0, float noundef %1, ptr noalias noundef readonly captures(none) %2, ptr noalias noundef readonly captures(none) %3, ptr noalias noundef readonly captures(none) %4, ptr noalias noundef writeonly captures(none) %5) local_unnamed_addr #0 {
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %9 = mul nsw i32 %0, %8
  %10 = sext i32 %9 to i64
  %11 = getelementptr inbounds float, ptr %2, i64 %10
  %12 = getelementptr inbounds float, ptr %5, i64 %10
  %13 = icmp slt i32 %7, %0
  br i1 %13, label %19, label %14

14:                                               ; preds = %19, %6
  %15 = phi float [ 0.000000e+00, %6 ], [ %25, %19 ]
  %16 = zext nneg i32 %7 to i64
  %17 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ9layernormE7partial to ptr), i64 %16
  store float %15, ptr %17, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %18 = icmp samesign ult i32 %7, 64
  br i1 %18, label %28, label %35

19:                                               ; preds = %6, %19
  %20 = phi float [ %25, %19 ], [ 0.000000e+00, %6 ]
  %21 = phi i32 [ %26, %19 ], [ %7, %6 ]
  %22 = zext nneg i32 %21 to i64
  %23 = getelementptr inbounds nuw float, ptr %11, i64 %22
  %24 = load float, ptr %23, align 4, !tbaa !7
  %25 = fadd contract float %20, %24
  %26 = add nuw nsw i32 %21, 128
  %27 = icmp slt i32 %26, %0
  br i1 %27, label %19, label %14, !llvm.loop !9

28:                                               ; preds = %14
  %29 = zext nneg i32 %7 to i64
  %30 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ9layernormE7partial to ptr), i64 %29
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 256
  %32 = load float, ptr %31, align 4, !tbaa !7
  %33 = load float, ptr %17, align 4, !tbaa !7
  %34 = fadd contract float %32, %33
  store float %34, ptr %17, align 4, !tbaa !7
  br label %35

35:                                               ; preds = %28, %14
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %36 = icmp samesign ult i32 %7, 32
  br i1 %36, label %37, label %44

37:                                               ; preds = %35
  %38 = zext nneg i32 %7 to i64
  %39 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ9layernormE7partial to ptr), i64 %38
  %40 = getelementptr inbounds nuw i8, ptr %39, i64 128
  %41 = load float, ptr %40, align 4, !tbaa !7
  %42 = load float, ptr %17, align 4, !tbaa !7
  %43 = fadd contract float %41, %42
  store float %43, ptr %17, align 4, !tbaa !7
  br label %44

44:                                               ; preds = %37, %35
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %45 = icmp samesign ult i32 %7, 16
  br i1 %45, label %46, label %53

46:                                               ; preds = %44
  %47 = zext nneg i32 %7 to i64
  %48 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ9layernormE7partial to ptr), i64 %47
  %49 = getelementptr inbounds nuw i8, ptr %48, i64 64
  %50 = load float, ptr %49, align 4, !tbaa !7
  %51 = load float, ptr %17, align 4, !tbaa !7
  %52 = fadd contract float %50, %51
  store float %52, ptr %17, align 4, !tbaa !7
  br label %53

53:                                               ; preds = %46, %44
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %54 = icmp samesign ult i32 %7, 8
  br i1 %54, label %55, label %62

55:                                               ; preds = %53
  %56 = zext nneg i32 %7 to i64
  %57 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ9layernormE7partial to ptr), i64 %56
  %58 = getelementptr inbounds nuw i8, ptr %57, i64 32
  %59 = load float, ptr %58, align 4, !tbaa !7
  %60 = load float, ptr %17, align 4, !tbaa !7
  %61 = fadd contract float %59, %60
  store float %61, ptr %17, align 4, !tbaa !7
  br label %62

62:                                               ; preds = %55, %53
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %63 = icmp samesign ult i32 %7, 4
  br i1 %63, label %64, label %71

64:                                               ; preds = %62
  %65 = zext nneg i32 %7 to i64
  %66 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ9layernormE7partial to ptr), i64 %65
  %67 = getelementptr inbounds nuw i8, ptr %66, i64 16
  %68 = load float, ptr %67, align 4, !tbaa !7
  %69 = load float, ptr %17, align 4, !tbaa !7
  %70 = fadd contract float %68, %69
  store float %70, ptr %17, align 4, !tbaa !7
  br label %71

71:                                               ; preds = %64, %62
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %72 = icmp samesign ult i32 %7, 2
  br i1 %72, label %73, label %80

73:                                               ; preds = %71
  %74 = zext nneg i32 %7 to i64
  %75 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ9layernormE7partial to ptr), i64 %74
  %76 = getelementptr inbounds nuw i8, ptr %75, i64 8
  %77 = load float, ptr %76, align 4, !tbaa !7
  %78 = load float, ptr %17, align 4, !tbaa !7
  %79 = fadd contract float %77, %78
  store float %79, ptr %17, align 4, !tbaa !7
  br label %80

80:                                               ; preds = %73, %71
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %81 = icmp eq i32 %7, 0
  br i1 %81, label %82, label %86

82:                                               ; preds = %80
  %83 = load float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ9layernormE7partial to ptr), i64 4), align 4, !tbaa !7
  %84 = load float, ptr %17, align 4, !tbaa !7
  %85 = fadd contract float %83, %84
  store float %85, ptr %17, align 4, !tbaa !7
  br label %86

86:                                               ; preds = %82, %80
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %87 = load float, ptr addrspacecast (ptr addrspace(3) @_ZZ9layernormE7partial to ptr), align 4, !tbaa !7
  %88 = sitofp i32 %0 to float
  %89 = fdiv contract float %87, %88
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %13, label %92, label %90

90:                                               ; preds = %92, %86
  %91 = phi float [ 0.000000e+00, %86 ], [ %100, %92 ]
  store float %91, ptr %17, align 4, !tbaa !7
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %18, label %103, label %110

92:                                               ; preds = %86, %92
  %93 = phi i32 [ %101, %92 ], [ %7, %86 ]
  %94 = phi float [ %100, %92 ], [ 0.000000e+00, %86 ]
  %95 = zext nneg i32 %93 to i64
  %96 = getelementptr inbounds nuw float, ptr %11, i64 %95
  %97 = load float, ptr %96, align 4, !tbaa !7
  %98 = fsub contract float %97, %89
  %99 = fmul contract float %98, %98
  %100 = fadd contract float %94, %99
  %101 = add nuw nsw i32 %93, 128
  %102 = icmp slt i32 %101, %0
  br i1 %102, label %92, label %90, !llvm.loop !11

103:                                              ; preds = %90
  %104 = zext nneg i32 %7 to i64
  %105 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ9layernormE7partial to ptr), i64 %104
  %106 = getelementptr inbounds nuw i8, ptr %105, i64 256
  %107 = load float, ptr %106, align 4, !tbaa !7
  %108 = load float, ptr %17, align 4, !tbaa !7
  %109 = fadd contract float %107, %108
  store float %109, ptr %17, align 4, !tbaa !7
  br label %110

110:                                              ; preds = %103, %90
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %36, label %111, label %118

111:                                              ; preds = %110
  %112 = zext nneg i32 %7 to i64
  %113 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ9layernormE7partial to ptr), i64 %112
  %114 = getelementptr inbounds nuw i8, ptr %113, i64 128
  %115 = load float, ptr %114, align 4, !tbaa !7
  %116 = load float, ptr %17, align 4, !tbaa !7
  %117 = fadd contract float %115, %116
  store float %117, ptr %17, align 4, !tbaa !7
  br label %118

118:                                              ; preds = %111, %110
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %45, label %119, label %126

119:                                              ; preds = %118
  %120 = zext nneg i32 %7 to i64
  %121 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ9layernormE7partial to ptr), i64 %120
  %122 = getelementptr inbounds nuw i8, ptr %121, i64 64
  %123 = load float, ptr %122, align 4, !tbaa !7
  %124 = load float, ptr %17, align 4, !tbaa !7
  %125 = fadd contract float %123, %124
  store float %125, ptr %17, align 4, !tbaa !7
  br label %126

126:                                              ; preds = %119, %118
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %54, label %127, label %134

127:                                              ; preds = %126
  %128 = zext nneg i32 %7 to i64
  %129 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ9layernormE7partial to ptr), i64 %128
  %130 = getelementptr inbounds nuw i8, ptr %129, i64 32
  %131 = load float, ptr %130, align 4, !tbaa !7
  %132 = load float, ptr %17, align 4, !tbaa !7
  %133 = fadd contract float %131, %132
  store float %133, ptr %17, align 4, !tbaa !7
  br label %134

134:                                              ; preds = %127, %126
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %63, label %135, label %142

135:                                              ; preds = %134
  %136 = zext nneg i32 %7 to i64
  %137 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ9layernormE7partial to ptr), i64 %136
  %138 = getelementptr inbounds nuw i8, ptr %137, i64 16
  %139 = load float, ptr %138, align 4, !tbaa !7
  %140 = load float, ptr %17, align 4, !tbaa !7
  %141 = fadd contract float %139, %140
  store float %141, ptr %17, align 4, !tbaa !7
  br label %142

142:                                              ; preds = %135, %134
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %72, label %143, label %150

143:                                              ; preds = %142
  %144 = zext nneg i32 %7 to i64
  %145 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ9layernormE7partial to ptr), i64 %144
  %146 = getelementptr inbounds nuw i8, ptr %145, i64 8
  %147 = load float, ptr %146, align 4, !tbaa !7
  %148 = load float, ptr %17, align 4, !tbaa !7
  %149 = fadd contract float %147, %148
  store float %149, ptr %17, align 4, !tbaa !7
  br label %150

150:                                              ; preds = %143, %142
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %81, label %151, label %155

151:                                              ; preds = %150
  %152 = load float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ9layernormE7partial to ptr), i64 4), align 4, !tbaa !7
  %153 = load float, ptr %17, align 4, !tbaa !7
  %154 = fadd contract float %152, %153
  store float %154, ptr %17, align 4, !tbaa !7
  br label %155

155:                                              ; preds = %151, %150
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %156 = load float, ptr addrspacecast (ptr addrspace(3) @_ZZ9layernormE7partial to ptr), align 4, !tbaa !7
  %157 = fdiv contract float %156, %88
  %158 = fadd contract float %1, %157
  %159 = tail call contract float @llvm.nvvm.rsqrt.approx.ftz.f(float %158)
  br i1 %13, label %161, label %160

160:                                              ; preds = %161, %155
  ret void

161:                                              ; preds = %155, %161
  %162 = phi i32 [ %175, %161 ], [ %7, %155 ]
  %163 = zext nneg i32 %162 to i64
  %164 = getelementptr inbounds nuw float, ptr %11, i64 %163
  %165 = load float, ptr %164, align 4, !tbaa !7
  %166 = fsub contract float %165, %89
  %167 = fmul contract float %159, %166
  %168 = getelementptr inbounds nuw float, ptr %3, i64 %163
  %169 = load float, ptr %168, align 4, !tbaa !7
  %170 = fmul contract float %169, %167
  %171 = getelementptr inbounds nuw float, ptr %4, i64 %163
  %172 = load float, ptr %171, align 4, !tbaa !7
  %173 = fadd contract float %172, %170
  %174 = getelementptr inbounds nuw float, ptr %12, i64 %163
  store float %173, ptr %174, align 4, !tbaa !7
  %175 = add nuw nsw i32 %162, 128
  %176 = icmp slt i32 %175, %0
  br i1 %176, label %161, label %160, !llvm.loop !12
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.nvvm.rsqrt.approx.ftz.f(float) #3

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
