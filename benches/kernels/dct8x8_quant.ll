; ModuleID = 'dct8x8_quant.cu'
source_filename = "dct8x8_quant.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@_ZZ12dct8x8_quantE6pixels = internal unnamed_addr addrspace(3) global [8 x [8 x i16]] undef, align 2
@_ZZ12dct8x8_quantE4rows = internal unnamed_addr addrspace(3) global [8 x [8 x i16]] undef, align 2
@_ZL5basis = internal unnamed_addr addrspace(4) constant [64 x i16] [i16 1448, i16 1448, i16 1448, i16 1448, i16 1448, i16 1448, i16 1448, i16 1448, i16 2009, i16 1703, i16 1138, i16 400, i16 -400, i16 -1138, i16 -1703, i16 -2009, i16 1892, i16 784, i16 -784, i16 -1892, i16 -1892, i16 -784, i16 784, i16 1892, i16 1703, i16 -400, i16 -2009, i16 -1138, i16 1138, i16 2009, i16 400, i16 -1703, i16 1448, i16 -1448, i16 -1448, i16 1448, i16 1448, i16 -1448, i16 -1448, i16 1448, i16 1138, i16 -2009, i16 400, i16 1703, i16 -1703, i16 -400, i16 2009, i16 -1138, i16 784, i16 -1892, i16 1892, i16 -784, i16 -784, i16 1892, i16 -1892, i16 784, i16 400, i16 -1138, i16 1703, i16 -2009, i16 2009, i16 -1703, i16 1138, i16 -400], align 2

