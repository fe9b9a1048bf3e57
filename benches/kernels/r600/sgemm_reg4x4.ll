; ModuleID = '<stdin>'
source_filename = "sgemm_reg4x4.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@sgemm_reg4x4.as = internal unnamed_addr addrspace(3) global [8 x [32 x float]] undef, align 4
@sgemm_reg4x4.bs = internal unnamed_addr addrspace(3) global [8 x [32 x float]] undef, align 4

; Function Attrs: convergent norecurse nounwind
define dso_local amdgpu_kernel void @sgemm_reg4x4(i32 noundef %0, i32 noundef %1, i32 noundef %2, float noundef %3, float noundef %4, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %5, ptr addrspace(1) noalias noundef readonly align 4 captures(none) %6, ptr addrspace(1) noalias noundef align 4 captures(none) %7) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !11)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !14)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !16)
  %9 = tail call i32 @llvm.r600.read.tidig.x()
  %10 = and i32 %9, 7
  %11 = lshr i32 %9, 3
  %12 = tail call i32 @llvm.r600.read.tgid.y()
  %13 = shl nsw i32 %12, 5
  %14 = tail call i32 @llvm.r600.read.tgid.x()
  %15 = shl nsw i32 %14, 5
  %16 = icmp sgt i32 %2, 0
  br i1 %16, label %17, label %116

17:                                               ; preds = %8
  %18 = icmp samesign ult i32 %9, 256
  %19 = getelementptr float, ptr addrspace(1) %6, i32 %15
  %20 = shl nuw nsw i32 %11, 4
  %21 = getelementptr inbounds nuw i8, ptr addrspace(3) @sgemm_reg4x4.as, i32 %20
  %22 = shl nuw nsw i32 %10, 4
  %23 = getelementptr inbounds nuw i8, ptr addrspace(3) @sgemm_reg4x4.bs, i32 %22
  %24 = and i32 %9, 7
  %25 = and i32 %9, 31
  %26 = getelementptr float, ptr addrspace(1) %5, i32 %24
  %27 = getelementptr inbounds nuw [32 x float], ptr addrspace(3) @sgemm_reg4x4.as, i32 %24
  %28 = or disjoint i32 %25, %15
  %29 = icmp slt i32 %28, %1
  %30 = getelementptr float, ptr addrspace(1) %19, i32 %25
  %31 = getelementptr inbounds nuw float, ptr addrspace(3) @sgemm_reg4x4.bs, i32 %25
  %32 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 4
  %33 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 8
  %34 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 12
  %35 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 4
  %36 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 8
  %37 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 12
  %38 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 128
  %39 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 132
  %40 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 136
  %41 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 140
  %42 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 128
  %43 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 132
  %44 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 136
  %45 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 140
  %46 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 256
  %47 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 260
  %48 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 264
  %49 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 268
  %50 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 256
  %51 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 260
  %52 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 264
  %53 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 268
  %54 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 384
  %55 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 388
  %56 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 392
  %57 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 396
  %58 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 384
  %59 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 388
  %60 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 392
  %61 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 396
  %62 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 512
  %63 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 516
  %64 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 520
  %65 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 524
  %66 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 512
  %67 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 516
  %68 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 520
  %69 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 524
  %70 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 640
  %71 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 644
  %72 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 648
  %73 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 652
  %74 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 640
  %75 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 644
  %76 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 648
  %77 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 652
  %78 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 768
  %79 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 772
  %80 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 776
  %81 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 780
  %82 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 768
  %83 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 772
  %84 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 776
  %85 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 780
  %86 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 896
  %87 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 900
  %88 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 904
  %89 = getelementptr inbounds nuw i8, ptr addrspace(3) %21, i32 908
  %90 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 896
  %91 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 900
  %92 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 904
  %93 = getelementptr inbounds nuw i8, ptr addrspace(3) %23, i32 908
  br label %94

94:                                               ; preds = %157, %17
  %95 = phi float [ 0.000000e+00, %17 ], [ %334, %157 ]
  %96 = phi float [ 0.000000e+00, %17 ], [ %335, %157 ]
  %97 = phi float [ 0.000000e+00, %17 ], [ %336, %157 ]
  %98 = phi float [ 0.000000e+00, %17 ], [ %337, %157 ]
  %99 = phi float [ 0.000000e+00, %17 ], [ %338, %157 ]
  %100 = phi float [ 0.000000e+00, %17 ], [ %339, %157 ]
  %101 = phi float [ 0.000000e+00, %17 ], [ %340, %157 ]
  %102 = phi float [ 0.000000e+00, %17 ], [ %341, %157 ]
  %103 = phi float [ 0.000000e+00, %17 ], [ %342, %157 ]
  %104 = phi float [ 0.000000e+00, %17 ], [ %343, %157 ]
  %105 = phi float [ 0.000000e+00, %17 ], [ %344, %157 ]
  %106 = phi float [ 0.000000e+00, %17 ], [ %345, %157 ]
  %107 = phi float [ 0.000000e+00, %17 ], [ %346, %157 ]
  %108 = phi float [ 0.000000e+00, %17 ], [ %347, %157 ]
  %109 = phi float [ 0.000000e+00, %17 ], [ %348, %157 ]
  %110 = phi float [ 0.000000e+00, %17 ], [ %349, %157 ]
  %111 = phi i32 [ 0, %17 ], [ %350, %157 ]
  br i1 %18, label %112, label %157

