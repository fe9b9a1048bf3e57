//! The passes that leave a module as LLVM IR, for the optimiser that is used alone.

use super::{Legality, by_value, control, inline, ssa, switch};
use crate::error::Result;
use crate::hash::HashMap;
use crate::ir::{Block, Flow, Function, Module, Opcode, Scalar, Value};

/// Inlines as the target would, and drops what nothing needs.
pub fn tidy_module(module: &mut Module, target: &dyn Legality) -> Result<()> {
    by_value::inherit_attributes(module);
    inline::inline(module, target)
}

/// Leaves no `Switch`, no block that cannot be reached, and no dead code.
pub fn tidy(function: &mut Function) {
    switch::lower(function);
    control::simplify(function);
    function.remove_dead_code();
    let variables = variables(function);
    if !variables.is_empty() {
        ssa::construct(function, &Flow::new(function), &variables);
        control::simplify(function);
        function.remove_dead_code();
    }
}

/// The entry's allocas of one scalar that are only loaded and stored, and only as that scalar.
fn variables(function: &Function) -> Vec<(Value, Scalar)> {
    let variable = |&value: &Value| {
        let Opcode::Alloca { element, .. } = &function[value].opcode else { return None };
        Some((value, element.as_scalar().filter(|_| function.bits_of(function[value].operands[0]) == Some(1))?))
    };
    let mut variables: Vec<(Value, Scalar)> = function.blocks[Block::ENTRY].iter().filter_map(variable).collect();
    let mut types: HashMap<Value, Scalar> = variables.iter().copied().collect();
    for instruction in function.instructions().map(|value| &function[value]) {
        let accessed = match instruction.opcode {
            Opcode::Load(access) if access.is_plain() => instruction.ty.as_scalar(),
            Opcode::Store(access) if access.is_plain() => function[instruction.operands[1]].ty.as_scalar(),
            _ => None,
        };
        for (index, operand) in instruction.operands.iter().enumerate() {
            if index > 0 || types.get(operand).copied() != accessed {
                types.remove(operand);
            }
        }
    }
    variables.retain(|(value, _)| types.contains_key(value));
    variables
}
