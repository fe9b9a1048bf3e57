; Recursion through a table of functions, a copy passed by value, and phis that exchange values, with 32-bit pointers.
; => 120 9 4 2 98
target triple = "nvptx-nvidia-cuda"

@text = addrspace(4) constant [3 x i8] c"abc"
@table = addrspace(1) global { ptr, ptr addrspace(4) } { ptr @factorial, ptr addrspace(4) getelementptr (i8, ptr addrspace(4) @text, i32 1) }

define i32 @factorial(i32 %n) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %one, label %more
one:
  ret i32 1
more:
  %self = load ptr, ptr addrspace(1) @table
  %less = sub i32 %n, 1
  %rest = call i32 %self(i32 %less)
  %product = mul i32 %n, %rest
  ret i32 %product
}

define { i32, <2 x i8> } @spoil(ptr byval(i32) %copy) {
  %old = atomicrmw add ptr %copy, i32 5 monotonic
  %new = load i32, ptr %copy
  %result = insertvalue { i32, <2 x i8> } zeroinitializer, i32 %new, 0
  ret { i32, <2 x i8> } %result
}

define ptx_kernel void @k(ptr %out) {
entry:
  %slot = alloca i32
  store i32 4, ptr %slot
  %pair = call { i32, <2 x i8> } @spoil(ptr byval(i32) %slot)
  br label %swap
swap:
  %left = phi i32 [ 2, %entry ], [ %right, %swap ]
  %right = phi i32 [ 1, %entry ], [ %left, %swap ]
  switch i32 %left, label %swap [ i32 1, label %end ]
end:
  %0 = call i32 @factorial(i32 5)
  %1 = extractvalue { i32, <2 x i8> } %pair, 0
  %2 = load i32, ptr %slot
  %inside = load ptr addrspace(4), ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @table, i32 4)
  %letter = load i8, ptr addrspace(4) %inside
  %3 = zext i8 %letter to i32
  %a = insertvalue [5 x i32] poison, i32 %0, 0
  %b = insertvalue [5 x i32] %a, i32 %1, 1
  %c = insertvalue [5 x i32] %b, i32 %2, 2
  %d = insertvalue [5 x i32] %c, i32 %right, 3
  %e = insertvalue [5 x i32] %d, i32 %3, 4
  store [5 x i32] %e, ptr %out
  ret void
}
