//! Leaves conversions between floats and integers only where the integer has 32 or 64 bits and fits a register.
//!
//! A narrower integer goes through the next such width. A wide one is converted by its bits, correctly rounded.

use super::Context;
use super::bits::FloatFormat;
use super::rewrite::rewrite;
use crate::error::Result;
use crate::ir::Operator::{self, *};
use crate::ir::{Builder, Flags, FloatPredicate, Function, Instruction, Opcode, Operands, Scalar, Value, mask};

/// The integer side of a conversion between a float and an integer.
pub fn integer_side(function: &Function, instruction: &Instruction) -> Option<Scalar> {
    match instruction.opcode {
        Opcode::Pure(UnsignedToFloat | SignedToFloat) => Some(function.scalar(instruction.operands[0])),
        Opcode::Pure(FloatToUnsigned | FloatToSigned | FloatToUnsignedSaturating | FloatToSignedSaturating) => {
            instruction.ty.as_scalar()
        }
        _ => None,
    }
}

pub fn expand(function: &mut Function, context: &Context) -> Result<()> {
    let through = |integer: Scalar| Scalar::int(integer.bits().next_power_of_two().max(32));
    let wanted = |function: &Function, instruction: &Instruction| {
        integer_side(function, instruction).is_some_and(|ty| through(ty) != ty || ty.bits() > context.widest())
    };
    rewrite(function, wanted, |builder, instruction| {
        let (Opcode::Pure(operator), Some(ty)) = (&instruction.opcode, instruction.ty.as_scalar()) else {
            return Ok(Operands::new());
        };
        let integer = integer_side(builder.function, instruction).unwrap_or(ty);
        context.refuse_if_too_wide(integer)?;
        let (through, value) = (through(integer), instruction.operands[0]);
        let is_wide = through == context.wide();
        let signed = matches!(operator, SignedToFloat | FloatToSigned | FloatToSignedSaturating);
        let result = if ty.is_float() {
            let value = builder.resize(value, through, signed);
            if is_wide { wide_to_float(builder, value, signed, ty) } else { builder.cast(*operator, value, ty) }
        } else {
            let converted = if is_wide {
                float_to_wide(builder, *operator, value, through)
            } else {
                builder.cast(*operator, value, through)
            };
            narrow(builder, converted, ty, signed, saturates(*operator))
        };
        Ok(Operands::from_slice(&[result]))
    })
}

fn saturates(operator: Operator) -> bool {
    matches!(operator, FloatToUnsignedSaturating | FloatToSignedSaturating)
}

fn narrow(builder: &mut Builder, mut value: Value, ty: Scalar, signed: bool, saturates: bool) -> Value {
    if builder.function.scalar(value) == ty {
        return value;
    }
    if saturates && signed {
        let highest = (mask(ty.bits()) >> 1) as i128;
        value = builder.apply_constant(MinimumSigned, value, highest);
        value = builder.apply_constant(MaximumSigned, value, -highest - 1);
    } else if saturates {
        value = builder.apply_constant(MinimumUnsigned, value, mask(ty.bits()) as i128);
    }
    let narrowed = builder.cast(Truncate, value, ty);
    builder.function[narrowed].flags = if signed { Flags::NO_SIGNED_WRAP } else { Flags::NO_UNSIGNED_WRAP };
    narrowed
}

fn wide_to_float(builder: &mut Builder, value: Value, signed: bool, ty: Scalar) -> Value {
    if !signed {
        return magnitude_to_float(builder, value, ty);
    }
    let magnitude = builder.apply(Absolute, &[value]);
    let positive = magnitude_to_float(builder, magnitude, ty);
    let (negative, is_negative) =
        (builder.apply(FloatNegate, &[positive]), builder.apply_constant(LessSigned, value, 0));
    builder.apply(Select, &[is_negative, negative, positive])
}

