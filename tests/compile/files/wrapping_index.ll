; An index that may wrap keeps its own extension, even beside a twin that promises not to.
; options: -O3 -mcpu=sm_90
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 4}, {"type": "i32", "value": 2147483647}, {"type": "i64", "value": 2147483649}]}
define ptx_kernel void @k(ptr %out, i32 %i, i64 %bias) {
entry:
  %base = getelementptr i32, ptr %out, i64 %bias
  %small = icmp slt i32 %i, 100
  br i1 %small, label %promised, label %wraps
promised:
  %j = add nsw i32 %i, 1
  %p = getelementptr i32, ptr %base, i32 %j
  store i32 1, ptr %p
  ret void
wraps:
  %k = add i32 %i, 1
  %q = getelementptr i32, ptr %base, i32 %k
  %negative = icmp slt i32 %k, 0
  %value = select i1 %negative, i32 7, i32 9
  store i32 %value, ptr %q
  ret void
}
