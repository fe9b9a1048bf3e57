; ModuleID = '<stdin>'
source_filename = "nbody_tiled.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@nbody_tiled.body = internal unnamed_addr addrspace(3) global [32 x [4 x float]] undef, align 4

; Function Attrs: convergent norecurse nounwind
define dso_local amdgpu_kernel void @nbody_tiled(i32 noundef %0, float noundef %1, float noundef %2, ptr addrspace(1) noundef readonly align 4 captures(none) %3, ptr addrspace(1) noundef readonly align 4 captures(none) %4, ptr addrspace(1) noundef align 4 captures(none) %5) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  %7 = tail call i32 @llvm.r600.read.tidig.x()
  %8 = tail call i32 @llvm.r600.read.tgid.x()
  %9 = tail call i32 @llvm.r600.read.local.size.x() #5
  %10 = mul nsw i32 %8, %9
  %11 = add nsw i32 %10, %7
  %12 = icmp slt i32 %11, %0
  br i1 %12, label %13, label %19

13:                                               ; preds = %6
  %14 = mul nsw i32 %11, 12
  %15 = getelementptr inbounds i8, ptr addrspace(1) %3, i32 %14
  %16 = load float, ptr addrspace(1) %15, align 4, !tbaa !11, !amdgpu.noclobber !13
  %17 = getelementptr i8, ptr addrspace(1) %15, i32 4
  %18 = load <2 x float>, ptr addrspace(1) %17, align 4, !tbaa !11
  br label %19

19:                                               ; preds = %13, %6
  %20 = phi float [ %16, %13 ], [ 0.000000e+00, %6 ]
  %21 = phi <2 x float> [ %18, %13 ], [ zeroinitializer, %6 ]
  %22 = icmp sgt i32 %0, 0
  br i1 %22, label %23, label %38

23:                                               ; preds = %19
  %24 = getelementptr inbounds nuw [4 x float], ptr addrspace(3) @nbody_tiled.body, i32 %7
  %25 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i32 4
  %26 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i32 8
  %27 = getelementptr inbounds nuw i8, ptr addrspace(3) %24, i32 12
  %28 = extractelement <2 x float> %21, i64 0
  %29 = extractelement <2 x float> %21, i64 1
  %30 = extractelement <2 x float> %21, i64 0
  %31 = extractelement <2 x float> %21, i64 1
  %32 = extractelement <2 x float> %21, i64 0
  %33 = extractelement <2 x float> %21, i64 1
  %34 = extractelement <2 x float> %21, i64 0
  %35 = extractelement <2 x float> %21, i64 1
  %36 = extractelement <2 x float> %21, i64 0
  %37 = extractelement <2 x float> %21, i64 1
  br label %42

38:                                               ; preds = %109, %19
  %39 = phi float [ 0.000000e+00, %19 ], [ %110, %109 ]
  %40 = phi float [ 0.000000e+00, %19 ], [ %111, %109 ]
  %41 = phi float [ 0.000000e+00, %19 ], [ %112, %109 ]
  br i1 %12, label %220, label %231

42:                                               ; preds = %109, %23
  %43 = phi i32 [ %0, %23 ], [ %115, %109 ]
  %44 = phi float [ 0.000000e+00, %23 ], [ %112, %109 ]
  %45 = phi float [ 0.000000e+00, %23 ], [ %111, %109 ]
  %46 = phi float [ 0.000000e+00, %23 ], [ %110, %109 ]
  %47 = phi i32 [ 0, %23 ], [ %113, %109 ]
  %48 = tail call i32 @llvm.smax.i32(i32 %43, i32 1)
  %49 = tail call i32 @llvm.umin.i32(i32 %48, i32 32)
  %50 = add nuw nsw i32 %47, %7
  %51 = icmp slt i32 %50, %0
  br i1 %51, label %52, label %62

52:                                               ; preds = %42
  %53 = mul nuw nsw i32 %50, 12
  %54 = getelementptr inbounds nuw i8, ptr addrspace(1) %3, i32 %53
  %55 = load float, ptr addrspace(1) %54, align 4, !tbaa !11
  store float %55, ptr addrspace(3) %24, align 4, !tbaa !11
  %56 = getelementptr inbounds nuw i8, ptr addrspace(1) %54, i32 4
  %57 = load float, ptr addrspace(1) %56, align 4, !tbaa !11
  store float %57, ptr addrspace(3) %25, align 4, !tbaa !11
  %58 = getelementptr inbounds nuw i8, ptr addrspace(1) %54, i32 8
  %59 = load float, ptr addrspace(1) %58, align 4, !tbaa !11
  store float %59, ptr addrspace(3) %26, align 4, !tbaa !11
  %60 = getelementptr inbounds nuw float, ptr addrspace(1) %4, i32 %50
  %61 = load float, ptr addrspace(1) %60, align 4, !tbaa !11
  store float %61, ptr addrspace(3) %27, align 4, !tbaa !11
  br label %62

