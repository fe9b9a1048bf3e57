; The rest of the division routines, from the quotient of 64 bits. `$U` is `u` or nothing, and `$EXTEND` goes with it.

define weak i64 @__hexagon_$Umoddi3(i64 %dividend, i64 %divisor) nounwind {
  %quotient = call i64 @__hexagon_$Udivdi3(i64 %dividend, i64 %divisor)
  %whole = mul i64 %quotient, %divisor
  %remainder = sub i64 %dividend, %whole
  ret i64 %remainder
}

define weak i32 @__hexagon_$Udivsi3(i32 %dividend, i32 %divisor) nounwind {
  %above = $EXTEND i32 %dividend to i64
  %below = $EXTEND i32 %divisor to i64
  %wide = call i64 @__hexagon_$Udivdi3(i64 %above, i64 %below)
  %quotient = trunc i64 %wide to i32
  ret i32 %quotient
}

define weak i32 @__hexagon_$Umodsi3(i32 %dividend, i32 %divisor) nounwind {
  %quotient = call i32 @__hexagon_$Udivsi3(i32 %dividend, i32 %divisor)
  %whole = mul i32 %quotient, %divisor
  %remainder = sub i32 %dividend, %whole
  ret i32 %remainder
}
