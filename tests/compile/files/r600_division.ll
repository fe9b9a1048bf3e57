; Both estimates of the reciprocal, on divisors of every size, and a table among the module's constants.
; options: -O3
; has: RECIP_UINT
; has: #2
; options: -O3 -mcpu=cayman
; lacks: RECIP_UINT
; options: -O0
; launch: {"kernel": "k", "grid": [32, 1, 1], "block": [32, 1, 1], "args": [{"type": "u8", "value": 1}, {"type": "u32", "len": 4096, "random": [0, 4294967295]}]}
target triple = "r600--"
@edges = internal addrspace(4) constant [4 x i32] [i32 -1, i32 0, i32 -2147483648, i32 65535]

define amdgpu_kernel void @k(i8 %least, ptr addrspace(1) %data) {
  %thread = call i32 @llvm.r600.read.tidig.x()
  %block = call i32 @llvm.r600.read.tgid.x()
  %first = shl i32 %block, 5
  %id = add i32 %first, %thread
  %row = getelementptr <4 x i32>, ptr addrspace(1) %data, i32 %id
  %given = load <4 x i32>, ptr addrspace(1) %row
  %random = extractelement <4 x i32> %given, i32 0
  %bits = extractelement <4 x i32> %given, i32 1
  %index = and i32 %block, 3
  %entry = getelementptr i32, ptr addrspace(4) @edges, i32 %index
  %edge = load i32, ptr addrspace(4) %entry
  %n = or i32 %random, %edge
  %shifted = lshr i32 %bits, %thread
  %one = zext i8 %least to i32
  %d = call i32 @llvm.umax.i32(i32 %shifted, i32 %one)
  %odd = or i32 %n, 1
  %q = udiv i32 %n, %d
  %r = urem i32 %n, %d
  %s = sdiv i32 %odd, %d
  %t = srem i32 %odd, %d
  %v0 = insertelement <4 x i32> poison, i32 %q, i32 0
  %v1 = insertelement <4 x i32> %v0, i32 %r, i32 1
  %v2 = insertelement <4 x i32> %v1, i32 %s, i32 2
  %v3 = insertelement <4 x i32> %v2, i32 %t, i32 3
  store <4 x i32> %v3, ptr addrspace(1) %row
  ret void
}
