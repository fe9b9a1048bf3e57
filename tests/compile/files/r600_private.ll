; The small array is indexed in registers, beside the bytes; the large one goes to scratch memory.
; options: -O3
; has: MOVA_INT
; has: MEM_SCRATCH
; has: READ_SCRATCH
; options: -O0 -mcpu=cayman
; options: -O3 --max-registers 6
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [70, 1, 1], "args": [{"type": "i32", "len": 70}, {"type": "i32", "value": 200}]}
target triple = "r600--"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %n) {
entry:
  %small = alloca [8 x i32], addrspace(5)
  %bytes = alloca [16 x i8], addrspace(5)
  %large = alloca [200 x i32], addrspace(5)
  %id = call i32 @llvm.r600.read.tidig.x()
  br label %fill
fill:
  %i = phi i32 [ 0, %entry ], [ %next, %fill ]
  %value = mul i32 %i, %id
  %byte = trunc i32 %value to i8
  %eighth = and i32 %i, 7
  %sixteenth = and i32 %i, 15
  %a = getelementptr i32, ptr addrspace(5) %small, i32 %eighth
  %b = getelementptr i8, ptr addrspace(5) %bytes, i32 %sixteenth
  %c = getelementptr i32, ptr addrspace(5) %large, i32 %i
  store i32 %value, ptr addrspace(5) %a
  store i8 %byte, ptr addrspace(5) %b
  store i32 %value, ptr addrspace(5) %c
  %next = add i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %fill, label %read
read:
  %j = and i32 %id, 7
  %d = getelementptr i32, ptr addrspace(5) %small, i32 %j
  %e = getelementptr i8, ptr addrspace(5) %bytes, i32 %j
  %f = getelementptr i32, ptr addrspace(5) %large, i32 %id
  %x = load i32, ptr addrspace(5) %d
  %narrow = load i8, ptr addrspace(5) %e
  %y = sext i8 %narrow to i32
  %z = load i32, ptr addrspace(5) %f
  %sum = add i32 %x, %y
  %all = xor i32 %sum, %z
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %all, ptr addrspace(1) %place
  ret void
}
