; ModuleID = 'hexagon/equalise.c'
source_filename = "hexagon/equalise.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-linux-musl"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite)
define dso_local void @equalise(i32 noundef %0, ptr noundef captures(none) %1) local_unnamed_addr #0 {
  %3 = alloca [256 x i32], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #4
  call void @llvm.memset.p0.i32(ptr noundef nonnull align 8 dereferenceable(1024) %3, i8 0, i32 1024, i1 false)
  %4 = icmp eq i32 %0, 0
  br i1 %4, label %27, label %5

5:                                                ; preds = %2
  %6 = and i32 %0, 7
  %7 = icmp ult i32 %0, 8
  br i1 %7, label %12, label %8

8:                                                ; preds = %5
  %9 = and i32 %0, -8
  br label %28

10:                                               ; preds = %28
  %11 = icmp eq i32 %6, 0
  br i1 %11, label %27, label %12

12:                                               ; preds = %10, %5
  %13 = phi i32 [ 0, %5 ], [ %86, %10 ]
  %14 = icmp ne i32 %6, 0
  tail call void @llvm.assume(i1 %14)
  br label %15

15:                                               ; preds = %15, %12
  %16 = phi i32 [ %24, %15 ], [ %13, %12 ]
  %17 = phi i32 [ %25, %15 ], [ 0, %12 ]
  %18 = getelementptr inbounds nuw i8, ptr %1, i32 %16
  %19 = load i8, ptr %18, align 1, !tbaa !6
  %20 = zext i8 %19 to i32
  %21 = getelementptr inbounds nuw i32, ptr %3, i32 %20
  %22 = load i32, ptr %21, align 4, !tbaa !2
  %23 = add i32 %22, 1
  store i32 %23, ptr %21, align 4, !tbaa !2
  %24 = add nuw i32 %16, 1
  %25 = add i32 %17, 1
  %26 = icmp eq i32 %25, %6
  br i1 %26, label %27, label %15, !llvm.loop !7

27:                                               ; preds = %10, %15, %2
  br label %95

28:                                               ; preds = %28, %8
  %29 = phi i32 [ 0, %8 ], [ %86, %28 ]
  %30 = phi i32 [ 0, %8 ], [ %87, %28 ]
  %31 = getelementptr inbounds nuw i8, ptr %1, i32 %29
  %32 = load i8, ptr %31, align 1, !tbaa !6
  %33 = zext i8 %32 to i32
  %34 = getelementptr inbounds nuw i32, ptr %3, i32 %33
  %35 = load i32, ptr %34, align 4, !tbaa !2
  %36 = add i32 %35, 1
  store i32 %36, ptr %34, align 4, !tbaa !2
  %37 = getelementptr inbounds nuw i8, ptr %1, i32 %29
  %38 = getelementptr inbounds nuw i8, ptr %37, i32 1
  %39 = load i8, ptr %38, align 1, !tbaa !6
  %40 = zext i8 %39 to i32
  %41 = getelementptr inbounds nuw i32, ptr %3, i32 %40
  %42 = load i32, ptr %41, align 4, !tbaa !2
  %43 = add i32 %42, 1
  store i32 %43, ptr %41, align 4, !tbaa !2
  %44 = getelementptr inbounds nuw i8, ptr %1, i32 %29
  %45 = getelementptr inbounds nuw i8, ptr %44, i32 2
  %46 = load i8, ptr %45, align 1, !tbaa !6
  %47 = zext i8 %46 to i32
  %48 = getelementptr inbounds nuw i32, ptr %3, i32 %47
  %49 = load i32, ptr %48, align 4, !tbaa !2
  %50 = add i32 %49, 1
  store i32 %50, ptr %48, align 4, !tbaa !2
  %51 = getelementptr inbounds nuw i8, ptr %1, i32 %29
  %52 = getelementptr inbounds nuw i8, ptr %51, i32 3
  %53 = load i8, ptr %52, align 1, !tbaa !6
  %54 = zext i8 %53 to i32
  %55 = getelementptr inbounds nuw i32, ptr %3, i32 %54
  %56 = load i32, ptr %55, align 4, !tbaa !2
  %57 = add i32 %56, 1
  store i32 %57, ptr %55, align 4, !tbaa !2
  %58 = getelementptr inbounds nuw i8, ptr %1, i32 %29
  %59 = getelementptr inbounds nuw i8, ptr %58, i32 4
  %60 = load i8, ptr %59, align 1, !tbaa !6
  %61 = zext i8 %60 to i32
  %62 = getelementptr inbounds nuw i32, ptr %3, i32 %61
  %63 = load i32, ptr %62, align 4, !tbaa !2
  %64 = add i32 %63, 1
  store i32 %64, ptr %62, align 4, !tbaa !2
  %65 = getelementptr inbounds nuw i8, ptr %1, i32 %29
  %66 = getelementptr inbounds nuw i8, ptr %65, i32 5
  %67 = load i8, ptr %66, align 1, !tbaa !6
  %68 = zext i8 %67 to i32
  %69 = getelementptr inbounds nuw i32, ptr %3, i32 %68
  %70 = load i32, ptr %69, align 4, !tbaa !2
  %71 = add i32 %70, 1
  store i32 %71, ptr %69, align 4, !tbaa !2
  %72 = getelementptr inbounds nuw i8, ptr %1, i32 %29
  %73 = getelementptr inbounds nuw i8, ptr %72, i32 6
  %74 = load i8, ptr %73, align 1, !tbaa !6
  %75 = zext i8 %74 to i32
  %76 = getelementptr inbounds nuw i32, ptr %3, i32 %75
  %77 = load i32, ptr %76, align 4, !tbaa !2
  %78 = add i32 %77, 1
  store i32 %78, ptr %76, align 4, !tbaa !2
  %79 = getelementptr inbounds nuw i8, ptr %1, i32 %29
  %80 = getelementptr inbounds nuw i8, ptr %79, i32 7
  %81 = load i8, ptr %80, align 1, !tbaa !6
  %82 = zext i8 %81 to i32
  %83 = getelementptr inbounds nuw i32, ptr %3, i32 %82
  %84 = load i32, ptr %83, align 4, !tbaa !2
  %85 = add i32 %84, 1
  store i32 %85, ptr %83, align 4, !tbaa !2
  %86 = add nuw i32 %29, 8
  %87 = add i32 %30, 8
  %88 = icmp eq i32 %87, %9
  br i1 %88, label %10, label %28, !llvm.loop !9

