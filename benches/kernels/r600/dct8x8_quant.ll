; ModuleID = '<stdin>'
source_filename = "dct8x8_quant.cu"
target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@basis = dso_local local_unnamed_addr addrspace(4) constant [64 x i16] [i16 1448, i16 1448, i16 1448, i16 1448, i16 1448, i16 1448, i16 1448, i16 1448, i16 2009, i16 1703, i16 1138, i16 400, i16 -400, i16 -1138, i16 -1703, i16 -2009, i16 1892, i16 784, i16 -784, i16 -1892, i16 -1892, i16 -784, i16 784, i16 1892, i16 1703, i16 -400, i16 -2009, i16 -1138, i16 1138, i16 2009, i16 400, i16 -1703, i16 1448, i16 -1448, i16 -1448, i16 1448, i16 1448, i16 -1448, i16 -1448, i16 1448, i16 1138, i16 -2009, i16 400, i16 1703, i16 -1703, i16 -400, i16 2009, i16 -1138, i16 784, i16 -1892, i16 1892, i16 -784, i16 -784, i16 1892, i16 -1892, i16 784, i16 400, i16 -1138, i16 1703, i16 -2009, i16 2009, i16 -1703, i16 1138, i16 -400], align 2
@dct8x8_quant.pixels = internal unnamed_addr addrspace(3) global [8 x [8 x i16]] undef, align 2
@dct8x8_quant.rows = internal unnamed_addr addrspace(3) global [8 x [8 x i16]] undef, align 2

; Function Attrs: convergent mustprogress norecurse nounwind willreturn
define dso_local amdgpu_kernel void @dct8x8_quant(i32 noundef %0, i32 noundef %1, ptr addrspace(1) noalias noundef readonly align 1 captures(none) %2, ptr addrspace(1) noalias noundef readonly align 2 captures(none) %3, ptr addrspace(1) noalias noundef writeonly align 2 captures(none) %4) local_unnamed_addr #0 !kernel_arg_addr_space !7 !kernel_arg_access_qual !8 !kernel_arg_type !9 !kernel_arg_base_type !10 !kernel_arg_type_qual !11 {
  tail call void @llvm.experimental.noalias.scope.decl(metadata !12)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !15)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !17)
  %6 = tail call i32 @llvm.r600.read.tidig.x()
  %7 = tail call i32 @llvm.r600.read.tidig.y()
  %8 = tail call i32 @llvm.r600.read.tgid.x()
  %9 = shl nsw i32 %8, 3
  %10 = add nsw i32 %9, %6
  %11 = tail call i32 @llvm.r600.read.tgid.y()
  %12 = shl nsw i32 %11, 3
  %13 = add nsw i32 %12, %7
  %14 = add nsw i32 %0, -1
  %15 = tail call i32 @llvm.smin.i32(i32 %10, i32 %14)
  %16 = add nsw i32 %1, -1
  %17 = tail call i32 @llvm.smin.i32(i32 %13, i32 %16)
  %18 = mul nsw i32 %17, %0
  %19 = getelementptr i8, ptr addrspace(1) %2, i32 %18
  %20 = getelementptr i8, ptr addrspace(1) %19, i32 %15
  %21 = load i8, ptr addrspace(1) %20, align 1, !tbaa !19, !alias.scope !12, !noalias !20
  %22 = zext i8 %21 to i16
  %23 = add nsw i16 %22, -128
  %24 = getelementptr inbounds nuw [8 x i16], ptr addrspace(3) @dct8x8_quant.pixels, i32 %7
  %25 = getelementptr inbounds nuw i16, ptr addrspace(3) %24, i32 %6
  store i16 %23, ptr addrspace(3) %25, align 2, !tbaa !21, !noalias !23
  tail call void @llvm.r600.group.barrier() #5, !noalias !23
  %26 = shl nuw nsw i32 %6, 4
  %27 = getelementptr inbounds nuw i8, ptr addrspace(4) @basis, i32 %26
  %28 = load <8 x i16>, ptr addrspace(4) %27, align 2, !tbaa !21, !noalias !23
  %29 = sext <8 x i16> %28 to <8 x i32>
  %30 = load <8 x i16>, ptr addrspace(3) %24, align 2, !tbaa !21, !noalias !23
  %31 = sext <8 x i16> %30 to <8 x i32>
  %32 = mul nsw <8 x i32> %31, %29
  %33 = tail call i32 @llvm.vector.reduce.add.v8i32(<8 x i32> %32)
  %34 = add i32 %33, 256
  %35 = lshr i32 %34, 9
  %36 = trunc i32 %35 to i16
  %37 = getelementptr inbounds nuw [8 x i16], ptr addrspace(3) @dct8x8_quant.rows, i32 %7
  %38 = getelementptr inbounds nuw i16, ptr addrspace(3) %37, i32 %6
  store i16 %36, ptr addrspace(3) %38, align 2, !tbaa !21, !noalias !23
  tail call void @llvm.r600.group.barrier() #5, !noalias !23
  %39 = shl nuw nsw i32 %7, 4
  %40 = getelementptr inbounds nuw i8, ptr addrspace(4) @basis, i32 %39
  %41 = getelementptr inbounds nuw i16, ptr addrspace(3) @dct8x8_quant.rows, i32 %6
  %42 = load i16, ptr addrspace(3) %41, align 2, !tbaa !21, !noalias !23
  %43 = getelementptr inbounds nuw i8, ptr addrspace(3) %41, i32 16
  %44 = load i16, ptr addrspace(3) %43, align 2, !tbaa !21, !noalias !23
  %45 = getelementptr inbounds nuw i8, ptr addrspace(3) %41, i32 32
  %46 = load i16, ptr addrspace(3) %45, align 2, !tbaa !21, !noalias !23
  %47 = getelementptr inbounds nuw i8, ptr addrspace(3) %41, i32 48
  %48 = load i16, ptr addrspace(3) %47, align 2, !tbaa !21, !noalias !23
  %49 = getelementptr inbounds nuw i8, ptr addrspace(3) %41, i32 64
  %50 = load i16, ptr addrspace(3) %49, align 2, !tbaa !21, !noalias !23
  %51 = getelementptr inbounds nuw i8, ptr addrspace(3) %41, i32 80
  %52 = load i16, ptr addrspace(3) %51, align 2, !tbaa !21, !noalias !23
  %53 = getelementptr inbounds nuw i8, ptr addrspace(3) %41, i32 96
  %54 = load i16, ptr addrspace(3) %53, align 2, !tbaa !21, !noalias !23
  %55 = getelementptr inbounds nuw i8, ptr addrspace(3) %41, i32 112
  %56 = load i16, ptr addrspace(3) %55, align 2, !tbaa !21, !noalias !23
  %57 = load <8 x i16>, ptr addrspace(4) %40, align 2, !tbaa !21, !noalias !23
  %58 = sext <8 x i16> %57 to <8 x i32>
  %59 = insertelement <8 x i16> poison, i16 %42, i64 0
  %60 = insertelement <8 x i16> %59, i16 %44, i64 1
  %61 = insertelement <8 x i16> %60, i16 %46, i64 2
  %62 = insertelement <8 x i16> %61, i16 %48, i64 3
  %63 = insertelement <8 x i16> %62, i16 %50, i64 4
  %64 = insertelement <8 x i16> %63, i16 %52, i64 5
  %65 = insertelement <8 x i16> %64, i16 %54, i64 6
  %66 = insertelement <8 x i16> %65, i16 %56, i64 7
  %67 = sext <8 x i16> %66 to <8 x i32>
  %68 = mul nsw <8 x i32> %67, %58
  %69 = tail call i32 @llvm.vector.reduce.add.v8i32(<8 x i32> %68)
  %70 = add i32 %69, 16384
  %71 = ashr i32 %70, 15
  %72 = shl nuw nsw i32 %7, 3
  %73 = getelementptr inbounds nuw i16, ptr addrspace(1) %3, i32 %72
  %74 = getelementptr inbounds nuw i16, ptr addrspace(1) %73, i32 %6
  %75 = load i16, ptr addrspace(1) %74, align 2, !tbaa !21, !alias.scope !15, !noalias !24, !amdgpu.noclobber !25
  %76 = zext i16 %75 to i32
  %77 = icmp slt i32 %71, 0
  %78 = lshr i32 %76, 1
  br i1 %77, label %79, label %83

