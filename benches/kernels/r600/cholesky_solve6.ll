; ModuleID = '<stdin>'
source_filename = "cholesky_solve6.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

; Function Attrs: convergent mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local amdgpu_kernel void @cholesky_solve6(i32 noundef %0, float noundef %1, ptr addrspace(1) noundef readonly align 4 captures(none) %2, ptr addrspace(1) noundef readonly align 4 captures(none) %3, ptr addrspace(1) noundef writeonly align 4 captures(none) %4) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  %6 = tail call i32 @llvm.r600.read.tgid.x()
  %7 = tail call i32 @llvm.r600.read.local.size.x() #3
  %8 = mul nsw i32 %6, %7
  %9 = tail call i32 @llvm.r600.read.tidig.x()
  %10 = add nsw i32 %8, %9
  %11 = icmp slt i32 %10, %0
  br i1 %11, label %12, label %249

12:                                               ; preds = %5
  %13 = mul nsw i32 %10, 144
  %14 = getelementptr inbounds i8, ptr addrspace(1) %2, i32 %13
  %15 = load float, ptr addrspace(1) %14, align 4, !tbaa !11, !amdgpu.noclobber !13
  %16 = fadd float %1, %15
  %17 = tail call float @llvm.sqrt.f32(float %16), !fpmath !14
  %18 = fdiv float 1.000000e+00, %17, !fpmath !15
  %19 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 24
  %20 = load float, ptr addrspace(1) %19, align 4, !tbaa !11, !amdgpu.noclobber !13
  %21 = fmul float %18, %20
  %22 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 48
  %23 = load float, ptr addrspace(1) %22, align 4, !tbaa !11, !amdgpu.noclobber !13
  %24 = fmul float %18, %23
  %25 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 72
  %26 = load float, ptr addrspace(1) %25, align 4, !tbaa !11, !amdgpu.noclobber !13
  %27 = fmul float %18, %26
  %28 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 96
  %29 = load float, ptr addrspace(1) %28, align 4, !tbaa !11, !amdgpu.noclobber !13
  %30 = fmul float %18, %29
  %31 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 120
  %32 = load float, ptr addrspace(1) %31, align 4, !tbaa !11, !amdgpu.noclobber !13
  %33 = fmul float %18, %32
  %34 = fneg float %21
  %35 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 28
  %36 = load float, ptr addrspace(1) %35, align 4, !tbaa !11, !amdgpu.noclobber !13
  %37 = fadd float %1, %36
  %38 = tail call float @llvm.fmuladd.f32(float %34, float %21, float %37)
  %39 = tail call float @llvm.sqrt.f32(float %38), !fpmath !14
  %40 = fdiv float 1.000000e+00, %39, !fpmath !15
  %41 = fneg float %24
  %42 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 52
  %43 = load float, ptr addrspace(1) %42, align 4, !tbaa !11, !amdgpu.noclobber !13
  %44 = tail call float @llvm.fmuladd.f32(float %41, float %21, float %43)
  %45 = fmul float %40, %44
  %46 = fneg float %27
  %47 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 76
  %48 = load float, ptr addrspace(1) %47, align 4, !tbaa !11, !amdgpu.noclobber !13
  %49 = tail call float @llvm.fmuladd.f32(float %46, float %21, float %48)
  %50 = fmul float %40, %49
  %51 = fneg float %30
  %52 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 100
  %53 = load float, ptr addrspace(1) %52, align 4, !tbaa !11, !amdgpu.noclobber !13
  %54 = tail call float @llvm.fmuladd.f32(float %51, float %21, float %53)
  %55 = fmul float %40, %54
  %56 = fneg float %33
  %57 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 124
  %58 = load float, ptr addrspace(1) %57, align 4, !tbaa !11, !amdgpu.noclobber !13
  %59 = tail call float @llvm.fmuladd.f32(float %56, float %21, float %58)
  %60 = fmul float %40, %59
  %61 = fneg float %45
  %62 = fneg float %24
  %63 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 56
  %64 = load float, ptr addrspace(1) %63, align 4, !tbaa !11, !amdgpu.noclobber !13
  %65 = fadd float %1, %64
  %66 = tail call float @llvm.fmuladd.f32(float %62, float %24, float %65)
  %67 = tail call float @llvm.fmuladd.f32(float %61, float %45, float %66)
  %68 = tail call float @llvm.sqrt.f32(float %67), !fpmath !14
  %69 = fdiv float 1.000000e+00, %68, !fpmath !15
  %70 = fneg float %50
  %71 = fneg float %27
  %72 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 80
  %73 = load float, ptr addrspace(1) %72, align 4, !tbaa !11, !amdgpu.noclobber !13
  %74 = tail call float @llvm.fmuladd.f32(float %71, float %24, float %73)
  %75 = tail call float @llvm.fmuladd.f32(float %70, float %45, float %74)
  %76 = fmul float %69, %75
  %77 = fneg float %55
  %78 = fneg float %30
  %79 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 104
  %80 = load float, ptr addrspace(1) %79, align 4, !tbaa !11, !amdgpu.noclobber !13
  %81 = tail call float @llvm.fmuladd.f32(float %78, float %24, float %80)
  %82 = tail call float @llvm.fmuladd.f32(float %77, float %45, float %81)
  %83 = fmul float %69, %82
  %84 = fneg float %60
  %85 = fneg float %33
  %86 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 128
  %87 = load float, ptr addrspace(1) %86, align 4, !tbaa !11, !amdgpu.noclobber !13
  %88 = tail call float @llvm.fmuladd.f32(float %85, float %24, float %87)
  %89 = tail call float @llvm.fmuladd.f32(float %84, float %45, float %88)
  %90 = fmul float %69, %89
  %91 = fneg float %76
  %92 = fneg float %50
  %93 = fneg float %27
  %94 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 84
  %95 = load float, ptr addrspace(1) %94, align 4, !tbaa !11, !amdgpu.noclobber !13
  %96 = fadd float %1, %95
  %97 = tail call float @llvm.fmuladd.f32(float %93, float %27, float %96)
  %98 = tail call float @llvm.fmuladd.f32(float %92, float %50, float %97)
  %99 = tail call float @llvm.fmuladd.f32(float %91, float %76, float %98)
  %100 = tail call float @llvm.sqrt.f32(float %99), !fpmath !14
  %101 = fdiv float 1.000000e+00, %100, !fpmath !15
  %102 = fneg float %83
  %103 = fneg float %55
  %104 = fneg float %30
  %105 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 108
  %106 = load float, ptr addrspace(1) %105, align 4, !tbaa !11, !amdgpu.noclobber !13
  %107 = tail call float @llvm.fmuladd.f32(float %104, float %27, float %106)
  %108 = tail call float @llvm.fmuladd.f32(float %103, float %50, float %107)
  %109 = tail call float @llvm.fmuladd.f32(float %102, float %76, float %108)
  %110 = fmul float %101, %109
  %111 = fneg float %90
  %112 = fneg float %60
  %113 = fneg float %33
  %114 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 132
  %115 = load float, ptr addrspace(1) %114, align 4, !tbaa !11, !amdgpu.noclobber !13
  %116 = tail call float @llvm.fmuladd.f32(float %113, float %27, float %115)
  %117 = tail call float @llvm.fmuladd.f32(float %112, float %50, float %116)
  %118 = tail call float @llvm.fmuladd.f32(float %111, float %76, float %117)
  %119 = fmul float %101, %118
  %120 = fneg float %110
  %121 = fneg float %83
  %122 = fneg float %55
  %123 = fneg float %30
  %124 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 112
  %125 = load float, ptr addrspace(1) %124, align 4, !tbaa !11, !amdgpu.noclobber !13
  %126 = fadd float %1, %125
  %127 = tail call float @llvm.fmuladd.f32(float %123, float %30, float %126)
  %128 = tail call float @llvm.fmuladd.f32(float %122, float %55, float %127)
  %129 = tail call float @llvm.fmuladd.f32(float %121, float %83, float %128)
  %130 = tail call float @llvm.fmuladd.f32(float %120, float %110, float %129)
  %131 = tail call float @llvm.sqrt.f32(float %130), !fpmath !14
  %132 = fdiv float 1.000000e+00, %131, !fpmath !15
  %133 = fneg float %119
  %134 = fneg float %90
  %135 = fneg float %60
  %136 = fneg float %33
  %137 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 136
  %138 = load float, ptr addrspace(1) %137, align 4, !tbaa !11, !amdgpu.noclobber !13
  %139 = tail call float @llvm.fmuladd.f32(float %136, float %30, float %138)
  %140 = tail call float @llvm.fmuladd.f32(float %135, float %55, float %139)
  %141 = tail call float @llvm.fmuladd.f32(float %134, float %83, float %140)
  %142 = tail call float @llvm.fmuladd.f32(float %133, float %110, float %141)
  %143 = fmul float %132, %142
  %144 = fneg float %143
  %145 = fneg float %119
  %146 = fneg float %90
  %147 = fneg float %60
  %148 = fneg float %33
  %149 = getelementptr inbounds nuw i8, ptr addrspace(1) %14, i32 140
  %150 = load float, ptr addrspace(1) %149, align 4, !tbaa !11, !amdgpu.noclobber !13
  %151 = fadd float %1, %150
  %152 = tail call float @llvm.fmuladd.f32(float %148, float %33, float %151)
  %153 = tail call float @llvm.fmuladd.f32(float %147, float %60, float %152)
  %154 = tail call float @llvm.fmuladd.f32(float %146, float %90, float %153)
  %155 = tail call float @llvm.fmuladd.f32(float %145, float %119, float %154)
  %156 = tail call float @llvm.fmuladd.f32(float %144, float %143, float %155)
  %157 = tail call float @llvm.sqrt.f32(float %156), !fpmath !14
  %158 = mul nsw i32 %10, 6
  %159 = getelementptr float, ptr addrspace(1) %3, i32 %158
  %160 = load float, ptr addrspace(1) %159, align 4, !tbaa !11
  %161 = fdiv float %160, %17, !fpmath !15
  %162 = fneg float %21
  %163 = getelementptr i8, ptr addrspace(1) %159, i32 4
  %164 = load float, ptr addrspace(1) %163, align 4, !tbaa !11
  %165 = tail call float @llvm.fmuladd.f32(float %162, float %161, float %164)
  %166 = fdiv float %165, %39, !fpmath !15
  %167 = fneg float %45
  %168 = fneg float %24
  %169 = getelementptr i8, ptr addrspace(1) %159, i32 8
  %170 = load float, ptr addrspace(1) %169, align 4, !tbaa !11
  %171 = tail call float @llvm.fmuladd.f32(float %168, float %161, float %170)
  %172 = tail call float @llvm.fmuladd.f32(float %167, float %166, float %171)
  %173 = fdiv float %172, %68, !fpmath !15
  %174 = fneg float %76
  %175 = fneg float %50
  %176 = fneg float %27
  %177 = getelementptr i8, ptr addrspace(1) %159, i32 12
  %178 = load float, ptr addrspace(1) %177, align 4, !tbaa !11
  %179 = tail call float @llvm.fmuladd.f32(float %176, float %161, float %178)
  %180 = tail call float @llvm.fmuladd.f32(float %175, float %166, float %179)
  %181 = tail call float @llvm.fmuladd.f32(float %174, float %173, float %180)
  %182 = fdiv float %181, %100, !fpmath !15
  %183 = fneg float %110
  %184 = fneg float %83
  %185 = fneg float %55
  %186 = fneg float %30
  %187 = getelementptr i8, ptr addrspace(1) %159, i32 16
  %188 = load float, ptr addrspace(1) %187, align 4, !tbaa !11
  %189 = tail call float @llvm.fmuladd.f32(float %186, float %161, float %188)
  %190 = tail call float @llvm.fmuladd.f32(float %185, float %166, float %189)
  %191 = tail call float @llvm.fmuladd.f32(float %184, float %173, float %190)
  %192 = tail call float @llvm.fmuladd.f32(float %183, float %182, float %191)
  %193 = fdiv float %192, %131, !fpmath !15
  %194 = fneg float %143
  %195 = fneg float %119
  %196 = fneg float %90
  %197 = fneg float %60
  %198 = fneg float %33
  %199 = getelementptr i8, ptr addrspace(1) %159, i32 20
  %200 = load float, ptr addrspace(1) %199, align 4, !tbaa !11
  %201 = tail call float @llvm.fmuladd.f32(float %198, float %161, float %200)
  %202 = tail call float @llvm.fmuladd.f32(float %197, float %166, float %201)
  %203 = tail call float @llvm.fmuladd.f32(float %196, float %173, float %202)
  %204 = tail call float @llvm.fmuladd.f32(float %195, float %182, float %203)
  %205 = tail call float @llvm.fmuladd.f32(float %194, float %193, float %204)
  %206 = fdiv float %205, %157, !fpmath !15
  %207 = fdiv float %206, %157, !fpmath !15
  %208 = fneg float %143
  %209 = tail call float @llvm.fmuladd.f32(float %208, float %207, float %193)
  %210 = fdiv float %209, %131, !fpmath !15
  %211 = fneg float %119
  %212 = fneg float %110
  %213 = tail call float @llvm.fmuladd.f32(float %212, float %210, float %182)
  %214 = tail call float @llvm.fmuladd.f32(float %211, float %207, float %213)
  %215 = fdiv float %214, %100, !fpmath !15
  %216 = fneg float %90
  %217 = fneg float %83
  %218 = fneg float %76
  %219 = tail call float @llvm.fmuladd.f32(float %218, float %215, float %173)
  %220 = tail call float @llvm.fmuladd.f32(float %217, float %210, float %219)
  %221 = tail call float @llvm.fmuladd.f32(float %216, float %207, float %220)
  %222 = fdiv float %221, %68, !fpmath !15
  %223 = fneg float %60
  %224 = fneg float %55
  %225 = fneg float %50
  %226 = fneg float %45
  %227 = tail call float @llvm.fmuladd.f32(float %226, float %222, float %166)
  %228 = tail call float @llvm.fmuladd.f32(float %225, float %215, float %227)
  %229 = tail call float @llvm.fmuladd.f32(float %224, float %210, float %228)
  %230 = tail call float @llvm.fmuladd.f32(float %223, float %207, float %229)
  %231 = fdiv float %230, %39, !fpmath !15
  %232 = fneg float %33
  %233 = fneg float %30
  %234 = fneg float %27
  %235 = fneg float %24
  %236 = fneg float %21
  %237 = tail call float @llvm.fmuladd.f32(float %236, float %231, float %161)
  %238 = tail call float @llvm.fmuladd.f32(float %235, float %222, float %237)
  %239 = tail call float @llvm.fmuladd.f32(float %234, float %215, float %238)
  %240 = tail call float @llvm.fmuladd.f32(float %233, float %210, float %239)
  %241 = tail call float @llvm.fmuladd.f32(float %232, float %207, float %240)
  %242 = fdiv float %241, %17, !fpmath !15
  %243 = getelementptr float, ptr addrspace(1) %4, i32 %158
  store float %242, ptr addrspace(1) %243, align 4, !tbaa !11
  %244 = getelementptr i8, ptr addrspace(1) %243, i32 4
  store float %231, ptr addrspace(1) %244, align 4, !tbaa !11
  %245 = getelementptr i8, ptr addrspace(1) %243, i32 8
  store float %222, ptr addrspace(1) %245, align 4, !tbaa !11
  %246 = getelementptr i8, ptr addrspace(1) %243, i32 12
  store float %215, ptr addrspace(1) %246, align 4, !tbaa !11
  %247 = getelementptr i8, ptr addrspace(1) %243, i32 16
  store float %210, ptr addrspace(1) %247, align 4, !tbaa !11
  %248 = getelementptr i8, ptr addrspace(1) %243, i32 20
  store float %207, ptr addrspace(1) %248, align 4, !tbaa !11
  br label %249

249:                                              ; preds = %12, %5
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.local.size.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.x() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

attributes #0 = { convergent mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nounwind willreturn memory(none) }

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
!7 = !{i32 0, i32 0, i32 1, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"float", !"float*", !"float*", !"float*"}
!10 = !{!"", !"", !"const", !"const", !""}
!11 = !{!12, !12, i64 0}
!12 = !{!"float", !5, i64 0}
!13 = !{}
!14 = !{float 3.000000e+00}
!15 = !{float 2.500000e+00}
