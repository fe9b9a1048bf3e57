; ModuleID = 'cholesky_solve6.cu'
source_filename = "cholesky_solve6.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local ptx_kernel void @cholesky_solve6(i32 noundef %0, float noundef %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef writeonly captures(none) %4) local_unnamed_addr #0 {
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %8 = mul nuw nsw i32 %6, %7
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = add nuw nsw i32 %8, %9
  %11 = icmp slt i32 %10, %0
  br i1 %11, label %12, label %261

12:                                               ; preds = %5
  %13 = mul nuw nsw i32 %10, 36
  %14 = zext nneg i32 %13 to i64
  %15 = getelementptr inbounds nuw float, ptr %2, i64 %14
  %16 = load float, ptr %15, align 4, !tbaa !7
  %17 = fadd contract float %1, %16
  %18 = tail call contract float @llvm.sqrt.f32(float %17)
  %19 = fdiv contract float 1.000000e+00, %18
  %20 = getelementptr inbounds nuw i8, ptr %15, i64 24
  %21 = load float, ptr %20, align 4, !tbaa !7
  %22 = fmul contract float %19, %21
  %23 = getelementptr inbounds nuw i8, ptr %15, i64 48
  %24 = load float, ptr %23, align 4, !tbaa !7
  %25 = fmul contract float %19, %24
  %26 = getelementptr inbounds nuw i8, ptr %15, i64 72
  %27 = load float, ptr %26, align 4, !tbaa !7
  %28 = fmul contract float %19, %27
  %29 = getelementptr inbounds nuw i8, ptr %15, i64 96
  %30 = load float, ptr %29, align 4, !tbaa !7
  %31 = fmul contract float %19, %30
  %32 = getelementptr inbounds nuw i8, ptr %15, i64 120
  %33 = load float, ptr %32, align 4, !tbaa !7
  %34 = fmul contract float %19, %33
  %35 = getelementptr inbounds nuw i8, ptr %15, i64 28
  %36 = load float, ptr %35, align 4, !tbaa !7
  %37 = fadd contract float %1, %36
  %38 = fmul contract float %22, %22
  %39 = fsub contract float %37, %38
  %40 = tail call contract float @llvm.sqrt.f32(float %39)
  %41 = fdiv contract float 1.000000e+00, %40
  %42 = getelementptr inbounds nuw i8, ptr %15, i64 52
  %43 = load float, ptr %42, align 4, !tbaa !7
  %44 = fmul contract float %25, %22
  %45 = fsub contract float %43, %44
  %46 = fmul contract float %41, %45
  %47 = getelementptr inbounds nuw i8, ptr %15, i64 76
  %48 = load float, ptr %47, align 4, !tbaa !7
  %49 = fmul contract float %28, %22
  %50 = fsub contract float %48, %49
  %51 = fmul contract float %41, %50
  %52 = getelementptr inbounds nuw i8, ptr %15, i64 100
  %53 = load float, ptr %52, align 4, !tbaa !7
  %54 = fmul contract float %31, %22
  %55 = fsub contract float %53, %54
  %56 = fmul contract float %41, %55
  %57 = getelementptr inbounds nuw i8, ptr %15, i64 124
  %58 = load float, ptr %57, align 4, !tbaa !7
  %59 = fmul contract float %34, %22
  %60 = fsub contract float %58, %59
  %61 = fmul contract float %41, %60
  %62 = getelementptr inbounds nuw i8, ptr %15, i64 56
  %63 = load float, ptr %62, align 4, !tbaa !7
  %64 = fadd contract float %1, %63
  %65 = fmul contract float %25, %25
  %66 = fsub contract float %64, %65
  %67 = fmul contract float %46, %46
  %68 = fsub contract float %66, %67
  %69 = tail call contract float @llvm.sqrt.f32(float %68)
  %70 = fdiv contract float 1.000000e+00, %69
  %71 = getelementptr inbounds nuw i8, ptr %15, i64 80
  %72 = load float, ptr %71, align 4, !tbaa !7
  %73 = fmul contract float %28, %25
  %74 = fsub contract float %72, %73
  %75 = fmul contract float %51, %46
  %76 = fsub contract float %74, %75
  %77 = fmul contract float %70, %76
  %78 = getelementptr inbounds nuw i8, ptr %15, i64 104
  %79 = load float, ptr %78, align 4, !tbaa !7
  %80 = fmul contract float %31, %25
  %81 = fsub contract float %79, %80
  %82 = fmul contract float %56, %46
  %83 = fsub contract float %81, %82
  %84 = fmul contract float %70, %83
  %85 = getelementptr inbounds nuw i8, ptr %15, i64 128
  %86 = load float, ptr %85, align 4, !tbaa !7
  %87 = fmul contract float %34, %25
  %88 = fsub contract float %86, %87
  %89 = fmul contract float %61, %46
  %90 = fsub contract float %88, %89
  %91 = fmul contract float %70, %90
  %92 = getelementptr inbounds nuw i8, ptr %15, i64 84
  %93 = load float, ptr %92, align 4, !tbaa !7
  %94 = fadd contract float %1, %93
  %95 = fmul contract float %28, %28
  %96 = fsub contract float %94, %95
  %97 = fmul contract float %51, %51
  %98 = fsub contract float %96, %97
  %99 = fmul contract float %77, %77
  %100 = fsub contract float %98, %99
  %101 = tail call contract float @llvm.sqrt.f32(float %100)
  %102 = fdiv contract float 1.000000e+00, %101
  %103 = getelementptr inbounds nuw i8, ptr %15, i64 108
  %104 = load float, ptr %103, align 4, !tbaa !7
  %105 = fmul contract float %31, %28
  %106 = fsub contract float %104, %105
  %107 = fmul contract float %56, %51
  %108 = fsub contract float %106, %107
  %109 = fmul contract float %84, %77
  %110 = fsub contract float %108, %109
  %111 = fmul contract float %102, %110
  %112 = getelementptr inbounds nuw i8, ptr %15, i64 132
  %113 = load float, ptr %112, align 4, !tbaa !7
  %114 = fmul contract float %34, %28
  %115 = fsub contract float %113, %114
  %116 = fmul contract float %61, %51
  %117 = fsub contract float %115, %116
  %118 = fmul contract float %91, %77
  %119 = fsub contract float %117, %118
  %120 = fmul contract float %102, %119
  %121 = getelementptr inbounds nuw i8, ptr %15, i64 112
  %122 = load float, ptr %121, align 4, !tbaa !7
  %123 = fadd contract float %1, %122
  %124 = fmul contract float %31, %31
  %125 = fsub contract float %123, %124
  %126 = fmul contract float %56, %56
  %127 = fsub contract float %125, %126
  %128 = fmul contract float %84, %84
  %129 = fsub contract float %127, %128
  %130 = fmul contract float %111, %111
  %131 = fsub contract float %129, %130
  %132 = tail call contract float @llvm.sqrt.f32(float %131)
  %133 = fdiv contract float 1.000000e+00, %132
  %134 = getelementptr inbounds nuw i8, ptr %15, i64 136
  %135 = load float, ptr %134, align 4, !tbaa !7
  %136 = fmul contract float %34, %31
  %137 = fsub contract float %135, %136
  %138 = fmul contract float %61, %56
  %139 = fsub contract float %137, %138
  %140 = fmul contract float %91, %84
  %141 = fsub contract float %139, %140
  %142 = fmul contract float %120, %111
  %143 = fsub contract float %141, %142
  %144 = fmul contract float %133, %143
  %145 = getelementptr inbounds nuw i8, ptr %15, i64 140
  %146 = load float, ptr %145, align 4, !tbaa !7
  %147 = fadd contract float %1, %146
  %148 = fmul contract float %34, %34
  %149 = fsub contract float %147, %148
  %150 = fmul contract float %61, %61
  %151 = fsub contract float %149, %150
  %152 = fmul contract float %91, %91
  %153 = fsub contract float %151, %152
  %154 = fmul contract float %120, %120
  %155 = fsub contract float %153, %154
  %156 = fmul contract float %144, %144
  %157 = fsub contract float %155, %156
  %158 = tail call contract float @llvm.sqrt.f32(float %157)
  %159 = mul nuw nsw i32 %10, 6
  %160 = zext nneg i32 %159 to i64
  %161 = getelementptr inbounds nuw float, ptr %3, i64 %160
  %162 = load float, ptr %161, align 4, !tbaa !7
  %163 = fdiv contract float %162, %18
  %164 = or disjoint i32 %159, 1
  %165 = zext nneg i32 %164 to i64
  %166 = getelementptr inbounds nuw float, ptr %3, i64 %165
  %167 = load float, ptr %166, align 4, !tbaa !7
  %168 = fmul contract float %22, %163
  %169 = fsub contract float %167, %168
  %170 = fdiv contract float %169, %40
  %171 = add nuw nsw i32 %159, 2
  %172 = zext nneg i32 %171 to i64
  %173 = getelementptr inbounds nuw float, ptr %3, i64 %172
  %174 = load float, ptr %173, align 4, !tbaa !7
  %175 = fmul contract float %25, %163
  %176 = fsub contract float %174, %175
  %177 = fmul contract float %46, %170
  %178 = fsub contract float %176, %177
  %179 = fdiv contract float %178, %69
  %180 = add nuw nsw i32 %159, 3
  %181 = zext nneg i32 %180 to i64
  %182 = getelementptr inbounds nuw float, ptr %3, i64 %181
  %183 = load float, ptr %182, align 4, !tbaa !7
  %184 = fmul contract float %28, %163
  %185 = fsub contract float %183, %184
  %186 = fmul contract float %51, %170
  %187 = fsub contract float %185, %186
  %188 = fmul contract float %77, %179
  %189 = fsub contract float %187, %188
  %190 = fdiv contract float %189, %101
  %191 = add nuw nsw i32 %159, 4
  %192 = zext nneg i32 %191 to i64
  %193 = getelementptr inbounds nuw float, ptr %3, i64 %192
  %194 = load float, ptr %193, align 4, !tbaa !7
  %195 = fmul contract float %31, %163
  %196 = fsub contract float %194, %195
  %197 = fmul contract float %56, %170
  %198 = fsub contract float %196, %197
  %199 = fmul contract float %84, %179
  %200 = fsub contract float %198, %199
  %201 = fmul contract float %111, %190
  %202 = fsub contract float %200, %201
  %203 = fdiv contract float %202, %132
  %204 = add nuw nsw i32 %159, 5
  %205 = zext nneg i32 %204 to i64
  %206 = getelementptr inbounds nuw float, ptr %3, i64 %205
  %207 = load float, ptr %206, align 4, !tbaa !7
  %208 = fmul contract float %34, %163
  %209 = fsub contract float %207, %208
  %210 = fmul contract float %61, %170
  %211 = fsub contract float %209, %210
  %212 = fmul contract float %91, %179
  %213 = fsub contract float %211, %212
  %214 = fmul contract float %120, %190
  %215 = fsub contract float %213, %214
  %216 = fmul contract float %144, %203
  %217 = fsub contract float %215, %216
  %218 = fdiv contract float %217, %158
  %219 = fdiv contract float %218, %158
  %220 = fmul contract float %144, %219
  %221 = fsub contract float %203, %220
  %222 = fdiv contract float %221, %132
  %223 = fmul contract float %111, %222
  %224 = fsub contract float %190, %223
  %225 = fmul contract float %120, %219
  %226 = fsub contract float %224, %225
  %227 = fdiv contract float %226, %101
  %228 = fmul contract float %77, %227
  %229 = fsub contract float %179, %228
  %230 = fmul contract float %84, %222
  %231 = fsub contract float %229, %230
  %232 = fmul contract float %91, %219
  %233 = fsub contract float %231, %232
  %234 = fdiv contract float %233, %69
  %235 = fmul contract float %46, %234
  %236 = fsub contract float %170, %235
  %237 = fmul contract float %51, %227
  %238 = fsub contract float %236, %237
  %239 = fmul contract float %56, %222
  %240 = fsub contract float %238, %239
  %241 = fmul contract float %61, %219
  %242 = fsub contract float %240, %241
  %243 = fdiv contract float %242, %40
  %244 = fmul contract float %22, %243
  %245 = fsub contract float %163, %244
  %246 = fmul contract float %25, %234
  %247 = fsub contract float %245, %246
  %248 = fmul contract float %28, %227
  %249 = fsub contract float %247, %248
  %250 = fmul contract float %31, %222
  %251 = fsub contract float %249, %250
  %252 = fmul contract float %34, %219
  %253 = fsub contract float %251, %252
  %254 = fdiv contract float %253, %18
  %255 = getelementptr inbounds nuw float, ptr %4, i64 %160
  store float %254, ptr %255, align 4, !tbaa !7
  %256 = getelementptr inbounds nuw float, ptr %4, i64 %165
  store float %243, ptr %256, align 4, !tbaa !7
  %257 = getelementptr inbounds nuw float, ptr %4, i64 %172
  store float %234, ptr %257, align 4, !tbaa !7
  %258 = getelementptr inbounds nuw float, ptr %4, i64 %181
  store float %227, ptr %258, align 4, !tbaa !7
  %259 = getelementptr inbounds nuw float, ptr %4, i64 %192
  store float %222, ptr %259, align 4, !tbaa !7
  %260 = getelementptr inbounds nuw float, ptr %4, i64 %205
  store float %219, ptr %260, align 4, !tbaa !7
  br label %261

261:                                              ; preds = %5, %12
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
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
!8 = !{!"float", !5, i64 0}