89:                                               ; preds = %175
  br i1 %4, label %196, label %90

90:                                               ; preds = %89
  %91 = and i32 %0, 7
  %92 = icmp ult i32 %0, 8
  br i1 %92, label %181, label %93

93:                                               ; preds = %90
  %94 = and i32 %0, -8
  br label %197

95:                                               ; preds = %175, %27
  %96 = phi i32 [ 0, %27 ], [ %177, %175 ]
  %97 = phi i32 [ 0, %27 ], [ %170, %175 ]
  %98 = getelementptr inbounds nuw i32, ptr %3, i32 %96
  %99 = load i32, ptr %98, align 8, !tbaa !2
  %100 = add i32 %99, %97
  %101 = icmp eq i32 %99, 0
  br i1 %101, label %105, label %102

102:                                              ; preds = %95
  %103 = mul i32 %100, 255
  %104 = udiv i32 %103, %0
  br label %105

105:                                              ; preds = %95, %102
  %106 = phi i32 [ %104, %102 ], [ 0, %95 ]
  store i32 %106, ptr %98, align 8, !tbaa !2
  %107 = getelementptr inbounds nuw i32, ptr %3, i32 %96
  %108 = getelementptr inbounds nuw i8, ptr %107, i32 4
  %109 = load i32, ptr %108, align 4, !tbaa !2
  %110 = add i32 %109, %100
  %111 = icmp eq i32 %109, 0
  br i1 %111, label %115, label %112

112:                                              ; preds = %105
  %113 = mul i32 %110, 255
  %114 = udiv i32 %113, %0
  br label %115

115:                                              ; preds = %112, %105
  %116 = phi i32 [ %114, %112 ], [ 0, %105 ]
  store i32 %116, ptr %108, align 4, !tbaa !2
  %117 = getelementptr inbounds nuw i32, ptr %3, i32 %96
  %118 = getelementptr inbounds nuw i8, ptr %117, i32 8
  %119 = load i32, ptr %118, align 8, !tbaa !2
  %120 = add i32 %119, %110
  %121 = icmp eq i32 %119, 0
  br i1 %121, label %125, label %122

122:                                              ; preds = %115
  %123 = mul i32 %120, 255
  %124 = udiv i32 %123, %0
  br label %125

125:                                              ; preds = %122, %115
  %126 = phi i32 [ %124, %122 ], [ 0, %115 ]
  store i32 %126, ptr %118, align 8, !tbaa !2
  %127 = getelementptr inbounds nuw i32, ptr %3, i32 %96
  %128 = getelementptr inbounds nuw i8, ptr %127, i32 12
  %129 = load i32, ptr %128, align 4, !tbaa !2
  %130 = add i32 %129, %120
  %131 = icmp eq i32 %129, 0
  br i1 %131, label %135, label %132

