; Four copies and a loop for the rest, which ptxas is told to leave alone, as it is the loop that the source marks. The
; bounds are at the ends of their types, where a bound less three steps wraps, and one counter wraps itself.
; options: -O3 -mcpu=sm_90
; count: 16 xor.b32
; count: 4 .pragma "nounroll"
; launch: {"kernel": "rising", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1, "random": [-1000, 1000]}, {"type": "i32", "value": 0}, {"type": "i32", "value": 0}]}
; launch: {"kernel": "rising", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1, "random": [-1000, 1000]}, {"type": "i32", "value": 0}, {"type": "i32", "value": 12}]}
; launch: {"kernel": "rising", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1, "random": [-1000, 1000]}, {"type": "i32", "value": 0}, {"type": "i32", "value": 13}]}
; launch: {"kernel": "rising", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1, "random": [-1000, 1000]}, {"type": "i32", "value": -2147483648}, {"type": "i32", "value": -2147483644}]}
; launch: {"kernel": "rising", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1, "random": [-1000, 1000]}, {"type": "i32", "value": 2147483628}, {"type": "i32", "value": 2147483645}]}
; launch: {"kernel": "rising", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1, "random": [-1000, 1000]}, {"type": "i32", "value": 5}, {"type": "i32", "value": -2147483648}]}
; launch: {"kernel": "falling", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1, "random": [-1000, 1000]}, {"type": "i32", "value": 9}, {"type": "i32", "value": 0}]}
; launch: {"kernel": "falling", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1, "random": [-1000, 1000]}, {"type": "i32", "value": -1}, {"type": "i32", "value": -3}]}
; launch: {"kernel": "falling", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1, "random": [-1000, 1000]}, {"type": "i32", "value": -1}, {"type": "i32", "value": -6}]}
; launch: {"kernel": "wrapping", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1, "random": [-1000, 1000]}, {"type": "i32", "value": 0}, {"type": "i32", "value": 2}]}
; launch: {"kernel": "wrapping", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1, "random": [-1000, 1000]}, {"type": "i32", "value": 0}, {"type": "i32", "value": 8}]}
; launch: {"kernel": "wrapping", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1, "random": [-1000, 1000]}, {"type": "i32", "value": 2147483644}, {"type": "i32", "value": -2147483638}]}
; launch: {"kernel": "marked", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 1, "random": [-1000, 1000]}, {"type": "i32", "value": 0}, {"type": "i32", "value": 9}]}
define ptx_kernel void @rising(ptr %data, i32 %first, i32 %bound) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %first, %entry ], [ %next, %loop ]
  %hash = phi i32 [ 1, %entry ], [ %mixed, %loop ]
  %scaled = mul i32 %hash, 31
  %mixed = xor i32 %scaled, %i
  %next = add i32 %i, 3
  %again = icmp slt i32 %next, %bound
  br i1 %again, label %loop, label %done
done:
  store i32 %mixed, ptr %data
  ret void
}

define ptx_kernel void @falling(ptr %data, i32 %first, i32 %bound) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %first, %entry ], [ %next, %loop ]
  %hash = phi i32 [ 1, %entry ], [ %mixed, %loop ]
  %scaled = mul i32 %hash, 31
  %mixed = xor i32 %scaled, %i
  %next = add i32 %i, -1
  %again = icmp ugt i32 %next, %bound
  br i1 %again, label %loop, label %done
done:
  store i32 %mixed, ptr %data
  ret void
}

define ptx_kernel void @wrapping(ptr %data, i32 %first, i32 %bound) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %first, %entry ], [ %next, %loop ]
  %hash = phi i32 [ 1, %entry ], [ %mixed, %loop ]
  %scaled = mul i32 %hash, 31
  %mixed = xor i32 %scaled, %i
  %next = add i32 %i, 2
  %again = icmp ne i32 %next, %bound
  br i1 %again, label %loop, label %done
done:
  store i32 %mixed, ptr %data
  ret void
}

define ptx_kernel void @marked(ptr %data, i32 %first, i32 %bound) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %first, %entry ], [ %next, %loop ]
  %hash = phi i32 [ 1, %entry ], [ %mixed, %loop ]
  %scaled = mul i32 %hash, 31
  %mixed = xor i32 %scaled, %i
  %next = add i32 %i, 1
  %again = icmp slt i32 %next, %bound
  br i1 %again, label %loop, label %done, !llvm.loop !0
done:
  store i32 %mixed, ptr %data
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
