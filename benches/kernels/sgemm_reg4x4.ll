; ModuleID = 'sgemm_reg4x4.cu'
source_filename = "sgemm_reg4x4.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ12sgemm_reg4x4E2as = internal unnamed_addr addrspace(3) global [8 x [32 x float]] undef, align 4
@_ZZ12sgemm_reg4x4E2bs = internal unnamed_addr addrspace(3) global [8 x [32 x float]] undef, align 4

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @sgemm_reg4x4(i32 noundef %0, i32 noundef %1, i32 noundef %2, float noundef %3, float noundef %4, ptr noalias noundef readonly captures(none) %5, ptr noalias noundef readonly captures(none) %6, ptr noalias noundef captures(none) %7) local_unnamed_addr #0 {
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %10 = and i32 %9, 7
  %11 = lshr i32 %9, 3
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %13 = shl nuw nsw i32 %12, 5
  %14 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %15 = shl nsw i32 %14, 5
  %16 = icmp sgt i32 %2, 0
  br i1 %16, label %20, label %17

17:                                               ; preds = %8
  %18 = shl nuw nsw i32 %11, 2
  %19 = shl nuw nsw i32 %10, 2
  br label %131

20:                                               ; preds = %8
  %21 = icmp samesign ult i32 %9, 256
  %22 = shl nuw nsw i32 %11, 2
  %23 = shl nuw nsw i32 %10, 2
  %24 = and i32 %9, 7
  %25 = and i32 %9, 31
  %26 = zext nneg i32 %24 to i64
  %27 = getelementptr inbounds nuw [32 x float], ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 %26
  %28 = or disjoint i32 %25, %15
  %29 = icmp slt i32 %28, %1
  %30 = zext nneg i32 %25 to i64
  %31 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 %30
  %32 = zext nneg i32 %22 to i64
  %33 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 %32
  %34 = or disjoint i32 %22, 1
  %35 = zext nneg i32 %34 to i64
  %36 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 %35
  %37 = or disjoint i32 %22, 2
  %38 = zext nneg i32 %37 to i64
  %39 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 %38
  %40 = or disjoint i32 %22, 3
  %41 = zext nneg i32 %40 to i64
  %42 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 %41
  %43 = zext nneg i32 %23 to i64
  %44 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 %43
  %45 = or disjoint i32 %23, 1
  %46 = zext nneg i32 %45 to i64
  %47 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 %46
  %48 = or disjoint i32 %23, 2
  %49 = zext nneg i32 %48 to i64
  %50 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 %49
  %51 = or disjoint i32 %23, 3
  %52 = zext nneg i32 %51 to i64
  %53 = getelementptr inbounds nuw float, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 %52
  %54 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 128), i64 %32
  %55 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 128), i64 %35
  %56 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 128), i64 %38
  %57 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 128), i64 %41
  %58 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 128), i64 %43
  %59 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 128), i64 %46
  %60 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 128), i64 %49
  %61 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 128), i64 %52
  %62 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 256), i64 %32
  %63 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 256), i64 %35
  %64 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 256), i64 %38
  %65 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 256), i64 %41
  %66 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 256), i64 %43
  %67 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 256), i64 %46
  %68 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 256), i64 %49
  %69 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 256), i64 %52
  %70 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 384), i64 %32
  %71 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 384), i64 %35
  %72 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 384), i64 %38
  %73 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 384), i64 %41
  %74 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 384), i64 %43
  %75 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 384), i64 %46
  %76 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 384), i64 %49
  %77 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 384), i64 %52
  %78 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 512), i64 %32
  %79 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 512), i64 %35
  %80 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 512), i64 %38
  %81 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 512), i64 %41
  %82 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 512), i64 %43
  %83 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 512), i64 %46
  %84 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 512), i64 %49
  %85 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 512), i64 %52
  %86 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 640), i64 %32
  %87 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 640), i64 %35
  %88 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 640), i64 %38
  %89 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 640), i64 %41
  %90 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 640), i64 %43
  %91 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 640), i64 %46
  %92 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 640), i64 %49
  %93 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 640), i64 %52
  %94 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 768), i64 %32
  %95 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 768), i64 %35
  %96 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 768), i64 %38
  %97 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 768), i64 %41
  %98 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 768), i64 %43
  %99 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 768), i64 %46
  %100 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 768), i64 %49
  %101 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 768), i64 %52
  %102 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 896), i64 %32
  %103 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 896), i64 %35
  %104 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 896), i64 %38
  %105 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2as to ptr), i64 896), i64 %41
  %106 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 896), i64 %43
  %107 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 896), i64 %46
  %108 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 896), i64 %49
  %109 = getelementptr inbounds nuw float, ptr getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @_ZZ12sgemm_reg4x4E2bs to ptr), i64 896), i64 %52
  br label %110