112:                                              ; preds = %94
  %113 = or disjoint i32 %24, %111
  %114 = icmp slt i32 %113, %2
  %115 = getelementptr float, ptr addrspace(1) %26, i32 %111
  br label %142

116:                                              ; preds = %157, %8
  %117 = phi float [ 0.000000e+00, %8 ], [ %334, %157 ]
  %118 = phi float [ 0.000000e+00, %8 ], [ %335, %157 ]
  %119 = phi float [ 0.000000e+00, %8 ], [ %336, %157 ]
  %120 = phi float [ 0.000000e+00, %8 ], [ %337, %157 ]
  %121 = phi float [ 0.000000e+00, %8 ], [ %338, %157 ]
  %122 = phi float [ 0.000000e+00, %8 ], [ %339, %157 ]
  %123 = phi float [ 0.000000e+00, %8 ], [ %340, %157 ]
  %124 = phi float [ 0.000000e+00, %8 ], [ %341, %157 ]
  %125 = phi float [ 0.000000e+00, %8 ], [ %342, %157 ]
  %126 = phi float [ 0.000000e+00, %8 ], [ %343, %157 ]
  %127 = phi float [ 0.000000e+00, %8 ], [ %344, %157 ]
  %128 = phi float [ 0.000000e+00, %8 ], [ %345, %157 ]
  %129 = phi float [ 0.000000e+00, %8 ], [ %346, %157 ]
  %130 = phi float [ 0.000000e+00, %8 ], [ %347, %157 ]
  %131 = phi float [ 0.000000e+00, %8 ], [ %348, %157 ]
  %132 = phi float [ 0.000000e+00, %8 ], [ %349, %157 ]
  %133 = shl nuw nsw i32 %11, 2
  %134 = add nsw i32 %133, %13
  %135 = shl nuw nsw i32 %10, 2
  %136 = or disjoint i32 %135, %15
  %137 = icmp slt i32 %134, %0
  %138 = mul nsw i32 %134, %1
  %139 = getelementptr float, ptr addrspace(1) %7, i32 %138
  %140 = icmp slt i32 %136, %1
  %141 = select i1 %137, i1 %140, i1 false
  br i1 %141, label %367, label %372

142:                                              ; preds = %152, %112
  %143 = phi i32 [ %155, %152 ], [ %9, %112 ]
  %144 = lshr i32 %143, 3
  %145 = or disjoint i32 %144, %13
  %146 = icmp slt i32 %145, %0
  %147 = select i1 %146, i1 %114, i1 false
  br i1 %147, label %148, label %152

148:                                              ; preds = %142
  %149 = mul nsw i32 %145, %2
  %150 = getelementptr float, ptr addrspace(1) %115, i32 %149
  %151 = load float, ptr addrspace(1) %150, align 4, !tbaa !18, !alias.scope !11, !noalias !20
  br label %152

152:                                              ; preds = %148, %142
  %153 = phi float [ %151, %148 ], [ 0.000000e+00, %142 ]
  %154 = getelementptr inbounds nuw float, ptr addrspace(3) %27, i32 %144
  store float %153, ptr addrspace(3) %154, align 4, !tbaa !18, !noalias !21
  %155 = add nuw nsw i32 %143, 64
  %156 = icmp samesign ult i32 %143, 192
  br i1 %156, label %142, label %352

