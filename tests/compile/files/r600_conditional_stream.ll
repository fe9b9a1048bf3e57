; A stream is written only on its own path.
; options: -O0
; options: -O3
; launch: {"shader": "s", "invocations": 1, "inputs": {"T0": {"type": "f32", "values": [5, 2, 3, 4]}}}
target triple = "r600--"
define amdgpu_vs void @s(<4 x float> inreg %a) {
e:
  %n = extractelement <4 x float> %a, i32 0
  call void @llvm.r600.store.swizzle(<4 x float> %a, i32 60, i32 1)
  call void @llvm.r600.store.swizzle(<4 x float> %a, i32 0, i32 2)
  %c = fcmp olt float %n, 2.0
  br i1 %c, label %t, label %j
t:
  call void @llvm.r600.store.stream.output(<4 x float> %a, i32 0, i32 0, i32 15)
  br label %j
j:
  ret void
}
