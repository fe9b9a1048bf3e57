//! Gives edges their own copies of the blocks that they lead to (tail duplication).
//!
//! A copied value that is used elsewhere passes through a variable, which `ssa` then removes.

use cranelift_entity::{EntitySet, SecondaryMap};

use crate::hash::HashMap;
use crate::ir::{Access, Block, Builder, Flow, Function, Opcode, Scalar, Type, Value};
use crate::prepare::rewrite::at_exit;
use crate::prepare::{control, ssa};

pub struct Edge {
    pub from: Block,
    /// Its values must be scalars.
    pub to: Block,
    /// Where the copy is sure to go.
    pub onward: Option<Block>,
}

/// Takes the edges in order, but for those that would copy a block whose own edge has a copy. Gives whether any was.
pub fn duplicate(function: &mut Function, mut edges: Vec<Edge>) -> bool {
    let (mut sources, mut copied) = (EntitySet::new(), EntitySet::new());
    edges.retain(|&Edge { from, to, .. }| {
        let is_free = from != to && !copied.contains(from) && !sources.contains(to);
        if is_free {
            sources.insert(from);
            copied.insert(to);
        }
        is_free
    });
    if edges.is_empty() {
        return false;
    }
    let variables = pass_through_variables(function, |block| copied.contains(block).then_some(block));
    edges.iter().for_each(|edge| copy_block(function, edge));
    remove_variables(function, &variables);
    true
}

pub fn remove_variables(function: &mut Function, variables: &[(Value, Scalar)]) {
    control::simplify(function);
    ssa::construct(function, &Flow::new(function), variables);
    function.remove_dead_code();
    control::simplify(function);
}

/// Stores each value that leaves its region, and loads it where it is used. A region is named by one of its blocks.
pub fn pass_through_variables(
    function: &mut Function,
    region: impl Fn(Block) -> Option<Block>,
) -> Vec<(Value, Scalar)> {
    let homes = function.homes();
    let is_carried =
        |value: Value, place: Block| homes[value].and_then(&region).is_some_and(|own| region(place) != Some(own));
    let mut variables = SecondaryMap::<Value, Option<Value>>::new();
    let mut load = |builder: &mut Builder, value: Value| {
        let function = &mut *builder.function;
        let variable = *variables[value].get_or_insert_with(|| function.values.push(function[value].clone()));
        builder.push(Opcode::Load(Access::aligned(1)), &[variable], builder.function.scalar(value))
    };
    let mut builder = Builder::new(function, Block::ENTRY);
    for block in builder.function.blocks.keys() {
        for phi in builder.function.phis(block).to_vec() {
            let incoming: Vec<_> = builder.function.incoming(phi).enumerate().collect();
            for (index, (from, value)) in incoming.into_iter().filter(|&(_, (from, value))| is_carried(value, from)) {
                builder.function[phi].operands[index] = at_exit(&mut builder, from, |builder| load(builder, value));
            }
        }
        for user in builder.reopen(block) {
            let is_phi = matches!(builder.function[user].opcode, Opcode::Phi(_));
            for index in 0..if is_phi { 0 } else { builder.function[user].operands.len() } {
                let value = builder.function[user].operands[index];
                if is_carried(value, block) {
                    builder.function[user].operands[index] = load(&mut builder, value);
                }
            }
            builder.keep(user);
        }
    }
    let store = |(value, variable): (Value, &Option<Value>)| {
        let (variable, opcode) = ((*variable)?, Opcode::Store(Access::aligned(1)));
        at_exit(&mut builder, homes[value]?, |builder| builder.push(opcode, &[variable, value], Type::Void));
        Some((variable, builder.function.scalar(value)))
    };
    variables.iter().filter_map(store).collect()
}

/// The original's phis still list the edge, which `control` mends.
fn copy_block(function: &mut Function, &Edge { from, to, onward }: &Edge) {
    let mut builder = Builder::new(function, to);
    builder.block = builder.new_block();
    let (block, mut copies) = (builder.block, HashMap::<Value, Value>::default());
    for value in builder.function.blocks[to].clone() {
        let arriving = builder.function.incoming(value).find(|&(predecessor, _)| predecessor == from);
        if let Some((_, arriving)) = arriving {
            copies.insert(value, arriving);
            continue;
        }
        let mut instruction = builder.function[value].clone();
        instruction.operands.iter_mut().for_each(|operand| *operand = *copies.get(operand).unwrap_or(operand));
        if let Some(onward) = onward.filter(|_| instruction.opcode.is_terminator()) {
            instruction.opcode = Opcode::Jump(onward);
            instruction.operands.clear();
        }
        let copy = builder.function.values.push(instruction);
        builder.keep(copy);
        copies.insert(value, copy);
    }
    for successor in builder.function.successors(block).to_vec() {
        for phi in builder.function.phis(successor).to_vec() {
            let sent = builder.function.incoming(phi).find(|&(predecessor, _)| predecessor == to);
            sent.into_iter()
                .for_each(|(_, value)| builder.add_incoming(phi, block, *copies.get(&value).unwrap_or(&value)));
        }
    }
    function.retarget(from, to, block);
}