157:                                              ; preds = %362, %94
  tail call void @llvm.r600.group.barrier() #5, !noalias !21
  %158 = load float, ptr addrspace(3) %21, align 4, !tbaa !18, !noalias !21
  %159 = load float, ptr addrspace(3) %32, align 4, !tbaa !18, !noalias !21
  %160 = load float, ptr addrspace(3) %33, align 4, !tbaa !18, !noalias !21
  %161 = load float, ptr addrspace(3) %34, align 4, !tbaa !18, !noalias !21
  %162 = load float, ptr addrspace(3) %23, align 4, !tbaa !18, !noalias !21
  %163 = load float, ptr addrspace(3) %35, align 4, !tbaa !18, !noalias !21
  %164 = load float, ptr addrspace(3) %36, align 4, !tbaa !18, !noalias !21
  %165 = load float, ptr addrspace(3) %37, align 4, !tbaa !18, !noalias !21
  %166 = tail call float @llvm.fmuladd.f32(float %158, float %162, float %95)
  %167 = tail call float @llvm.fmuladd.f32(float %158, float %163, float %96)
  %168 = tail call float @llvm.fmuladd.f32(float %158, float %164, float %97)
  %169 = tail call float @llvm.fmuladd.f32(float %158, float %165, float %98)
  %170 = tail call float @llvm.fmuladd.f32(float %159, float %162, float %99)
  %171 = tail call float @llvm.fmuladd.f32(float %159, float %163, float %100)
  %172 = tail call float @llvm.fmuladd.f32(float %159, float %164, float %101)
  %173 = tail call float @llvm.fmuladd.f32(float %159, float %165, float %102)
  %174 = tail call float @llvm.fmuladd.f32(float %160, float %162, float %103)
  %175 = tail call float @llvm.fmuladd.f32(float %160, float %163, float %104)
  %176 = tail call float @llvm.fmuladd.f32(float %160, float %164, float %105)
  %177 = tail call float @llvm.fmuladd.f32(float %160, float %165, float %106)
  %178 = tail call float @llvm.fmuladd.f32(float %161, float %162, float %107)
  %179 = tail call float @llvm.fmuladd.f32(float %161, float %163, float %108)
  %180 = tail call float @llvm.fmuladd.f32(float %161, float %164, float %109)
  %181 = tail call float @llvm.fmuladd.f32(float %161, float %165, float %110)
  %182 = load float, ptr addrspace(3) %38, align 4, !tbaa !18, !noalias !21
  %183 = load float, ptr addrspace(3) %39, align 4, !tbaa !18, !noalias !21
  %184 = load float, ptr addrspace(3) %40, align 4, !tbaa !18, !noalias !21
  %185 = load float, ptr addrspace(3) %41, align 4, !tbaa !18, !noalias !21
  %186 = load float, ptr addrspace(3) %42, align 4, !tbaa !18, !noalias !21
  %187 = load float, ptr addrspace(3) %43, align 4, !tbaa !18, !noalias !21
  %188 = load float, ptr addrspace(3) %44, align 4, !tbaa !18, !noalias !21
  %189 = load float, ptr addrspace(3) %45, align 4, !tbaa !18, !noalias !21
  %190 = tail call float @llvm.fmuladd.f32(float %182, float %186, float %166)
  %191 = tail call float @llvm.fmuladd.f32(float %182, float %187, float %167)
  %192 = tail call float @llvm.fmuladd.f32(float %182, float %188, float %168)
  %193 = tail call float @llvm.fmuladd.f32(float %182, float %189, float %169)
  %194 = tail call float @llvm.fmuladd.f32(float %183, float %186, float %170)
  %195 = tail call float @llvm.fmuladd.f32(float %183, float %187, float %171)
  %196 = tail call float @llvm.fmuladd.f32(float %183, float %188, float %172)
  %197 = tail call float @llvm.fmuladd.f32(float %183, float %189, float %173)
  %198 = tail call float @llvm.fmuladd.f32(float %184, float %186, float %174)
  %199 = tail call float @llvm.fmuladd.f32(float %184, float %187, float %175)
  %200 = tail call float @llvm.fmuladd.f32(float %184, float %188, float %176)
  %201 = tail call float @llvm.fmuladd.f32(float %184, float %189, float %177)
  %202 = tail call float @llvm.fmuladd.f32(float %185, float %186, float %178)
  %203 = tail call float @llvm.fmuladd.f32(float %185, float %187, float %179)
  %204 = tail call float @llvm.fmuladd.f32(float %185, float %188, float %180)
  %205 = tail call float @llvm.fmuladd.f32(float %185, float %189, float %181)
  %206 = load float, ptr addrspace(3) %46, align 4, !tbaa !18, !noalias !21
  %207 = load float, ptr addrspace(3) %47, align 4, !tbaa !18, !noalias !21
  %208 = load float, ptr addrspace(3) %48, align 4, !tbaa !18, !noalias !21
  %209 = load float, ptr addrspace(3) %49, align 4, !tbaa !18, !noalias !21
  %210 = load float, ptr addrspace(3) %50, align 4, !tbaa !18, !noalias !21
  %211 = load float, ptr addrspace(3) %51, align 4, !tbaa !18, !noalias !21
  %212 = load float, ptr addrspace(3) %52, align 4, !tbaa !18, !noalias !21
  %213 = load float, ptr addrspace(3) %53, align 4, !tbaa !18, !noalias !21
  %214 = tail call float @llvm.fmuladd.f32(float %206, float %210, float %190)
  %215 = tail call float @llvm.fmuladd.f32(float %206, float %211, float %191)
  %216 = tail call float @llvm.fmuladd.f32(float %206, float %212, float %192)
  %217 = tail call float @llvm.fmuladd.f32(float %206, float %213, float %193)
  %218 = tail call float @llvm.fmuladd.f32(float %207, float %210, float %194)
  %219 = tail call float @llvm.fmuladd.f32(float %207, float %211, float %195)
  %220 = tail call float @llvm.fmuladd.f32(float %207, float %212, float %196)
  %221 = tail call float @llvm.fmuladd.f32(float %207, float %213, float %197)
  %222 = tail call float @llvm.fmuladd.f32(float %208, float %210, float %198)
  %223 = tail call float @llvm.fmuladd.f32(float %208, float %211, float %199)
  %224 = tail call float @llvm.fmuladd.f32(float %208, float %212, float %200)
  %225 = tail call float @llvm.fmuladd.f32(float %208, float %213, float %201)
  %226 = tail call float @llvm.fmuladd.f32(float %209, float %210, float %202)
  %227 = tail call float @llvm.fmuladd.f32(float %209, float %211, float %203)
  %228 = tail call float @llvm.fmuladd.f32(float %209, float %212, float %204)
  %229 = tail call float @llvm.fmuladd.f32(float %209, float %213, float %205)
  %230 = load float, ptr addrspace(3) %54, align 4, !tbaa !18, !noalias !21
  %231 = load float, ptr addrspace(3) %55, align 4, !tbaa !18, !noalias !21
  %232 = load float, ptr addrspace(3) %56, align 4, !tbaa !18, !noalias !21
  %233 = load float, ptr addrspace(3) %57, align 4, !tbaa !18, !noalias !21
  %234 = load float, ptr addrspace(3) %58, align 4, !tbaa !18, !noalias !21
  %235 = load float, ptr addrspace(3) %59, align 4, !tbaa !18, !noalias !21
  %236 = load float, ptr addrspace(3) %60, align 4, !tbaa !18, !noalias !21
  %237 = load float, ptr addrspace(3) %61, align 4, !tbaa !18, !noalias !21
  %238 = tail call float @llvm.fmuladd.f32(float %230, float %234, float %214)
  %239 = tail call float @llvm.fmuladd.f32(float %230, float %235, float %215)
  %240 = tail call float @llvm.fmuladd.f32(float %230, float %236, float %216)
  %241 = tail call float @llvm.fmuladd.f32(float %230, float %237, float %217)
  %242 = tail call float @llvm.fmuladd.f32(float %231, float %234, float %218)
  %243 = tail call float @llvm.fmuladd.f32(float %231, float %235, float %219)
  %244 = tail call float @llvm.fmuladd.f32(float %231, float %236, float %220)
  %245 = tail call float @llvm.fmuladd.f32(float %231, float %237, float %221)
  %246 = tail call float @llvm.fmuladd.f32(float %232, float %234, float %222)
  %247 = tail call float @llvm.fmuladd.f32(float %232, float %235, float %223)
  %248 = tail call float @llvm.fmuladd.f32(float %232, float %236, float %224)
  %249 = tail call float @llvm.fmuladd.f32(float %232, float %237, float %225)
  %250 = tail call float @llvm.fmuladd.f32(float %233, float %234, float %226)
  %251 = tail call float @llvm.fmuladd.f32(float %233, float %235, float %227)
  %252 = tail call float @llvm.fmuladd.f32(float %233, float %236, float %228)
  %253 = tail call float @llvm.fmuladd.f32(float %233, float %237, float %229)
  %254 = load float, ptr addrspace(3) %62, align 4, !tbaa !18, !noalias !21
  %255 = load float, ptr addrspace(3) %63, align 4, !tbaa !18, !noalias !21
  %256 = load float, ptr addrspace(3) %64, align 4, !tbaa !18, !noalias !21
  %257 = load float, ptr addrspace(3) %65, align 4, !tbaa !18, !noalias !21
  %258 = load float, ptr addrspace(3) %66, align 4, !tbaa !18, !noalias !21
  %259 = load float, ptr addrspace(3) %67, align 4, !tbaa !18, !noalias !21
  %260 = load float, ptr addrspace(3) %68, align 4, !tbaa !18, !noalias !21
  %261 = load float, ptr addrspace(3) %69, align 4, !tbaa !18, !noalias !21
  %262 = tail call float @llvm.fmuladd.f32(float %254, float %258, float %238)
  %263 = tail call float @llvm.fmuladd.f32(float %254, float %259, float %239)
  %264 = tail call float @llvm.fmuladd.f32(float %254, float %260, float %240)
  %265 = tail call float @llvm.fmuladd.f32(float %254, float %261, float %241)
  %266 = tail call float @llvm.fmuladd.f32(float %255, float %258, float %242)
  %267 = tail call float @llvm.fmuladd.f32(float %255, float %259, float %243)
  %268 = tail call float @llvm.fmuladd.f32(float %255, float %260, float %244)
  %269 = tail call float @llvm.fmuladd.f32(float %255, float %261, float %245)
  %270 = tail call float @llvm.fmuladd.f32(float %256, float %258, float %246)
  %271 = tail call float @llvm.fmuladd.f32(float %256, float %259, float %247)
  %272 = tail call float @llvm.fmuladd.f32(float %256, float %260, float %248)
  %273 = tail call float @llvm.fmuladd.f32(float %256, float %261, float %249)
  %274 = tail call float @llvm.fmuladd.f32(float %257, float %258, float %250)
  %275 = tail call float @llvm.fmuladd.f32(float %257, float %259, float %251)
  %276 = tail call float @llvm.fmuladd.f32(float %257, float %260, float %252)
  %277 = tail call float @llvm.fmuladd.f32(float %257, float %261, float %253)
  %278 = load float, ptr addrspace(3) %70, align 4, !tbaa !18, !noalias !21
  %279 = load float, ptr addrspace(3) %71, align 4, !tbaa !18, !noalias !21
  %280 = load float, ptr addrspace(3) %72, align 4, !tbaa !18, !noalias !21
  %281 = load float, ptr addrspace(3) %73, align 4, !tbaa !18, !noalias !21
  %282 = load float, ptr addrspace(3) %74, align 4, !tbaa !18, !noalias !21
  %283 = load float, ptr addrspace(3) %75, align 4, !tbaa !18, !noalias !21
  %284 = load float, ptr addrspace(3) %76, align 4, !tbaa !18, !noalias !21
  %285 = load float, ptr addrspace(3) %77, align 4, !tbaa !18, !noalias !21
  %286 = tail call float @llvm.fmuladd.f32(float %278, float %282, float %262)
  %287 = tail call float @llvm.fmuladd.f32(float %278, float %283, float %263)
  %288 = tail call float @llvm.fmuladd.f32(float %278, float %284, float %264)
  %289 = tail call float @llvm.fmuladd.f32(float %278, float %285, float %265)
  %290 = tail call float @llvm.fmuladd.f32(float %279, float %282, float %266)
  %291 = tail call float @llvm.fmuladd.f32(float %279, float %283, float %267)
  %292 = tail call float @llvm.fmuladd.f32(float %279, float %284, float %268)
  %293 = tail call float @llvm.fmuladd.f32(float %279, float %285, float %269)
  %294 = tail call float @llvm.fmuladd.f32(float %280, float %282, float %270)
  %295 = tail call float @llvm.fmuladd.f32(float %280, float %283, float %271)
  %296 = tail call float @llvm.fmuladd.f32(float %280, float %284, float %272)
  %297 = tail call float @llvm.fmuladd.f32(float %280, float %285, float %273)
  %298 = tail call float @llvm.fmuladd.f32(float %281, float %282, float %274)
  %299 = tail call float @llvm.fmuladd.f32(float %281, float %283, float %275)
  %300 = tail call float @llvm.fmuladd.f32(float %281, float %284, float %276)
  %301 = tail call float @llvm.fmuladd.f32(float %281, float %285, float %277)
  %302 = load float, ptr addrspace(3) %78, align 4, !tbaa !18, !noalias !21
  %303 = load float, ptr addrspace(3) %79, align 4, !tbaa !18, !noalias !21
  %304 = load float, ptr addrspace(3) %80, align 4, !tbaa !18, !noalias !21
  %305 = load float, ptr addrspace(3) %81, align 4, !tbaa !18, !noalias !21
  %306 = load float, ptr addrspace(3) %82, align 4, !tbaa !18, !noalias !21
  %307 = load float, ptr addrspace(3) %83, align 4, !tbaa !18, !noalias !21
  %308 = load float, ptr addrspace(3) %84, align 4, !tbaa !18, !noalias !21
  %309 = load float, ptr addrspace(3) %85, align 4, !tbaa !18, !noalias !21
  %310 = tail call float @llvm.fmuladd.f32(float %302, float %306, float %286)
  %311 = tail call float @llvm.fmuladd.f32(float %302, float %307, float %287)
  %312 = tail call float @llvm.fmuladd.f32(float %302, float %308, float %288)
  %313 = tail call float @llvm.fmuladd.f32(float %302, float %309, float %289)
  %314 = tail call float @llvm.fmuladd.f32(float %303, float %306, float %290)
  %315 = tail call float @llvm.fmuladd.f32(float %303, float %307, float %291)
  %316 = tail call float @llvm.fmuladd.f32(float %303, float %308, float %292)
  %317 = tail call float @llvm.fmuladd.f32(float %303, float %309, float %293)
  %318 = tail call float @llvm.fmuladd.f32(float %304, float %306, float %294)
  %319 = tail call float @llvm.fmuladd.f32(float %304, float %307, float %295)
  %320 = tail call float @llvm.fmuladd.f32(float %304, float %308, float %296)
  %321 = tail call float @llvm.fmuladd.f32(float %304, float %309, float %297)
  %322 = tail call float @llvm.fmuladd.f32(float %305, float %306, float %298)
  %323 = tail call float @llvm.fmuladd.f32(float %305, float %307, float %299)
  %324 = tail call float @llvm.fmuladd.f32(float %305, float %308, float %300)
  %325 = tail call float @llvm.fmuladd.f32(float %305, float %309, float %301)
  %326 = load float, ptr addrspace(3) %86, align 4, !tbaa !18, !noalias !21
  %327 = load float, ptr addrspace(3) %87, align 4, !tbaa !18, !noalias !21
  %328 = load float, ptr addrspace(3) %88, align 4, !tbaa !18, !noalias !21
  %329 = load float, ptr addrspace(3) %89, align 4, !tbaa !18, !noalias !21
  %330 = load float, ptr addrspace(3) %90, align 4, !tbaa !18, !noalias !21
  %331 = load float, ptr addrspace(3) %91, align 4, !tbaa !18, !noalias !21
  %332 = load float, ptr addrspace(3) %92, align 4, !tbaa !18, !noalias !21
  %333 = load float, ptr addrspace(3) %93, align 4, !tbaa !18, !noalias !21
  %334 = tail call float @llvm.fmuladd.f32(float %326, float %330, float %310)
  %335 = tail call float @llvm.fmuladd.f32(float %326, float %331, float %311)
  %336 = tail call float @llvm.fmuladd.f32(float %326, float %332, float %312)
  %337 = tail call float @llvm.fmuladd.f32(float %326, float %333, float %313)
  %338 = tail call float @llvm.fmuladd.f32(float %327, float %330, float %314)
  %339 = tail call float @llvm.fmuladd.f32(float %327, float %331, float %315)
  %340 = tail call float @llvm.fmuladd.f32(float %327, float %332, float %316)
  %341 = tail call float @llvm.fmuladd.f32(float %327, float %333, float %317)
  %342 = tail call float @llvm.fmuladd.f32(float %328, float %330, float %318)
  %343 = tail call float @llvm.fmuladd.f32(float %328, float %331, float %319)
  %344 = tail call float @llvm.fmuladd.f32(float %328, float %332, float %320)
  %345 = tail call float @llvm.fmuladd.f32(float %328, float %333, float %321)
  %346 = tail call float @llvm.fmuladd.f32(float %329, float %330, float %322)
  %347 = tail call float @llvm.fmuladd.f32(float %329, float %331, float %323)
  %348 = tail call float @llvm.fmuladd.f32(float %329, float %332, float %324)
  %349 = tail call float @llvm.fmuladd.f32(float %329, float %333, float %325)
  tail call void @llvm.r600.group.barrier() #5, !noalias !21
  %350 = add nuw nsw i32 %111, 8
  %351 = icmp slt i32 %350, %2
  br i1 %351, label %94, label %116

