; The test of a parameter leaves the loop, which becomes two.
; options: -O3 -mcpu=sm_90 --without-passes unrolling
; count: 2 ld.global
; options: -O3 -mcpu=sm_90 --without-passes unrolling,unswitching
; count: 1 ld.global
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 8, "random": [-1000, 1000]}, {"type": "i32", "value": 0}, {"type": "i32", "value": 5}]}
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 8, "random": [-1000, 1000]}, {"type": "i32", "value": 1}, {"type": "i32", "value": 5}]}
define ptx_kernel void @k(ptr %data, i32 %mode, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %sum = phi i32 [ 0, %entry ], [ %more, %latch ]
  %place = getelementptr i32, ptr %data, i32 %i
  %value = load i32, ptr %place
  %more = add i32 %sum, %value
  %writes = icmp ne i32 %mode, 0
  br i1 %writes, label %write, label %latch
write:
  store i32 %more, ptr %place
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  store i32 %more, ptr %data
  ret void
}
