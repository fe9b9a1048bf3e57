; ModuleID = '<stdin>'
source_filename = "attention_online.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

; Function Attrs: convergent nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local amdgpu_kernel void @attention_online(i32 noundef %0, float noundef %1, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %2, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %3, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %4, ptr addrspace(1) noalias noundef writeonly align 4 captures(none) %5) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !11)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !14)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !16)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !18)
  %7 = tail call i32 @llvm.r600.read.tgid.x()
  %8 = tail call i32 @llvm.r600.read.local.size.x() #4
  %9 = mul nsw i32 %7, %8
  %10 = tail call i32 @llvm.r600.read.tidig.x()
  %11 = add i32 %9, %10
  %12 = icmp slt i32 %11, %0
  br i1 %12, label %13, label %280

13:                                               ; preds = %6
  %14 = tail call i32 @llvm.r600.read.tgid.y()
  %15 = mul nsw i32 %0, %14
  %16 = add i32 %15, %11
  %17 = shl i32 %16, 6
  %18 = getelementptr i8, ptr addrspace(1) %2, i32 %17
  %19 = load float, ptr addrspace(1) %18, align 4, !tbaa !20, !alias.scope !11, !noalias !22
  %20 = fmul float %1, %19
  %21 = getelementptr i8, ptr addrspace(1) %18, i32 4
  %22 = load float, ptr addrspace(1) %21, align 4, !tbaa !20, !alias.scope !11, !noalias !22
  %23 = fmul float %1, %22
  %24 = getelementptr i8, ptr addrspace(1) %18, i32 8
  %25 = load float, ptr addrspace(1) %24, align 4, !tbaa !20, !alias.scope !11, !noalias !22
  %26 = fmul float %1, %25
  %27 = getelementptr i8, ptr addrspace(1) %18, i32 12
  %28 = load float, ptr addrspace(1) %27, align 4, !tbaa !20, !alias.scope !11, !noalias !22
  %29 = fmul float %1, %28
  %30 = getelementptr i8, ptr addrspace(1) %18, i32 16
  %31 = load float, ptr addrspace(1) %30, align 4, !tbaa !20, !alias.scope !11, !noalias !22
  %32 = fmul float %1, %31
  %33 = getelementptr i8, ptr addrspace(1) %18, i32 20
  %34 = load float, ptr addrspace(1) %33, align 4, !tbaa !20, !alias.scope !11, !noalias !22
  %35 = fmul float %1, %34
  %36 = getelementptr i8, ptr addrspace(1) %18, i32 24
  %37 = load float, ptr addrspace(1) %36, align 4, !tbaa !20, !alias.scope !11, !noalias !22
  %38 = fmul float %1, %37
  %39 = getelementptr i8, ptr addrspace(1) %18, i32 28
  %40 = load float, ptr addrspace(1) %39, align 4, !tbaa !20, !alias.scope !11, !noalias !22
  %41 = fmul float %1, %40
  %42 = getelementptr i8, ptr addrspace(1) %18, i32 32
  %43 = load float, ptr addrspace(1) %42, align 4, !tbaa !20, !alias.scope !11, !noalias !22
  %44 = fmul float %1, %43
  %45 = getelementptr i8, ptr addrspace(1) %18, i32 36
  %46 = load float, ptr addrspace(1) %45, align 4, !tbaa !20, !alias.scope !11, !noalias !22
  %47 = fmul float %1, %46
  %48 = getelementptr i8, ptr addrspace(1) %18, i32 40
  %49 = load float, ptr addrspace(1) %48, align 4, !tbaa !20, !alias.scope !11, !noalias !22
  %50 = fmul float %1, %49
  %51 = getelementptr i8, ptr addrspace(1) %18, i32 44
  %52 = load float, ptr addrspace(1) %51, align 4, !tbaa !20, !alias.scope !11, !noalias !22
  %53 = fmul float %1, %52
  %54 = getelementptr i8, ptr addrspace(1) %18, i32 48
  %55 = load float, ptr addrspace(1) %54, align 4, !tbaa !20, !alias.scope !11, !noalias !22
  %56 = fmul float %1, %55
  %57 = getelementptr i8, ptr addrspace(1) %18, i32 52
  %58 = load float, ptr addrspace(1) %57, align 4, !tbaa !20, !alias.scope !11, !noalias !22
  %59 = fmul float %1, %58
  %60 = getelementptr i8, ptr addrspace(1) %18, i32 56
  %61 = load float, ptr addrspace(1) %60, align 4, !tbaa !20, !alias.scope !11, !noalias !22
  %62 = fmul float %1, %61
  %63 = getelementptr i8, ptr addrspace(1) %18, i32 60
  %64 = load float, ptr addrspace(1) %63, align 4, !tbaa !20, !alias.scope !11, !noalias !22
  %65 = fmul float %1, %64
  %66 = icmp slt i32 %11, 0
  br i1 %66, label %228, label %67

