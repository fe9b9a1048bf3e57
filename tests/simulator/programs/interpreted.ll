; The second launch's buffer is one element short.
; options: --interpret
; launch: {"kernel": "halve", "grid": [1, 1, 1], "block": [3, 1, 1], "args": [{"type": "f32", "values": [1, 2, 3]}]}
; prints: 0: 0.5 1.0 1.5
; launch: {"kernel": "halve", "grid": [1, 1, 1], "block": [3, 1, 1], "args": [{"type": "f32", "values": [1, 2]}]}
; fails: kernel halve: block [0, 0, 0], thread [2, 0, 0], line 12: out of bounds
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @halve(ptr %values) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %address = getelementptr float, ptr %values, i32 %thread
  %value = load float, ptr %address
  %half = fmul float %value, 0.5
  store float %half, ptr %address
  ret void
}

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
