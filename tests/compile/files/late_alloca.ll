; Once an inlined `alloca` has become a value, the stack needs no saving, which this version could not do.
; options: -O3 -mcpu=sm_75 -mattr=+ptx70
; lacks: stacksave
; options: -O0 -mcpu=sm_75 -mattr=+ptx70
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1}, {"type": "i32", "value": 5}]}
define internal i32 @late(i32 %x) alwaysinline {
  br label %next
next:
  %slot = alloca i32
  store i32 %x, ptr %slot
  %y = load i32, ptr %slot
  ret i32 %y
}
define ptx_kernel void @k(ptr %out, i32 %x) {
  %y = call i32 @late(i32 %x)
  store i32 %y, ptr %out
  ret void
}