fn magnitude_to_float(builder: &mut Builder, value: Value, ty: Scalar) -> Value {
    let (format, wide) = (FloatFormat::of(ty), builder.function.scalar(value));
    let half = Scalar::int(wide.bits() / 2);
    let half_bits = i128::from(half.bits());
    let [low, high] = [Low, High].map(|part| builder.cast(part, value, half));
    if format.fraction >= half_bits {
        // Each half converts exactly, so only the sum rounds.
        let [low, high] = [low, high].map(|part| builder.cast(UnsignedToFloat, part, ty));
        let scaled = builder.apply_constant(FloatMultiply, high, (format.bias + half_bits) << format.fraction);
        return builder.apply(FloatAdd, &[scaled, low]);
    }
    // The leading bits that fit a half round as the whole does, once their lowest says whether any below is set.
    let (zeros, all) = (builder.apply(LeadingZeros, &[high]), builder.integer(half, half_bits));
    let dropped = builder.apply(Subtract, &[all, zeros]);
    let shift = builder.resize(zeros, wide, false);
    let normalised = builder.apply(ShiftLeft, &[value, shift]);
    let [below, leading] = [Low, High].map(|part| builder.cast(part, normalised, half));
    let sticky = builder.apply_constant(MinimumUnsigned, below, 1);
    let leading = builder.apply(Or, &[leading, sticky]);
    let rounded = builder.cast(UnsignedToFloat, leading, ty);
    if format.bias < half_bits {
        // Whenever bits were dropped, this is infinite already.
        return rounded;
    }
    let dropped = builder.resize(dropped, format.integer, false);
    let exponent = builder.apply_constant(Add, dropped, format.bias);
    let scale = builder.apply_constant(ShiftLeft, exponent, format.fraction);
    let scale = builder.cast(Bitcast, scale, ty);
    builder.apply(FloatMultiply, &[rounded, scale])
}

fn float_to_wide(builder: &mut Builder, operator: Operator, mut value: Value, wide: Scalar) -> Value {
    if builder.function.scalar(value).bits() == 16 {
        value = builder.cast(FloatExtend, value, Scalar::Float);
    }
    let signed = matches!(operator, FloatToSigned | FloatToSignedSaturating);
    let format = FloatFormat::of(builder.function.scalar(value));
    let bits = builder.cast(Bitcast, value, format.integer);
    let is_negative = builder.apply_constant(LessSigned, bits, 0);
    let magnitude = builder.apply_constant(And, bits, format.sign - 1);
    let biased = builder.apply_constant(ShiftRightUnsigned, magnitude, format.fraction);

    // With the leading one in the top bit, every result in range is one shift to the right away.
    let (top, extended) = (i128::from(wide.bits()) - 1, builder.resize(bits, wide, false));
    let fraction = builder.apply_constant(ShiftLeft, extended, top - format.fraction);
    let significand = builder.apply_constant(Or, fraction, 1 << top);
    let top_exponent = builder.integer(format.integer, format.bias + top);
    let shift = builder.apply(Subtract, &[top_exponent, biased]);
    let shift = builder.apply_constant(And, shift, top);
    let shift = builder.resize(shift, wide, false);
    let shifted = builder.apply(ShiftRightUnsigned, &[significand, shift]);
    let (is_fraction, zero) = (builder.apply_constant(LessUnsigned, biased, format.bias), builder.integer(wide, 0));
    let mut result = builder.apply(Select, &[is_fraction, zero, shifted]);
    if signed {
        let negated = builder.apply(Subtract, &[zero, result]);
        result = builder.apply(Select, &[is_negative, negated, result]);
    }
    if !saturates(operator) {
        return result;
    }
    let highest = (mask(wide.bits()) >> u32::from(signed)) as i128;
    let [lowest, highest] = [!highest, highest].map(|bound| builder.integer(wide, bound));
    let bound = builder.apply(Select, &[is_negative, lowest, highest]);
    let mut fits = builder.apply(if signed { LessUnsigned } else { LessOrEqualUnsigned }, &[biased, top_exponent]);
    if !signed {
        let is_positive = builder.apply_constant(Xor, is_negative, 1);
        fits = builder.apply(And, &[fits, is_positive]);
    }
    let result = builder.apply(Select, &[fits, result, bound]);
    let is_nan = builder.apply(FloatCompare(FloatPredicate(FloatPredicate::UNORDERED)), &[value, value]);
    builder.apply(Select, &[is_nan, zero, result])
}
