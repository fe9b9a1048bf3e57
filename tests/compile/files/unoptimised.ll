; Variables, a helper, `&&` as a phi, and an iterator that counts down and wraps negative indices round.
; options: -O3 -mcpu=sm_90
; lacks: __local
; lacks: call
; lacks: .func
; lacks: selp.b64
; options: -O0 -mcpu=sm_90
; has: call.uni
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [4, 1, 1], "args": [{"type": "i32", "values": [5, -2, 7, 900, 3]}, {"type": "i64", "value": 5}, {"type": "i32", "len": 4}]}
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1}, {"type": "i64", "value": -3}, {"type": "i32", "values": [9]}]}
; prints: 15 15 15 15
define linkonce_odr i1 @is_small(i32 %x) {
entry:
  %slot = alloca i32
  store i32 %x, ptr %slot
  %first = load i32, ptr %slot
  %positive = icmp sgt i32 %first, 0
  br i1 %positive, label %second, label %join
second:
  %again = load i32, ptr %slot
  %below = icmp slt i32 %again, 100
  br label %join
join:
  %both = phi i1 [ false, %entry ], [ %below, %second ]
  ret i1 %both
}

define ptx_kernel void @k(ptr %in, i64 %length, ptr %out) {
entry:
  %state = alloca { i64, i64, i64, i1, i32 }
  store { i64, i64, i64, i1, i32 } zeroinitializer, ptr %state
  %left = getelementptr i8, ptr %state, i32 8
  %item = getelementptr i8, ptr %state, i32 16
  %valid = alloca i1
  %sum = getelementptr i8, ptr %state, i32 28
  store i64 %length, ptr %left
  br label %next
next:
  %count = load i64, ptr %left
  %more = icmp sgt i64 %count, 0
  store i1 %more, ptr %valid
  br i1 %more, label %step, label %test
step:
  %index = load i64, ptr %state
  store i64 %index, ptr %item
  %fewer = sub nsw i64 %count, 1
  store i64 %fewer, ptr %left
  %following = add i64 %index, 1
  store i64 %following, ptr %state
  br label %test
test:
  %goes = load i1, ptr %valid
  br i1 %goes, label %body, label %exit
body:
  %at = load i64, ptr %item
  %negative = icmp slt i64 %at, 0
  %from_end = add i64 %at, %length
  %wrapped = select i1 %negative, i64 %from_end, i64 %at
  %address = getelementptr i32, ptr %in, i64 %wrapped
  %value = load i32, ptr %address
  %small = call i1 @is_small(i32 %value)
  br i1 %small, label %add, label %next
add:
  %old = load i32, ptr %sum
  %new = add i32 %old, %value
  store i32 %new, ptr %sum
  br label %next
exit:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %place = getelementptr i32, ptr %out, i32 %thread
  %total = load i32, ptr %sum
  store i32 %total, ptr %place
  ret void
}
