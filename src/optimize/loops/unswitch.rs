//! Unswitching: a small loop with a branch whose condition never changes becomes one loop for each way.

use super::Room;
use super::body::{Body, bodies, decide};
use crate::ir::{Block, Builder, Function, Opcode, Operator, Value};
use crate::optimize::Environment;

/// How many values are looked at to show that all threads agree on a condition.
const MOST_STEPS: usize = 32;

pub fn unswitch(function: &mut Function, environment: &Environment, room: &mut Room) -> bool {
    let Some((bodies, _)) = bodies(function, environment) else { return false };
    let mut changed = false;
    for body in bodies.iter().filter(|body| 2 * body.weight <= environment.target.unrolling().unswitched) {
        let fixed = |&block: &Block| {
            let branch = &function[function.terminator(block)];
            let condition = matches!(branch.opcode, Opcode::Branch(_)).then(|| branch.operands[0])?;
            let is_agreed = !environment.target.threads_diverge() || is_uniform(function, condition);
            (!body.values.contains(&condition) && is_agreed).then_some((block, condition))
        };
        if let Some((block, condition)) = body.blocks.iter().find_map(fixed)
            && room.take(body.values.len())
        {
            split(function, body, block, condition);
            changed = true;
        }
    }
    changed
}

/// Whether a value depends on nothing but a kernel's parameters.
pub fn is_uniform(function: &Function, value: Value) -> bool {
    let mut pending = vec![value];
    for _ in 0..MOST_STEPS {
        let Some(value) = pending.pop() else { return function.is_kernel };
        match function[value].opcode {
            Opcode::Parameter | Opcode::Constant(_) | Opcode::Pure(_) => pending.extend(&function[value].operands),
            _ => break,
        }
    }
    false
}

fn split(function: &mut Function, body: &Body, block: Block, condition: Value) {
    let (starts, phis) = (body.arguments(function, body.preheader), function.phis(body.header).to_vec());
    let location = function[function.terminator(block)].location;
    let mut builder = Builder { function, block, location };
    let head = builder.new_block();
    let carried: Vec<Value> = phis.iter().map(|&phi| builder.phi(head, builder.function[phi].ty.clone())).collect();
    let copy = body.copy(builder.function, &carried);
    for ((&phi, start), result) in carried.iter().zip(starts).zip(body.results(builder.function, &copy)) {
        builder.add_incoming(phi, body.preheader, start);
        builder.add_incoming(phi, copy.block(body.latch), result);
    }
    builder.function.retarget(copy.block(body.latch), body.header, head);
    builder.block = head;
    builder.jump(copy.block(body.header));
    decide(builder.function, block, true);
    decide(builder.function, copy.block(block), false);

    // The loop may never have reached the branch, so its condition may be poison.
    builder.block = body.preheader;
    builder.function.blocks[body.preheader].pop();
    let condition = builder.apply(Operator::Freeze, &[condition]);
    builder.branch(condition, body.header, head);
}
