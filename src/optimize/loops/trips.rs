//! Bounds a loop's trip count by running its exit test on what is known of the values that the test depends on.

use super::body::Body;
use crate::analysis::{Conditions, Facts, constrain, transfer};
use crate::hash::HashMap;
use crate::ir::{Block, Flow, Function, Opcode, Operator, Value};

/// The most values that a test may depend on, and the most tests that are tried.
const LARGEST_SLICE: usize = 24;
const MOST_TESTS: usize = 4;

pub struct Trips {
    /// The block that has the test, which runs in every iteration.
    pub block: Block,
    /// For each iteration but the last, whether the test is sure to pass. In the last it is sure to fail.
    pub passes: Vec<bool>,
}

/// None if the loop may run more than `most` times.
pub fn bound(function: &Function, body: &Body, flow: &Flow, conditions: &Conditions, most: usize) -> Option<Trips> {
    let blocks = body.blocks.iter().rev().filter(|&&block| flow.dominates(block, body.latch));
    let tests = blocks.filter_map(|&block| Some((block, body.stays_if(function, block)?))).take(MOST_TESTS);
    tests.filter_map(|test| run(function, body, conditions, test, most)).min_by_key(|trips| trips.passes.len())
}

fn run(function: &Function, body: &Body, conditions: &Conditions, test: (Block, bool), most: usize) -> Option<Trips> {
    let (block, stays_if) = test;
    let condition = function[function.terminator(block)].operands[0];
    let (steps, phis, leaves) = slice(function, body, condition)?;
    let at_start = |value| conditions.facts(value, body.preheader);
    let mut facts: HashMap<Value, Facts> = HashMap::default();
    for &leaf in &leaves {
        facts.insert(leaf, at_start(leaf)?);
    }
    for &phi in &phis {
        facts.insert(phi, at_start(function.value_from(phi, body.preheader))?);
    }
    let mut passes = Vec::new();
    while passes.len() < most {
        for &(value, operator) in &steps {
            let instruction = &function[value];
            let operands: Vec<&Facts> = instruction.operands.iter().map(|operand| &facts[operand]).collect();
            let source = function.scalar(instruction.operands[operands.len() - 1]);
            let result = transfer(operator, function.scalar(value), source, &operands, instruction.flags);
            facts.insert(value, result);
        }
        let outcome = facts[&condition].as_constant().map(|bit| (bit == 1) == stays_if);
        if outcome == Some(false) {
            return Some(Trips { block, passes });
        }
        passes.push(outcome.is_some());
        if let Some(&(_, operator)) = steps.iter().find(|&&(value, _)| value == condition)
            && let &[left, right] = function[condition].operands.as_slice()
        {
            let narrowed = constrain(operator, stays_if, [facts[&left], facts[&right]]);
            // A leaf that is inside the loop is another value in the next iteration.
            let lasts = |(value, _): &(Value, Facts)| !body.values.contains(value) || !leaves.contains(value);
            facts.extend([left, right].into_iter().zip(narrowed).filter(lasts));
        }
        let next: Vec<_> = phis.iter().map(|&phi| (phi, facts[&function.value_from(phi, body.latch)])).collect();
        facts.extend(next);
    }
    None
}

type Slice = (Vec<(Value, Operator)>, Vec<Value>, Vec<Value>);

/// What a value depends on: integer operations of the loop in their order, phis of its header, and anything else.
fn slice(function: &Function, body: &Body, root: Value) -> Option<Slice> {
    let (mut seen, mut phis, mut leaves) = (vec![root], Vec::new(), Vec::new());
    let mut next = 0;
    while let Some(&value) = seen.get(next) {
        let instruction = &function[value];
        let is_integer = |&value: &Value| function[value].ty.as_scalar().is_some_and(|ty| ty.is_int());
        let inputs = match instruction.opcode {
            _ if !body.values.contains(&value) || !is_integer(&value) => Vec::new(),
            Opcode::Pure(Operator::Freeze) => Vec::new(),
            Opcode::Pure(_) if instruction.operands.iter().all(is_integer) => instruction.operands.to_vec(),
            Opcode::Phi(ref sources) if sources.contains(&body.preheader) => {
                phis.push(value);
                vec![function.value_from(value, body.latch)]
            }
            _ => Vec::new(),
        };
        leaves.extend(inputs.is_empty().then_some(value));
        for input in inputs {
            seen.extend((!seen.contains(&input)).then_some(input));
        }
        next = (seen.len() <= LARGEST_SLICE).then_some(next + 1)?;
    }
    let step = |&value: &Value| match function[value].opcode {
        Opcode::Pure(operator) if seen.contains(&value) && !leaves.contains(&value) => Some((value, operator)),
        _ => None,
    };
    let steps = body.blocks.iter().flat_map(|&block| &function.blocks[block]).filter_map(step).collect();
    Some((steps, phis, leaves))
}
