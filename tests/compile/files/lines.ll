; A file's name stays text, and line 0 is no line.
; options: -O3 -mcpu=sm_90
; has: .file 1 "/src/caf\303\251 \042one\042.py"
; has: .file 2 "/lib/helper.py"
; has: .loc 2 40 0
; has: .loc 1 7 3
; count: 2 .loc
; lacks: debug
; launch: {"kernel": "k", "grid": [1, 1, 1], "block": [1, 1, 1], "args": [{"type": "i32", "values": [3]}]}
; prints: 9
define ptx_kernel void @k(ptr %data) !dbg !1 {
  %x = load i32, ptr %data, !dbg !4
  %y = mul i32 %x, %x, !dbg !5
  store i32 %y, ptr %data
  ret void, !dbg !DILocation(line: 0, scope: !1)
}

!0 = !DIFile(filename: "caf\C3\A9 \22one\22.py", directory: "/src")
!1 = distinct !DISubprogram(name: "file: !2", scope: !0, file: !0, line: 5, spFlags: DISPFlagDefinition | DISPFlagOptimized)
!2 = !DIFile(filename: "/lib/helper.py", directory: "/src")
!3 = distinct !DILexicalBlock(scope: !1, file: !2, line: 39)
!4 = !DILocation(line: 7, column: 3, scope: !1)
!5 = !DILocation(line: 40, scope: !3, inlinedAt: !4)
