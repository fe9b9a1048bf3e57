; Calls each routine that `coddle bench` links Hexagon code with.

declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)

define i64 @divide(ptr %p) {
  %p1 = getelementptr i64, ptr %p, i32 1
  %p2 = getelementptr i64, ptr %p, i32 2
  %p3 = getelementptr i64, ptr %p, i32 3
  %p4 = getelementptr i64, ptr %p, i32 4
  %p5 = getelementptr i64, ptr %p, i32 5
  %a = load i64, ptr %p
  %b = load i64, ptr %p1
  %c = load i64, ptr %p2
  %x = trunc i64 %a to i32
  %y = trunc i64 %b to i32
  %z = trunc i64 %c to i32
  %q1 = sdiv i64 %a, %c
  %q2 = udiv i64 %a, %b
  %r1 = srem i64 %a, %b
  %r2 = urem i64 %q1, %b
  %s1 = add i64 %q1, %q2
  %s2 = mul i64 %s1, %r1
  %s3 = add i64 %s2, %r2
  %q3 = sdiv i32 %x, %z
  %q4 = udiv i32 %x, %y
  %r3 = srem i32 %x, %y
  %r4 = urem i32 %y, %z
  %t1 = add i32 %q3, %q4
  %t2 = xor i32 %t1, %r3
  %t3 = add i32 %t2, %r4
  store i32 %t3, ptr %p3
  call void @llvm.memcpy.p0.p0.i32(ptr %p4, ptr %p, i32 %y, i1 false)
  call void @llvm.memset.p0.i32(ptr %p5, i8 9, i32 %y, i1 false)
  %second = getelementptr i8, ptr %p, i32 1
  call void @llvm.memmove.p0.p0.i32(ptr %second, ptr %p, i32 %y, i1 false)
  ret i64 %s3
}
