; Both loops go, the halving one too, and the array that they index moves to registers with the table's values in it.
; The array is cleared as words, written as halves and read as words.
; options: -O3 -mcpu=sm_90
; lacks: bra
; lacks: .local
; lacks: ld.global.nc
; options: -O3 -mcpu=sm_90 --without-passes stack-arrays,redundant-accesses
; has: ld.local
; options: -O3 -mcpu=sm_90 --without-passes unrolling
; count: 2 bra
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "len": 8, "random": [-1000, 1000]}]}
@table = internal constant [4 x i16] [i16 1, i16 -2, i16 300, i16 -32768]
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

define ptx_kernel void @k(ptr %data) {
entry:
  %array = alloca [5 x i32], align 4
  call void @llvm.memset.p0.i64(ptr align 4 %array, i8 7, i64 20, i1 false)
  br label %fill
fill:
  %i = phi i32 [ 0, %entry ], [ %next, %fill ]
  %entry.place = getelementptr i16, ptr @table, i32 %i
  %factor = load i16, ptr %entry.place
  %from = getelementptr i16, ptr %data, i32 %i
  %given = load i16, ptr %from
  %product = mul i16 %given, %factor
  %to = getelementptr i32, ptr %array, i32 %i
  store i16 %product, ptr %to
  %next = add nsw i32 %i, 1
  %more = icmp slt i32 %next, 4
  br i1 %more, label %fill, label %fold
fold:
  %j = phi i32 [ 4, %fill ], [ %half, %fold ]
  %sum = phi i32 [ 0, %fill ], [ %total, %fold ]
  %place = getelementptr i32, ptr %array, i32 %j
  %word = load i32, ptr %place
  %total = add i32 %sum, %word
  %half = lshr i32 %j, 1
  %ended = icmp eq i32 %half, 0
  br i1 %ended, label %done, label %fold
done:
  store i32 %total, ptr %data
  ret void
}
