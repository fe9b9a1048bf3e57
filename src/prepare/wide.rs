//! Splits wide integers into halves where they cross a phi, a call or a return.

use super::Context;
use super::rewrite::{at_entry, at_exit, push_giving, result_types, rewrite};
use crate::error::Result;
use crate::hash::HashMap;
use crate::ir::{Block, Builder, Callee, Function, Instruction, Opcode, Operands, Operator, Scalar, Type, Value};

#[derive(Clone, Copy)]
struct Widths {
    wide: Scalar,
    half: Scalar,
}

pub fn split(function: &mut Function, context: &Context) -> Result<()> {
    let widths = Widths { wide: context.wide(), half: Scalar::int(context.widest()) };
    let is_wide = |instruction: &Instruction| match &instruction.ty {
        Type::Struct(_) => result_types(&instruction.ty).contains(&widths.wide),
        ty => ty.as_scalar() == Some(widths.wide),
    };
    if !function.values.values().any(is_wide) {
        return Ok(());
    }
    widths.split_parameters(function);
    widths.split_phis(function);
    let wanted = |function: &Function, instruction: &Instruction| {
        let crosses = match &instruction.opcode {
            Opcode::Call(call) => matches!(call.callee, Callee::Function(_) | Callee::Indirect),
            opcode => *opcode == Opcode::Return,
        };
        crosses && (is_wide(instruction) || instruction.operands.iter().any(|&operand| is_wide(&function[operand])))
    };
    rewrite(function, wanted, |builder, instruction| Ok(widths.split_crossing(builder, instruction)))
}

impl Widths {
    fn halves(self, builder: &mut Builder, value: Value) -> [Value; 2] {
        match builder.function.bits_of(value) {
            Some(bits) => [0, self.half.bits()].map(|start| builder.integer(self.half, (bits >> start) as i128)),
            None => [Operator::Low, Operator::High].map(|part| builder.cast(part, value, self.half)),
        }
    }

    fn split_parameters(self, function: &mut Function) {
        let mut pairs = Vec::new();
        for parameter in std::mem::take(&mut function.parameters) {
            if function.scalar(parameter) == self.wide {
                let halves =
                    [(); 2].map(|()| function.values.push(Instruction::new(Opcode::Parameter, &[], self.half)));
                function.parameters.extend(halves);
                pairs.push((parameter, halves));
            } else {
                function.parameters.push(parameter);
            }
        }
        if !function.is_declaration() {
            let replacements = at_entry(function, |builder| {
                pairs.iter().map(|(parameter, halves)| (*parameter, builder.apply(Operator::Pair, halves))).collect()
            });
            function.replace(&replacements);
        }
    }

    fn split_phis(self, function: &mut Function) {
        let mut builder = Builder::new(function, Block::ENTRY);
        let (mut split, mut replacements) = (Vec::new(), HashMap::default());
        for block in builder.function.blocks.keys() {
            let (first, phi_count) = (split.len(), builder.function.phis(block).len());
            let values = builder.reopen(block);
            for &phi in &values[..phi_count] {
                if builder.function.scalar(phi) == self.wide {
                    builder.location = builder.function[phi].location;
                    split.push((phi, [(); 2].map(|()| builder.push(Opcode::Phi(Vec::new()), &[], self.half))));
                } else {
                    builder.keep(phi);
                }
            }
            for (phi, halves) in &split[first..] {
                builder.location = builder.function[*phi].location;
                replacements.insert(*phi, builder.apply(Operator::Pair, halves));
            }
            builder.function.blocks[block].extend(&values[phi_count..]);
        }
        for (phi, halves) in split {
            builder.location = builder.function[phi].location;
            for (block, operand) in builder.function.incoming(phi).collect::<Vec<_>>() {
                let parts = at_exit(&mut builder, block, |builder| self.halves(builder, operand));
                halves.into_iter().zip(parts).for_each(|(half, part)| builder.add_incoming(half, block, part));
            }
        }
        function.replace(&replacements);
    }

    fn split_crossing(self, builder: &mut Builder, instruction: &Instruction) -> Operands {
        let mut operands = Operands::new();
        for &operand in &instruction.operands {
            if builder.function.scalar(operand) == self.wide {
                operands.extend(self.halves(builder, operand));
            } else {
                operands.push(operand);
            }
        }
        let types = result_types(&instruction.ty);
        let parts = types.iter().flat_map(|&ty| if ty == self.wide { vec![self.half; 2] } else { vec![ty] });
        let mut parts = push_giving(builder, instruction, &operands, &parts.collect::<Vec<_>>()).into_iter();
        let join = |&ty: &Scalar| {
            let first = parts.next()?;
            Some(if ty == self.wide { builder.apply(Operator::Pair, &[first, parts.next()?]) } else { first })
        };
        types.iter().filter_map(join).collect()
    }
}