110:                                              ; preds = %20, %174
  %111 = phi float [ 0.000000e+00, %20 ], [ %464, %174 ]
  %112 = phi float [ 0.000000e+00, %20 ], [ %466, %174 ]
  %113 = phi float [ 0.000000e+00, %20 ], [ %468, %174 ]
  %114 = phi float [ 0.000000e+00, %20 ], [ %470, %174 ]
  %115 = phi float [ 0.000000e+00, %20 ], [ %472, %174 ]
  %116 = phi float [ 0.000000e+00, %20 ], [ %474, %174 ]
  %117 = phi float [ 0.000000e+00, %20 ], [ %476, %174 ]
  %118 = phi float [ 0.000000e+00, %20 ], [ %478, %174 ]
  %119 = phi float [ 0.000000e+00, %20 ], [ %480, %174 ]
  %120 = phi float [ 0.000000e+00, %20 ], [ %482, %174 ]
  %121 = phi float [ 0.000000e+00, %20 ], [ %484, %174 ]
  %122 = phi float [ 0.000000e+00, %20 ], [ %486, %174 ]
  %123 = phi float [ 0.000000e+00, %20 ], [ %488, %174 ]
  %124 = phi float [ 0.000000e+00, %20 ], [ %490, %174 ]
  %125 = phi float [ 0.000000e+00, %20 ], [ %492, %174 ]
  %126 = phi float [ 0.000000e+00, %20 ], [ %494, %174 ]
  %127 = phi i32 [ 0, %20 ], [ %495, %174 ]
  br i1 %21, label %128, label %174

128:                                              ; preds = %110
  %129 = or disjoint i32 %24, %127
  %130 = icmp slt i32 %129, %2
  br label %156

131:                                              ; preds = %174, %17
  %132 = phi i32 [ %19, %17 ], [ %23, %174 ]
  %133 = phi i32 [ %18, %17 ], [ %22, %174 ]
  %134 = phi float [ 0.000000e+00, %17 ], [ %464, %174 ]
  %135 = phi float [ 0.000000e+00, %17 ], [ %466, %174 ]
  %136 = phi float [ 0.000000e+00, %17 ], [ %468, %174 ]
  %137 = phi float [ 0.000000e+00, %17 ], [ %470, %174 ]
  %138 = phi float [ 0.000000e+00, %17 ], [ %472, %174 ]
  %139 = phi float [ 0.000000e+00, %17 ], [ %474, %174 ]
  %140 = phi float [ 0.000000e+00, %17 ], [ %476, %174 ]
  %141 = phi float [ 0.000000e+00, %17 ], [ %478, %174 ]
  %142 = phi float [ 0.000000e+00, %17 ], [ %480, %174 ]
  %143 = phi float [ 0.000000e+00, %17 ], [ %482, %174 ]
  %144 = phi float [ 0.000000e+00, %17 ], [ %484, %174 ]
  %145 = phi float [ 0.000000e+00, %17 ], [ %486, %174 ]
  %146 = phi float [ 0.000000e+00, %17 ], [ %488, %174 ]
  %147 = phi float [ 0.000000e+00, %17 ], [ %490, %174 ]
  %148 = phi float [ 0.000000e+00, %17 ], [ %492, %174 ]
  %149 = phi float [ 0.000000e+00, %17 ], [ %494, %174 ]
  %150 = add nuw nsw i32 %133, %13
  %151 = or disjoint i32 %132, %15
  %152 = icmp slt i32 %150, %0
  %153 = mul nsw i32 %150, %1
  %154 = icmp slt i32 %151, %1
  %155 = select i1 %152, i1 %154, i1 false
  br i1 %155, label %515, label %523

156:                                              ; preds = %128, %168
  %157 = phi i32 [ %172, %168 ], [ %9, %128 ]
  %158 = lshr i32 %157, 3
  %159 = or disjoint i32 %158, %13
  %160 = icmp slt i32 %159, %0
  %161 = select i1 %160, i1 %130, i1 false
  br i1 %161, label %162, label %168

162:                                              ; preds = %156
  %163 = mul nuw nsw i32 %159, %2
  %164 = add nuw i32 %129, %163
  %165 = sext i32 %164 to i64
  %166 = getelementptr inbounds float, ptr %5, i64 %165
  %167 = load float, ptr %166, align 4, !tbaa !7
  br label %168

