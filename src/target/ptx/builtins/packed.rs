//! Keeps vectors of 16-bit floats two to a register, where one instruction works on both.

use super::{Subtarget, push_call};
use crate::ir::Operator::{self, *};
use crate::ir::{Block, Builder, Callee, Constant, Flags, Function, Instruction, Opcode, Scalar, Type, Value};
use crate::prepare::at_exit;
use crate::target::ptx::subtarget::Version;

/// The same bits as 32-bit words, for a vector of pairs.
fn words_of(ty: &Type) -> Option<Type> {
    let Type::Vector(Scalar::Half | Scalar::BFloat, lanes) = *ty else { return None };
    lanes.is_multiple_of(2).then_some(Type::Vector(Scalar::I32, lanes / 2))
}

/// Whether an instruction makes words of a vector of pairs.
pub fn joins_pair(function: &Function, value: Value) -> bool {
    function[value].opcode == Opcode::Pure(Bitcast) && words_of(&function[function[value].operands[0]].ty).is_some()
}

/// Builds an operation from instructions on pairs, if the chip has them.
pub fn compute(builder: &mut Builder, subtarget: &Subtarget, value: Value, operator: Operator) -> Option<Value> {
    let words = words_of(&builder.function[value].ty)?;
    let Instruction { operands, ty, flags, .. } = builder.function[value].clone();
    let (format, fused, plain) = if ty.lane()? == Scalar::Half { ("f16x2", 53, 53) } else { ("bf16x2", 80, 90) };
    let rounding = if flags.contains(Flags::CONTRACT) { "" } else { ".rn" };
    let (mnemonic, chip) = match operator {
        FloatAdd | FloatSubtract | FloatMultiply => (format!("{}{rounding}.{format}", &operator.name()[1..]), plain),
        FusedMultiplyAdd | MultiplyAdd => (format!("fma.rn.{format}"), fused),
        MinimumNumber | MaximumNumber => (format!("{}.{format}", &operator.name()[..3]), 80),
        Minimum | Maximum => (format!("{}.NaN.{format}", &operator.name()[..3]), 80),
        FloatTruncate if builder.function.scalar(operands[0]) == Scalar::Float => (format!("cvt.rn.{format}.f32"), 80),
        _ => return None,
    };
    subtarget.has(chip, Version::default()).then_some(())?;
    let converts = operator == FloatTruncate;
    let (count, letter) = if converts { (2, ",f") } else { (operands.len(), ",r") };
    let places: String = (1..=count).map(|number| format!(", ${number}")).collect();
    let (template, constraints) = (format!("{mnemonic} $0{places};"), format!("=r{}", letter.repeat(count)));
    let callee = Callee::Assembly { template: template.into(), constraints: constraints.into(), has_effects: false };
    let as_words = |&operand: &Value| if converts { operand } else { builder.cast(Bitcast, operand, words.clone()) };
    let sources: Vec<Value> = operands.iter().map(as_words).collect();
    let mut whole = builder.function.constant(Constant::Poison, words.clone());
    for word in 0..i128::from(words.member_count()) {
        // A conversion takes the upper lane first.
        let lanes = if converts {
            vec![(sources[0], 2 * word + 1), (sources[0], 2 * word)]
        } else {
            sources.iter().map(|&source| (source, word)).collect()
        };
        let extract = |(vector, lane)| {
            let index = builder.integer(Scalar::I32, lane);
            builder.push(Opcode::ExtractElement, &[vector, index], builder.function.scalar(vector))
        };
        let arguments: Vec<Value> = lanes.into_iter().map(extract).collect();
        let result = push_call(builder, callee.clone(), &arguments, Scalar::I32.into());
        let index = builder.integer(Scalar::I32, word);
        whole = builder.push(Opcode::InsertElement, &[whole, result, index], words.clone());
    }
    Some(builder.cast(Bitcast, whole, ty))
}

/// Makes aligned loads and stores, and phis if asked, move words. Gives whether there were any.
pub fn move_as_words(function: &mut Function, with_phis: bool) -> bool {
    let words_moved = |function: &Function, value: Value| match &function[value].opcode {
        Opcode::Load(access) | Opcode::Store(access) if access.is_plain() && access.alignment >= 4 => {
            words_of(&function[*function[value].operands.get(1).unwrap_or(&value)].ty)
        }
        Opcode::Phi(_) if with_phis => words_of(&function[value].ty),
        _ => None,
    };
    if !function.instructions().any(|value| words_moved(function, value).is_some()) {
        return false;
    }
    let (mut builder, mut phis) = (Builder::new(function, Block::ENTRY), Vec::new());
    for block in builder.function.blocks.keys() {
        // What an instruction gave becomes a cast of its twin, and such a cast must wait for the last phi.
        let mut casts = Vec::new();
        for value in builder.reopen(block) {
            let instruction = builder.function[value].clone();
            let is_phi = matches!(instruction.opcode, Opcode::Phi(_));
            builder.location = instruction.location;
            if !is_phi {
                builder.function.blocks[block].append(&mut casts);
            }
            match words_moved(builder.function, value) {
                None => builder.keep(value),
                Some(words) if instruction.ty == Type::Void => {
                    builder.function[value].operands[1] = builder.cast(Bitcast, instruction.operands[1], words);
                    builder.keep(value);
                }
                Some(words) => {
                    let twin = builder.push(instruction.opcode, &instruction.operands, words);
                    let cast = Instruction::new(Opcode::Pure(Bitcast), &[twin], instruction.ty);
                    builder.function[value] = Instruction { location: builder.location, ..cast };
                    casts.push(value);
                    phis.extend(is_phi.then_some(twin));
                }
            }
        }
    }
    for phi in phis {
        let words = builder.function[phi].ty.clone();
        for (index, (from, value)) in builder.function.incoming(phi).enumerate().collect::<Vec<_>>() {
            builder.function[phi].operands[index] =
                at_exit(&mut builder, from, |builder| builder.cast(Bitcast, value, words.clone()));
        }
    }
    true
}