352:                                              ; preds = %362, %152
  %353 = phi i32 [ %365, %362 ], [ %9, %152 ]
  %354 = lshr i32 %353, 5
  %355 = or disjoint i32 %354, %111
  %356 = icmp slt i32 %355, %2
  %357 = select i1 %356, i1 %29, i1 false
  br i1 %357, label %358, label %362

358:                                              ; preds = %352
  %359 = mul nsw i32 %355, %1
  %360 = getelementptr float, ptr addrspace(1) %30, i32 %359
  %361 = load float, ptr addrspace(1) %360, align 4, !tbaa !18, !alias.scope !14, !noalias !22
  br label %362

362:                                              ; preds = %358, %352
  %363 = phi float [ %361, %358 ], [ 0.000000e+00, %352 ]
  %364 = getelementptr inbounds nuw [32 x float], ptr addrspace(3) %31, i32 %354
  store float %363, ptr addrspace(3) %364, align 4, !tbaa !18, !noalias !21
  %365 = add nuw nsw i32 %353, 64
  %366 = icmp samesign ult i32 %353, 192
  br i1 %366, label %352, label %157

367:                                              ; preds = %116
  %368 = getelementptr float, ptr addrspace(1) %139, i32 %136
  %369 = load float, ptr addrspace(1) %368, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  %370 = fmul float %4, %369
  %371 = tail call float @llvm.fmuladd.f32(float %3, float %117, float %370)
  store float %371, ptr addrspace(1) %368, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  br label %372

