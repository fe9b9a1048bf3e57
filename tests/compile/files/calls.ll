; Only an internal function whose address is not taken uses registers.
; options: -O3 -mcpu=sm_90
; has: .func (.reg .b32 %ret0) factorial(
; has: .reg .b32 %param0
; has: .func (.param .b32 func_retval0) twice(
; has: .visible .func (.param .align 1 .b8 func_retval0[13]) packed(
; has: .weak .func (.param .align 16 .b8 func_retval0[16]) wide(
; has: .callprototype (.param .b32 _) _ (.param .b32 _)
; has: .param .u8 k_param_1
; has: .maxntid 64
; has: __local0[
; options: -O0 -mcpu=sm_50 -march=nvptx
; options: -O3 -mcpu=sm_90 --max-registers 3
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i64", "len": 4}, {"type": "i8", "value": 5}]}
%Packed = type <{ i8, i64, float }>
@table = internal global [2 x ptr] [ptr null, ptr @twice]

define ptx_kernel void @k(ptr %out, i8 %small) "nvvm.maxntid"="64" {
  %pair = alloca { i32, i64 }
  %n = sext i8 %small to i32
  %f = call i32 @factorial(i32 %n)
  %callee = load ptr, ptr getelementptr (ptr, ptr @table, i32 1)
  %g = call i32 %callee(i32 %f)
  %p = call %Packed @packed(i1 true, i16 signext -3, half 1.5)
  %x = extractvalue %Packed %p, 1
  %y = extractvalue %Packed %p, 2
  call void @fill(ptr sret({ i32, i64 }) %pair, i32 %g)
  %w = call i128 @wide(ptr byval({ i32, i64 }) %pair, <3 x i8> <i8 1, i8 2, i8 3>)
  store i128 %w, ptr %out
  %third = getelementptr i64, ptr %out, i32 2
  store i64 %x, ptr %third
  %fourth = getelementptr i64, ptr %out, i32 3
  store float %y, ptr %fourth
  ret void
}

define internal i32 @factorial(i32 %n) {
  %is_last = icmp ule i32 %n, 1
  br i1 %is_last, label %last, label %more
last:
  ret i32 1
more:
  %less = sub i32 %n, 1
  %rest = call i32 @factorial(i32 %less)
  %product = mul i32 %rest, %n
  ret i32 %product
}

define internal i32 @twice(i32 %n) {
  %sum = add i32 %n, %n
  ret i32 %sum
}

define %Packed @packed(i1 %flag, i16 signext %short, half %h) {
  %long = sext i16 %short to i64
  %chosen = select i1 %flag, i64 %long, i64 0
  %float = fpext half %h to float
  %one = insertvalue %Packed zeroinitializer, i64 %chosen, 1
  %both = insertvalue %Packed %one, float %float, 2
  ret %Packed %both
}

define void @fill(ptr sret({ i32, i64 }) %pair, i32 %value) {
  store { i32, i64 } { i32 0, i64 -9 }, ptr %pair
  store i32 %value, ptr %pair
  ret void
}

define linkonce_odr i128 @wide(ptr byval({ i32, i64 }) %pair, <3 x i8> %bytes) {
  %both = load { i32, i64 }, ptr %pair
  %first = extractvalue { i32, i64 } %both, 0
  %second = extractvalue { i32, i64 } %both, 1
  %byte = extractelement <3 x i8> %bytes, i32 2
  %a = zext i32 %first to i128
  %b = sext i64 %second to i128
  %amount = zext i8 %byte to i128
  %product = mul i128 %a, %b
  %shifted = shl i128 %product, %amount
  ret i128 %shifted
}
