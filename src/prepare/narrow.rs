//! Folds extensions into the loads of bytes and halfwords, and truncations into their stores.
//!
//! The register has 32 bits at most. An extension to 64 stays an instruction, where index arithmetic can see it.

use cranelift_entity::SecondaryMap;

use super::Context;
use crate::hash::HashMap;
use crate::ir::{Access, Flags, Function, Instruction, Opcode, Operator, Scalar, Type, Value};

const REGISTER: Scalar = Scalar::I32;

pub fn fuse(function: &mut Function, context: &Context) {
    let is_short = |ty: &Type| matches!(ty.as_scalar(), Some(Scalar::I8 | Scalar::I16));
    let (mut loads, mut stores) = (Vec::new(), Vec::new());
    for value in function.instructions() {
        match function[value].opcode {
            Opcode::Load(_) if is_short(&function[value].ty) => loads.push(value),
            Opcode::Store(_) if is_short(&function[function[value].operands[1]].ty) => stores.push(value),
            _ => {}
        }
    }
    if !stores.is_empty() {
        fuse_stores(function, context, &stores);
    }
    if !loads.is_empty() {
        fuse_loads(function, &loads);
    }
}

fn fuse_stores(function: &mut Function, context: &Context, stores: &[Value]) {
    // For a store from a register that is too wide, the truncation that goes before it.
    let mut truncations = SecondaryMap::<Value, Option<Value>>::new();
    for &store in stores {
        let stored = &function[function[store].operands[1]];
        let (Opcode::Store(access), Opcode::Pure(Operator::Truncate)) = (&function[store].opcode, &stored.opcode)
        else {
            continue;
        };
        let access = Access { narrow: stored.ty.as_scalar().map(|ty| ty.bits() as u8), ..*access };
        let mut source = stored.operands[0];
        if context.register(function.scalar(source)).bits() > REGISTER.bits() {
            source = function.values.push(Instruction { ty: REGISTER.into(), range: None, ..stored.clone() });
            truncations[store] = Some(source);
        }
        function[store].opcode = Opcode::Store(access);
        function[store].operands[1] = source;
    }
    for block in function.blocks.values_mut().filter(|block| block.iter().any(|&value| truncations[value].is_some())) {
        *block = block.iter().flat_map(|&value| truncations[value].into_iter().chain([value])).collect();
    }
}

fn fuse_loads(function: &mut Function, loads: &[Value]) {
    let mut users: HashMap<Value, Vec<Value>> = loads.iter().map(|&load| (load, Vec::new())).collect();
    for user in function.instructions() {
        for operand in
            function[user].operands.iter().filter(|&&operand| matches!(function[operand].opcode, Opcode::Load(_)))
        {
            users.entry(*operand).and_modify(|users| users.push(user));
        }
    }
    let mut replacements = HashMap::default();
    for &load in loads {
        let all_are = |operator| users[&load].iter().all(|&user| function[user].opcode == Opcode::Pure(operator));
        let (Opcode::Load(access), unsigned) = (&function[load].opcode, all_are(Operator::ZeroExtend)) else {
            continue;
        };
        if !unsigned && !all_are(Operator::SignExtend) {
            continue;
        }
        let access = Access { narrow: Some(function.scalar(load).bits() as u8), signed: !unsigned, ..*access };
        let instruction = &mut function[load];
        instruction.range.take_if(|range| !unsigned || range.start >= range.end);
        (instruction.opcode, instruction.ty) = (Opcode::Load(access), REGISTER.into());
        for &user in &users[&load] {
            match function.scalar(user).bits().cmp(&REGISTER.bits()) {
                std::cmp::Ordering::Equal => replacements.extend([(user, load)]),
                std::cmp::Ordering::Greater if unsigned => function[user].flags = Flags::NON_NEGATIVE,
                std::cmp::Ordering::Greater => {}
                std::cmp::Ordering::Less => {
                    function[user].opcode = Opcode::Pure(Operator::Truncate);
                    function[user].flags = Flags::NO_SIGNED_WRAP;
                    function[user].flags.set(Flags::NO_UNSIGNED_WRAP, unsigned);
                }
            }
        }
    }
    function.replace(&replacements);
}
