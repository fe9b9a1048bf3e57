//! Turns `by_value` parameters and arguments into aggregates, and refuses variadic calls.
//!
//! The caller loads the aggregate, and the callee stores it in an `Alloca` that `slots` removes where it can.

use std::sync::Arc;

use super::Context;
use super::bits::alignment_at;
use super::rewrite::at_entry;
use crate::error::{Error, Result};
use crate::ir::{
    Access, Builder, Call, Callee, DataLayout, Extension, Function, Instruction, Module, Opcode, Parameter, Scalar,
    Struct, Type, Value,
};

/// Makes each direct call pass its arguments as the callee states, where the call itself says less or otherwise.
pub fn inherit_attributes(module: &mut Module) {
    let lacks = |own: &Parameter, stated: &Parameter| {
        let lacks_extension = own.extension == Extension::None && stated.extension != Extension::None;
        lacks_extension || stated.by_value.is_some() && own != stated
    };
    for caller in module.functions.keys() {
        for value in module.functions[caller].values.keys() {
            let Opcode::Call(call) = &module.functions[caller][value].opcode else { continue };
            let Callee::Function(callee) = call.callee else { continue };
            let stated = &module.functions[callee].signature.parameters;
            if call.signature.parameters.iter().zip(stated).any(|(own, stated)| lacks(own, stated)) {
                let mut call = Call::clone(call);
                let pairs = call.signature.parameters.iter_mut().zip(stated);
                pairs.filter(|(own, stated)| lacks(own, stated)).for_each(|(own, stated)| own.clone_from(stated));
                module.functions[caller][value].opcode = Opcode::Call(Arc::new(call));
            }
        }
    }
}

pub fn lower(function: &mut Function, context: &Context) -> Result<()> {
    lower_parameters(function, context.layout);
    for block in function.blocks.keys() {
        let mut builder = Builder::new(function, block);
        for value in builder.reopen(block) {
            if let Opcode::Call(call) = &builder.function[value].opcode {
                builder.location = builder.function[value].location;
                if call.signature.variadic_after.is_some() {
                    return Err(Error::unsupported("a call to a variadic function").at(builder.location));
                }
                if call.signature.parameters.iter().any(|parameter| parameter.by_value.is_some()) {
                    let call = Call::clone(call);
                    lower_arguments(&mut builder, value, call, context.layout);
                }
            }
            builder.keep(value);
        }
    }
    Ok(())
}

fn lower_arguments(builder: &mut Builder, value: Value, mut call: Call, layout: &DataLayout) {
    for (index, parameter) in call.signature.parameters.iter_mut().enumerate() {
        if let Some((passed, alignment)) = as_aggregate(parameter, layout) {
            let load = Opcode::Load(Access::aligned(parameter.alignment.unwrap_or(alignment)));
            let pointer = builder.function[value].operands[index];
            builder.function[value].operands[index] = builder.push(load, &[pointer], passed.ty.clone());
            *parameter = passed;
        }
    }
    builder.function[value].opcode = Opcode::Call(Arc::new(call));
}

fn lower_parameters(function: &mut Function, layout: &DataLayout) {
    let mut copies = Vec::new();
    for index in 0..function.parameters.len() {
        if let Some((passed, alignment)) = as_aggregate(&function.signature.parameters[index], layout) {
            let aggregate = function.values.push(Instruction::new(Opcode::Parameter, &[], passed.ty.clone()));
            copies.push((std::mem::replace(&mut function.parameters[index], aggregate), aggregate, alignment));
            function.signature.parameters[index] = passed;
        }
    }
    if copies.is_empty() || function.is_declaration() {
        return;
    }
    let replacements = at_entry(function, |builder| {
        let one = builder.integer(Scalar::I32, 1);
        let copy = |(pointer, aggregate, alignment): (Value, Value, u64)| {
            let alloca = Opcode::Alloca { element: builder.function[aggregate].ty.clone(), alignment };
            let place = builder.push(alloca, &[one], builder.function.scalar(pointer));
            builder.push(Opcode::Store(Access::aligned(alignment)), &[place, aggregate], Type::Void);
            (pointer, place)
        };
        copies.into_iter().map(copy).collect()
    });
    function.replace(&replacements);
}

/// What a `by_value` parameter becomes, and its alignment.
fn as_aggregate(parameter: &Parameter, layout: &DataLayout) -> Option<(Parameter, u64)> {
    let ty = parameter.by_value.as_ref()?;
    let alignment = layout.alignment(ty).max(parameter.alignment.unwrap_or(1));
    let aggregate = packed(vec![cover(ty, alignment, layout)]);
    Some((Parameter { alignment: Some(alignment), ..Parameter::new(aggregate) }, alignment))
}

/// A type of the same size whose leaves are naturally aligned and hold every bit, padding included. It keeps the
/// leaves that it can, so that a read of a field meets a leaf of its own type.
fn cover(ty: &Type, alignment: u64, layout: &DataLayout) -> Type {
    let size = layout.size(ty);
    let is_whole = |scalar: Scalar| {
        let (bits, size) = (u64::from(layout.bits(scalar)), layout.size(&scalar.into()));
        bits == 8 * size && size <= alignment.min(8)
    };
    match ty {
        Type::Scalar(scalar) if is_whole(*scalar) => ty.clone(),
        Type::Vector(lane, length) if is_whole(*lane) => {
            let (lanes, used) = (Type::Array(Arc::new((*lane).into()), (*length).into()), layout.store_size(ty));
            packed(vec![lanes, filler(size - used, alignment_at(alignment, used))])
        }
        Type::Array(element, length) => {
            Type::Array(Arc::new(cover(element, alignment_at(alignment, layout.size(element)), layout)), *length)
        }
        Type::Struct(structure) => {
            let (mut fields, mut end) = (Vec::new(), 0_u64);
            for field in &structure.fields {
                let padding = if structure.packed { 0 } else { end.wrapping_neg() % layout.alignment(field) };
                fields.extend((padding > 0).then(|| filler(padding, alignment_at(alignment, end))));
                end = end.saturating_add(padding);
                fields.push(cover(field, alignment_at(alignment, end), layout));
                end = end.saturating_add(layout.size(field));
            }
            fields.extend((end < size).then(|| filler(size - end, alignment_at(alignment, end))));
            packed(fields)
        }
        _ => filler(size, alignment),
    }
}

fn filler(size: u64, alignment: u64) -> Type {
    let unit = alignment_at(alignment.min(8), size);
    Type::Array(Arc::new(Scalar::int(8 * unit as u32).into()), size / unit)
}

fn packed(fields: Vec<Type>) -> Type {
    Type::Struct(Arc::new(Struct { fields, packed: true }))
}
