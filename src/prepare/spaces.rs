//! Infers the address space of generic pointers, as an optimistic fixpoint over `Offset`, `Select` and `Phi`.
//!
//! The facts come from casts to the generic space and from a kernel's parameters. A pointer with a known space is
//! computed in that space; accesses, comparisons and casts use it there, and any other use casts it back.

use cranelift_entity::SecondaryMap;

use super::Context;
use super::rewrite::at_entry;
use crate::hash::HashMap;
use crate::ir::{
    Block, Builder, Constant, Flags, Function, Instruction, Opcode, Operator, Scalar, Shape, Space, Value,
};

/// For a generic pointer, the same pointer in its own space.
type Specific = SecondaryMap<Value, Option<Value>>;

pub fn infer(function: &mut Function, context: &Context) {
    let Some(spaces) = context.target.spaces().filter(|_| !function.is_declaration()) else { return };
    let generic = Scalar::Pointer(spaces.generic);
    let is_generic = |function: &Function, value: Value| function[value].ty.as_scalar() == Some(generic);

    let (mut specific, mut derived, mut has_facts) = (Specific::new(), Vec::new(), false);
    for value in function.instructions().filter(|&value| is_generic(function, value)) {
        if function[value].opcode == Opcode::Pure(Operator::SpaceCast) {
            specific[value] = Some(function[value].operands[0]);
            has_facts = true;
        } else if !sources(&function[value]).is_empty() {
            derived.push(value);
        }
    }
    if function.is_kernel {
        at_entry(function, |builder| {
            for parameter in builder.function.parameters.clone() {
                if is_generic(builder.function, parameter) {
                    let global = builder.cast(Operator::SpaceCast, parameter, Scalar::Pointer(spaces.global));
                    specific[parameter] = Some(global);
                    has_facts = true;
                }
            }
        });
    }
    if !has_facts {
        return;
    }
    let inferred = solve(function, &derived, &specific, spaces.generic);
    derived.retain(|&value| inferred[value].is_some_and(|space| space != spaces.generic));
    for &value in &derived {
        let ty = Scalar::Pointer(inferred[value].unwrap_or_default()).into();
        specific[value] = Some(function.values.push(Instruction { ty, ..function[value].clone() }));
    }
    rebuild(function, context, &specific);
}

/// The operands that a pointer takes its space from.
fn sources(instruction: &Instruction) -> std::ops::Range<usize> {
    match instruction.opcode {
        Opcode::Pure(Operator::Offset | Operator::Freeze) => 0..1,
        Opcode::Pure(Operator::Select) => 1..3,
        Opcode::Phi(_) => 0..instruction.operands.len(),
        _ => 0..0,
    }
}

/// The space of each derived pointer: nothing where it is undefined, and the generic one where its sources disagree.
fn solve(
    function: &Function,
    derived: &[Value],
    specific: &Specific,
    generic: Space,
) -> SecondaryMap<Value, Option<Space>> {
    let mut users = HashMap::<Value, Vec<Value>>::default();
    let mut pending = Vec::new();
    for &value in derived {
        for &source in &function[value].operands[sources(&function[value])] {
            match (specific[source], &function[source].opcode) {
                (Some(pointer), _) => pending.push((value, function.scalar(pointer).space().unwrap_or(generic))),
                // A frozen undefined pointer is some fixed address, which may be in any space.
                (_, Opcode::Constant(Constant::Undefined | Constant::Poison))
                    if function[value].opcode != Opcode::Pure(Operator::Freeze) => {}
                _ if sources(&function[source]).is_empty() => pending.push((value, generic)),
                _ => users.entry(source).or_default().push(value),
            }
        }
    }
    let mut inferred = SecondaryMap::<Value, Option<Space>>::new();
    while let Some((value, space)) = pending.pop() {
        let met = if inferred[value].is_none_or(|known| known == space) { space } else { generic };
        if inferred[value].replace(met) != Some(met) {
            pending.extend(users.get(&value).into_iter().flatten().map(|&user| (user, met)));
        }
    }
    inferred
}

fn rebuild(function: &mut Function, context: &Context, specific: &Specific) {
    let mut replacements = HashMap::default();
    let mut builder = Builder::new(function, Block::ENTRY);
    for block in builder.function.blocks.keys() {
        // The casts that phis became, which wait for the last phi.
        let mut casts = Vec::new();
        for value in builder.reopen(block) {
            let instruction = &builder.function[value];
            let is_phi = matches!(instruction.opcode, Opcode::Phi(_));
            let twin = specific[value].filter(|_| !sources(instruction).is_empty());
            if !is_phi {
                builder.function.blocks[block].append(&mut casts);
            }
            if let Some(twin) = twin {
                finish_twin(&mut builder, context, specific, twin);
                let cast = &mut builder.function[value];
                *cast = Instruction {
                    location: cast.location,
                    ..Instruction::new(Opcode::Pure(Operator::SpaceCast), &[twin], cast.ty.clone())
                };
            } else if let Some(same) = use_specific(builder.function, specific, value) {
                replacements.insert(value, *replacements.get(&same).unwrap_or(&same));
            }
            if is_phi && twin.is_some() { casts.push(value) } else { builder.keep(value) }
        }
    }
    function.replace(&replacements);
}

/// Gives the copy of a derived pointer operands in its own space, and appends it.
fn finish_twin(builder: &mut Builder, context: &Context, specific: &Specific, twin: Value) {
    let ty = builder.function.scalar(twin);
    for position in sources(&builder.function[twin]) {
        let source = specific[builder.function[twin].operands[position]];
        let source = source.unwrap_or_else(|| builder.function.constant(Constant::Undefined, ty));
        builder.function[twin].operands[position] = source;
    }
    if builder.function[twin].opcode == Opcode::Pure(Operator::Offset) {
        let bytes = builder.function[twin].operands[1];
        builder.location = builder.function[twin].location;
        let resized = builder.resize(bytes, context.layout.as_number(ty), true);
        if resized != bytes {
            builder.function[twin].operands[1] = resized;
            builder.function[twin].flags = Flags::empty();
        }
    }
    builder.keep(twin);
}

/// Lets an instruction use specific pointers. For a cast that is no longer needed, returns what stands for it.
fn use_specific(function: &mut Function, specific: &Specific, value: Value) -> Option<Value> {
    let first = specific[*function[value].operands.first()?]?;
    match &function[value].opcode {
        Opcode::Pure(Operator::SpaceCast) => {
            return (first != value && function[first].ty == function[value].ty).then_some(first);
        }
        Opcode::Pure(operator) if operator.shape() == Shape::Compare => {
            let second = specific[function[value].operands[1]]?;
            if function[first].ty == function[second].ty {
                function[value].operands.copy_from_slice(&[first, second]);
                function[value].flags = Flags::empty();
            }
        }
        opcode if opcode.access().is_some() => function[value].operands[0] = first,
        _ => {}
    }
    None
}
