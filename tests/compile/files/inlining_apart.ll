; These stay calls: one marked `noinline`, and those that would change how subnormals are treated.
; options: -O3 -mcpu=sm_90
; count: 4 call.uni
; count: 1 add.rn.f32
; has: sub.rn.ftz.f32
; count: 1 div.rn.f32
; lacks: div.rn.ftz.f32
; lacks: adapts
define internal float @exact(float %x, float %y) {
  %r = fadd float %x, %y
  ret float %r
}
define internal float @inner(float %x, float %y) {
  %r = fdiv float %x, %y
  ret float %r
}
define internal float @adapts(float %x, float %y) "denormal-fp-math-f32"="dynamic,dynamic" {
  %r = fsub float %x, %y
  %s = call float @inner(float %r, float %y)
  ret float %s
}
define float @flushing(float %x, float %y) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %variable = alloca i32
  %r = call float @exact(float %x, float %y)
  %s = call float @adapts(float %r, float %y)
  ret float %s
}

define internal i32 @square(i32 %x) {
  %r = mul i32 %x, %x
  ret i32 %r
}
define i32 @marked(i32 %x) {
  %a = call i32 @square(i32 %x) noinline
  %b = call i32 @square(i32 %a)
  %c = call i32 @square(i32 %b) #0
  ret i32 %c
}
attributes #0 = { noinline }
