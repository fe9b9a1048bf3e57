; Optimisers cut a vector of three as an integer, which is wider than two of R600's registers. `ldexp` needs no double.
; options: -O3
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "f32", "values": [1, 2, 1e-30, 4]}, {"type": "i32", "value": 200}]}
; prints: 2.0 1e-30 1.606938e30 4.0
target triple = "r600--"

define amdgpu_kernel void @k(ptr addrspace(1) %p, i32 %power) {
  %three = load <3 x float>, ptr addrspace(1) %p
  %whole = bitcast <3 x float> %three to i96
  %shifted = lshr i96 %whole, 32
  %last = trunc i96 %shifted to i64
  store i64 %last, ptr addrspace(1) %p
  %small = extractelement <3 x float> %three, i32 2
  %large = call float @llvm.ldexp.f32.i32(float %small, i32 %power)
  %place = getelementptr float, ptr addrspace(1) %p, i32 2
  store float %large, ptr addrspace(1) %place
  ret void
}