67:                                               ; preds = %67, %13
  %68 = phi float [ %122, %67 ], [ 0xC6293E5940000000, %13 ]
  %69 = phi float [ %225, %67 ], [ 0.000000e+00, %13 ]
  %70 = phi i32 [ %226, %67 ], [ 0, %13 ]
  %71 = phi <16 x float> [ %224, %67 ], [ zeroinitializer, %13 ]
  %72 = add i32 %70, %15
  %73 = shl i32 %72, 6
  %74 = getelementptr i8, ptr addrspace(1) %3, i32 %73
  %75 = load float, ptr addrspace(1) %74, align 4, !tbaa !20, !alias.scope !14, !noalias !23
  %76 = tail call float @llvm.fmuladd.f32(float %20, float %75, float 0.000000e+00)
  %77 = getelementptr i8, ptr addrspace(1) %74, i32 4
  %78 = load float, ptr addrspace(1) %77, align 4, !tbaa !20, !alias.scope !14, !noalias !23
  %79 = tail call float @llvm.fmuladd.f32(float %23, float %78, float %76)
  %80 = getelementptr i8, ptr addrspace(1) %74, i32 8
  %81 = load float, ptr addrspace(1) %80, align 4, !tbaa !20, !alias.scope !14, !noalias !23
  %82 = tail call float @llvm.fmuladd.f32(float %26, float %81, float %79)
  %83 = getelementptr i8, ptr addrspace(1) %74, i32 12
  %84 = load float, ptr addrspace(1) %83, align 4, !tbaa !20, !alias.scope !14, !noalias !23
  %85 = tail call float @llvm.fmuladd.f32(float %29, float %84, float %82)
  %86 = getelementptr i8, ptr addrspace(1) %74, i32 16
  %87 = load float, ptr addrspace(1) %86, align 4, !tbaa !20, !alias.scope !14, !noalias !23
  %88 = tail call float @llvm.fmuladd.f32(float %32, float %87, float %85)
  %89 = getelementptr i8, ptr addrspace(1) %74, i32 20
  %90 = load float, ptr addrspace(1) %89, align 4, !tbaa !20, !alias.scope !14, !noalias !23
  %91 = tail call float @llvm.fmuladd.f32(float %35, float %90, float %88)
  %92 = getelementptr i8, ptr addrspace(1) %74, i32 24
  %93 = load float, ptr addrspace(1) %92, align 4, !tbaa !20, !alias.scope !14, !noalias !23
  %94 = tail call float @llvm.fmuladd.f32(float %38, float %93, float %91)
  %95 = getelementptr i8, ptr addrspace(1) %74, i32 28
  %96 = load float, ptr addrspace(1) %95, align 4, !tbaa !20, !alias.scope !14, !noalias !23
  %97 = tail call float @llvm.fmuladd.f32(float %41, float %96, float %94)
  %98 = getelementptr i8, ptr addrspace(1) %74, i32 32
  %99 = load float, ptr addrspace(1) %98, align 4, !tbaa !20, !alias.scope !14, !noalias !23
  %100 = tail call float @llvm.fmuladd.f32(float %44, float %99, float %97)
  %101 = getelementptr i8, ptr addrspace(1) %74, i32 36
  %102 = load float, ptr addrspace(1) %101, align 4, !tbaa !20, !alias.scope !14, !noalias !23
  %103 = tail call float @llvm.fmuladd.f32(float %47, float %102, float %100)
  %104 = getelementptr i8, ptr addrspace(1) %74, i32 40
  %105 = load float, ptr addrspace(1) %104, align 4, !tbaa !20, !alias.scope !14, !noalias !23
  %106 = tail call float @llvm.fmuladd.f32(float %50, float %105, float %103)
  %107 = getelementptr i8, ptr addrspace(1) %74, i32 44
  %108 = load float, ptr addrspace(1) %107, align 4, !tbaa !20, !alias.scope !14, !noalias !23
  %109 = tail call float @llvm.fmuladd.f32(float %53, float %108, float %106)
  %110 = getelementptr i8, ptr addrspace(1) %74, i32 48
  %111 = load float, ptr addrspace(1) %110, align 4, !tbaa !20, !alias.scope !14, !noalias !23
  %112 = tail call float @llvm.fmuladd.f32(float %56, float %111, float %109)
  %113 = getelementptr i8, ptr addrspace(1) %74, i32 52
  %114 = load float, ptr addrspace(1) %113, align 4, !tbaa !20, !alias.scope !14, !noalias !23
  %115 = tail call float @llvm.fmuladd.f32(float %59, float %114, float %112)
  %116 = getelementptr i8, ptr addrspace(1) %74, i32 56
  %117 = load float, ptr addrspace(1) %116, align 4, !tbaa !20, !alias.scope !14, !noalias !23
  %118 = tail call float @llvm.fmuladd.f32(float %62, float %117, float %115)
  %119 = getelementptr i8, ptr addrspace(1) %74, i32 60
  %120 = load float, ptr addrspace(1) %119, align 4, !tbaa !20, !alias.scope !14, !noalias !23
  %121 = tail call float @llvm.fmuladd.f32(float %65, float %120, float %118)
  %122 = tail call float @llvm.maxnum.f32(float %68, float %121)
  %123 = fsub float %68, %122
  %124 = fmul float %123, 0x3FF7154760000000
  %125 = tail call float @llvm.exp2.f32(float %124)
  %126 = fsub float %121, %122
  %127 = fmul float %126, 0x3FF7154760000000
  %128 = tail call float @llvm.exp2.f32(float %127)
  %129 = getelementptr i8, ptr addrspace(1) %4, i32 %73
  %130 = extractelement <16 x float> %71, i64 0
  %131 = load float, ptr addrspace(1) %129, align 4, !tbaa !20, !alias.scope !16, !noalias !24
  %132 = fmul float %128, %131
  %133 = tail call float @llvm.fmuladd.f32(float %130, float %125, float %132)
  %134 = insertelement <16 x float> %71, float %133, i64 0
  %135 = extractelement <16 x float> %71, i64 1
  %136 = getelementptr i8, ptr addrspace(1) %129, i32 4
  %137 = load float, ptr addrspace(1) %136, align 4, !tbaa !20, !alias.scope !16, !noalias !24
  %138 = fmul float %128, %137
  %139 = tail call float @llvm.fmuladd.f32(float %135, float %125, float %138)
  %140 = insertelement <16 x float> %134, float %139, i64 1
  %141 = extractelement <16 x float> %71, i64 2
  %142 = getelementptr i8, ptr addrspace(1) %129, i32 8
  %143 = load float, ptr addrspace(1) %142, align 4, !tbaa !20, !alias.scope !16, !noalias !24
  %144 = fmul float %128, %143
  %145 = tail call float @llvm.fmuladd.f32(float %141, float %125, float %144)
  %146 = insertelement <16 x float> %140, float %145, i64 2
  %147 = extractelement <16 x float> %71, i64 3
  %148 = getelementptr i8, ptr addrspace(1) %129, i32 12
  %149 = load float, ptr addrspace(1) %148, align 4, !tbaa !20, !alias.scope !16, !noalias !24
  %150 = fmul float %128, %149
  %151 = tail call float @llvm.fmuladd.f32(float %147, float %125, float %150)
  %152 = insertelement <16 x float> %146, float %151, i64 3
  %153 = extractelement <16 x float> %71, i64 4
  %154 = getelementptr i8, ptr addrspace(1) %129, i32 16
  %155 = load float, ptr addrspace(1) %154, align 4, !tbaa !20, !alias.scope !16, !noalias !24
  %156 = fmul float %128, %155
  %157 = tail call float @llvm.fmuladd.f32(float %153, float %125, float %156)
  %158 = insertelement <16 x float> %152, float %157, i64 4
  %159 = extractelement <16 x float> %71, i64 5
  %160 = getelementptr i8, ptr addrspace(1) %129, i32 20
  %161 = load float, ptr addrspace(1) %160, align 4, !tbaa !20, !alias.scope !16, !noalias !24
  %162 = fmul float %128, %161
  %163 = tail call float @llvm.fmuladd.f32(float %159, float %125, float %162)
  %164 = insertelement <16 x float> %158, float %163, i64 5
  %165 = extractelement <16 x float> %71, i64 6
  %166 = getelementptr i8, ptr addrspace(1) %129, i32 24
  %167 = load float, ptr addrspace(1) %166, align 4, !tbaa !20, !alias.scope !16, !noalias !24
  %168 = fmul float %128, %167
  %169 = tail call float @llvm.fmuladd.f32(float %165, float %125, float %168)
  %170 = insertelement <16 x float> %164, float %169, i64 6
  %171 = extractelement <16 x float> %71, i64 7
  %172 = getelementptr i8, ptr addrspace(1) %129, i32 28
  %173 = load float, ptr addrspace(1) %172, align 4, !tbaa !20, !alias.scope !16, !noalias !24
  %174 = fmul float %128, %173
  %175 = tail call float @llvm.fmuladd.f32(float %171, float %125, float %174)
  %176 = insertelement <16 x float> %170, float %175, i64 7
  %177 = extractelement <16 x float> %71, i64 8
  %178 = getelementptr i8, ptr addrspace(1) %129, i32 32
  %179 = load float, ptr addrspace(1) %178, align 4, !tbaa !20, !alias.scope !16, !noalias !24
  %180 = fmul float %128, %179
  %181 = tail call float @llvm.fmuladd.f32(float %177, float %125, float %180)
  %182 = insertelement <16 x float> %176, float %181, i64 8
  %183 = extractelement <16 x float> %71, i64 9
  %184 = getelementptr i8, ptr addrspace(1) %129, i32 36
  %185 = load float, ptr addrspace(1) %184, align 4, !tbaa !20, !alias.scope !16, !noalias !24
  %186 = fmul float %128, %185
  %187 = tail call float @llvm.fmuladd.f32(float %183, float %125, float %186)
  %188 = insertelement <16 x float> %182, float %187, i64 9
  %189 = extractelement <16 x float> %71, i64 10
  %190 = getelementptr i8, ptr addrspace(1) %129, i32 40
  %191 = load float, ptr addrspace(1) %190, align 4, !tbaa !20, !alias.scope !16, !noalias !24
  %192 = fmul float %128, %191
  %193 = tail call float @llvm.fmuladd.f32(float %189, float %125, float %192)
  %194 = insertelement <16 x float> %188, float %193, i64 10
  %195 = extractelement <16 x float> %71, i64 11
  %196 = getelementptr i8, ptr addrspace(1) %129, i32 44
  %197 = load float, ptr addrspace(1) %196, align 4, !tbaa !20, !alias.scope !16, !noalias !24
  %198 = fmul float %128, %197
  %199 = tail call float @llvm.fmuladd.f32(float %195, float %125, float %198)
  %200 = insertelement <16 x float> %194, float %199, i64 11
  %201 = extractelement <16 x float> %71, i64 12
  %202 = getelementptr i8, ptr addrspace(1) %129, i32 48
  %203 = load float, ptr addrspace(1) %202, align 4, !tbaa !20, !alias.scope !16, !noalias !24
  %204 = fmul float %128, %203
  %205 = tail call float @llvm.fmuladd.f32(float %201, float %125, float %204)
  %206 = insertelement <16 x float> %200, float %205, i64 12
  %207 = extractelement <16 x float> %71, i64 13
  %208 = getelementptr i8, ptr addrspace(1) %129, i32 52
  %209 = load float, ptr addrspace(1) %208, align 4, !tbaa !20, !alias.scope !16, !noalias !24
  %210 = fmul float %128, %209
  %211 = tail call float @llvm.fmuladd.f32(float %207, float %125, float %210)
  %212 = insertelement <16 x float> %206, float %211, i64 13
  %213 = extractelement <16 x float> %71, i64 14
  %214 = getelementptr i8, ptr addrspace(1) %129, i32 56
  %215 = load float, ptr addrspace(1) %214, align 4, !tbaa !20, !alias.scope !16, !noalias !24
  %216 = fmul float %128, %215
  %217 = tail call float @llvm.fmuladd.f32(float %213, float %125, float %216)
  %218 = insertelement <16 x float> %212, float %217, i64 14
  %219 = extractelement <16 x float> %71, i64 15
  %220 = getelementptr i8, ptr addrspace(1) %129, i32 60
  %221 = load float, ptr addrspace(1) %220, align 4, !tbaa !20, !alias.scope !16, !noalias !24
  %222 = fmul float %128, %221
  %223 = tail call float @llvm.fmuladd.f32(float %219, float %125, float %222)
  %224 = insertelement <16 x float> %218, float %223, i64 15
  %225 = tail call float @llvm.fmuladd.f32(float %69, float %125, float %128)
  %226 = add nuw i32 %70, 1
  %227 = icmp eq i32 %70, %11
  br i1 %227, label %228, label %67