62:                                               ; preds = %52, %42
  tail call void @llvm.r600.group.barrier() #6
  %63 = icmp sgt i32 %0, %47
  br i1 %63, label %64, label %109

64:                                               ; preds = %62
  %65 = and i32 %49, 3
  %66 = icmp slt i32 %43, 4
  br i1 %66, label %71, label %67

67:                                               ; preds = %64
  %68 = and i32 %49, 60
  br label %116

69:                                               ; preds = %116
  %70 = icmp eq i32 %65, 0
  br i1 %70, label %109, label %71

71:                                               ; preds = %69, %64
  %72 = phi float [ %44, %64 ], [ %214, %69 ]
  %73 = phi float [ %45, %64 ], [ %215, %69 ]
  %74 = phi i32 [ 0, %64 ], [ %217, %69 ]
  %75 = phi float [ %46, %64 ], [ %216, %69 ]
  %76 = icmp ne i32 %65, 0
  tail call void @llvm.assume(i1 %76)
  br label %77

77:                                               ; preds = %77, %71
  %78 = phi float [ %103, %77 ], [ %72, %71 ]
  %79 = phi float [ %104, %77 ], [ %73, %71 ]
  %80 = phi i32 [ %106, %77 ], [ %74, %71 ]
  %81 = phi float [ %105, %77 ], [ %75, %71 ]
  %82 = phi i32 [ %107, %77 ], [ 0, %71 ]
  %83 = getelementptr inbounds nuw [4 x float], ptr addrspace(3) @nbody_tiled.body, i32 %80
  %84 = load float, ptr addrspace(3) %83, align 4, !tbaa !11
  %85 = fsub float %84, %20
  %86 = getelementptr inbounds nuw i8, ptr addrspace(3) %83, i32 4
  %87 = load float, ptr addrspace(3) %86, align 4, !tbaa !11
  %88 = fsub float %87, %36
  %89 = getelementptr inbounds nuw i8, ptr addrspace(3) %83, i32 8
  %90 = load float, ptr addrspace(3) %89, align 4, !tbaa !11
  %91 = fsub float %90, %37
  %92 = fmul float %88, %88
  %93 = tail call float @llvm.fmuladd.f32(float %85, float %85, float %92)
  %94 = tail call float @llvm.fmuladd.f32(float %91, float %91, float %93)
  %95 = fadd float %2, %94
  %96 = tail call float @llvm.sqrt.f32(float %95), !fpmath !14
  %97 = fdiv float 1.000000e+00, %96, !fpmath !15
  %98 = getelementptr inbounds nuw i8, ptr addrspace(3) %83, i32 12
  %99 = load float, ptr addrspace(3) %98, align 4, !tbaa !11
  %100 = fmul float %99, %97
  %101 = fmul float %97, %100
  %102 = fmul float %97, %101
  %103 = tail call float @llvm.fmuladd.f32(float %85, float %102, float %78)
  %104 = tail call float @llvm.fmuladd.f32(float %88, float %102, float %79)
  %105 = tail call float @llvm.fmuladd.f32(float %91, float %102, float %81)
  %106 = add nuw nsw i32 %80, 1
  %107 = add i32 %82, 1
  %108 = icmp eq i32 %107, %65
  br i1 %108, label %109, label %77, !llvm.loop !16

109:                                              ; preds = %77, %69, %62
  %110 = phi float [ %46, %62 ], [ %216, %69 ], [ %105, %77 ]
  %111 = phi float [ %45, %62 ], [ %215, %69 ], [ %104, %77 ]
  %112 = phi float [ %44, %62 ], [ %214, %69 ], [ %103, %77 ]
  tail call void @llvm.r600.group.barrier() #6
  %113 = add nuw nsw i32 %47, 32
  %114 = icmp slt i32 %113, %0
  %115 = add i32 %43, -32
  br i1 %114, label %42, label %38

