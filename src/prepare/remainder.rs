//! Expands `frem` exactly, as a remainder of the significands that takes in a few bits of the exponent each round.

use super::bits::FloatFormat;
use super::rewrite::{Loop, rewrite};
use crate::error::Result;
use crate::ir::Operator::*;
use crate::ir::{Builder, Function, Instruction, Opcode, Operands, Scalar, Value};

pub fn expand(function: &mut Function) -> Result<()> {
    let wanted = |_: &Function, instruction: &Instruction| instruction.opcode == Opcode::Pure(FloatRemainder);
    rewrite(function, wanted, |builder, instruction| {
        // The loop branches on the operands, which it must not do on poison.
        let operands = [0, 1].map(|index| builder.apply(Freeze, &[instruction.operands[index]]));
        let ty = builder.function.scalar(operands[0]);
        if ty.bits() > 16 {
            return Ok(Operands::from_slice(&[remainder(builder, operands, ty)]));
        }
        // A remainder is representable in its operands' type, so narrowing it does not round.
        let operands = operands.map(|operand| builder.cast(FloatExtend, operand, Scalar::Float));
        let result = remainder(builder, operands, Scalar::Float);
        Ok(Operands::from_slice(&[builder.cast(FloatTruncate, result, ty)]))
    })
}

/// A magnitude as a significand and how many places that lies above the smallest subnormal's.
fn decompose(builder: &mut Builder, format: FloatFormat, magnitude: Value) -> (Value, Value) {
    let biased = builder.apply_constant(ShiftRightUnsigned, magnitude, format.fraction);
    let places = builder.apply_constant(SubtractSaturatingUnsigned, biased, 1);
    let exponent_bits = builder.apply_constant(ShiftLeft, places, format.fraction);
    (builder.apply(Subtract, &[magnitude, exponent_bits]), places)
}

fn remainder(builder: &mut Builder, operands: [Value; 2], ty: Scalar) -> Value {
    let format = FloatFormat::of(ty);
    let spare_bits = i128::from(ty.bits()) - format.fraction - 1;
    let bits = operands.map(|operand| builder.cast(Bitcast, operand, format.integer));
    let [dividend, divisor] = bits.map(|bits| builder.apply_constant(And, bits, format.sign - 1));
    let (significand, dividend_places) = decompose(builder, format, dividend);
    let (modulus, places) = decompose(builder, format, divisor);
    let modulus = builder.apply_constant(MaximumUnsigned, modulus, 1);
    let distance = builder.apply(SubtractSaturatingUnsigned, &[dividend_places, places]);

    let (rounds, [rest, distance]) = Loop::open(builder, [significand, distance]);
    let step = builder.apply_constant(MinimumUnsigned, distance, spare_bits);
    let shifted = builder.apply(ShiftLeft, &[rest, step]);
    let rest = builder.apply(RemainderUnsigned, &[shifted, modulus]);
    let distance = builder.apply(Subtract, &[distance, step]);
    let again = builder.apply_constant(NotEqual, distance, 0);
    rounds.close(builder, again, [rest, distance]);

    // Normalises as far as the exponent allows. The leading one, if it gets there, adds itself to the exponent.
    let zeros = builder.apply(LeadingZeros, &[rest]);
    let room = builder.apply_constant(Subtract, zeros, spare_bits);
    let shift = builder.apply(MinimumUnsigned, &[room, places]);
    let (normalised, places) = (builder.apply(ShiftLeft, &[rest, shift]), builder.apply(Subtract, &[places, shift]));
    let exponent_bits = builder.apply_constant(ShiftLeft, places, format.fraction);
    let magnitude = builder.apply(Add, &[normalised, exponent_bits]);
    let is_zero = builder.apply_constant(Equal, rest, 0);
    let magnitude = builder.apply(Select, &[is_zero, rest, magnitude]);
    let is_smaller = builder.apply(LessUnsigned, &[dividend, divisor]);
    let magnitude = builder.apply(Select, &[is_smaller, dividend, magnitude]);
    let sign = builder.apply_constant(And, bits[0], format.sign);
    let result = builder.apply(Or, &[magnitude, sign]);

    let is_finite = builder.apply_constant(LessUnsigned, dividend, format.infinity);
    let below_divisor = builder.apply_constant(Add, divisor, -1);
    let can_divide = builder.apply_constant(LessUnsigned, below_divisor, format.infinity);
    let is_number = builder.apply(And, &[is_finite, can_divide]);
    let quiet_nan = builder.integer(format.integer, format.infinity | 1 << (format.fraction - 1));
    let result = builder.apply(Select, &[is_number, result, quiet_nan]);
    builder.cast(Bitcast, result, ty)
}
