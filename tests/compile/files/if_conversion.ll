; A diamond becomes a select and two guards become one, but the guarded store and the load stay guarded. The oversized
; shift and the wrapping subtraction are in arms that do not run.
; options: -O3 -mcpu=sm_90
; count: 1 bra
; has: selp
; options: -O3 -mcpu=sm_90 --without-passes if-conversion
; lacks: selp
; refused: --without-passes conversion => no pass is named `conversion`; the passes are if-conversion, unrolling
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 4, "random": [-1000, 1000]}, {"type": "i32", "value": 0}]}
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 4, "random": [-1000, 1000]}, {"type": "i32", "value": 1}]}
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 4, "random": [-1000, 1000]}, {"type": "i32", "value": 3}]}
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 4, "random": [-1000, 1000]}, {"type": "i32", "value": 100}]}
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 4, "random": [-1000, 1000]}, {"type": "i32", "value": -5}]}
define ptx_kernel void @k(ptr %data, i32 %n) {
entry:
  %small = icmp ult i32 %n, 32
  br i1 %small, label %shift, label %negate
shift:
  %shifted = shl i32 5, %n
  br label %join
negate:
  %negated = sub i32 0, %n
  br label %join
join:
  %chosen = phi i32 [ %shifted, %shift ], [ %negated, %negate ]
  store i32 %chosen, ptr %data
  %zero = icmp eq i32 %n, 0
  br i1 %zero, label %done, label %inner
inner:
  %below = sub nuw i32 %n, 1
  %fits = icmp ult i32 %below, 3
  br i1 %fits, label %copy, label %done
copy:
  %place = getelementptr i32, ptr %data, i32 %n
  %old = load i32, ptr %place
  %new = mul i32 %old, %n
  store i32 %new, ptr %place
  br label %done
done:
  ret void
}