372:                                              ; preds = %367, %116
  %373 = or disjoint i32 %136, 1
  %374 = icmp slt i32 %373, %1
  %375 = select i1 %137, i1 %374, i1 false
  br i1 %375, label %376, label %381

376:                                              ; preds = %372
  %377 = getelementptr float, ptr addrspace(1) %139, i32 %373
  %378 = load float, ptr addrspace(1) %377, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  %379 = fmul float %4, %378
  %380 = tail call float @llvm.fmuladd.f32(float %3, float %118, float %379)
  store float %380, ptr addrspace(1) %377, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  br label %381

381:                                              ; preds = %376, %372
  %382 = or disjoint i32 %136, 2
  %383 = icmp slt i32 %382, %1
  %384 = select i1 %137, i1 %383, i1 false
  br i1 %384, label %385, label %390

385:                                              ; preds = %381
  %386 = getelementptr float, ptr addrspace(1) %139, i32 %382
  %387 = load float, ptr addrspace(1) %386, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  %388 = fmul float %4, %387
  %389 = tail call float @llvm.fmuladd.f32(float %3, float %119, float %388)
  store float %389, ptr addrspace(1) %386, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  br label %390

390:                                              ; preds = %385, %381
  %391 = or disjoint i32 %136, 3
  %392 = icmp slt i32 %391, %1
  %393 = select i1 %137, i1 %392, i1 false
  br i1 %393, label %394, label %399

