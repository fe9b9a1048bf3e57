; The word that holds a narrow cell may reach past either end of its object.
; options: -O3 -mcpu=sm_90
; options: -O3 -mcpu=sm_50
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "u8", "values": [1, 2, 3]}]}
; prints: 0: 1 2 8
@byte = addrspace(1) global i8 5

define ptx_kernel void @k(ptr %bytes) {
  %old = atomicrmw add ptr addrspace(1) @byte, i8 1 monotonic
  %last = getelementptr i8, ptr %bytes, i32 2
  %unused = atomicrmw add ptr %last, i8 %old monotonic
  ret void
}
