//! Writes constants into the instructions that use them, and removes what is then unused.
//!
//! Needs each block after its dominators.

use cranelift_entity::SecondaryMap;

use super::body::Body;
use super::group;
use crate::target::r600::operation::{Fetch, Kind, ONE, Operation, Register, Value, Write};
use crate::target::r600::pseudo::Export;

pub fn fold_constants(body: &mut Body) {
    let writers = body.writers();
    let mut constants = SecondaryMap::<Register, Option<Value>>::new();
    for operation in body.blocks.values_mut().flat_map(|block| &mut block.operations) {
        substitute(operation, &|value| constants[value.register()?]);
        if let Some((to, value)) = operation.as_copy().filter(|&(to, value)| value.is_constant() && writers[to] == 1) {
            constants[to] = Some(value);
        }
    }
    remove_unused(body);
}

fn substitute(operation: &mut Operation, constant: &dyn Fn(Value) -> Option<Value>) {
    let has_selects = matches!(
        operation.kind,
        Kind::Fetch(Fetch::Texture(_)) | Kind::Write(Write::Export { export: Export::To { .. }, .. })
    );
    for position in 0..operation.sources.len() {
        let register = operation.sources[position].value;
        let Some(value) = constant(register) else { continue };
        operation.sources[position].value = value;
        let fits = match operation.alu() {
            Some(alu) => group::can_read(alu, &operation.sources),
            None => has_selects && matches!(value, Value::Number(0 | ONE)),
        };
        if !fits {
            operation.sources[position].value = register;
        }
    }
    // The group after may have no window left.
    if let Some(then) = &mut operation.then {
        substitute(then, &|value| constant(value).filter(|value| value.window().is_none()));
    }
}

fn remove_unused(body: &mut Body) {
    let mut readers = SecondaryMap::<Register, u32>::new();
    for block in body.blocks.values() {
        block
            .operations
            .iter()
            .flat_map(Operation::reads)
            .chain(block.kept.iter().copied())
            .for_each(|it| readers[it] += 1);
    }
    for block in body.blocks.values_mut().rev() {
        block.operations.reverse();
        block.operations.retain_mut(|operation| {
            let is_wanted = operation.has_effect() || operation.writes().any(|register| readers[register] > 0);
            if !is_wanted {
                operation.reads().for_each(|register| readers[register] -= 1);
            } else if operation.results.len() > 1 {
                operation.results.iter_mut().for_each(|result| *result = result.filter(|&it| readers[it] > 0));
            }
            is_wanted
        });
        block.operations.reverse();
    }
    for member in body.tuples.iter_mut().filter(|tuple| tuple.number.is_none()).flat_map(|tuple| &mut tuple.members) {
        if let Some(unused) = member.take_if(|register| readers[*register] == 0) {
            body.tuple_of[unused] = None;
        }
    }
    // A tuple of one asks for nothing but its channel.
    for tuple in
        body.tuples.iter_mut().filter(|tuple| tuple.number.is_none() && tuple.members.iter().flatten().count() == 1)
    {
        std::mem::take(&mut tuple.members).into_iter().flatten().for_each(|only| body.tuple_of[only] = None);
    }
}
