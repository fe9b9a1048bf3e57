; ModuleID = '<stdin>'
source_filename = "xxhash64_rows.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

; Function Attrs: convergent nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)
define dso_local amdgpu_kernel void @xxhash64_rows(i32 noundef %0, i32 noundef %1, i64 noundef %2, ptr addrspace(1) noalias noundef readonly align 8 captures(none) %3, ptr addrspace(1) noalias noundef writeonly align 8 captures(none) %4) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !12)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !15)
  %6 = tail call i32 @llvm.r600.read.tgid.x()
  %7 = tail call i32 @llvm.r600.read.local.size.x() #4
  %8 = mul nsw i32 %6, %7
  %9 = tail call i32 @llvm.r600.read.tidig.x()
  %10 = add nsw i32 %8, %9
  %11 = icmp slt i32 %10, %0
  br i1 %11, label %12, label %119

12:                                               ; preds = %5
  %13 = mul nsw i32 %1, %10
  %14 = getelementptr inbounds i64, ptr addrspace(1) %3, i32 %13
  %15 = add i64 %2, 2870177450012600261
  %16 = icmp sgt i32 %1, 3
  br i1 %16, label %17, label %87

17:                                               ; preds = %12
  %18 = add i64 %2, 6983438078262162902
  %19 = add i64 %2, -4417276706812531889
  %20 = add i64 %2, 7046029288634856825
  br label %21

21:                                               ; preds = %21, %17
  %22 = phi i32 [ 4, %17 ], [ %52, %21 ]
  %23 = phi i64 [ %20, %17 ], [ %51, %21 ]
  %24 = phi i64 [ %2, %17 ], [ %45, %21 ]
  %25 = phi i64 [ %19, %17 ], [ %39, %21 ]
  %26 = phi i64 [ %18, %17 ], [ %33, %21 ]
  %27 = phi i32 [ 0, %17 ], [ %22, %21 ]
  %28 = getelementptr inbounds nuw i64, ptr addrspace(1) %14, i32 %27
  %29 = load i64, ptr addrspace(1) %28, align 8, !tbaa !17, !alias.scope !12, !noalias !15, !amdgpu.noclobber !19
  %30 = mul i64 %29, -4417276706812531889
  %31 = add i64 %30, %26
  %32 = tail call i64 @llvm.fshl.i64(i64 %31, i64 %31, i64 31)
  %33 = mul i64 %32, -7046029288634856825
  %34 = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i32 8
  %35 = load i64, ptr addrspace(1) %34, align 8, !tbaa !17, !alias.scope !12, !noalias !15, !amdgpu.noclobber !19
  %36 = mul i64 %35, -4417276706812531889
  %37 = add i64 %36, %25
  %38 = tail call i64 @llvm.fshl.i64(i64 %37, i64 %37, i64 31)
  %39 = mul i64 %38, -7046029288634856825
  %40 = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i32 16
  %41 = load i64, ptr addrspace(1) %40, align 8, !tbaa !17, !alias.scope !12, !noalias !15, !amdgpu.noclobber !19
  %42 = mul i64 %41, -4417276706812531889
  %43 = add i64 %42, %24
  %44 = tail call i64 @llvm.fshl.i64(i64 %43, i64 %43, i64 31)
  %45 = mul i64 %44, -7046029288634856825
  %46 = getelementptr inbounds nuw i8, ptr addrspace(1) %28, i32 24
  %47 = load i64, ptr addrspace(1) %46, align 8, !tbaa !17, !alias.scope !12, !noalias !15, !amdgpu.noclobber !19
  %48 = mul i64 %47, -4417276706812531889
  %49 = add i64 %48, %23
  %50 = tail call i64 @llvm.fshl.i64(i64 %49, i64 %49, i64 31)
  %51 = mul i64 %50, -7046029288634856825
  %52 = add nuw nsw i32 %22, 4
  %53 = icmp sgt i32 %52, %1
  br i1 %53, label %54, label %21

