; A byte comes from the store before it, a word from either arm, and the overwritten store goes. The loads after a store
; that may overlap, after a wider store and after a barrier stay.
; options: -O3 -mcpu=sm_90
; count: 3 ld.global
; count: 6 st.global
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 8, "random": [-1000, 1000]}, {"type": "i32", "value": 0}]}
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 8, "random": [-1000, 1000]}, {"type": "i32", "value": 2}]}
declare void @llvm.nvvm.barrier0()

define ptx_kernel void @k(ptr %data, i32 %n) {
entry:
  %byte.place = getelementptr i8, ptr %data, i32 5
  %wide.place = getelementptr i32, ptr %data, i32 1
  %any.place = getelementptr i32, ptr %data, i32 %n
  %big = add i32 %n, 200
  %byte = trunc i32 %big to i8
  store i8 1, ptr %byte.place
  store i8 %byte, ptr %byte.place
  %zero = icmp eq i32 %n, 0
  br i1 %zero, label %one, label %other
one:
  store i32 11, ptr %data
  br label %join
other:
  store i32 %big, ptr %data
  br label %join
join:
  %either = load i32, ptr %data
  %same = load i8, ptr %byte.place
  %extended = sext i8 %same to i32
  %first = add i32 %either, %extended
  store i32 %first, ptr %wide.place
  %covered = load i8, ptr %byte.place
  %widened = zext i8 %covered to i32
  store i32 %widened, ptr %any.place
  %overlapped = load i32, ptr %data
  call void @llvm.nvvm.barrier0()
  %synchronised = load i32, ptr %data
  %last = add i32 %overlapped, %synchronised
  store i32 %last, ptr %wide.place
  ret void
}
