; A loop is not copied if a call in it, or that call's callee, is `noduplicate`.
; options: -O3 -mcpu=sm_90 --emit optimized
; count: 3 call void @plain(i32
; count: 1 call void @unique(i32
; count: 2 call void @marked(i32
declare void @plain(i32)
declare void @unique(i32) #0
declare void @marked(i32)

define void @copied() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @plain(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @by_callee() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @unique(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @by_call() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @marked(i32 %i) noduplicate
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, 3
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @by_group() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @marked(i32 %i) #0
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, 3
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  ret void
}

attributes #0 = { noduplicate }
!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.full"}