79:                                               ; preds = %5
  %80 = sub nsw i32 %78, %71
  %81 = udiv i32 %80, %76
  %82 = sub nsw i32 0, %81
  br label %86

83:                                               ; preds = %5
  %84 = add nuw nsw i32 %78, %71
  %85 = udiv i32 %84, %76
  br label %86

86:                                               ; preds = %83, %79
  %87 = phi i32 [ %82, %79 ], [ %85, %83 ]
  %88 = trunc i32 %87 to i16
  %89 = tail call i32 @llvm.r600.read.ngroups.x() #6
  %90 = mul nsw i32 %11, %89
  %91 = add nsw i32 %90, %8
  %92 = shl i32 %91, 7
  %93 = getelementptr i8, ptr addrspace(1) %4, i32 %92
  %94 = getelementptr i16, ptr addrspace(1) %93, i32 %72
  %95 = getelementptr i16, ptr addrspace(1) %94, i32 %6
  store i16 %88, ptr addrspace(1) %95, align 2, !tbaa !21, !alias.scope !17, !noalias !26
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.r600.read.tidig.y() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.x() #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.tgid.y() #1

; Function Attrs: convergent nounwind willreturn
declare void @llvm.r600.group.barrier() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef i32 @llvm.r600.read.ngroups.x() #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v8i32(<8 x i32>) #1

attributes #0 = { convergent mustprogress norecurse nounwind willreturn "amdgpu-flat-work-group-size"="1,256" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="cypress" "uniform-work-group-size"="true" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent nounwind willreturn }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { convergent nounwind }
attributes #6 = { convergent nounwind willreturn memory(none) }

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
!9 = !{!"int", !"int", !"u8*", !"u16*", !"short*"}
!10 = !{!"int", !"int", !"uchar*", !"ushort*", !"short*"}
!11 = !{!"", !"", !"restrict const", !"restrict const", !"restrict"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"__clang_ocl_kern_imp_dct8x8_quant: argument 0"}
!14 = distinct !{!14, !"__clang_ocl_kern_imp_dct8x8_quant"}
!15 = !{!16}
!16 = distinct !{!16, !14, !"__clang_ocl_kern_imp_dct8x8_quant: argument 1"}
!17 = !{!18}
!18 = distinct !{!18, !14, !"__clang_ocl_kern_imp_dct8x8_quant: argument 2"}
!19 = !{!5, !5, i64 0}
!20 = !{!16, !18}
!21 = !{!22, !22, i64 0}
!22 = !{!"short", !5, i64 0}
!23 = !{!13, !16, !18}
!24 = !{!13, !18}
!25 = !{}
!26 = !{!13, !16}