54:                                               ; preds = %21
  %55 = and i32 %1, 2147483644
  %56 = tail call i64 @llvm.fshl.i64(i64 %33, i64 %33, i64 1)
  %57 = tail call i64 @llvm.fshl.i64(i64 %39, i64 %39, i64 7)
  %58 = add i64 %57, %56
  %59 = tail call i64 @llvm.fshl.i64(i64 %45, i64 %45, i64 12)
  %60 = add i64 %58, %59
  %61 = tail call i64 @llvm.fshl.i64(i64 %51, i64 %51, i64 18)
  %62 = add i64 %60, %61
  %63 = mul i64 %32, -2381459717836149591
  %64 = tail call i64 @llvm.fshl.i64(i64 %63, i64 %63, i64 31)
  %65 = mul i64 %64, -7046029288634856825
  %66 = xor i64 %62, %65
  %67 = mul i64 %66, -7046029288634856825
  %68 = add i64 %67, -8796714831421723037
  %69 = mul i64 %38, -2381459717836149591
  %70 = tail call i64 @llvm.fshl.i64(i64 %69, i64 %69, i64 31)
  %71 = mul i64 %70, -7046029288634856825
  %72 = xor i64 %68, %71
  %73 = mul i64 %72, -7046029288634856825
  %74 = add i64 %73, -8796714831421723037
  %75 = mul i64 %44, -2381459717836149591
  %76 = tail call i64 @llvm.fshl.i64(i64 %75, i64 %75, i64 31)
  %77 = mul i64 %76, -7046029288634856825
  %78 = xor i64 %74, %77
  %79 = mul i64 %78, -7046029288634856825
  %80 = add i64 %79, -8796714831421723037
  %81 = mul i64 %50, -2381459717836149591
  %82 = tail call i64 @llvm.fshl.i64(i64 %81, i64 %81, i64 31)
  %83 = mul i64 %82, -7046029288634856825
  %84 = xor i64 %80, %83
  %85 = mul i64 %84, -7046029288634856825
  %86 = add i64 %85, -8796714831421723037
  br label %87

87:                                               ; preds = %54, %12
  %88 = phi i32 [ %55, %54 ], [ 0, %12 ]
  %89 = phi i64 [ %86, %54 ], [ %15, %12 ]
  %90 = sext i32 %1 to i64
  %91 = shl nsw i64 %90, 3
  %92 = add i64 %89, %91
  %93 = icmp slt i32 %88, %1
  br i1 %93, label %94, label %108

94:                                               ; preds = %94, %87
  %95 = phi i64 [ %105, %94 ], [ %92, %87 ]
  %96 = phi i32 [ %106, %94 ], [ %88, %87 ]
  %97 = getelementptr inbounds nuw i64, ptr addrspace(1) %14, i32 %96
  %98 = load i64, ptr addrspace(1) %97, align 8, !tbaa !17, !alias.scope !12, !noalias !15, !amdgpu.noclobber !19
  %99 = mul i64 %98, -4417276706812531889
  %100 = tail call i64 @llvm.fshl.i64(i64 %99, i64 %99, i64 31)
  %101 = mul i64 %100, -7046029288634856825
  %102 = xor i64 %101, %95
  %103 = tail call i64 @llvm.fshl.i64(i64 %102, i64 %102, i64 27)
  %104 = mul i64 %103, -7046029288634856825
  %105 = add i64 %104, -8796714831421723037
  %106 = add nuw nsw i32 %96, 1
  %107 = icmp eq i32 %106, %1
  br i1 %107, label %108, label %94

108:                                              ; preds = %94, %87
  %109 = phi i64 [ %92, %87 ], [ %105, %94 ]
  %110 = lshr i64 %109, 33
  %111 = xor i64 %110, %109
  %112 = mul i64 %111, -4417276706812531889
  %113 = lshr i64 %112, 29
  %114 = xor i64 %113, %112
  %115 = mul i64 %114, 1609587929392839161
  %116 = lshr i64 %115, 32
  %117 = xor i64 %116, %115
  %118 = getelementptr inbounds i64, ptr addrspace(1) %4, i32 %10
  store i64 %117, ptr addrspace(1) %118, align 8, !tbaa !17, !alias.scope !15, !noalias !12
  br label %119

119:                                              ; preds = %108, %5
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.local.size.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.x() #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.fshl.i64(i64, i64, i64) #3

attributes #0 = { convergent nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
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
!7 = !{i32 0, i32 0, i32 0, i32 1, i32 1}
!8 = !{!"none", !"none", !"none", !"none", !"none"}
!9 = !{!"int", !"int", !"u64", !"u64*", !"u64*"}
!10 = !{!"int", !"int", !"ulong", !"ulong*", !"ulong*"}
!11 = !{!"", !"", !"", !"restrict const", !"restrict"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"__clang_ocl_kern_imp_xxhash64_rows: argument 0"}
!14 = distinct !{!14, !"__clang_ocl_kern_imp_xxhash64_rows"}
!15 = !{!16}
!16 = distinct !{!16, !14, !"__clang_ocl_kern_imp_xxhash64_rows: argument 1"}
!17 = !{!18, !18, i64 0}
!18 = !{!"long", !5, i64 0}
!19 = !{}
