; Only the functions that ask flush subnormals, and an intrinsic keeps the mode of its name.
; options: -O3 -mcpu=sm_90
; count: 2 mul.rn.ftz.f32
; count: 1 mul.rn.f32
; has: setp.lt.ftz.f32
; has: min.ftz.NaN.f32
; has: cvt.rzi.ftz.s32.f32
; has: div.rn.ftz.f32
; has: add.rz.f32
; options: -O3 -mcpu=sm_90 -nvptx-prec-divf32=1 -nvptx-fma-level=1 -nvptx-short-ptr
; has: div.full.ftz.f32
; has: mul.f32
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "values": [5, 5]}, {"type": "f32", "value": 2}]}
; only prints: 0 10
define ptx_kernel void @k(ptr %data, float %factor) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %tiny = load float, ptr %data
  %flushed = fmul float %tiny, %factor
  store float %flushed, ptr %data
  %kept = call float @exact(float %tiny, float %factor)
  %next = getelementptr float, ptr %data, i32 1
  store float %kept, ptr %next
  ret void
}

define float @exact(float %a, float %b) noinline {
  %r = fmul float %a, %b
  ret float %r
}

define i32 @others(float %a, float %b) denormal_fpenv(ieee, float: preservesign|preservesign) {
  %product = fmul float %a, %b
  %least = call float @llvm.minimum.f32(float %product, float %b)
  %quotient = fdiv float %least, %a
  %sum = call float @llvm.nvvm.add.rz.f(float %quotient, float %b)
  %whole = fptosi float %sum to i32
  %less = fcmp olt float %a, %b
  %r = select i1 %less, i32 %whole, i32 7
  ret i32 %r
}