394:                                              ; preds = %390
  %395 = getelementptr float, ptr addrspace(1) %139, i32 %391
  %396 = load float, ptr addrspace(1) %395, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  %397 = fmul float %4, %396
  %398 = tail call float @llvm.fmuladd.f32(float %3, float %120, float %397)
  store float %398, ptr addrspace(1) %395, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  br label %399

399:                                              ; preds = %394, %390
  %400 = or disjoint i32 %134, 1
  %401 = icmp slt i32 %400, %0
  %402 = mul nsw i32 %400, %1
  %403 = getelementptr float, ptr addrspace(1) %7, i32 %402
  %404 = select i1 %401, i1 %140, i1 false
  br i1 %404, label %405, label %410

405:                                              ; preds = %399
  %406 = getelementptr float, ptr addrspace(1) %403, i32 %136
  %407 = load float, ptr addrspace(1) %406, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  %408 = fmul float %4, %407
  %409 = tail call float @llvm.fmuladd.f32(float %3, float %121, float %408)
  store float %409, ptr addrspace(1) %406, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  br label %410

410:                                              ; preds = %405, %399
  %411 = select i1 %401, i1 %374, i1 false
  br i1 %411, label %412, label %417

412:                                              ; preds = %410
  %413 = getelementptr float, ptr addrspace(1) %403, i32 %373
  %414 = load float, ptr addrspace(1) %413, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  %415 = fmul float %4, %414
  %416 = tail call float @llvm.fmuladd.f32(float %3, float %122, float %415)
  store float %416, ptr addrspace(1) %413, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  br label %417

