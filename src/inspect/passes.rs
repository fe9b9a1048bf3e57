//! Tells which instructions the passes before the e-graph wrote, so that a chain does not start from nowhere.
//!
//! An instruction counts as the same while it has the same place in the input, the same opcode, and constants in the
//! same positions.

use std::mem::{Discriminant, discriminant};

use super::wording::Rewrite;
use crate::hash::HashSet;
use crate::ir::{Function, Module, Opcode, Operator, Value};

type Outline = (Option<usize>, Discriminant<Opcode>, Option<Operator>, Vec<bool>);

/// The module's instructions as read, and as prepared.
#[derive(Clone, Default)]
pub struct Passes {
    pub read: HashSet<Outline>,
    pub prepared: HashSet<Outline>,
}

fn outline(function: &Function, value: Value) -> Outline {
    let instruction = &function[value];
    let operator = if let Opcode::Pure(operator) = instruction.opcode { Some(operator) } else { None };
    let constants = instruction.operands.iter().map(|&each| matches!(function[each].opcode, Opcode::Constant(_)));
    (instruction.location.offset(), discriminant(&instruction.opcode), operator, constants.collect())
}

pub fn outlines(module: &Module) -> HashSet<Outline> {
    let of = |function| Function::instructions(function).map(move |value| outline(function, value));
    module.functions.values().flat_map(of).collect()
}

impl Passes {
    /// A step for each stage that wrote some of these instructions.
    pub fn rewrites(&self, function: &Function, values: &[Value]) -> Vec<Rewrite> {
        let (mut by_prepare, mut by_optimize) = (Vec::new(), Vec::new());
        for &value in values {
            let (outline, name) = (outline(function, value), format!("`{}`", function[value].opcode.name()));
            let names = if self.prepared.contains(&outline) { &mut by_prepare } else { &mut by_optimize };
            if !self.read.contains(&outline) && !names.contains(&name) {
                names.push(name);
            }
        }
        let rewrite = |(stage, names): (&str, Vec<String>)| {
            let text = (!names.is_empty()).then(|| format!("wrote the {}", names.join(", ")))?;
            Some(Rewrite { name: stage.into(), place: "before the e-graph".into(), text, reasons: Vec::new() })
        };
        [("prepare", by_prepare), ("optimize", by_optimize)].into_iter().filter_map(rewrite).collect()
    }
}
