//! Divides 32-bit integers by multiplying with the divisor's reciprocal (after Rodeheffer's "Software integer division").
//!
//! The reciprocal is an ordinary value, so it is shared between divisions and leaves loops.
//!
//! With T = 2^32 / b, the float estimate is below T by at most T / 2^20 + 1, and one Newton step leaves it below T by
//! less than 2. A quotient of `a` is therefore short by less than 2a / 2^32 + 1: by at most one where `a` is at most
//! 2^31, and by at most two otherwise.

use super::Environment;
use super::division::kind;
use crate::analysis::{Conditions, Facts, Promises};
use crate::hash::HashMap;
use crate::ir::{Block, Builder, Flow, Function, Operator, Scalar, Value};

/// Added to a float's bits, this multiplies it by 2^32 and takes off four units in the last place, which outweigh the
/// errors of the conversion and of the reciprocal.
const SCALE_DOWNWARDS: i128 = (32 << 23) - 4;
/// Up to this dividend, the estimate is good enough without a Newton step.
const SMALL_DIVIDEND: u128 = 1 << 19;

/// An integer as its distance from zero, and whether it is negative if it can be.
#[derive(Clone, Copy)]
struct Signed {
    magnitude: Value,
    is_negative: Option<Value>,
}

pub fn divide_by_reciprocals(function: &mut Function, environment: &Environment, flow: &Flow) {
    let Some(intrinsic) = environment.target.reciprocal().filter(|name| environment.rules.intrinsic(name).is_some())
    else {
        return;
    };
    let wanted = |function: &Function, value: Value| {
        let instruction = &function[value];
        kind(instruction)
            .filter(|_| instruction.ty == Scalar::I32.into() && function.bits_of(instruction.operands[1]).is_none())
    };
    if !function.instructions().any(|value| wanted(function, value).is_some()) {
        return;
    }
    let ranges = environment.ranges(function, flow, Promises::Trusted);
    let conditions = Conditions::new(function, flow, &ranges);
    let (mut replacements, mut parts) = (HashMap::default(), HashMap::<Value, Signed>::default());
    let mut builder = Builder::new(function, Block::ENTRY);
    for &block in flow.order() {
        for value in builder.reopen(block) {
            let Some((operators, which)) = wanted(builder.function, value) else {
                builder.keep(value);
                continue;
            };
            builder.location = builder.function[value].location;
            let is_signed = operators[0] == Operator::DivideSigned;
            let [(dividend, largest), (divisor, _)] = [0, 1].map(|index| {
                let operand = builder.function[value].operands[index];
                let facts = conditions.facts(operand, block).unwrap_or(Facts::unknown(32));
                if !is_signed || facts.is_non_negative() {
                    return (Signed { magnitude: operand, is_negative: None }, facts.unsigned.1);
                }
                let largest = facts.signed.0.unsigned_abs().max(facts.signed.1.unsigned_abs());
                (parts.get(&operand).copied().unwrap_or_else(|| Signed::of(&mut builder, operand)), largest)
            });
            let magnitude = divide(&mut builder, intrinsic, [dividend.magnitude, divisor.magnitude], largest)[which];
            let signs = [dividend.is_negative, divisor.is_negative.filter(|_| which == 0)].into_iter().flatten();
            let is_negative = signs.reduce(|one, other| builder.apply(Operator::Xor, &[one, other]));
            let result = Signed { magnitude, is_negative };
            parts.extend(is_signed.then_some((value, result)));
            replacements.insert(value, result.value(&mut builder));
        }
    }
    function.replace(&replacements);
}

impl Signed {
    fn of(builder: &mut Builder, value: Value) -> Self {
        let is_negative = Some(builder.apply_constant(Operator::LessSigned, value, 0));
        Self { magnitude: builder.apply(Operator::Absolute, &[value]), is_negative }
    }

    fn value(self, builder: &mut Builder) -> Value {
        let Some(is_negative) = self.is_negative else { return self.magnitude };
        let negated = negate(builder, self.magnitude);
        builder.apply(Operator::Select, &[is_negative, negated, self.magnitude])
    }
}

fn negate(builder: &mut Builder, value: Value) -> Value {
    let zero = builder.integer(Scalar::I32, 0);
    builder.apply(Operator::Subtract, &[zero, value])
}

/// The unsigned quotient and remainder, where the dividend is at most `largest`.
fn divide(builder: &mut Builder, intrinsic: &str, [dividend, divisor]: [Value; 2], largest: u128) -> [Value; 2] {
    use Operator::*;
    let converted = builder.cast(UnsignedToFloat, divisor, Scalar::Float);
    let estimate = builder.intrinsic(intrinsic, &[converted], Scalar::Float);
    let bits = builder.cast(Bitcast, estimate, Scalar::I32);
    let bits = builder.apply_constant(Add, bits, SCALE_DOWNWARDS);
    let scaled = builder.cast(Bitcast, bits, Scalar::Float);
    let (mut reciprocal, negated) = (builder.cast(FloatToUnsigned, scaled, Scalar::I32), negate(builder, divisor));
    if largest > SMALL_DIVIDEND {
        let error = builder.apply(Multiply, &[reciprocal, negated]);
        let step = builder.apply(MultiplyHighUnsigned, &[reciprocal, error]);
        reciprocal = builder.apply(Add, &[reciprocal, step]);
    }
    let mut quotient = builder.apply(MultiplyHighUnsigned, &[dividend, reciprocal]);
    let taken = builder.apply(Multiply, &[quotient, negated]);
    let mut remainder = builder.apply(Add, &[taken, dividend]);
    for _ in 0..if largest <= 1 << 31 { 1 } else { 2 } {
        let is_short = builder.apply(LessOrEqualUnsigned, &[divisor, remainder]);
        let (more, less) = (builder.apply_constant(Add, quotient, 1), builder.apply(Add, &[remainder, negated]));
        quotient = builder.apply(Select, &[is_short, more, quotient]);
        remainder = builder.apply(MinimumUnsigned, &[remainder, less]);
    }
    [quotient, remainder]
}