228:                                              ; preds = %67, %13
  %229 = phi <16 x float> [ zeroinitializer, %13 ], [ %224, %67 ]
  %230 = phi float [ 0.000000e+00, %13 ], [ %225, %67 ]
  %231 = fdiv float 1.000000e+00, %230, !fpmath !25
  %232 = getelementptr i8, ptr addrspace(1) %5, i32 %17
  %233 = extractelement <16 x float> %229, i64 0
  %234 = fmul float %231, %233
  store float %234, ptr addrspace(1) %232, align 4, !tbaa !20, !alias.scope !18, !noalias !26
  %235 = extractelement <16 x float> %229, i64 1
  %236 = fmul float %231, %235
  %237 = getelementptr i8, ptr addrspace(1) %232, i32 4
  store float %236, ptr addrspace(1) %237, align 4, !tbaa !20, !alias.scope !18, !noalias !26
  %238 = extractelement <16 x float> %229, i64 2
  %239 = fmul float %231, %238
  %240 = getelementptr i8, ptr addrspace(1) %232, i32 8
  store float %239, ptr addrspace(1) %240, align 4, !tbaa !20, !alias.scope !18, !noalias !26
  %241 = extractelement <16 x float> %229, i64 3
  %242 = fmul float %231, %241
  %243 = getelementptr i8, ptr addrspace(1) %232, i32 12
  store float %242, ptr addrspace(1) %243, align 4, !tbaa !20, !alias.scope !18, !noalias !26
  %244 = extractelement <16 x float> %229, i64 4
  %245 = fmul float %231, %244
  %246 = getelementptr i8, ptr addrspace(1) %232, i32 16
  store float %245, ptr addrspace(1) %246, align 4, !tbaa !20, !alias.scope !18, !noalias !26
  %247 = extractelement <16 x float> %229, i64 5
  %248 = fmul float %231, %247
  %249 = getelementptr i8, ptr addrspace(1) %232, i32 20
  store float %248, ptr addrspace(1) %249, align 4, !tbaa !20, !alias.scope !18, !noalias !26
  %250 = extractelement <16 x float> %229, i64 6
  %251 = fmul float %231, %250
  %252 = getelementptr i8, ptr addrspace(1) %232, i32 24
  store float %251, ptr addrspace(1) %252, align 4, !tbaa !20, !alias.scope !18, !noalias !26
  %253 = extractelement <16 x float> %229, i64 7
  %254 = fmul float %231, %253
  %255 = getelementptr i8, ptr addrspace(1) %232, i32 28
  store float %254, ptr addrspace(1) %255, align 4, !tbaa !20, !alias.scope !18, !noalias !26
  %256 = extractelement <16 x float> %229, i64 8
  %257 = fmul float %231, %256
  %258 = getelementptr i8, ptr addrspace(1) %232, i32 32
  store float %257, ptr addrspace(1) %258, align 4, !tbaa !20, !alias.scope !18, !noalias !26
  %259 = extractelement <16 x float> %229, i64 9
  %260 = fmul float %231, %259
  %261 = getelementptr i8, ptr addrspace(1) %232, i32 36
  store float %260, ptr addrspace(1) %261, align 4, !tbaa !20, !alias.scope !18, !noalias !26
  %262 = extractelement <16 x float> %229, i64 10
  %263 = fmul float %231, %262
  %264 = getelementptr i8, ptr addrspace(1) %232, i32 40
  store float %263, ptr addrspace(1) %264, align 4, !tbaa !20, !alias.scope !18, !noalias !26
  %265 = extractelement <16 x float> %229, i64 11
  %266 = fmul float %231, %265
  %267 = getelementptr i8, ptr addrspace(1) %232, i32 44
  store float %266, ptr addrspace(1) %267, align 4, !tbaa !20, !alias.scope !18, !noalias !26
  %268 = extractelement <16 x float> %229, i64 12
  %269 = fmul float %231, %268
  %270 = getelementptr i8, ptr addrspace(1) %232, i32 48
  store float %269, ptr addrspace(1) %270, align 4, !tbaa !20, !alias.scope !18, !noalias !26
  %271 = extractelement <16 x float> %229, i64 13
  %272 = fmul float %231, %271
  %273 = getelementptr i8, ptr addrspace(1) %232, i32 52
  store float %272, ptr addrspace(1) %273, align 4, !tbaa !20, !alias.scope !18, !noalias !26
  %274 = extractelement <16 x float> %229, i64 14
  %275 = fmul float %231, %274
  %276 = getelementptr i8, ptr addrspace(1) %232, i32 56
  store float %275, ptr addrspace(1) %276, align 4, !tbaa !20, !alias.scope !18, !noalias !26
  %277 = extractelement <16 x float> %229, i64 15
  %278 = fmul float %231, %277
  %279 = getelementptr i8, ptr addrspace(1) %232, i32 60
  store float %278, ptr addrspace(1) %279, align 4, !tbaa !20, !alias.scope !18, !noalias !26
  br label %280

