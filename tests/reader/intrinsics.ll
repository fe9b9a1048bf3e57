; never lifetime
; never dbg
; never noalias
; never expect
define void @f(i32 %a, ptr %p, <2 x float> %v) {
  call void @llvm.lifetime.start.p0(ptr %p)
  call void @llvm.dbg.value(metadata i32 %a, metadata !0, metadata !DIExpression(DW_OP_deref))
    #dbg_value(i32 %a, !0, !DIExpression(), !0)
  call void @llvm.experimental.noalias.scope.decl(metadata !{})
  %same = call i32 @llvm.expect.i32(i32 %a, i32 1), !dbg !0
  ; => %v3 = call i32 @llvm.ctlz.i32(i32 %v0, i1 false)
  %1 = call i32 @llvm.ctlz.i32(i32 %same, i1 true)
  ; => %v4 = call <2 x float> @llvm.roundeven.v2f32(<2 x float> %v2)
  %2 = call <2 x float> @llvm.rint.v2f32(<2 x float> %v)
  ; => %v5 = call <2 x float> @llvm.trunc.v2f32(<2 x float> %v2)
  %3 = call <2 x float> @llvm.trunc.v2f32(<2 x float> %v)
  ; => %v6 = call <2 x i8> @llvm.fptosi.sat.v2i8.v2f32(<2 x float> %v2)
  %4 = call <2 x i8> @llvm.fptosi.sat.v2i8.v2f32(<2 x float> %v)
  ; => %v7 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %v0, i32 3)
  %5 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %a, i32 3)
  ; => %v8 = call reassoc float @llvm.vector.reduce.fadd.v2f32(float 0.0, <2 x float> %v2)
  %6 = call reassoc float @llvm.vector.reduce.fadd.v2f32(float 0.0, <2 x float> %v)
  ; => %v9 = call <2 x i1> @llvm.is.fpclass.v2f32(<2 x float> %v2, i32 3)
  %7 = call <2 x i1> @llvm.is.fpclass.v2f32(<2 x float> %v, i32 3)
  ; => %v10 = call float @llvm.nvvm.ex2.approx.ftz.f32(float %v8)
  %8 = call float @llvm.nvvm.ex2.approx.ftz.f32(float %6)
  %9 = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 true, i1 false)
  ; => call void @llvm.memmove.p0.p0.i64(ptr align 4 %v1, ptr align 4 %v1, i64 -1, i1 true)
  call void @llvm.memmove.p0.p0.i64(ptr align 8 %p, ptr align 4 %p, i64 %9, i1 true)
  ; => call void @llvm.assume(i1 true)
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 16) ]
  ret void
}

declare void @llvm.dbg.value(metadata, metadata, metadata)
!0 = distinct !DISubprogram(name: "f(;", flags: DIFlagPrototyped | DIFlagArtificial)
