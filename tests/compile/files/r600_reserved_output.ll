; A reserved register keeps its value on the path that does not store it.
; options: -O0
; options: -O3
; launch: {"shader": "s", "invocations": 1, "inputs": {"T0": {"type": "f32", "values": [1, 2, 3, 4]}, "T1": {"type": "f32", "values": [10, 20, 30, 40]}}, "outputs": ["T1.x"]}
target triple = "r600--"
declare float @llvm.R600.load.input(i32)
declare void @llvm.AMDGPU.store.output(float,i32)
declare void @llvm.AMDGPU.reserve.reg(i32)
define void @s() {
e:
  call void @llvm.AMDGPU.reserve.reg(i32 4)
  %x = call float @llvm.R600.load.input(i32 0)
  %c = fcmp ogt float %x, 5.0
  br i1 %c, label %t, label %j
t:
  call void @llvm.AMDGPU.store.output(float 7.0, i32 4)
  br label %j
j:
  ret void
}
