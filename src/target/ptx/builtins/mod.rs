//! Rewrites what NVIDIA's frontends write into what the other stages know, before any of them runs.
//!
//! Takes a verified module and gives another. A call that none of these understands is left as it is, so that it is
//! refused only if it outlives the removal of dead code.

mod assembly;
mod families;
mod old_names;
mod packed;
mod reflect;

use std::sync::Arc;

use self::families::Families;
use super::subtarget::{Subtarget, Version};
use crate::error::Result;
use crate::hash::HashMap;
use crate::ir::{Builder, Call, Callee, DataLayout, Flags, Function, Module, Opcode, Operator, Parameter, Scalar};
use crate::ir::{Signature, Type, Value};

/// The module flag that holds the lowest PTX version with every instruction that was written as assembly here.
pub const VERSION_FLAG: &str = "ptx-version";

struct Lowering<'a> {
    subtarget: &'a Subtarget,
    layout: &'a DataLayout,
    families: Families,
    version: Version,
}

pub fn lower(module: &mut Module, subtarget: &Subtarget) -> Result<()> {
    reflect::answer(module, subtarget);
    let layout = &module.layout;
    let mut lowering = Lowering { subtarget, layout, families: Families::default(), version: Version::default() };
    for function in module.functions.values_mut() {
        lowering.function(function)?;
    }
    module.flags.push((VERSION_FLAG.into(), lowering.version.0.into()));
    Ok(())
}

/// Gives whether anything changed.
pub fn lower_inlined(module: &mut Module, subtarget: &Subtarget) -> Result<bool> {
    let changed = reflect::answer(module, subtarget);
    reflect::refuse_unanswered(module).map(|()| changed)
}

impl Lowering<'_> {
    fn function(&mut self, function: &mut Function) -> Result<()> {
        let mut replacements = HashMap::default();
        let mut is_packed = false;
        for block in function.blocks.keys() {
            let mut builder = Builder::new(function, block);
            for value in builder.reopen(block) {
                builder.location = builder.function[value].location;
                let new = match builder.function[value].opcode {
                    Opcode::Call(ref call) => {
                        let call = Arc::clone(call);
                        self.call(&mut builder, value, &call).map_err(|it| it.at(builder.location))?
                    }
                    Opcode::Pure(operator) => {
                        self.allow_approximation(builder.function, value, operator);
                        packed::compute(&mut builder, self.subtarget, value, operator)
                    }
                    _ => None,
                };
                // What takes a vector apart and joins it again is for the clean-up to cancel.
                is_packed |= new.is_some() && has_vector(builder.function, value);
                is_packed |= packed::joins_pair(builder.function, value);
                match new {
                    Some(new) => drop(replacements.insert(value, new)),
                    None => builder.keep(value),
                }
            }
        }
        function.replace(&replacements);
        function.is_unoptimised |= packed::move_as_words(function, is_packed) | is_packed;
        Ok(())
    }

    fn call(&mut self, builder: &mut Builder, value: Value, call: &Call) -> Result<Option<Value>> {
        let name = match &call.callee {
            Callee::Intrinsic(name) => name,
            Callee::Assembly { template, constraints, .. } => {
                return self.fit_assembly(builder, value, (template, constraints));
            }
            Callee::Function(_) | Callee::Indirect => return Ok(None),
        };
        if let Some(new) = old_names::upgrade(builder, self.layout, value, name) {
            return Ok(Some(new));
        }
        let is_allowed = name.starts_with("llvm.nvvm.") || builder.function[value].flags.contains(Flags::APPROXIMATE);
        let Some(row) = self.families.find(name).filter(|row| is_allowed && row.is_on(self.subtarget)) else {
            return Ok(None);
        };
        self.version = self.version.max(row.version);
        let (template, constraints) = row.assembly(name, &call.signature, self.layout)?;
        let callee = Callee::Assembly {
            template: template.as_str().into(),
            constraints: constraints.as_str().into(),
            has_effects: true,
        };
        builder.function[value].opcode = Opcode::Call(Arc::new(Call { callee, signature: call.signature.clone() }));
        self.fit_assembly(builder, value, (&template, &constraints))
    }

    fn allow_approximation(&self, function: &mut Function, value: Value, operator: Operator) {
        if self.subtarget.approximates.contains(&operator) && function.scalar(value) == Scalar::Float {
            function[value].flags |= Flags::APPROXIMATE;
        }
    }
}

fn has_vector(function: &Function, value: Value) -> bool {
    let is_vector = |ty: &Type| matches!(ty, Type::Vector(..));
    let mut types = function[value].operands.iter().chain([&value]).map(|&each| &function[each].ty);
    types.any(|ty| is_vector(ty) || ty.member(0).as_ref().is_some_and(is_vector))
}

/// Appends a call whose signature is that of its arguments.
fn push_call(builder: &mut Builder, callee: Callee, arguments: &[Value], ty: Type) -> Value {
    let parameters = arguments.iter().map(|&argument| Parameter::new(builder.function[argument].ty.clone())).collect();
    let signature = Signature { parameters, result: Parameter::new(ty.clone()), variadic_after: None };
    builder.push(Opcode::Call(Arc::new(Call { callee, signature })), arguments, ty)
}

/// A value of a struct type, from its fields.
fn push_struct(builder: &mut Builder, fields: &[Value], ty: &Type) -> Value {
    let empty = builder.function.constant(crate::ir::Constant::Poison, ty.clone());
    (0..).zip(fields).fold(empty, |whole, (index, &field)| {
        builder.push(Opcode::InsertValue([index].as_slice().into()), &[whole, field], ty.clone())
    })
}

/// The types of what a call gives, one for each result.
fn result_types(ty: &Type) -> Vec<Type> {
    match ty {
        Type::Void => Vec::new(),
        Type::Struct(structure) => structure.fields.clone(),
        _ => vec![ty.clone()],
    }
}

/// An intrinsic's name without the pointer type at its end, which typed pointers spell `.p3f32`.
fn without_pointer(name: &str) -> &str {
    let is_pointer =
        |last: &str| last.strip_prefix('p').is_some_and(|it| it.starts_with(|it: char| it.is_ascii_digit()));
    name.rsplit_once('.').filter(|(_, last)| is_pointer(last)).map_or(name, |(rest, _)| rest)
}
