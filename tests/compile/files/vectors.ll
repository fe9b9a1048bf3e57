; Aligned neighbours move together, but not past a store that may overlap them.
; options: -O3 -mcpu=sm_90
; count: 1 ld.global.v4.f32
; count: 1 st.global.v4.f32
; count: 1 ld.shared.v2.u32
; count: 2 ld.global.u32
; launch: {"kernel": "copy", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "f32", "values": [1, 2, 3, 4]}, {"type": "f32", "len": 4}]}
; launch: {"kernel": "overlap", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "values": [1, 2, 3]}, {"type": "i32", "value": 1}]}
@tile = internal addrspace(3) global [8 x i32] undef, align 4

define ptx_kernel void @copy(ptr %in, ptr %out) {
  %v = load <4 x float>, ptr %in, align 16
  %w = fadd <4 x float> %v, %v
  store <4 x float> %w, ptr %out, align 16
  ret void
}

define ptx_kernel void @overlap(ptr align 16 %data, i32 %i) {
  %first = load i32, ptr %data
  %anywhere = getelementptr i32, ptr %data, i32 %i
  store i32 50, ptr %anywhere
  %next = getelementptr i32, ptr %data, i32 1
  %second = load i32, ptr %next
  %sum = add i32 %first, %second
  store i32 %sum, ptr %data
  ret void
}

define i32 @shared() {
  %a = load i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr)
  %b = load i32, ptr getelementptr (i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 1)
  %sum = add i32 %a, %b
  ret i32 %sum
}