280:                                              ; preds = %228, %6
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.local.size.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.y() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp2.f32(float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #3

attributes #0 = { convergent nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #4 = { convergent nounwind willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!opencl.ocl.version = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"amdhsa_code_object_version", i32 600}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, i32 2}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{i32 0, i32 0, i32 1, i32 1, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"float", !"float*", !"float*", !"float*", !"float*"}
!10 = !{!"", !"", !"restrict const", !"restrict const", !"restrict const", !"restrict"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"__clang_ocl_kern_imp_attention_online: argument 0"}
!13 = distinct !{!13, !"__clang_ocl_kern_imp_attention_online"}
!14 = !{!15}
!15 = distinct !{!15, !13, !"__clang_ocl_kern_imp_attention_online: argument 1"}
!16 = !{!17}
!17 = distinct !{!17, !13, !"__clang_ocl_kern_imp_attention_online: argument 2"}
!18 = !{!19}
!19 = distinct !{!19, !13, !"__clang_ocl_kern_imp_attention_online: argument 3"}
!20 = !{!21, !21, i64 0}
!21 = !{!"float", !5, i64 0}
!22 = !{!15, !17, !19}
!23 = !{!12, !17, !19}
!24 = !{!12, !15, !19}
!25 = !{float 2.500000e+00}
!26 = !{!12, !15, !17}
