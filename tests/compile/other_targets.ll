; What other_targets.rules should select, with R for each register.
; has: ADD_SAT R, R, -R
; has: MULADD_IEEE R, -|R|, 0.5, R
define float @modifiers(float %a, float %b) {
  %size = call float @llvm.fabs.f32(float %a)
  %negated = fneg float %size
  %half = fmul float %negated, 0.5
  %sum = fadd float %half, %b
  %minus = fneg float %b
  %more = fadd float %sum, %minus
  %floor = call float @llvm.maxnum.f32(float %more, float 0.0)
  %clamped = call float @llvm.minnum.f32(float %floor, float 1.0)
  ret float %clamped
}

; has: R = extractu(R,#5,#3)
; has: MUL_UINT24 R, R, R
define i32 @fields(i32 %a, i32 %b) {
  %shifted = lshr i32 %a, 3
  %field = and i32 %shifted, 31
  %byte = and i32 %b, 255
  %product = mul i32 %field, %byte
  ret i32 %product
}

; has: R += mpyi(R,R)
; has: R = addasl(R,R,#3)
define i32 @accumulate(i32 %a, i32 %b, i32 %c) {
  %product = mul i32 %a, %b
  %sum = add i32 %c, %product
  %scaled = shl i32 %a, 3
  %more = add i32 %scaled, %sum
  ret i32 %more
}

; has: R, R = add(R,R):carry
; has: st.u64 [R+#16777220], R
define i1 @carry(i64 %a, i64 %b, i64 %base) {
  %sum = add i64 %a, %b
  %carried = icmp ult i64 %sum, %a
  %address = add i64 %base, 16777220
  %pointer = inttoptr i64 %address to ptr
  store i64 %sum, ptr %pointer
  ret i1 %carried
}