168:                                              ; preds = %156, %162
  %169 = phi contract float [ %167, %162 ], [ 0.000000e+00, %156 ]
  %170 = zext nneg i32 %158 to i64
  %171 = getelementptr inbounds nuw float, ptr %27, i64 %170
  store float %169, ptr %171, align 4, !tbaa !7
  %172 = add nuw nsw i32 %157, 64
  %173 = icmp samesign ult i32 %157, 192
  br i1 %173, label %156, label %497, !llvm.loop !9

174:                                              ; preds = %509, %110
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %175 = load float, ptr %33, align 4, !tbaa !7
  %176 = load float, ptr %36, align 4, !tbaa !7
  %177 = load float, ptr %39, align 4, !tbaa !7
  %178 = load float, ptr %42, align 4, !tbaa !7
  %179 = load float, ptr %44, align 4, !tbaa !7
  %180 = load float, ptr %47, align 4, !tbaa !7
  %181 = load float, ptr %50, align 4, !tbaa !7
  %182 = load float, ptr %53, align 4, !tbaa !7
  %183 = fmul contract float %175, %179
  %184 = fadd contract float %111, %183
  %185 = fmul contract float %175, %180
  %186 = fadd contract float %112, %185
  %187 = fmul contract float %175, %181
  %188 = fadd contract float %113, %187
  %189 = fmul contract float %175, %182
  %190 = fadd contract float %114, %189
  %191 = fmul contract float %176, %179
  %192 = fadd contract float %115, %191
  %193 = fmul contract float %176, %180
  %194 = fadd contract float %116, %193
  %195 = fmul contract float %176, %181
  %196 = fadd contract float %117, %195
  %197 = fmul contract float %176, %182
  %198 = fadd contract float %118, %197
  %199 = fmul contract float %177, %179
  %200 = fadd contract float %119, %199
  %201 = fmul contract float %177, %180
  %202 = fadd contract float %120, %201
  %203 = fmul contract float %177, %181
  %204 = fadd contract float %121, %203
  %205 = fmul contract float %177, %182
  %206 = fadd contract float %122, %205
  %207 = fmul contract float %178, %179
  %208 = fadd contract float %123, %207
  %209 = fmul contract float %178, %180
  %210 = fadd contract float %124, %209
  %211 = fmul contract float %178, %181
  %212 = fadd contract float %125, %211
  %213 = fmul contract float %178, %182
  %214 = fadd contract float %126, %213
  %215 = load float, ptr %54, align 4, !tbaa !7
  %216 = load float, ptr %55, align 4, !tbaa !7
  %217 = load float, ptr %56, align 4, !tbaa !7
  %218 = load float, ptr %57, align 4, !tbaa !7
  %219 = load float, ptr %58, align 4, !tbaa !7
  %220 = load float, ptr %59, align 4, !tbaa !7
  %221 = load float, ptr %60, align 4, !tbaa !7
  %222 = load float, ptr %61, align 4, !tbaa !7
  %223 = fmul contract float %215, %219
  %224 = fadd contract float %184, %223
  %225 = fmul contract float %215, %220
  %226 = fadd contract float %186, %225
  %227 = fmul contract float %215, %221
  %228 = fadd contract float %188, %227
  %229 = fmul contract float %215, %222
  %230 = fadd contract float %190, %229
  %231 = fmul contract float %216, %219
  %232 = fadd contract float %192, %231
  %233 = fmul contract float %216, %220
  %234 = fadd contract float %194, %233
  %235 = fmul contract float %216, %221
  %236 = fadd contract float %196, %235
  %237 = fmul contract float %216, %222
  %238 = fadd contract float %198, %237
  %239 = fmul contract float %217, %219
  %240 = fadd contract float %200, %239
  %241 = fmul contract float %217, %220
  %242 = fadd contract float %202, %241
  %243 = fmul contract float %217, %221
  %244 = fadd contract float %204, %243
  %245 = fmul contract float %217, %222
  %246 = fadd contract float %206, %245
  %247 = fmul contract float %218, %219
  %248 = fadd contract float %208, %247
  %249 = fmul contract float %218, %220
  %250 = fadd contract float %210, %249
  %251 = fmul contract float %218, %221
  %252 = fadd contract float %212, %251
  %253 = fmul contract float %218, %222
  %254 = fadd contract float %214, %253
  %255 = load float, ptr %62, align 4, !tbaa !7
  %256 = load float, ptr %63, align 4, !tbaa !7
  %257 = load float, ptr %64, align 4, !tbaa !7
  %258 = load float, ptr %65, align 4, !tbaa !7
  %259 = load float, ptr %66, align 4, !tbaa !7
  %260 = load float, ptr %67, align 4, !tbaa !7
  %261 = load float, ptr %68, align 4, !tbaa !7
  %262 = load float, ptr %69, align 4, !tbaa !7
  %263 = fmul contract float %255, %259
  %264 = fadd contract float %224, %263
  %265 = fmul contract float %255, %260
  %266 = fadd contract float %226, %265
  %267 = fmul contract float %255, %261
  %268 = fadd contract float %228, %267
  %269 = fmul contract float %255, %262
  %270 = fadd contract float %230, %269
  %271 = fmul contract float %256, %259
  %272 = fadd contract float %232, %271
  %273 = fmul contract float %256, %260
  %274 = fadd contract float %234, %273
  %275 = fmul contract float %256, %261
  %276 = fadd contract float %236, %275
  %277 = fmul contract float %256, %262
  %278 = fadd contract float %238, %277
  %279 = fmul contract float %257, %259
  %280 = fadd contract float %240, %279
  %281 = fmul contract float %257, %260
  %282 = fadd contract float %242, %281
  %283 = fmul contract float %257, %261
  %284 = fadd contract float %244, %283
  %285 = fmul contract float %257, %262
  %286 = fadd contract float %246, %285
  %287 = fmul contract float %258, %259
  %288 = fadd contract float %248, %287
  %289 = fmul contract float %258, %260
  %290 = fadd contract float %250, %289
  %291 = fmul contract float %258, %261
  %292 = fadd contract float %252, %291
  %293 = fmul contract float %258, %262
  %294 = fadd contract float %254, %293
  %295 = load float, ptr %70, align 4, !tbaa !7
  %296 = load float, ptr %71, align 4, !tbaa !7
  %297 = load float, ptr %72, align 4, !tbaa !7
  %298 = load float, ptr %73, align 4, !tbaa !7
  %299 = load float, ptr %74, align 4, !tbaa !7
  %300 = load float, ptr %75, align 4, !tbaa !7
  %301 = load float, ptr %76, align 4, !tbaa !7
  %302 = load float, ptr %77, align 4, !tbaa !7
  %303 = fmul contract float %295, %299
  %304 = fadd contract float %264, %303
  %305 = fmul contract float %295, %300
  %306 = fadd contract float %266, %305
  %307 = fmul contract float %295, %301
  %308 = fadd contract float %268, %307
  %309 = fmul contract float %295, %302
  %310 = fadd contract float %270, %309
  %311 = fmul contract float %296, %299
  %312 = fadd contract float %272, %311
  %313 = fmul contract float %296, %300
  %314 = fadd contract float %274, %313
  %315 = fmul contract float %296, %301
  %316 = fadd contract float %276, %315
  %317 = fmul contract float %296, %302
  %318 = fadd contract float %278, %317
  %319 = fmul contract float %297, %299
  %320 = fadd contract float %280, %319
  %321 = fmul contract float %297, %300
  %322 = fadd contract float %282, %321
  %323 = fmul contract float %297, %301
  %324 = fadd contract float %284, %323
  %325 = fmul contract float %297, %302
  %326 = fadd contract float %286, %325
  %327 = fmul contract float %298, %299
  %328 = fadd contract float %288, %327
  %329 = fmul contract float %298, %300
  %330 = fadd contract float %290, %329
  %331 = fmul contract float %298, %301
  %332 = fadd contract float %292, %331
  %333 = fmul contract float %298, %302
  %334 = fadd contract float %294, %333
  %335 = load float, ptr %78, align 4, !tbaa !7
  %336 = load float, ptr %79, align 4, !tbaa !7
  %337 = load float, ptr %80, align 4, !tbaa !7
  %338 = load float, ptr %81, align 4, !tbaa !7
  %339 = load float, ptr %82, align 4, !tbaa !7
  %340 = load float, ptr %83, align 4, !tbaa !7
  %341 = load float, ptr %84, align 4, !tbaa !7
  %342 = load float, ptr %85, align 4, !tbaa !7
  %343 = fmul contract float %335, %339
  %344 = fadd contract float %304, %343
  %345 = fmul contract float %335, %340
  %346 = fadd contract float %306, %345
  %347 = fmul contract float %335, %341
  %348 = fadd contract float %308, %347
  %349 = fmul contract float %335, %342
  %350 = fadd contract float %310, %349
  %351 = fmul contract float %336, %339
  %352 = fadd contract float %312, %351
  %353 = fmul contract float %336, %340
  %354 = fadd contract float %314, %353
  %355 = fmul contract float %336, %341
  %356 = fadd contract float %316, %355
  %357 = fmul contract float %336, %342
  %358 = fadd contract float %318, %357
  %359 = fmul contract float %337, %339
  %360 = fadd contract float %320, %359
  %361 = fmul contract float %337, %340
  %362 = fadd contract float %322, %361
  %363 = fmul contract float %337, %341
  %364 = fadd contract float %324, %363
  %365 = fmul contract float %337, %342
  %366 = fadd contract float %326, %365
  %367 = fmul contract float %338, %339
  %368 = fadd contract float %328, %367
  %369 = fmul contract float %338, %340
  %370 = fadd contract float %330, %369
  %371 = fmul contract float %338, %341
  %372 = fadd contract float %332, %371
  %373 = fmul contract float %338, %342
  %374 = fadd contract float %334, %373
  %375 = load float, ptr %86, align 4, !tbaa !7
  %376 = load float, ptr %87, align 4, !tbaa !7
  %377 = load float, ptr %88, align 4, !tbaa !7
  %378 = load float, ptr %89, align 4, !tbaa !7
  %379 = load float, ptr %90, align 4, !tbaa !7
  %380 = load float, ptr %91, align 4, !tbaa !7
  %381 = load float, ptr %92, align 4, !tbaa !7
  %382 = load float, ptr %93, align 4, !tbaa !7
  %383 = fmul contract float %375, %379
  %384 = fadd contract float %344, %383
  %385 = fmul contract float %375, %380
  %386 = fadd contract float %346, %385
  %387 = fmul contract float %375, %381
  %388 = fadd contract float %348, %387
  %389 = fmul contract float %375, %382
  %390 = fadd contract float %350, %389
  %391 = fmul contract float %376, %379
  %392 = fadd contract float %352, %391
  %393 = fmul contract float %376, %380
  %394 = fadd contract float %354, %393
  %395 = fmul contract float %376, %381
  %396 = fadd contract float %356, %395
  %397 = fmul contract float %376, %382
  %398 = fadd contract float %358, %397
  %399 = fmul contract float %377, %379
  %400 = fadd contract float %360, %399
  %401 = fmul contract float %377, %380
  %402 = fadd contract float %362, %401
  %403 = fmul contract float %377, %381
  %404 = fadd contract float %364, %403
  %405 = fmul contract float %377, %382
  %406 = fadd contract float %366, %405
  %407 = fmul contract float %378, %379
  %408 = fadd contract float %368, %407
  %409 = fmul contract float %378, %380
  %410 = fadd contract float %370, %409
  %411 = fmul contract float %378, %381
  %412 = fadd contract float %372, %411
  %413 = fmul contract float %378, %382
  %414 = fadd contract float %374, %413
  %415 = load float, ptr %94, align 4, !tbaa !7
  %416 = load float, ptr %95, align 4, !tbaa !7
  %417 = load float, ptr %96, align 4, !tbaa !7
  %418 = load float, ptr %97, align 4, !tbaa !7
  %419 = load float, ptr %98, align 4, !tbaa !7
  %420 = load float, ptr %99, align 4, !tbaa !7
  %421 = load float, ptr %100, align 4, !tbaa !7
  %422 = load float, ptr %101, align 4, !tbaa !7
  %423 = fmul contract float %415, %419
  %424 = fadd contract float %384, %423
  %425 = fmul contract float %415, %420
  %426 = fadd contract float %386, %425
  %427 = fmul contract float %415, %421
  %428 = fadd contract float %388, %427
  %429 = fmul contract float %415, %422
  %430 = fadd contract float %390, %429
  %431 = fmul contract float %416, %419
  %432 = fadd contract float %392, %431
  %433 = fmul contract float %416, %420
  %434 = fadd contract float %394, %433
  %435 = fmul contract float %416, %421
  %436 = fadd contract float %396, %435
  %437 = fmul contract float %416, %422
  %438 = fadd contract float %398, %437
  %439 = fmul contract float %417, %419
  %440 = fadd contract float %400, %439
  %441 = fmul contract float %417, %420
  %442 = fadd contract float %402, %441
  %443 = fmul contract float %417, %421
  %444 = fadd contract float %404, %443
  %445 = fmul contract float %417, %422
  %446 = fadd contract float %406, %445
  %447 = fmul contract float %418, %419
  %448 = fadd contract float %408, %447
  %449 = fmul contract float %418, %420
  %450 = fadd contract float %410, %449
  %451 = fmul contract float %418, %421
  %452 = fadd contract float %412, %451
  %453 = fmul contract float %418, %422
  %454 = fadd contract float %414, %453
  %455 = load float, ptr %102, align 4, !tbaa !7
  %456 = load float, ptr %103, align 4, !tbaa !7
  %457 = load float, ptr %104, align 4, !tbaa !7
  %458 = load float, ptr %105, align 4, !tbaa !7
  %459 = load float, ptr %106, align 4, !tbaa !7
  %460 = load float, ptr %107, align 4, !tbaa !7
  %461 = load float, ptr %108, align 4, !tbaa !7
  %462 = load float, ptr %109, align 4, !tbaa !7
  %463 = fmul contract float %455, %459
  %464 = fadd contract float %424, %463
  %465 = fmul contract float %455, %460
  %466 = fadd contract float %426, %465
  %467 = fmul contract float %455, %461
  %468 = fadd contract float %428, %467
  %469 = fmul contract float %455, %462
  %470 = fadd contract float %430, %469
  %471 = fmul contract float %456, %459
  %472 = fadd contract float %432, %471
  %473 = fmul contract float %456, %460
  %474 = fadd contract float %434, %473
  %475 = fmul contract float %456, %461
  %476 = fadd contract float %436, %475
  %477 = fmul contract float %456, %462
  %478 = fadd contract float %438, %477
  %479 = fmul contract float %457, %459
  %480 = fadd contract float %440, %479
  %481 = fmul contract float %457, %460
  %482 = fadd contract float %442, %481
  %483 = fmul contract float %457, %461
  %484 = fadd contract float %444, %483
  %485 = fmul contract float %457, %462
  %486 = fadd contract float %446, %485
  %487 = fmul contract float %458, %459
  %488 = fadd contract float %448, %487
  %489 = fmul contract float %458, %460
  %490 = fadd contract float %450, %489
  %491 = fmul contract float %458, %461
  %492 = fadd contract float %452, %491
  %493 = fmul contract float %458, %462
  %494 = fadd contract float %454, %493
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %495 = add nuw nsw i32 %127, 8
  %496 = icmp slt i32 %495, %2
  br i1 %496, label %110, label %131, !llvm.loop !11