132:                                              ; preds = %125
  %133 = mul i32 %130, 255
  %134 = udiv i32 %133, %0
  br label %135

135:                                              ; preds = %132, %125
  %136 = phi i32 [ %134, %132 ], [ 0, %125 ]
  store i32 %136, ptr %128, align 4, !tbaa !2
  %137 = getelementptr inbounds nuw i32, ptr %3, i32 %96
  %138 = getelementptr inbounds nuw i8, ptr %137, i32 16
  %139 = load i32, ptr %138, align 8, !tbaa !2
  %140 = add i32 %139, %130
  %141 = icmp eq i32 %139, 0
  br i1 %141, label %145, label %142

142:                                              ; preds = %135
  %143 = mul i32 %140, 255
  %144 = udiv i32 %143, %0
  br label %145

145:                                              ; preds = %142, %135
  %146 = phi i32 [ %144, %142 ], [ 0, %135 ]
  store i32 %146, ptr %138, align 8, !tbaa !2
  %147 = getelementptr inbounds nuw i32, ptr %3, i32 %96
  %148 = getelementptr inbounds nuw i8, ptr %147, i32 20
  %149 = load i32, ptr %148, align 4, !tbaa !2
  %150 = add i32 %149, %140
  %151 = icmp eq i32 %149, 0
  br i1 %151, label %155, label %152

152:                                              ; preds = %145
  %153 = mul i32 %150, 255
  %154 = udiv i32 %153, %0
  br label %155

155:                                              ; preds = %152, %145
  %156 = phi i32 [ %154, %152 ], [ 0, %145 ]
  store i32 %156, ptr %148, align 4, !tbaa !2
  %157 = getelementptr inbounds nuw i32, ptr %3, i32 %96
  %158 = getelementptr inbounds nuw i8, ptr %157, i32 24
  %159 = load i32, ptr %158, align 8, !tbaa !2
  %160 = add i32 %159, %150
  %161 = icmp eq i32 %159, 0
  br i1 %161, label %165, label %162

162:                                              ; preds = %155
  %163 = mul i32 %160, 255
  %164 = udiv i32 %163, %0
  br label %165

165:                                              ; preds = %162, %155
  %166 = phi i32 [ %164, %162 ], [ 0, %155 ]
  store i32 %166, ptr %158, align 8, !tbaa !2
  %167 = getelementptr inbounds nuw i32, ptr %3, i32 %96
  %168 = getelementptr inbounds nuw i8, ptr %167, i32 28
  %169 = load i32, ptr %168, align 4, !tbaa !2
  %170 = add i32 %169, %160
  %171 = icmp eq i32 %169, 0
  br i1 %171, label %175, label %172

172:                                              ; preds = %165
  %173 = mul i32 %170, 255
  %174 = udiv i32 %173, %0
  br label %175

175:                                              ; preds = %172, %165
  %176 = phi i32 [ %174, %172 ], [ 0, %165 ]
  store i32 %176, ptr %168, align 4, !tbaa !2
  %177 = add nuw nsw i32 %96, 8
  %178 = icmp eq i32 %177, 256
  br i1 %178, label %89, label %95, !llvm.loop !11

179:                                              ; preds = %197
  %180 = icmp eq i32 %91, 0
  br i1 %180, label %196, label %181

181:                                              ; preds = %179, %90
  %182 = phi i32 [ 0, %90 ], [ %255, %179 ]
  %183 = icmp ne i32 %91, 0
  tail call void @llvm.assume(i1 %183)
  br label %184

184:                                              ; preds = %184, %181
  %185 = phi i32 [ %193, %184 ], [ %182, %181 ]
  %186 = phi i32 [ %194, %184 ], [ 0, %181 ]
  %187 = getelementptr inbounds nuw i8, ptr %1, i32 %185
  %188 = load i8, ptr %187, align 1, !tbaa !6
  %189 = zext i8 %188 to i32
  %190 = getelementptr inbounds nuw i32, ptr %3, i32 %189
  %191 = load i32, ptr %190, align 4, !tbaa !2
  %192 = trunc i32 %191 to i8
  store i8 %192, ptr %187, align 1, !tbaa !6
  %193 = add nuw i32 %185, 1
  %194 = add i32 %186, 1
  %195 = icmp eq i32 %194, %91
  br i1 %195, label %196, label %184, !llvm.loop !12

196:                                              ; preds = %179, %184, %89
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #4
  ret void

