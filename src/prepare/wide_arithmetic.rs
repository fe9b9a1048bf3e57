//! Expands division, remainder and the high product of wide integers.

use super::Context;
use super::rewrite::{Loop, either, rewrite};
use crate::error::Result;
use crate::ir::Operator::{self, *};
use crate::ir::{Builder, Function, Instruction, Opcode, Operands, Scalar, Value};

pub fn is_expanded(operator: Operator) -> bool {
    let divides = matches!(operator, DivideUnsigned | DivideSigned | RemainderUnsigned | RemainderSigned);
    divides || matches!(operator, MultiplyHighUnsigned | MultiplyHighSigned)
}

pub fn expand(function: &mut Function, context: &Context) -> Result<()> {
    let (wide, half) = (context.wide(), Scalar::int(context.widest()));
    let wanted = |_: &Function, instruction: &Instruction| {
        matches!(instruction.opcode, Opcode::Pure(operator) if is_expanded(operator)) && instruction.ty == wide.into()
    };
    rewrite(function, wanted, |builder, instruction| {
        let Opcode::Pure(operator) = instruction.opcode else { return Ok(Operands::new()) };
        let operands = [instruction.operands[0], instruction.operands[1]];
        let result = match operator {
            MultiplyHighUnsigned | MultiplyHighSigned => Some(multiply_high(builder, operator, operands, half)),
            _ => divide(builder, operator, operands, half),
        };
        Ok(result.into_iter().collect())
    })
}

fn divide(builder: &mut Builder, operator: Operator, operands: [Value; 2], half: Scalar) -> Option<Value> {
    // The expansion branches on the dividend, which may be poison.
    let operands = [builder.apply(Freeze, &[operands[0]]), operands[1]];
    let wants_quotient = matches!(operator, DivideUnsigned | DivideSigned);
    if matches!(operator, DivideUnsigned | RemainderUnsigned) {
        return divide_unsigned(builder, wants_quotient, operands, half);
    }
    let magnitudes = operands.map(|operand| builder.apply(Absolute, &[operand]));
    let magnitude = divide_unsigned(builder, wants_quotient, magnitudes, half)?;
    let sign = if wants_quotient { builder.apply(Xor, &operands) } else { operands[0] };
    let zero = builder.integer(builder.function.scalar(sign), 0);
    let (is_negative, negated) =
        (builder.apply(LessSigned, &[sign, zero]), builder.apply(Subtract, &[zero, magnitude]));
    Some(builder.apply(Select, &[is_negative, negated, magnitude]))
}

/// One instruction where both operands fit a register, and otherwise a round for each bit of the quotient.
fn divide_unsigned(builder: &mut Builder, wants_quotient: bool, operands: [Value; 2], half: Scalar) -> Option<Value> {
    let wide = builder.function.scalar(operands[0]);
    let highs = operands.map(|operand| builder.cast(High, operand, half));
    let any_high = builder.apply(Or, &highs);
    let fit = builder.apply_constant(Equal, any_high, 0);
    either(builder, fit, |builder, fit| {
        if fit {
            let lows = operands.map(|operand| builder.cast(Low, operand, half));
            let result = builder.apply(if wants_quotient { DivideUnsigned } else { RemainderUnsigned }, &lows);
            return Some(builder.resize(result, wide, false));
        }
        let [dividend_zeros, divisor_zeros] = operands.map(|operand| {
            let zeros = builder.apply(LeadingZeros, &[operand]);
            builder.resize(zeros, Scalar::I32, false)
        });
        let places = builder.apply(SubtractSaturatingUnsigned, &[divisor_zeros, dividend_zeros]);
        let shift = builder.resize(places, wide, false);
        let (aligned, zero) = (builder.apply(ShiftLeft, &[operands[1], shift]), builder.integer(wide, 0));

        let (rounds, [rest, divisor, quotient, places]) = Loop::open(builder, [operands[0], aligned, zero, places]);
        let goes = builder.apply(LessOrEqualUnsigned, &[divisor, rest]);
        let reduced = builder.apply(Subtract, &[rest, divisor]);
        let rest = builder.apply(Select, &[goes, reduced, rest]);
        let (doubled, bit) = (builder.apply_constant(ShiftLeft, quotient, 1), builder.resize(goes, wide, false));
        let quotient = builder.apply(Or, &[doubled, bit]);
        let divisor = builder.apply_constant(ShiftRightUnsigned, divisor, 1);
        let (again, places) = (builder.apply_constant(NotEqual, places, 0), builder.apply_constant(Add, places, -1));
        rounds.close(builder, again, [rest, divisor, quotient, places]);
        Some(if wants_quotient { quotient } else { rest })
    })
}

/// Long multiplication with the halves as digits.
fn multiply_high(builder: &mut Builder, operator: Operator, operands: [Value; 2], half: Scalar) -> Value {
    let wide = builder.function.scalar(operands[0]);
    let digits = |builder: &mut Builder, value| {
        [Low, High].map(|part| {
            let digit = builder.cast(part, value, half);
            builder.resize(digit, wide, false)
        })
    };
    let multiply_add = |builder: &mut Builder, factors: [Value; 2], carry| {
        let product = builder.apply(Multiply, &factors);
        builder.apply(Add, &[product, carry])
    };
    let [[left_low, left_high], [right_low, right_high]] = operands.map(|operand| digits(builder, operand));
    let lowest = builder.apply(Multiply, &[left_low, right_low]);
    let [_, carry] = digits(builder, lowest);
    let middle = multiply_add(builder, [left_high, right_low], carry);
    let [middle, first_carry] = digits(builder, middle);
    let middle = multiply_add(builder, [left_low, right_high], middle);
    let [_, second_carry] = digits(builder, middle);
    let high = multiply_add(builder, [left_high, right_high], first_carry);
    let mut high = builder.apply(Add, &[high, second_carry]);
    if operator == MultiplyHighSigned {
        // Read as unsigned, a negative factor is too large by one whole width.
        for [factor, other] in [operands, [operands[1], operands[0]]] {
            let sign = builder.apply_constant(ShiftRightSigned, factor, (wide.bits() - 1).into());
            let excess = builder.apply(And, &[sign, other]);
            high = builder.apply(Subtract, &[high, excess]);
        }
    }
    high
}