497:                                              ; preds = %168, %509
  %498 = phi i32 [ %513, %509 ], [ %9, %168 ]
  %499 = lshr i32 %498, 5
  %500 = or disjoint i32 %499, %127
  %501 = icmp slt i32 %500, %2
  %502 = select i1 %501, i1 %29, i1 false
  br i1 %502, label %503, label %509

503:                                              ; preds = %497
  %504 = mul nsw i32 %500, %1
  %505 = add i32 %28, %504
  %506 = sext i32 %505 to i64
  %507 = getelementptr inbounds float, ptr %6, i64 %506
  %508 = load float, ptr %507, align 4, !tbaa !7
  br label %509

509:                                              ; preds = %497, %503
  %510 = phi contract float [ %508, %503 ], [ 0.000000e+00, %497 ]
  %511 = zext nneg i32 %499 to i64
  %512 = getelementptr inbounds nuw [32 x float], ptr %31, i64 %511
  store float %510, ptr %512, align 4, !tbaa !7
  %513 = add nuw nsw i32 %498, 64
  %514 = icmp samesign ult i32 %498, 192
  br i1 %514, label %497, label %174, !llvm.loop !12

515:                                              ; preds = %131
  %516 = fmul contract float %3, %134
  %517 = add nsw i32 %151, %153
  %518 = sext i32 %517 to i64
  %519 = getelementptr inbounds float, ptr %7, i64 %518
  %520 = load float, ptr %519, align 4, !tbaa !7
  %521 = fmul contract float %4, %520
  %522 = fadd contract float %516, %521
  store float %522, ptr %519, align 4, !tbaa !7
  br label %523

