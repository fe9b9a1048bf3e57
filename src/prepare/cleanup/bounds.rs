//! Replaces each integer that can have only one value, such as the test of whether an index is negative.
//!
//! The facts are those of `Ranges`, narrowed for a comparison by the comparisons that guard it.

use smallvec::SmallVec;

use crate::analysis::{Conditions, Facts, Promises, Ranges, transfer};
use crate::hash::HashMap;
use crate::ir::Operator::*;
use crate::ir::{Block, Constant, DataLayout, Flow, Function, Opcode, Shape, Value};
use crate::rules::{Form, Intrinsic, Operation, RuleSet, Term};

/// How many operations may stand between a guarded value and a comparison.
const DEEPEST: u32 = 3;

struct Bounds<'a> {
    function: &'a Function,
    conditions: Conditions<'a>,
}

/// Gives whether anything changed.
pub fn find_constants(function: &mut Function, layout: &DataLayout, rules: &RuleSet) -> bool {
    let given = |value: Value| -> Option<Facts> {
        let Intrinsic::Pure(_, Term { form, ty }) = rules.intrinsic_of(&function[value].opcode)? else { return None };
        let Form::Apply(Operation::Uninterpreted(called), _) = form else { return None };
        (function[value].ty == (*ty).into()).then(|| rules.uninterpreted[*called].facts)
    };
    let flow = &Flow::new(function);
    let ranges = Ranges::new(function, flow, layout, &given, Promises::Trusted);
    let (bounds, mut found) = (Bounds { function, conditions: Conditions::new(function, flow, &ranges) }, Vec::new());
    for &block in flow.order() {
        for &value in &function.blocks[block] {
            let depth = match function[value].opcode {
                Opcode::Pure(operator) if operator.shape() == Shape::Compare => DEEPEST,
                Opcode::Pure(_) | Opcode::Phi(_) => 0,
                _ => continue,
            };
            found.extend(
                bounds.facts(value, block, depth).and_then(|facts| facts.as_constant()).map(|bits| (value, bits)),
            );
        }
    }
    let constant = |(value, bits)| (value, function.constant(Constant::Bits(bits), function.scalar(value)));
    let constants: HashMap<Value, Value> = found.into_iter().map(constant).collect();
    function.replace(&constants);
    !constants.is_empty()
}

impl Bounds<'_> {
    /// None for anything but an integer.
    fn facts(&self, value: Value, block: Block, depth: u32) -> Option<Facts> {
        let (instruction, mut facts) = (&self.function[value], self.conditions.facts(value, block)?);
        let ty = instruction.ty.as_scalar().filter(|ty| ty.is_int())?;
        if let (&Opcode::Pure(operator), 1..) = (&instruction.opcode, depth)
            && (operator.shape() == Shape::Compare
                || matches!(operator, Add | Subtract | SignExtend | ZeroExtend | Truncate))
            && let Some(operands) = instruction
                .operands
                .iter()
                .map(|&it| self.facts(it, block, depth - 1))
                .collect::<Option<SmallVec<[_; 2]>>>()
        {
            let (source, operands) =
                (self.function.scalar(instruction.operands[0]), SmallVec::<[_; 2]>::from_iter(&operands));
            facts = facts.intersect(&transfer(operator, ty, source, &operands, instruction.flags));
        }
        Some(facts)
    }
}
