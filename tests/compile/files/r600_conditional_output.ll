; An output keeps its value through the iterations that do not store it.
; options: -O0
; options: -O3
; launch: {"shader": "s", "invocations": 1, "inputs": {"T0": {"type": "f32", "values": [5, 2, 3, 4]}}, "outputs": ["T0.x"]}
target triple = "r600--"
declare float @llvm.R600.load.input(i32)
declare void @llvm.AMDGPU.store.output(float,i32)
declare void @llvm.AMDGPU.reserve.reg(i32)
define void @s() {
e:
  %n = call float @llvm.R600.load.input(i32 0)
  br label %l
l:
  %i = phi float [0.0, %e], [%i1, %j]
  %c = fcmp olt float %i, 2.0
  br i1 %c, label %t, label %j
t:
  %v = fmul float %i, 10.0
  call void @llvm.AMDGPU.store.output(float %v, i32 0)
  br label %j
j:
  %i1 = fadd float %i, 1.0
  %m = fcmp olt float %i1, %n
  br i1 %m, label %l, label %x
x:
  ret void
}