523:                                              ; preds = %515, %131
  %524 = or disjoint i32 %151, 1
  %525 = icmp slt i32 %524, %1
  %526 = select i1 %152, i1 %525, i1 false
  br i1 %526, label %527, label %535

527:                                              ; preds = %523
  %528 = fmul contract float %3, %135
  %529 = add nsw i32 %524, %153
  %530 = sext i32 %529 to i64
  %531 = getelementptr inbounds float, ptr %7, i64 %530
  %532 = load float, ptr %531, align 4, !tbaa !7
  %533 = fmul contract float %4, %532
  %534 = fadd contract float %528, %533
  store float %534, ptr %531, align 4, !tbaa !7
  br label %535

535:                                              ; preds = %527, %523
  %536 = or disjoint i32 %151, 2
  %537 = icmp slt i32 %536, %1
  %538 = select i1 %152, i1 %537, i1 false
  br i1 %538, label %539, label %547

539:                                              ; preds = %535
  %540 = fmul contract float %3, %136
  %541 = add nsw i32 %536, %153
  %542 = sext i32 %541 to i64
  %543 = getelementptr inbounds float, ptr %7, i64 %542
  %544 = load float, ptr %543, align 4, !tbaa !7
  %545 = fmul contract float %4, %544
  %546 = fadd contract float %540, %545
  store float %546, ptr %543, align 4, !tbaa !7
  br label %547

