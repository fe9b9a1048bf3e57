//! Spells overflow checks, three-way comparisons and float classes with plain operators on scalars.

use super::bits::FloatFormat;
use crate::ir::Operator::{self, *};
use crate::ir::{Builder, Scalar, Value};

/// Whether an integer lies from `low` up to `high`, both included, counting round the end of its type.
pub fn in_range(builder: &mut Builder, value: Value, low: i128, high: i128) -> Value {
    if low == high {
        return builder.apply_constant(Equal, value, low);
    }
    let distance = if low == 0 { value } else { builder.apply_constant(Add, value, low.wrapping_neg()) };
    builder.apply_constant(LessOrEqualUnsigned, distance, high.wrapping_sub(low))
}

/// The wrapped result, and whether it overflowed.
pub fn with_overflow(builder: &mut Builder, operator: Operator, signed: bool, left: Value, right: Value) -> [Value; 2] {
    let result = builder.apply(operator, &[left, right]);
    let bits = builder.function.scalar(left).bits();
    let overflowed = match (operator, signed) {
        (Add, false) => builder.apply(LessUnsigned, &[result, left]),
        (Subtract, false) => builder.apply(LessUnsigned, &[left, right]),
        (Add | Subtract, true) => {
            let sign_changed = builder.apply(Xor, &[result, left]);
            let could_change = builder.apply(Xor, &[if operator == Add { result } else { left }, right]);
            let both = builder.apply(And, &[sign_changed, could_change]);
            builder.apply_constant(LessSigned, both, 0)
        }
        _ if bits <= 16 => {
            let [left, right, wrapped] = [left, right, result].map(|value| builder.resize(value, Scalar::I32, signed));
            let exact = builder.apply(Multiply, &[left, right]);
            builder.apply(NotEqual, &[exact, wrapped])
        }
        (_, false) => {
            let high = builder.apply(MultiplyHighUnsigned, &[left, right]);
            builder.apply_constant(NotEqual, high, 0)
        }
        (_, true) => {
            let high = builder.apply(MultiplyHighSigned, &[left, right]);
            let sign = builder.apply_constant(ShiftRightSigned, result, (bits - 1).into());
            builder.apply(NotEqual, &[high, sign])
        }
    };
    [result, overflowed]
}

pub fn three_way_compare(builder: &mut Builder, signed: bool, left: Value, right: Value, ty: Scalar) -> Value {
    let less = if signed { LessSigned } else { LessUnsigned };
    let (is_less, is_greater) = (builder.apply(less, &[left, right]), builder.apply(less, &[right, left]));
    let (minus_one, otherwise) = (builder.integer(ty, -1), builder.resize(is_greater, ty, false));
    builder.apply(Select, &[is_less, minus_one, otherwise])
}

/// Each class is a range of bit patterns, so neighbouring classes take one test together.
pub fn float_class(builder: &mut Builder, value: Value, classes: u16) -> Value {
    /// The mask's bit for zero, subnormal, normal, infinite, signalling and quiet: positive, then negative.
    const CLASS_BITS: [[u16; 6]; 2] = [[6, 7, 8, 9, 0, 1], [5, 4, 3, 2, 0, 1]];
    let FloatFormat { integer, fraction, sign, infinity, .. } = FloatFormat::of(builder.function.scalar(value));
    let starts = [0, 1, 1 << fraction, infinity, infinity + 1, infinity + (1 << (fraction - 1)), sign];
    let chosen = CLASS_BITS.map(|bits| bits.map(|bit| classes >> bit & 1 == 1));
    let ignores_sign = chosen[0] == chosen[1];

    let mut ranges: Vec<(i128, i128)> = Vec::new();
    for (base, chosen) in [0, sign].into_iter().zip(chosen).take(if ignores_sign { 1 } else { 2 }) {
        for class in (0..6).filter(|&class| chosen[class]) {
            let (start, end) = (base + starts[class], base + starts[class + 1]);
            match ranges.last_mut() {
                Some(last) if last.1 == start => last.1 = end,
                _ => ranges.push((start, end)),
            }
        }
    }
    let mut bits = builder.cast(Bitcast, value, integer);
    if ignores_sign {
        bits = builder.apply_constant(And, bits, sign - 1);
    }
    let tests: Vec<Value> = ranges.iter().map(|&(start, end)| in_range(builder, bits, start, end - 1)).collect();
    let any = tests.into_iter().reduce(|left, right| builder.apply(Or, &[left, right]));
    any.unwrap_or_else(|| builder.integer(Scalar::I1, 0))
}