116:                                              ; preds = %116, %67
  %117 = phi float [ %44, %67 ], [ %214, %116 ]
  %118 = phi float [ %45, %67 ], [ %215, %116 ]
  %119 = phi i32 [ 0, %67 ], [ %217, %116 ]
  %120 = phi float [ %46, %67 ], [ %216, %116 ]
  %121 = phi i32 [ 0, %67 ], [ %218, %116 ]
  %122 = getelementptr inbounds nuw [4 x float], ptr addrspace(3) @nbody_tiled.body, i32 %119
  %123 = load float, ptr addrspace(3) %122, align 4, !tbaa !11
  %124 = fsub float %123, %20
  %125 = getelementptr inbounds nuw i8, ptr addrspace(3) %122, i32 4
  %126 = load float, ptr addrspace(3) %125, align 4, !tbaa !11
  %127 = fsub float %126, %28
  %128 = getelementptr inbounds nuw i8, ptr addrspace(3) %122, i32 8
  %129 = load float, ptr addrspace(3) %128, align 4, !tbaa !11
  %130 = fsub float %129, %29
  %131 = fmul float %127, %127
  %132 = tail call float @llvm.fmuladd.f32(float %124, float %124, float %131)
  %133 = tail call float @llvm.fmuladd.f32(float %130, float %130, float %132)
  %134 = fadd float %2, %133
  %135 = tail call float @llvm.sqrt.f32(float %134), !fpmath !14
  %136 = fdiv float 1.000000e+00, %135, !fpmath !15
  %137 = getelementptr inbounds nuw i8, ptr addrspace(3) %122, i32 12
  %138 = load float, ptr addrspace(3) %137, align 4, !tbaa !11
  %139 = fmul float %138, %136
  %140 = fmul float %136, %139
  %141 = fmul float %136, %140
  %142 = tail call float @llvm.fmuladd.f32(float %124, float %141, float %117)
  %143 = tail call float @llvm.fmuladd.f32(float %127, float %141, float %118)
  %144 = tail call float @llvm.fmuladd.f32(float %130, float %141, float %120)
  %145 = getelementptr inbounds nuw [4 x float], ptr addrspace(3) @nbody_tiled.body, i32 %119
  %146 = getelementptr inbounds nuw i8, ptr addrspace(3) %145, i32 16
  %147 = load float, ptr addrspace(3) %146, align 4, !tbaa !11
  %148 = fsub float %147, %20
  %149 = getelementptr inbounds nuw i8, ptr addrspace(3) %145, i32 20
  %150 = load float, ptr addrspace(3) %149, align 4, !tbaa !11
  %151 = fsub float %150, %30
  %152 = getelementptr inbounds nuw i8, ptr addrspace(3) %145, i32 24
  %153 = load float, ptr addrspace(3) %152, align 4, !tbaa !11
  %154 = fsub float %153, %31
  %155 = fmul float %151, %151
  %156 = tail call float @llvm.fmuladd.f32(float %148, float %148, float %155)
  %157 = tail call float @llvm.fmuladd.f32(float %154, float %154, float %156)
  %158 = fadd float %2, %157
  %159 = tail call float @llvm.sqrt.f32(float %158), !fpmath !14
  %160 = fdiv float 1.000000e+00, %159, !fpmath !15
  %161 = getelementptr inbounds nuw i8, ptr addrspace(3) %145, i32 28
  %162 = load float, ptr addrspace(3) %161, align 4, !tbaa !11
  %163 = fmul float %162, %160
  %164 = fmul float %160, %163
  %165 = fmul float %160, %164
  %166 = tail call float @llvm.fmuladd.f32(float %148, float %165, float %142)
  %167 = tail call float @llvm.fmuladd.f32(float %151, float %165, float %143)
  %168 = tail call float @llvm.fmuladd.f32(float %154, float %165, float %144)
  %169 = getelementptr inbounds nuw [4 x float], ptr addrspace(3) @nbody_tiled.body, i32 %119
  %170 = getelementptr inbounds nuw i8, ptr addrspace(3) %169, i32 32
  %171 = load float, ptr addrspace(3) %170, align 4, !tbaa !11
  %172 = fsub float %171, %20
  %173 = getelementptr inbounds nuw i8, ptr addrspace(3) %169, i32 36
  %174 = load float, ptr addrspace(3) %173, align 4, !tbaa !11
  %175 = fsub float %174, %32
  %176 = getelementptr inbounds nuw i8, ptr addrspace(3) %169, i32 40
  %177 = load float, ptr addrspace(3) %176, align 4, !tbaa !11
  %178 = fsub float %177, %33
  %179 = fmul float %175, %175
  %180 = tail call float @llvm.fmuladd.f32(float %172, float %172, float %179)
  %181 = tail call float @llvm.fmuladd.f32(float %178, float %178, float %180)
  %182 = fadd float %2, %181
  %183 = tail call float @llvm.sqrt.f32(float %182), !fpmath !14
  %184 = fdiv float 1.000000e+00, %183, !fpmath !15
  %185 = getelementptr inbounds nuw i8, ptr addrspace(3) %169, i32 44
  %186 = load float, ptr addrspace(3) %185, align 4, !tbaa !11
  %187 = fmul float %186, %184
  %188 = fmul float %184, %187
  %189 = fmul float %184, %188
  %190 = tail call float @llvm.fmuladd.f32(float %172, float %189, float %166)
  %191 = tail call float @llvm.fmuladd.f32(float %175, float %189, float %167)
  %192 = tail call float @llvm.fmuladd.f32(float %178, float %189, float %168)
  %193 = getelementptr inbounds nuw [4 x float], ptr addrspace(3) @nbody_tiled.body, i32 %119
  %194 = getelementptr inbounds nuw i8, ptr addrspace(3) %193, i32 48
  %195 = load float, ptr addrspace(3) %194, align 4, !tbaa !11
  %196 = fsub float %195, %20
  %197 = getelementptr inbounds nuw i8, ptr addrspace(3) %193, i32 52
  %198 = load float, ptr addrspace(3) %197, align 4, !tbaa !11
  %199 = fsub float %198, %34
  %200 = getelementptr inbounds nuw i8, ptr addrspace(3) %193, i32 56
  %201 = load float, ptr addrspace(3) %200, align 4, !tbaa !11
  %202 = fsub float %201, %35
  %203 = fmul float %199, %199
  %204 = tail call float @llvm.fmuladd.f32(float %196, float %196, float %203)
  %205 = tail call float @llvm.fmuladd.f32(float %202, float %202, float %204)
  %206 = fadd float %2, %205
  %207 = tail call float @llvm.sqrt.f32(float %206), !fpmath !14
  %208 = fdiv float 1.000000e+00, %207, !fpmath !15
  %209 = getelementptr inbounds nuw i8, ptr addrspace(3) %193, i32 60
  %210 = load float, ptr addrspace(3) %209, align 4, !tbaa !11
  %211 = fmul float %210, %208
  %212 = fmul float %208, %211
  %213 = fmul float %208, %212
  %214 = tail call float @llvm.fmuladd.f32(float %196, float %213, float %190)
  %215 = tail call float @llvm.fmuladd.f32(float %199, float %213, float %191)
  %216 = tail call float @llvm.fmuladd.f32(float %202, float %213, float %192)
  %217 = add nuw nsw i32 %119, 4
  %218 = add i32 %121, 4
  %219 = icmp eq i32 %218, %68
  br i1 %219, label %69, label %116

