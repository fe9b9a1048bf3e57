//! Moves the constant part of each address that inline assembly takes to the end, so that addresses share the rest.
//!
//! `optimize` does more for an access, on the strength of its being sure to run. Assembly may be masked off, so here
//! an address rests on its own flags alone.

use crate::ir::Operator::{self, *};
use crate::ir::{Builder, Callee, DataLayout, Flags, Function, Opcode, Value, sign_extend};

/// How many operations are looked through.
const DEEPEST: u32 = 6;

pub fn peel_addresses(function: &mut Function, layout: &DataLayout) {
    let is_assembly =
        |opcode: &Opcode| matches!(opcode, Opcode::Call(call) if matches!(call.callee, Callee::Assembly { .. }));
    for block in function.blocks.keys() {
        if !function.blocks[block].iter().any(|&value| is_assembly(&function[value].opcode)) {
            continue;
        }
        let mut builder = Builder::new(function, block);
        for value in builder.reopen(block) {
            builder.location = builder.function[value].location;
            for index in
                0..if is_assembly(&builder.function[value].opcode) { builder.function[value].operands.len() } else { 0 }
            {
                let pointer = builder.function[value].operands[index];
                let ty = builder.function.scalar(pointer);
                if let Some((base, bytes)) = ty.space().and_then(|_| peel(&mut builder, pointer, DEEPEST)) {
                    let bytes = builder.integer(layout.as_number(ty), bytes);
                    builder.function[value].operands[index] = builder.apply(Offset, &[base, bytes]);
                }
            }
            builder.keep(value);
        }
    }
}

fn constant(function: &Function, value: Value) -> Option<i128> {
    Some(sign_extend(function.bits_of(value)?, function.scalar(value).bits()))
}

/// A value as another plus a constant, if it has a constant part.
fn peel(builder: &mut Builder, value: Value, depth: u32) -> Option<(Value, i128)> {
    let (instruction, depth) = (builder.function[value].clone(), depth.checked_sub(1)?);
    let Opcode::Pure(operator) = instruction.opcode else { return None };
    let (first, last) = (instruction.operands[0], *instruction.operands.last()?);
    let is_sum = matches!(operator, Offset | Add) || operator == Or && instruction.flags.contains(Flags::DISJOINT);
    match (operator, constant(builder.function, last)) {
        (_, Some(addend)) if is_sum => {
            let (rest, inner) = peel(builder, first, depth).unwrap_or((first, 0));
            Some((rest, inner.wrapping_add(addend)))
        }
        (Offset | Add, None) => {
            let peeled = [first, last].map(|operand| peel(builder, operand, depth));
            peeled.iter().any(Option::is_some).then(|| {
                let [left, right] = [peeled[0].unwrap_or((first, 0)), peeled[1].unwrap_or((last, 0))];
                (builder.apply(operator, &[left.0, right.0]), left.1.wrapping_add(right.1))
            })
        }
        (Multiply | ShiftLeft, Some(scale)) => {
            let factor = if operator == Multiply { scale } else { 1_i128.checked_shl(scale.try_into().ok()?)? };
            let (rest, inner) = peel(builder, first, depth)?;
            Some((builder.apply(operator, &[rest, last]), inner.wrapping_mul(factor)))
        }
        (SignExtend | ZeroExtend, _) => {
            let (rest, addend) = unwrapped_sum(builder.function, first, operator)?;
            Some((builder.cast(operator, rest, instruction.ty), addend))
        }
        _ => None,
    }
}

/// A value as another plus a constant that is not negative, where an extension of the sum is the sum of extensions.
fn unwrapped_sum(function: &Function, value: Value, extension: Operator) -> Option<(Value, i128)> {
    let instruction = &function[value];
    let promise = match instruction.opcode {
        Opcode::Pure(Or) => Flags::DISJOINT,
        Opcode::Pure(Add) if extension == SignExtend => Flags::NO_SIGNED_WRAP,
        Opcode::Pure(Add) => Flags::NO_UNSIGNED_WRAP,
        _ => return None,
    };
    let addend = constant(function, instruction.operands[1]).filter(|&addend| addend >= 0)?;
    instruction.flags.contains(promise).then_some((instruction.operands[0], addend))
}
