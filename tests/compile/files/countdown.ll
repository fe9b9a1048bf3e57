; A loop that counts down runs as often when its index is poison or undefined.
; options: -O3 -mcpu=sm_90
; launch: {"kernel": "wraps", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1}, {"type": "i32", "value": 5}]}
; launch: {"kernel": "undefined", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1}, {"type": "i32", "value": 5}]}
; launch: {"kernel": "poisoned", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1}, {"type": "i32", "value": 5}]}
; launch: {"kernel": "borrows", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1}, {"type": "i32", "value": 5}]}

define ptx_kernel void @wraps(ptr %out, i32 %n) {
entry:
  %variable = alloca i32
  %is_used = icmp eq i32 %n, 77
  br label %head
head:
  %index = phi i32 [ 2147483646, %entry ], [ %next, %body ]
  %left = phi i32 [ %n, %entry ], [ %fewer, %body ]
  %more = icmp sgt i32 %left, 0
  br i1 %more, label %body, label %exit
body:
  %old = load volatile i32, ptr %out
  %step = select i1 %is_used, i32 %index, i32 1
  %new = add i32 %old, %step
  store volatile i32 %new, ptr %out
  %next = add nsw i32 %index, 1
  %fewer = add i32 %left, -1
  br label %head
exit:
  ret void
}

define ptx_kernel void @undefined(ptr %out, i32 %n) {
entry:
  %variable = alloca i32
  %is_used = icmp eq i32 %n, 77
  br label %head
head:
  %index = phi i32 [ undef, %entry ], [ %next, %body ]
  %left = phi i32 [ %n, %entry ], [ %fewer, %body ]
  %more = icmp sgt i32 %left, 0
  br i1 %more, label %body, label %exit
body:
  %old = load volatile i32, ptr %out
  %step = select i1 %is_used, i32 %index, i32 1
  %new = add i32 %old, %step
  store volatile i32 %new, ptr %out
  %next = add i32 %index, 1
  %fewer = add i32 %left, -1
  br label %head
exit:
  ret void
}

define ptx_kernel void @poisoned(ptr %out, i32 %n) {
entry:
  %variable = alloca i32
  %is_used = icmp eq i32 %n, 77
  br label %head
head:
  %index = phi i32 [ poison, %entry ], [ %next, %body ]
  %left = phi i32 [ %n, %entry ], [ %fewer, %body ]
  %more = icmp sgt i32 %left, 0
  br i1 %more, label %body, label %exit
body:
  %old = load volatile i32, ptr %out
  %step = select i1 %is_used, i32 %index, i32 1
  %new = add i32 %old, %step
  store volatile i32 %new, ptr %out
  %next = add i32 %index, 1
  %fewer = add i32 %left, -1
  br label %head
exit:
  ret void
}

define ptx_kernel void @borrows(ptr %out, i32 %n) {
entry:
  %variable = alloca i32
  %is_used = icmp eq i32 %n, 77
  br label %head
head:
  %index = phi i32 [ 0, %entry ], [ %next, %body ]
  %left = phi i32 [ %n, %entry ], [ %fewer, %body ]
  %more = icmp sgt i32 %left, 0
  br i1 %more, label %body, label %exit
body:
  %old = load volatile i32, ptr %out
  %step = select i1 %is_used, i32 %index, i32 1
  %new = add i32 %old, %step
  store volatile i32 %new, ptr %out
  %next = sub nuw i32 %index, -1
  %fewer = add i32 %left, -1
  br label %head
exit:
  ret void
}