417:                                              ; preds = %412, %410
  %418 = select i1 %401, i1 %383, i1 false
  br i1 %418, label %419, label %424

419:                                              ; preds = %417
  %420 = getelementptr float, ptr addrspace(1) %403, i32 %382
  %421 = load float, ptr addrspace(1) %420, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  %422 = fmul float %4, %421
  %423 = tail call float @llvm.fmuladd.f32(float %3, float %123, float %422)
  store float %423, ptr addrspace(1) %420, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  br label %424

424:                                              ; preds = %419, %417
  %425 = select i1 %401, i1 %392, i1 false
  br i1 %425, label %426, label %431

426:                                              ; preds = %424
  %427 = getelementptr float, ptr addrspace(1) %403, i32 %391
  %428 = load float, ptr addrspace(1) %427, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  %429 = fmul float %4, %428
  %430 = tail call float @llvm.fmuladd.f32(float %3, float %124, float %429)
  store float %430, ptr addrspace(1) %427, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  br label %431

431:                                              ; preds = %426, %424
  %432 = or disjoint i32 %134, 2
  %433 = icmp slt i32 %432, %0
  %434 = mul nsw i32 %432, %1
  %435 = getelementptr float, ptr addrspace(1) %7, i32 %434
  %436 = select i1 %433, i1 %140, i1 false
  br i1 %436, label %437, label %442

437:                                              ; preds = %431
  %438 = getelementptr float, ptr addrspace(1) %435, i32 %136
  %439 = load float, ptr addrspace(1) %438, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  %440 = fmul float %4, %439
  %441 = tail call float @llvm.fmuladd.f32(float %3, float %125, float %440)
  store float %441, ptr addrspace(1) %438, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  br label %442

442:                                              ; preds = %437, %431
  %443 = select i1 %433, i1 %374, i1 false
  br i1 %443, label %444, label %449