547:                                              ; preds = %539, %535
  %548 = or disjoint i32 %151, 3
  %549 = icmp slt i32 %548, %1
  %550 = select i1 %152, i1 %549, i1 false
  br i1 %550, label %551, label %559

551:                                              ; preds = %547
  %552 = fmul contract float %3, %137
  %553 = add nsw i32 %548, %153
  %554 = sext i32 %553 to i64
  %555 = getelementptr inbounds float, ptr %7, i64 %554
  %556 = load float, ptr %555, align 4, !tbaa !7
  %557 = fmul contract float %4, %556
  %558 = fadd contract float %552, %557
  store float %558, ptr %555, align 4, !tbaa !7
  br label %559

559:                                              ; preds = %551, %547
  %560 = or disjoint i32 %150, 1
  %561 = icmp slt i32 %560, %0
  %562 = mul nsw i32 %560, %1
  %563 = select i1 %561, i1 %154, i1 false
  br i1 %563, label %564, label %572

564:                                              ; preds = %559
  %565 = fmul contract float %3, %138
  %566 = add nsw i32 %151, %562
  %567 = sext i32 %566 to i64
  %568 = getelementptr inbounds float, ptr %7, i64 %567
  %569 = load float, ptr %568, align 4, !tbaa !7
  %570 = fmul contract float %4, %569
  %571 = fadd contract float %565, %570
  store float %571, ptr %568, align 4, !tbaa !7
  br label %572

