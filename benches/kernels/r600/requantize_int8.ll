; ModuleID = '<stdin>'
source_filename = "requantize_int8.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

; Function Attrs: convergent mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define dso_local amdgpu_kernel void @requantize_int8(i32 noundef %0, i32 noundef %1, i32 noundef %2, ptr addrspace(1) noundef readonly align 4 captures(none) %3, ptr addrspace(1) noundef readonly align 4 captures(none) %4, ptr addrspace(1) noundef readonly align 4 captures(none) %5, ptr addrspace(1) noundef readonly align 4 captures(none) %6, ptr addrspace(1) noundef writeonly align 1 captures(none) %7) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !9 !kernel_arg_type_qual !10 {
  %9 = tail call i32 @llvm.r600.read.tgid.x()
  %10 = tail call i32 @llvm.r600.read.local.size.x() #3
  %11 = mul nsw i32 %9, %10
  %12 = tail call i32 @llvm.r600.read.tidig.x()
  %13 = add nsw i32 %11, %12
  %14 = icmp slt i32 %13, %0
  br i1 %14, label %15, label %44

15:                                               ; preds = %8
  %16 = srem i32 %13, %1
  %17 = getelementptr inbounds i32, ptr addrspace(1) %3, i32 %13
  %18 = load i32, ptr addrspace(1) %17, align 4, !tbaa !3, !amdgpu.noclobber !11
  %19 = getelementptr inbounds i32, ptr addrspace(1) %4, i32 %16
  %20 = load i32, ptr addrspace(1) %19, align 4, !tbaa !3, !amdgpu.noclobber !11
  %21 = add nsw i32 %20, %18
  %22 = sext i32 %21 to i64
  %23 = getelementptr inbounds i32, ptr addrspace(1) %5, i32 %16
  %24 = load i32, ptr addrspace(1) %23, align 4, !tbaa !3, !amdgpu.noclobber !11
  %25 = sext i32 %24 to i64
  %26 = mul nsw i64 %22, %25
  %27 = getelementptr inbounds i32, ptr addrspace(1) %6, i32 %16
  %28 = load i32, ptr addrspace(1) %27, align 4, !tbaa !3, !amdgpu.noclobber !11
  %29 = add nsw i32 %28, 31
  %30 = add nsw i32 %28, 30
  %31 = and i32 %30, 63
  %32 = zext nneg i32 %31 to i64
  %33 = shl nuw i64 1, %32
  %34 = add nsw i64 %33, %26
  %35 = and i32 %29, 63
  %36 = zext nneg i32 %35 to i64
  %37 = ashr i64 %34, %36
  %38 = trunc i64 %37 to i32
  %39 = add nsw i32 %2, %38
  %40 = tail call i32 @llvm.smax.i32(i32 %39, i32 -128)
  %41 = tail call i32 @llvm.smin.i32(i32 %40, i32 127)
  %42 = trunc nsw i32 %41 to i8
  %43 = getelementptr inbounds i8, ptr addrspace(1) %7, i32 %13
  store i8 %42, ptr addrspace(1) %43, align 1, !tbaa !12
  br label %44

44:                                               ; preds = %15, %8
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.local.size.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.x() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #2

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
!7 = !{i32 0, i32 0, i32 0, i32 1, i32 1, i32 1, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"int", !"int", !"int*", !"int*", !"int*", !"int*", !"char*"}
!10 = !{!"", !"", !"", !"const", !"const", !"const", !"const", !""}
!11 = !{}
!12 = !{!5, !5, i64 0}