444:                                              ; preds = %442
  %445 = getelementptr float, ptr addrspace(1) %435, i32 %373
  %446 = load float, ptr addrspace(1) %445, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  %447 = fmul float %4, %446
  %448 = tail call float @llvm.fmuladd.f32(float %3, float %126, float %447)
  store float %448, ptr addrspace(1) %445, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  br label %449

449:                                              ; preds = %444, %442
  %450 = select i1 %433, i1 %383, i1 false
  br i1 %450, label %451, label %456

451:                                              ; preds = %449
  %452 = getelementptr float, ptr addrspace(1) %435, i32 %382
  %453 = load float, ptr addrspace(1) %452, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  %454 = fmul float %4, %453
  %455 = tail call float @llvm.fmuladd.f32(float %3, float %127, float %454)
  store float %455, ptr addrspace(1) %452, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  br label %456

456:                                              ; preds = %451, %449
  %457 = select i1 %433, i1 %392, i1 false
  br i1 %457, label %458, label %463

458:                                              ; preds = %456
  %459 = getelementptr float, ptr addrspace(1) %435, i32 %391
  %460 = load float, ptr addrspace(1) %459, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  %461 = fmul float %4, %460
  %462 = tail call float @llvm.fmuladd.f32(float %3, float %128, float %461)
  store float %462, ptr addrspace(1) %459, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  br label %463

463:                                              ; preds = %458, %456
  %464 = or disjoint i32 %134, 3
  %465 = icmp slt i32 %464, %0
  %466 = mul nsw i32 %464, %1
  %467 = getelementptr float, ptr addrspace(1) %7, i32 %466
  %468 = select i1 %465, i1 %140, i1 false
  br i1 %468, label %469, label %474

469:                                              ; preds = %463
  %470 = getelementptr float, ptr addrspace(1) %467, i32 %136
  %471 = load float, ptr addrspace(1) %470, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  %472 = fmul float %4, %471
  %473 = tail call float @llvm.fmuladd.f32(float %3, float %129, float %472)
  store float %473, ptr addrspace(1) %470, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  br label %474

474:                                              ; preds = %469, %463
  %475 = select i1 %465, i1 %374, i1 false
  br i1 %475, label %476, label %481

476:                                              ; preds = %474
  %477 = getelementptr float, ptr addrspace(1) %467, i32 %373
  %478 = load float, ptr addrspace(1) %477, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  %479 = fmul float %4, %478
  %480 = tail call float @llvm.fmuladd.f32(float %3, float %130, float %479)
  store float %480, ptr addrspace(1) %477, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  br label %481

481:                                              ; preds = %476, %474
  %482 = select i1 %465, i1 %383, i1 false
  br i1 %482, label %483, label %488

483:                                              ; preds = %481
  %484 = getelementptr float, ptr addrspace(1) %467, i32 %382
  %485 = load float, ptr addrspace(1) %484, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  %486 = fmul float %4, %485
  %487 = tail call float @llvm.fmuladd.f32(float %3, float %131, float %486)
  store float %487, ptr addrspace(1) %484, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  br label %488

488:                                              ; preds = %483, %481
  %489 = select i1 %465, i1 %392, i1 false
  br i1 %489, label %490, label %495

490:                                              ; preds = %488
  %491 = getelementptr float, ptr addrspace(1) %467, i32 %391
  %492 = load float, ptr addrspace(1) %491, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  %493 = fmul float %4, %492
  %494 = tail call float @llvm.fmuladd.f32(float %3, float %132, float %493)
  store float %494, ptr addrspace(1) %491, align 4, !tbaa !18, !alias.scope !16, !noalias !23
  br label %495

495:                                              ; preds = %490, %488
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.y() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.x() #1

; Function Attrs: convergent nounwind willreturn
declare void @llvm.r600.group.barrier() #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nounwind willreturn }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #5 = { convergent nounwind }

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
!7 = !{i32 0, i32 0, i32 0, i32 0, i32 0, i32 1, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"int", !"int", !"float", !"float", !"float*", !"float*", !"float*"}
!10 = !{!"", !"", !"", !"", !"", !"restrict const", !"restrict const", !"restrict"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"__clang_ocl_kern_imp_sgemm_reg4x4: argument 0"}
!13 = distinct !{!13, !"__clang_ocl_kern_imp_sgemm_reg4x4"}
!14 = !{!15}
!15 = distinct !{!15, !13, !"__clang_ocl_kern_imp_sgemm_reg4x4: argument 1"}
!16 = !{!17}
!17 = distinct !{!17, !13, !"__clang_ocl_kern_imp_sgemm_reg4x4: argument 2"}
!18 = !{!19, !19, i64 0}
!19 = !{!"float", !5, i64 0}
!20 = !{!15, !17}
!21 = !{!12, !15, !17}
!22 = !{!12, !17}
!23 = !{!12, !15}
