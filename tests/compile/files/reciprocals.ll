; Every pair of these numbers, unsigned and signed, and with a small dividend. The three divisors need three reciprocals.
; options: -O3 -mcpu=sm_90
; lacks: div.
; lacks: rem.
; count: 3 rcp.approx.ftz.f32
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [256, 1, 1], "args": [{"type": "u32", "values": [0, 1, 2, 3, 7, 255, 65535, 65537, 524288, 16777217, 2147483647, 2147483648, 2147483649, 4294901759, 4294967294, 4294967295]}, {"type": "u32", "len": 1536}]}
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

define ptx_kernel void @k(ptr %numbers, ptr %results) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %row = lshr i32 %thread, 4
  %column = and i32 %thread, 15
  %a.place = getelementptr i32, ptr %numbers, i32 %row
  %b.place = getelementptr i32, ptr %numbers, i32 %column
  %a = load i32, ptr %a.place
  %given = load i32, ptr %b.place
  %is.zero = icmp eq i32 %given, 0
  %b = select i1 %is.zero, i32 641, i32 %given
  %is.minus.one = icmp eq i32 %b, -1
  %c = select i1 %is.minus.one, i32 -7, i32 %b
  %d = or i32 %column, 16
  %small = and i32 %a, 524287
  %r0 = udiv i32 %a, %b
  %r1 = urem i32 %a, %b
  %r2 = sdiv i32 %a, %c
  %r3 = srem i32 %a, %c
  %r4 = udiv i32 %small, %b
  %r5 = srem i32 %r2, %d
  %p0 = getelementptr [6 x i32], ptr %results, i32 %thread, i32 0
  store i32 %r0, ptr %p0
  %p1 = getelementptr [6 x i32], ptr %results, i32 %thread, i32 1
  store i32 %r1, ptr %p1
  %p2 = getelementptr [6 x i32], ptr %results, i32 %thread, i32 2
  store i32 %r2, ptr %p2
  %p3 = getelementptr [6 x i32], ptr %results, i32 %thread, i32 3
  store i32 %r3, ptr %p3
  %p4 = getelementptr [6 x i32], ptr %results, i32 %thread, i32 4
  store i32 %r4, ptr %p4
  %p5 = getelementptr [6 x i32], ptr %results, i32 %thread, i32 5
  store i32 %r5, ptr %p5
  ret void
}
