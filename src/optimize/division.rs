//! Gives a slow, wide division a quick path for operands that turn out to fit in half the bits.

use super::Environment;
use crate::analysis::{Loops, Promises};
use crate::error::Result;
use crate::hash::{HashMap, HashSet};
use crate::ir::{Block, Builder, Flow, Function, Instruction, Opcode, Operands, Operator, Scalar, Value, mask};
use crate::prepare::rewrite;

const UNSIGNED: [Operator; 2] = [Operator::DivideUnsigned, Operator::RemainderUnsigned];
const SIGNED: [Operator; 2] = [Operator::DivideSigned, Operator::RemainderSigned];

/// The operators for a division's quotient and remainder, and which of the two it gives.
pub fn kind(instruction: &Instruction) -> Option<([Operator; 2], usize)> {
    let position = |pair: [Operator; 2]| pair.iter().position(|&each| instruction.opcode == Opcode::Pure(each));
    [UNSIGNED, SIGNED].into_iter().find_map(|pair| Some((pair, position(pair)?)))
}

pub fn add_quick_paths(function: &mut Function, environment: &Environment) -> Result<()> {
    let Some(wide) = environment.target.slow_division() else { return Ok(()) };
    let is_slow = |function: &Function, instruction: &Instruction| {
        kind(instruction).is_some()
            && instruction.ty == wide.into()
            && function.bits_of(instruction.operands[1]).is_none()
    };
    if !function.instructions().any(|value| is_slow(function, &function[value])) {
        return Ok(());
    }
    let flow = Flow::new(function);
    let (loops, ranges) = (Loops::new(&flow), environment.ranges(function, &flow, Promises::Ignored));
    let (homes, largest) = (function.homes(), mask(wide.bits() / 2));
    let mut worthwhile = HashSet::default();
    for value in function.instructions().filter(|&value| is_slow(function, &function[value])) {
        let operands = &function[value].operands;
        let bounds = || operands.iter().filter_map(|&operand| ranges.of(operand)).map(|facts| facts.unsigned);
        let is_open = bounds().all(|(least, _)| least <= largest) && bounds().any(|(_, most)| most > largest);
        // A branch would keep a division in a loop that it could leave.
        let is_inside = |around, operand: Value| homes[operand].is_some_and(|block| loops.contains(around, block));
        let around = homes[value].and_then(|block| loops.innermost(block));
        if is_open && around.is_none_or(|around| operands.iter().any(|&operand| is_inside(around, operand))) {
            worthwhile.insert(operands.clone());
        }
    }

    // What has been divided so far in the block that is being rewritten, which now ends in `tail`.
    let (mut done, mut tail) = (HashMap::default(), Block::ENTRY);
    let wanted = |function: &Function, it: &Instruction| is_slow(function, it) && worthwhile.contains(&it.operands);
    rewrite(function, wanted, |builder, instruction| {
        if builder.block != tail {
            done.clear();
        }
        let (operators, which) = kind(instruction).expect("only divisions are wanted");
        let operands = [instruction.operands[0], instruction.operands[1]];
        let results = *done.entry((operators, operands)).or_insert_with(|| divide(builder, operators, operands));
        tail = builder.block;
        Ok(Operands::from_elem(results[which], 1))
    })
}

/// The quotient and the remainder.
fn divide(builder: &mut Builder, operators: [Operator; 2], operands: [Value; 2]) -> [Value; 2] {
    let wide = builder.function.scalar(operands[0]);
    let [quick, slow, join] = [(); 3].map(|()| builder.new_block());
    let either = builder.apply(Operator::Or, &operands);
    let upper = builder.cast(Operator::High, either, Scalar::int(wide.bits() / 2));
    let fits = builder.apply_constant(Operator::Equal, upper, 0);
    builder.branch(fits, quick, slow);

    let results = [(); 2].map(|()| builder.phi(join, wide));
    for (block, operators, ty) in [(quick, UNSIGNED, builder.function.scalar(upper)), (slow, operators, wide)] {
        builder.block = block;
        let operands = operands.map(|operand| builder.resize(operand, ty, false));
        for (operator, phi) in operators.into_iter().zip(results) {
            let result = builder.apply(operator, &operands);
            let result = builder.resize(result, wide, false);
            builder.add_incoming(phi, block, result);
        }
        builder.jump(join);
    }
    builder.block = join;
    results
}