; Function Attrs: convergent mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @dct8x8_quant(i32 noundef %0, i32 noundef %1, ptr noalias noundef readonly captures(none) %2, ptr noalias noundef readonly captures(none) %3, ptr noalias noundef writeonly captures(none) %4) local_unnamed_addr #0 {
  %6 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %7 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.y()
  %8 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %9 = shl nsw i32 %8, 3
  %10 = add nuw nsw i32 %9, %6
  %11 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.y()
  %12 = shl nuw nsw i32 %11, 3
  %13 = add nuw nsw i32 %12, %7
  %14 = add nsw i32 %0, -1
  %15 = tail call i32 @llvm.smin.i32(i32 %10, i32 %14)
  %16 = add nsw i32 %1, -1
  %17 = tail call i32 @llvm.smin.i32(i32 %13, i32 %16)
  %18 = mul nsw i32 %17, %0
  %19 = add nsw i32 %18, %15
  %20 = sext i32 %19 to i64
  %21 = getelementptr inbounds i8, ptr %2, i64 %20
  %22 = load i8, ptr %21, align 1, !tbaa !7
  %23 = zext i8 %22 to i16
  %24 = add nsw i16 %23, -128
  %25 = zext nneg i32 %7 to i64
  %26 = getelementptr inbounds nuw [8 x i16], ptr addrspacecast (ptr addrspace(3) @_ZZ12dct8x8_quantE6pixels to ptr), i64 %25
  %27 = zext nneg i32 %6 to i64
  %28 = getelementptr inbounds nuw i16, ptr %26, i64 %27
  store i16 %24, ptr %28, align 2, !tbaa !8
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %29 = shl nuw nsw i32 %6, 3
  %30 = zext nneg i32 %29 to i64
  %31 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(4) @_ZL5basis to ptr), i64 %30
  %32 = load i16, ptr %31, align 2, !tbaa !8
  %33 = sext i16 %32 to i32
  %34 = load i16, ptr %26, align 2, !tbaa !8
  %35 = sext i16 %34 to i32
  %36 = mul nsw i32 %35, %33
  %37 = zext nneg i32 %29 to i64
  %38 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(4) @_ZL5basis to ptr), i64 %37
  %39 = getelementptr inbounds nuw i8, ptr %38, i64 2
  %40 = load i16, ptr %39, align 2, !tbaa !8
  %41 = sext i16 %40 to i32
  %42 = getelementptr inbounds nuw i8, ptr %26, i64 2
  %43 = load i16, ptr %42, align 2, !tbaa !8
  %44 = sext i16 %43 to i32
  %45 = mul nsw i32 %44, %41
  %46 = add nsw i32 %45, %36
  %47 = zext nneg i32 %29 to i64
  %48 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(4) @_ZL5basis to ptr), i64 %47
  %49 = getelementptr inbounds nuw i8, ptr %48, i64 4
  %50 = load i16, ptr %49, align 2, !tbaa !8
  %51 = sext i16 %50 to i32
  %52 = getelementptr inbounds nuw i8, ptr %26, i64 4
  %53 = load i16, ptr %52, align 2, !tbaa !8
  %54 = sext i16 %53 to i32
  %55 = mul nsw i32 %54, %51
  %56 = add nsw i32 %55, %46
  %57 = zext nneg i32 %29 to i64
  %58 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(4) @_ZL5basis to ptr), i64 %57
  %59 = getelementptr inbounds nuw i8, ptr %58, i64 6
  %60 = load i16, ptr %59, align 2, !tbaa !8
  %61 = sext i16 %60 to i32
  %62 = getelementptr inbounds nuw i8, ptr %26, i64 6
  %63 = load i16, ptr %62, align 2, !tbaa !8
  %64 = sext i16 %63 to i32
  %65 = mul nsw i32 %64, %61
  %66 = add nsw i32 %65, %56
  %67 = zext nneg i32 %29 to i64
  %68 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(4) @_ZL5basis to ptr), i64 %67
  %69 = getelementptr inbounds nuw i8, ptr %68, i64 8
  %70 = load i16, ptr %69, align 2, !tbaa !8
  %71 = sext i16 %70 to i32
  %72 = getelementptr inbounds nuw i8, ptr %26, i64 8
  %73 = load i16, ptr %72, align 2, !tbaa !8
  %74 = sext i16 %73 to i32
  %75 = mul nsw i32 %74, %71
  %76 = add nsw i32 %75, %66
  %77 = zext nneg i32 %29 to i64
  %78 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(4) @_ZL5basis to ptr), i64 %77
  %79 = getelementptr inbounds nuw i8, ptr %78, i64 10
  %80 = load i16, ptr %79, align 2, !tbaa !8
  %81 = sext i16 %80 to i32
  %82 = getelementptr inbounds nuw i8, ptr %26, i64 10
  %83 = load i16, ptr %82, align 2, !tbaa !8
  %84 = sext i16 %83 to i32
  %85 = mul nsw i32 %84, %81
  %86 = add nsw i32 %85, %76
  %87 = zext nneg i32 %29 to i64
  %88 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(4) @_ZL5basis to ptr), i64 %87
  %89 = getelementptr inbounds nuw i8, ptr %88, i64 12
  %90 = load i16, ptr %89, align 2, !tbaa !8
  %91 = sext i16 %90 to i32
  %92 = getelementptr inbounds nuw i8, ptr %26, i64 12
  %93 = load i16, ptr %92, align 2, !tbaa !8
  %94 = sext i16 %93 to i32
  %95 = mul nsw i32 %94, %91
  %96 = add nsw i32 %95, %86
  %97 = zext nneg i32 %29 to i64
  %98 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(4) @_ZL5basis to ptr), i64 %97
  %99 = getelementptr inbounds nuw i8, ptr %98, i64 14
  %100 = load i16, ptr %99, align 2, !tbaa !8
  %101 = sext i16 %100 to i32
  %102 = getelementptr inbounds nuw i8, ptr %26, i64 14
  %103 = load i16, ptr %102, align 2, !tbaa !8
  %104 = sext i16 %103 to i32
  %105 = mul nsw i32 %104, %101
  %106 = add nsw i32 %105, %96
  %107 = add nsw i32 %106, 256
  %108 = lshr i32 %107, 9
  %109 = trunc i32 %108 to i16
  %110 = getelementptr inbounds nuw [8 x i16], ptr addrspacecast (ptr addrspace(3) @_ZZ12dct8x8_quantE4rows to ptr), i64 %25
  %111 = getelementptr inbounds nuw i16, ptr %110, i64 %27
  store i16 %109, ptr %111, align 2, !tbaa !8
  tail call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %112 = shl nuw nsw i32 %7, 3
  %113 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(3) @_ZZ12dct8x8_quantE4rows to ptr), i64 %27
  %114 = zext nneg i32 %112 to i64
  %115 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(4) @_ZL5basis to ptr), i64 %114
  %116 = load i16, ptr %115, align 2, !tbaa !8
  %117 = sext i16 %116 to i32
  %118 = load i16, ptr %113, align 2, !tbaa !8
  %119 = sext i16 %118 to i32
  %120 = mul nsw i32 %119, %117
  %121 = zext nneg i32 %112 to i64
  %122 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(4) @_ZL5basis to ptr), i64 %121
  %123 = getelementptr inbounds nuw i8, ptr %122, i64 2
  %124 = load i16, ptr %123, align 2, !tbaa !8
  %125 = sext i16 %124 to i32
  %126 = getelementptr inbounds nuw i8, ptr %113, i64 16
  %127 = load i16, ptr %126, align 2, !tbaa !8
  %128 = sext i16 %127 to i32
  %129 = mul nsw i32 %128, %125
  %130 = add nsw i32 %129, %120
  %131 = zext nneg i32 %112 to i64
  %132 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(4) @_ZL5basis to ptr), i64 %131
  %133 = getelementptr inbounds nuw i8, ptr %132, i64 4
  %134 = load i16, ptr %133, align 2, !tbaa !8
  %135 = sext i16 %134 to i32
  %136 = getelementptr inbounds nuw i8, ptr %113, i64 32
  %137 = load i16, ptr %136, align 2, !tbaa !8
  %138 = sext i16 %137 to i32
  %139 = mul nsw i32 %138, %135
  %140 = add nsw i32 %139, %130
  %141 = zext nneg i32 %112 to i64
  %142 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(4) @_ZL5basis to ptr), i64 %141
  %143 = getelementptr inbounds nuw i8, ptr %142, i64 6
  %144 = load i16, ptr %143, align 2, !tbaa !8
  %145 = sext i16 %144 to i32
  %146 = getelementptr inbounds nuw i8, ptr %113, i64 48
  %147 = load i16, ptr %146, align 2, !tbaa !8
  %148 = sext i16 %147 to i32
  %149 = mul nsw i32 %148, %145
  %150 = add nsw i32 %149, %140
  %151 = zext nneg i32 %112 to i64
  %152 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(4) @_ZL5basis to ptr), i64 %151
  %153 = getelementptr inbounds nuw i8, ptr %152, i64 8
  %154 = load i16, ptr %153, align 2, !tbaa !8
  %155 = sext i16 %154 to i32
  %156 = getelementptr inbounds nuw i8, ptr %113, i64 64
  %157 = load i16, ptr %156, align 2, !tbaa !8
  %158 = sext i16 %157 to i32
  %159 = mul nsw i32 %158, %155
  %160 = add nsw i32 %159, %150
  %161 = zext nneg i32 %112 to i64
  %162 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(4) @_ZL5basis to ptr), i64 %161
  %163 = getelementptr inbounds nuw i8, ptr %162, i64 10
  %164 = load i16, ptr %163, align 2, !tbaa !8
  %165 = sext i16 %164 to i32
  %166 = getelementptr inbounds nuw i8, ptr %113, i64 80
  %167 = load i16, ptr %166, align 2, !tbaa !8
  %168 = sext i16 %167 to i32
  %169 = mul nsw i32 %168, %165
  %170 = add nsw i32 %169, %160
  %171 = zext nneg i32 %112 to i64
  %172 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(4) @_ZL5basis to ptr), i64 %171
  %173 = getelementptr inbounds nuw i8, ptr %172, i64 12
  %174 = load i16, ptr %173, align 2, !tbaa !8
  %175 = sext i16 %174 to i32
  %176 = getelementptr inbounds nuw i8, ptr %113, i64 96
  %177 = load i16, ptr %176, align 2, !tbaa !8
  %178 = sext i16 %177 to i32
  %179 = mul nsw i32 %178, %175
  %180 = add nsw i32 %179, %170
  %181 = zext nneg i32 %112 to i64
  %182 = getelementptr inbounds nuw i16, ptr addrspacecast (ptr addrspace(4) @_ZL5basis to ptr), i64 %181
  %183 = getelementptr inbounds nuw i8, ptr %182, i64 14
  %184 = load i16, ptr %183, align 2, !tbaa !8
  %185 = sext i16 %184 to i32
  %186 = getelementptr inbounds nuw i8, ptr %113, i64 112
  %187 = load i16, ptr %186, align 2, !tbaa !8
  %188 = sext i16 %187 to i32
  %189 = mul nsw i32 %188, %185
  %190 = add nsw i32 %189, %180
  %191 = add nsw i32 %190, 16384
  %192 = ashr i32 %191, 15
  %193 = add nuw nsw i32 %112, %6
  %194 = zext nneg i32 %193 to i64
  %195 = getelementptr inbounds nuw i16, ptr %3, i64 %194
  %196 = load i16, ptr %195, align 2, !tbaa !8
  %197 = zext i16 %196 to i32
  %198 = icmp slt i32 %192, 0
  %199 = lshr i32 %197, 1
  br i1 %198, label %200, label %204

