; An outer loop that asks for it is unrolled, which makes the inner one's bound and the array's indices constant.
; options: -O3 -mcpu=sm_90
; lacks: __local
; lacks: bra
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "values": [3]}]}
; prints: 48
define ptx_kernel void @k(ptr %data) {
entry:
  %sums = alloca [6 x i32]
  %total = alloca i32
  %first = load i32, ptr %data
  store i32 %first, ptr %sums
  br label %outer
outer:
  %i = phi i32 [ 1, %entry ], [ %i.next, %outer.end ]
  %last = phi i32 [ 0, %entry ], [ %sum, %outer.end ]
  %more = icmp slt i32 %i, 6
  br i1 %more, label %start, label %exit
start:
  store i32 0, ptr %total
  br label %inner
inner:
  %j = phi i32 [ 0, %start ], [ %j.next, %add ]
  %sum = load i32, ptr %total
  %below = icmp slt i32 %j, %i
  br i1 %below, label %add, label %outer.end
add:
  %from = getelementptr i32, ptr %sums, i32 %j
  %term = load i32, ptr %from
  %new = add i32 %sum, %term
  store i32 %new, ptr %total
  %j.next = add nsw i32 %j, 1
  br label %inner
outer.end:
  %to = getelementptr i32, ptr %sums, i32 %i
  store i32 %sum, ptr %to
  %i.next = add nsw i32 %i, 1
  br label %outer, !llvm.loop !0
exit:
  store i32 %last, ptr %data
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.enable"}