197:                                              ; preds = %197, %93
  %198 = phi i32 [ 0, %93 ], [ %255, %197 ]
  %199 = phi i32 [ 0, %93 ], [ %256, %197 ]
  %200 = getelementptr inbounds nuw i8, ptr %1, i32 %198
  %201 = load i8, ptr %200, align 1, !tbaa !6
  %202 = zext i8 %201 to i32
  %203 = getelementptr inbounds nuw i32, ptr %3, i32 %202
  %204 = load i32, ptr %203, align 4, !tbaa !2
  %205 = trunc i32 %204 to i8
  store i8 %205, ptr %200, align 1, !tbaa !6
  %206 = getelementptr inbounds nuw i8, ptr %1, i32 %198
  %207 = getelementptr inbounds nuw i8, ptr %206, i32 1
  %208 = load i8, ptr %207, align 1, !tbaa !6
  %209 = zext i8 %208 to i32
  %210 = getelementptr inbounds nuw i32, ptr %3, i32 %209
  %211 = load i32, ptr %210, align 4, !tbaa !2
  %212 = trunc i32 %211 to i8
  store i8 %212, ptr %207, align 1, !tbaa !6
  %213 = getelementptr inbounds nuw i8, ptr %1, i32 %198
  %214 = getelementptr inbounds nuw i8, ptr %213, i32 2
  %215 = load i8, ptr %214, align 1, !tbaa !6
  %216 = zext i8 %215 to i32
  %217 = getelementptr inbounds nuw i32, ptr %3, i32 %216
  %218 = load i32, ptr %217, align 4, !tbaa !2
  %219 = trunc i32 %218 to i8
  store i8 %219, ptr %214, align 1, !tbaa !6
  %220 = getelementptr inbounds nuw i8, ptr %1, i32 %198
  %221 = getelementptr inbounds nuw i8, ptr %220, i32 3
  %222 = load i8, ptr %221, align 1, !tbaa !6
  %223 = zext i8 %222 to i32
  %224 = getelementptr inbounds nuw i32, ptr %3, i32 %223
  %225 = load i32, ptr %224, align 4, !tbaa !2
  %226 = trunc i32 %225 to i8
  store i8 %226, ptr %221, align 1, !tbaa !6
  %227 = getelementptr inbounds nuw i8, ptr %1, i32 %198
  %228 = getelementptr inbounds nuw i8, ptr %227, i32 4
  %229 = load i8, ptr %228, align 1, !tbaa !6
  %230 = zext i8 %229 to i32
  %231 = getelementptr inbounds nuw i32, ptr %3, i32 %230
  %232 = load i32, ptr %231, align 4, !tbaa !2
  %233 = trunc i32 %232 to i8
  store i8 %233, ptr %228, align 1, !tbaa !6
  %234 = getelementptr inbounds nuw i8, ptr %1, i32 %198
  %235 = getelementptr inbounds nuw i8, ptr %234, i32 5
  %236 = load i8, ptr %235, align 1, !tbaa !6
  %237 = zext i8 %236 to i32
  %238 = getelementptr inbounds nuw i32, ptr %3, i32 %237
  %239 = load i32, ptr %238, align 4, !tbaa !2
  %240 = trunc i32 %239 to i8
  store i8 %240, ptr %235, align 1, !tbaa !6
  %241 = getelementptr inbounds nuw i8, ptr %1, i32 %198
  %242 = getelementptr inbounds nuw i8, ptr %241, i32 6
  %243 = load i8, ptr %242, align 1, !tbaa !6
  %244 = zext i8 %243 to i32
  %245 = getelementptr inbounds nuw i32, ptr %3, i32 %244
  %246 = load i32, ptr %245, align 4, !tbaa !2
  %247 = trunc i32 %246 to i8
  store i8 %247, ptr %242, align 1, !tbaa !6
  %248 = getelementptr inbounds nuw i8, ptr %1, i32 %198
  %249 = getelementptr inbounds nuw i8, ptr %248, i32 7
  %250 = load i8, ptr %249, align 1, !tbaa !6
  %251 = zext i8 %250 to i32
  %252 = getelementptr inbounds nuw i32, ptr %3, i32 %251
  %253 = load i32, ptr %252, align 4, !tbaa !2
  %254 = trunc i32 %253 to i8
  store i8 %254, ptr %249, align 1, !tbaa !6
  %255 = add nuw i32 %198, 8
  %256 = add i32 %199, 8
  %257 = icmp eq i32 %256, %94
  br i1 %257, label %179, label %197, !llvm.loop !13
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i32(ptr writeonly captures(none), i8, i32, i1 immarg) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #3

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="hexagonv67" "target-features"="+v67,-long-calls" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #4 = { nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.errno.tbaa = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!4, !4, i64 0}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.unroll.disable"}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
!12 = distinct !{!12, !8}
!13 = distinct !{!13, !10}
