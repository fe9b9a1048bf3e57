; Integers of odd sizes cross calls as they do in llc's code: each in a power of two of bytes.
; options: -O3 -mcpu=sm_90
; has: st.param.u64 [func_retval0+8]
; has: [lanes_param_0+8]
; lacks: [lanes_param_0+3]
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "values": [1, 2, 3, -4]}]}
define signext i72 @lanes(<3 x i24> %x) noinline {
  %whole = bitcast <3 x i24> %x to i72
  ret i72 %whole
}

define ptx_kernel void @k(ptr %data) {
  %words = load <3 x i32>, ptr %data
  %short = trunc <3 x i32> %words to <3 x i24>
  %negated = sub <3 x i24> zeroinitializer, %short
  %joined = call signext i72 @lanes(<3 x i24> %negated)
  %wide = sext i72 %joined to i128
  store i128 %wide, ptr %data
  ret void
}
