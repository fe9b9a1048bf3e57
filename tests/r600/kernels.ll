; The objects beside this file are llc 22's, for CHIP = cypress and cayman:
;
;     llc-22 -O3 -mcpu=CHIP -filetype=obj kernels.ll -o - | od -An -v -tx1 -w48 | tr -d ' ' > kernels.CHIP.hex

target datalayout = "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600--"

@primes = addrspace(4) constant [4 x i32] [i32 2, i32 3, i32 5, i32 7]
@squares = internal addrspace(4) constant [4 x i16] [i16 0, i16 1, i16 4, i16 9]
@tile = internal addrspace(3) global [96 x i32] poison

; Thread n counts the Collatz steps of all the numbers from 1 to n + 1.
define amdgpu_kernel void @collatz(ptr addrspace(1) %out) {
entry:
  %thread = call i32 @llvm.r600.read.tidig.x()
  br label %outer
outer:
  %below = phi i32 [0, %entry], [%start, %counted]
  %before = phi i32 [0, %entry], [%steps, %counted]
  %start = add i32 %below, 1
  br label %inner
inner:
  %value = phi i32 [%start, %outer], [%next, %step]
  %steps = phi i32 [%before, %outer], [%more, %step]
  %is_one = icmp eq i32 %value, 1
  br i1 %is_one, label %counted, label %step
step:
  %is_odd = trunc i32 %value to i1
  %triple = mul i32 %value, 3
  %up = add i32 %triple, 1
  %down = lshr i32 %value, 1
  %next = select i1 %is_odd, i32 %up, i32 %down
  %more = add i32 %steps, 1
  br label %inner
counted:
  %is_last = icmp eq i32 %below, %thread
  br i1 %is_last, label %exit, label %outer
exit:
  %place = getelementptr i32, ptr addrspace(1) %out, i32 %thread
  store i32 %steps, ptr addrspace(1) %place
  ret void
}

; Each block of 96 threads reverses its part of the data, and adds the part's sum to each element.
define amdgpu_kernel void @reverse(ptr addrspace(1) %data, ptr addrspace(3) %total) {
  %thread = call i32 @llvm.r600.read.tidig.x()
  %block = call i32 @llvm.r600.read.tgid.x()
  %size = call i32 @llvm.r600.read.local.size.x()
  %first = mul i32 %block, %size
  %index = add i32 %first, %thread
  %place = getelementptr i32, ptr addrspace(1) %data, i32 %index
  %value = load i32, ptr addrspace(1) %place
  %own = getelementptr i32, ptr addrspace(3) @tile, i32 %thread
  store i32 %value, ptr addrspace(3) %own
  store i32 0, ptr addrspace(3) %total
  call void @llvm.r600.group.barrier()
  atomicrmw add ptr addrspace(3) %total, i32 %value monotonic
  call void @llvm.r600.group.barrier()
  %mirror = sub i32 95, %thread
  %other = getelementptr i32, ptr addrspace(3) @tile, i32 %mirror
  %theirs = load i32, ptr addrspace(3) %other
  %sum = load i32, ptr addrspace(3) %total
  %result = add i32 %theirs, %sum
  store i32 %result, ptr addrspace(1) %place
  ret void
}

; Thread n stores the byte (primes[n] + squares[n] + small + (wide >> 32) + vector.y + dimensions) / divisor.
define amdgpu_kernel void @mixed(ptr addrspace(1) %out, i8 %small, i64 %wide, <4 x float> %vector, i16 %divisor) {
  %thread = call i32 @llvm.r600.read.tidig.x()
  %prime_place = getelementptr i32, ptr addrspace(4) @primes, i32 %thread
  %prime = load i32, ptr addrspace(4) %prime_place
  %square_place = getelementptr i16, ptr addrspace(4) @squares, i32 %thread
  %square16 = load i16, ptr addrspace(4) %square_place
  %square = zext i16 %square16 to i32
  %small32 = sext i8 %small to i32
  %high64 = lshr i64 %wide, 32
  %high = trunc i64 %high64 to i32
  %y_float = extractelement <4 x float> %vector, i32 1
  %y = fptosi float %y_float to i32
  %implicit = call ptr addrspace(7) @llvm.r600.implicitarg.ptr()
  %dimensions = load i32, ptr addrspace(7) %implicit
  %sum1 = add i32 %prime, %square
  %sum2 = add i32 %sum1, %small32
  %sum3 = add i32 %sum2, %high
  %sum4 = add i32 %sum3, %y
  %sum5 = add i32 %sum4, %dimensions
  %divisor32 = zext i16 %divisor to i32
  %quotient = udiv i32 %sum5, %divisor32
  %byte = trunc i32 %quotient to i8
  %place = getelementptr i8, ptr addrspace(1) %out, i32 %thread
  store i8 %byte, ptr addrspace(1) %place
  ret void
}
