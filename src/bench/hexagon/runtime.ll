; What a Hexagon function is linked with to run under qemu: a start, and the routines that compilers call unasked.
; They are plain rather than fast, and a module's own definition takes the place of any.

@bench.memory = external global i8
@bench.size = external global i32

declare void @bench.launch()
declare i64 @llvm.ctlz.i64(i64, i1)
declare i64 @llvm.abs.i64(i64, i1)

; Runs the launch, writes its memory to standard output, and exits.
define void @_start() nounwind {
  call void @bench.launch()
  %size = load i32, ptr @bench.size
  %written = call i32 asm sideeffect "trap0(#1)", "={r0},{r6},0,{r1},{r2},~{memory}"(i32 64, i32 1, ptr @bench.memory, i32 %size)
  call void asm sideeffect "trap0(#1)", "{r6},{r0}"(i32 94, i32 0)
  unreachable
}

; Long division, from the highest bit that the quotient can have.
define weak i64 @__hexagon_udivdi3(i64 %dividend, i64 %divisor) nounwind {
start:
  %above.dividend = call i64 @llvm.ctlz.i64(i64 %dividend, i1 false)
  %above.divisor = call i64 @llvm.ctlz.i64(i64 %divisor, i1 false)
  %highest = sub i64 %above.divisor, %above.dividend
  %is.small = icmp ult i64 %dividend, %divisor
  br i1 %is.small, label %end, label %step
step:
  %bit = phi i64 [ %highest, %start ], [ %lower, %step ]
  %rest = phi i64 [ %dividend, %start ], [ %left, %step ]
  %so.far = phi i64 [ 0, %start ], [ %grown, %step ]
  %part = shl i64 %divisor, %bit
  %fits = icmp ule i64 %part, %rest
  %taken = select i1 %fits, i64 %part, i64 0
  %left = sub i64 %rest, %taken
  %digit = zext i1 %fits to i64
  %doubled = shl i64 %so.far, 1
  %grown = or i64 %doubled, %digit
  %lower = add i64 %bit, -1
  %is.last = icmp eq i64 %bit, 0
  br i1 %is.last, label %end, label %step
end:
  %quotient = phi i64 [ 0, %start ], [ %grown, %step ]
  ret i64 %quotient
}

define weak i64 @__hexagon_divdi3(i64 %dividend, i64 %divisor) nounwind {
  %above = call i64 @llvm.abs.i64(i64 %dividend, i1 false)
  %below = call i64 @llvm.abs.i64(i64 %divisor, i1 false)
  %size = call i64 @__hexagon_udivdi3(i64 %above, i64 %below)
  %negated = sub i64 0, %size
  %signs = xor i64 %dividend, %divisor
  %differ = icmp slt i64 %signs, 0
  %quotient = select i1 %differ, i64 %negated, i64 %size
  ret i64 %quotient
}

define weak ptr @memmove(ptr %to, ptr %from, i32 %length) nounwind {
start:
  %is.upward = icmp ugt ptr %to, %from
  %last = add i32 %length, -1
  %is.empty = icmp eq i32 %length, 0
  br i1 %is.empty, label %end, label %step
step:
  %done = phi i32 [ 0, %start ], [ %next, %step ]
  %mirrored = sub i32 %last, %done
  %index = select i1 %is.upward, i32 %mirrored, i32 %done
  %source = getelementptr i8, ptr %from, i32 %index
  %destination = getelementptr i8, ptr %to, i32 %index
  %byte = load i8, ptr %source
  store i8 %byte, ptr %destination
  %next = add i32 %done, 1
  %is.last = icmp eq i32 %next, %length
  br i1 %is.last, label %end, label %step
end:
  ret ptr %to
}

@memcpy = weak alias ptr (ptr, ptr, i32), ptr @memmove
@__hexagon_memcpy_likely_aligned_min32bytes_mult8bytes = weak alias ptr (ptr, ptr, i32), ptr @memmove

define weak ptr @memset(ptr %to, i8 %byte, i32 %length) nounwind {
start:
  %is.empty = icmp eq i32 %length, 0
  br i1 %is.empty, label %end, label %step
step:
  %done = phi i32 [ 0, %start ], [ %next, %step ]
  %destination = getelementptr i8, ptr %to, i32 %done
  store i8 %byte, ptr %destination
  %next = add i32 %done, 1
  %is.last = icmp eq i32 %next, %length
  br i1 %is.last, label %end, label %step
end:
  ret ptr %to
}