572:                                              ; preds = %564, %559
  %573 = select i1 %561, i1 %525, i1 false
  br i1 %573, label %574, label %582

574:                                              ; preds = %572
  %575 = fmul contract float %3, %139
  %576 = add nsw i32 %524, %562
  %577 = sext i32 %576 to i64
  %578 = getelementptr inbounds float, ptr %7, i64 %577
  %579 = load float, ptr %578, align 4, !tbaa !7
  %580 = fmul contract float %4, %579
  %581 = fadd contract float %575, %580
  store float %581, ptr %578, align 4, !tbaa !7
  br label %582

582:                                              ; preds = %574, %572
  %583 = select i1 %561, i1 %537, i1 false
  br i1 %583, label %584, label %592

584:                                              ; preds = %582
  %585 = fmul contract float %3, %140
  %586 = add nsw i32 %536, %562
  %587 = sext i32 %586 to i64
  %588 = getelementptr inbounds float, ptr %7, i64 %587
  %589 = load float, ptr %588, align 4, !tbaa !7
  %590 = fmul contract float %4, %589
  %591 = fadd contract float %585, %590
  store float %591, ptr %588, align 4, !tbaa !7
  br label %592

592:                                              ; preds = %584, %582
  %593 = select i1 %561, i1 %549, i1 false
  br i1 %593, label %594, label %602

594:                                              ; preds = %592
  %595 = fmul contract float %3, %141
  %596 = add nsw i32 %548, %562
  %597 = sext i32 %596 to i64
  %598 = getelementptr inbounds float, ptr %7, i64 %597
  %599 = load float, ptr %598, align 4, !tbaa !7
  %600 = fmul contract float %4, %599
  %601 = fadd contract float %595, %600
  store float %601, ptr %598, align 4, !tbaa !7
  br label %602

602:                                              ; preds = %594, %592
  %603 = or disjoint i32 %150, 2
  %604 = icmp slt i32 %603, %0
  %605 = mul nsw i32 %603, %1
  %606 = select i1 %604, i1 %154, i1 false
  br i1 %606, label %607, label %615

607:                                              ; preds = %602
  %608 = fmul contract float %3, %142
  %609 = add nsw i32 %151, %605
  %610 = sext i32 %609 to i64
  %611 = getelementptr inbounds float, ptr %7, i64 %610
  %612 = load float, ptr %611, align 4, !tbaa !7
  %613 = fmul contract float %4, %612
  %614 = fadd contract float %608, %613
  store float %614, ptr %611, align 4, !tbaa !7
  br label %615