220:                                              ; preds = %38
  %221 = mul nsw i32 %11, 12
  %222 = getelementptr inbounds i8, ptr addrspace(1) %5, i32 %221
  %223 = load float, ptr addrspace(1) %222, align 4, !tbaa !11
  %224 = tail call float @llvm.fmuladd.f32(float %41, float %1, float %223)
  store float %224, ptr addrspace(1) %222, align 4, !tbaa !11
  %225 = getelementptr i8, ptr addrspace(1) %222, i32 4
  %226 = load float, ptr addrspace(1) %225, align 4, !tbaa !11
  %227 = tail call float @llvm.fmuladd.f32(float %40, float %1, float %226)
  store float %227, ptr addrspace(1) %225, align 4, !tbaa !11
  %228 = getelementptr i8, ptr addrspace(1) %222, i32 8
  %229 = load float, ptr addrspace(1) %228, align 4, !tbaa !11
  %230 = tail call float @llvm.fmuladd.f32(float %39, float %1, float %229)
  store float %230, ptr addrspace(1) %228, align 4, !tbaa !11
  br label %231

231:                                              ; preds = %220, %38
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.local.size.x() #1

; Function Attrs: convergent nounwind willreturn
declare void @llvm.r600.group.barrier() #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #4

attributes #0 = { convergent norecurse nounwind "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nounwind willreturn }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #5 = { convergent nounwind willreturn memory(none) }
attributes #6 = { convergent nounwind }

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
!7 = !{i32 0, i32 0, i32 0, i32 1, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"float", !"float", !"float*", !"float*", !"float*"}
!10 = !{!"", !"", !"", !"const", !"const", !""}
!11 = !{!12, !12, i64 0}
!12 = !{!"float", !5, i64 0}
!13 = !{}
!14 = !{float 3.000000e+00}
!15 = !{float 2.500000e+00}
!16 = distinct !{!16, !17}
!17 = !{!"llvm.loop.unroll.disable"}