200:                                              ; preds = %5
  %201 = sub nsw i32 %199, %192
  %202 = udiv i32 %201, %197
  %203 = sub nsw i32 0, %202
  br label %207

204:                                              ; preds = %5
  %205 = add nuw nsw i32 %199, %192
  %206 = udiv i32 %205, %197
  br label %207

207:                                              ; preds = %204, %200
  %208 = phi i32 [ %203, %200 ], [ %206, %204 ]
  %209 = trunc i32 %208 to i16
  %210 = tail call i32 @llvm.nvvm.read.ptx.sreg.nctaid.x()
  %211 = mul nuw nsw i32 %11, %210
  %212 = add nuw nsw i32 %211, %8
  %213 = shl nsw i32 %212, 6
  %214 = add nuw nsw i32 %193, %213
  %215 = zext nneg i32 %214 to i64
  %216 = getelementptr inbounds nuw i16, ptr %4, i64 %215
  store i16 %209, ptr %216, align 2, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.y() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 65535) i32 @llvm.nvvm.read.ptx.sreg.ctaid.y() #1

; Function Attrs: convergent nocallback nounwind
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, -2147483648) i32 @llvm.nvvm.read.ptx.sreg.nctaid.x() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #3

attributes #0 = { convergent mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nocallback nounwind }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = !{!9, !9, i64 0}
!9 = !{!"short", !5, i64 0}