615:                                              ; preds = %607, %602
  %616 = select i1 %604, i1 %525, i1 false
  br i1 %616, label %617, label %625

617:                                              ; preds = %615
  %618 = fmul contract float %3, %143
  %619 = add nsw i32 %524, %605
  %620 = sext i32 %619 to i64
  %621 = getelementptr inbounds float, ptr %7, i64 %620
  %622 = load float, ptr %621, align 4, !tbaa !7
  %623 = fmul contract float %4, %622
  %624 = fadd contract float %618, %623
  store float %624, ptr %621, align 4, !tbaa !7
  br label %625

625:                                              ; preds = %617, %615
  %626 = select i1 %604, i1 %537, i1 false
  br i1 %626, label %627, label %635

627:                                              ; preds = %625
  %628 = fmul contract float %3, %144
  %629 = add nsw i32 %536, %605
  %630 = sext i32 %629 to i64
  %631 = getelementptr inbounds float, ptr %7, i64 %630
  %632 = load float, ptr %631, align 4, !tbaa !7
  %633 = fmul contract float %4, %632
  %634 = fadd contract float %628, %633
  store float %634, ptr %631, align 4, !tbaa !7
  br label %635

635:                                              ; preds = %627, %625
  %636 = select i1 %604, i1 %549, i1 false
  br i1 %636, label %637, label %645

637:                                              ; preds = %635
  %638 = fmul contract float %3, %145
  %639 = add nsw i32 %548, %605
  %640 = sext i32 %639 to i64
  %641 = getelementptr inbounds float, ptr %7, i64 %640
  %642 = load float, ptr %641, align 4, !tbaa !7
  %643 = fmul contract float %4, %642
  %644 = fadd contract float %638, %643
  store float %644, ptr %641, align 4, !tbaa !7
  br label %645

645:                                              ; preds = %637, %635
  %646 = or disjoint i32 %150, 3
  %647 = icmp slt i32 %646, %0
  %648 = mul nsw i32 %646, %1
  %649 = select i1 %647, i1 %154, i1 false
  br i1 %649, label %650, label %658

650:                                              ; preds = %645
  %651 = fmul contract float %3, %146
  %652 = add nsw i32 %151, %648
  %653 = sext i32 %652 to i64
  %654 = getelementptr inbounds float, ptr %7, i64 %653
  %655 = load float, ptr %654, align 4, !tbaa !7
  %656 = fmul contract float %4, %655
  %657 = fadd contract float %651, %656
  store float %657, ptr %654, align 4, !tbaa !7
  br label %658

658:                                              ; preds = %650, %645
  %659 = select i1 %647, i1 %525, i1 false
  br i1 %659, label %660, label %668

660:                                              ; preds = %658
  %661 = fmul contract float %3, %147
  %662 = add nsw i32 %524, %648
  %663 = sext i32 %662 to i64
  %664 = getelementptr inbounds float, ptr %7, i64 %663
  %665 = load float, ptr %664, align 4, !tbaa !7
  %666 = fmul contract float %4, %665
  %667 = fadd contract float %661, %666
  store float %667, ptr %664, align 4, !tbaa !7
  br label %668

668:                                              ; preds = %660, %658
  %669 = select i1 %647, i1 %537, i1 false
  br i1 %669, label %670, label %678

670:                                              ; preds = %668
  %671 = fmul contract float %3, %148
  %672 = add nsw i32 %536, %648
  %673 = sext i32 %672 to i64
  %674 = getelementptr inbounds float, ptr %7, i64 %673
  %675 = load float, ptr %674, align 4, !tbaa !7
  %676 = fmul contract float %4, %675
  %677 = fadd contract float %671, %676
  store float %677, ptr %674, align 4, !tbaa !7
  br label %678

678:                                              ; preds = %670, %668
  %679 = select i1 %647, i1 %549, i1 false
  br i1 %679, label %680, label %688

680:                                              ; preds = %678
  %681 = fmul contract float %3, %149
  %682 = add nsw i32 %548, %648
  %683 = sext i32 %682 to i64
  %684 = getelementptr inbounds float, ptr %7, i64 %683
  %685 = load float, ptr %684, align 4, !tbaa !7
  %686 = fmul contract float %4, %685
  %687 = fadd contract float %681, %686
  store float %687, ptr %684, align 4, !tbaa !7
  br label %688

688:                                              ; preds = %680, %678
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }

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
