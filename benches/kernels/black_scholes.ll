; ModuleID = 'black_scholes.cu'
source_filename = "black_scholes.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local ptx_kernel void @black_scholes(i32 noundef %0, float noundef %1, float noundef %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef writeonly captures(none) %6, ptr noundef writeonly captures(none) %7) local_unnamed_addr #0 {
  %9 = tail call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %10 = tail call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %11 = mul nuw nsw i32 %9, %10
  %12 = tail call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %13 = add nuw nsw i32 %11, %12
  %14 = icmp slt i32 %13, %0
  br i1 %14, label %15, label %94

15:                                               ; preds = %8
  %16 = zext nneg i32 %13 to i64
  %17 = getelementptr inbounds nuw float, ptr %3, i64 %16
  %18 = load float, ptr %17, align 4, !tbaa !7
  %19 = getelementptr inbounds nuw float, ptr %4, i64 %16
  %20 = load float, ptr %19, align 4, !tbaa !7
  %21 = getelementptr inbounds nuw float, ptr %5, i64 %16
  %22 = load float, ptr %21, align 4, !tbaa !7
  %23 = tail call contract float @llvm.sqrt.f32(float %22)
  %24 = fmul contract float %2, %23
  %25 = fdiv contract float %18, %20
  %26 = tail call contract float @llvm.nvvm.lg2.approx.ftz.f(float %25)
  %27 = fmul contract float %26, 0x3FE62E4300000000
  %28 = fmul contract float %2, 5.000000e-01
  %29 = fmul contract float %2, %28
  %30 = fadd contract float %1, %29
  %31 = fmul contract float %30, %22
  %32 = fadd contract float %31, %27
  %33 = fdiv contract float %32, %24
  %34 = tail call contract float @llvm.fabs.f32(float %33)
  %35 = fmul contract float %34, 0x3FCDA67120000000
  %36 = fadd contract float %35, 1.000000e+00
  %37 = fdiv contract float 1.000000e+00, %36
  %38 = fmul contract float %37, 0x3FF548CDE0000000
  %39 = fadd contract float %38, 0xBFFD23DD40000000
  %40 = fmul contract float %37, %39
  %41 = fadd contract float %40, 0x3FFC80EF00000000
  %42 = fmul contract float %37, %41
  %43 = fadd contract float %42, 0xBFD6D1F0E0000000
  %44 = fmul contract float %37, %43
  %45 = fadd contract float %44, 0x3FD470BF40000000
  %46 = fmul contract float %37, %45
  %47 = fmul contract float %33, -5.000000e-01
  %48 = fmul contract float %33, %47
  %49 = fmul contract float %48, 0x3FF7154760000000
  %50 = tail call contract noundef float @llvm.nvvm.ex2.approx.ftz.f32(float %49)
  %51 = fmul contract float %50, 0x3FD9884540000000
  %52 = fmul contract float %51, %46
  %53 = fcmp contract ogt float %33, 0.000000e+00
  %54 = fsub contract float 1.000000e+00, %52
  %55 = select contract i1 %53, float %54, float %52
  %56 = fsub contract float %33, %24
  %57 = tail call contract float @llvm.fabs.f32(float %56)
  %58 = fmul contract float %57, 0x3FCDA67120000000
  %59 = fadd contract float %58, 1.000000e+00
  %60 = fdiv contract float 1.000000e+00, %59
  %61 = fmul contract float %60, 0x3FF548CDE0000000
  %62 = fadd contract float %61, 0xBFFD23DD40000000
  %63 = fmul contract float %60, %62
  %64 = fadd contract float %63, 0x3FFC80EF00000000
  %65 = fmul contract float %60, %64
  %66 = fadd contract float %65, 0xBFD6D1F0E0000000
  %67 = fmul contract float %60, %66
  %68 = fadd contract float %67, 0x3FD470BF40000000
  %69 = fmul contract float %60, %68
  %70 = fmul contract float %56, -5.000000e-01
  %71 = fmul contract float %56, %70
  %72 = fmul contract float %71, 0x3FF7154760000000
  %73 = tail call contract noundef float @llvm.nvvm.ex2.approx.ftz.f32(float %72)
  %74 = fmul contract float %73, 0x3FD9884540000000
  %75 = fmul contract float %74, %69
  %76 = fcmp contract ogt float %56, 0.000000e+00
  %77 = fsub contract float 1.000000e+00, %75
  %78 = select contract i1 %76, float %77, float %75
  %79 = fneg contract float %1
  %80 = fmul contract float %22, %79
  %81 = fmul contract float %80, 0x3FF7154760000000
  %82 = tail call contract noundef float @llvm.nvvm.ex2.approx.ftz.f32(float %81)
  %83 = fmul contract float %20, %82
  %84 = fmul contract float %18, %55
  %85 = fmul contract float %83, %78
  %86 = fsub contract float %84, %85
  %87 = getelementptr inbounds nuw float, ptr %6, i64 %16
  store float %86, ptr %87, align 4, !tbaa !7
  %88 = fsub contract float 1.000000e+00, %78
  %89 = fmul contract float %83, %88
  %90 = fsub contract float 1.000000e+00, %55
  %91 = fmul contract float %18, %90
  %92 = fsub contract float %89, %91
  %93 = getelementptr inbounds nuw float, ptr %7, i64 %16
  store float %92, ptr %93, align 4, !tbaa !7
  br label %94

94:                                               ; preds = %8, %15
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

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.nvvm.lg2.approx.ftz.f(float) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.nvvm.ex2.approx.ftz.f32(float) #3

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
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
