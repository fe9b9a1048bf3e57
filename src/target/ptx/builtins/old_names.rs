//! The `llvm.nvvm` intrinsics of libNVVM and of older LLVMs, in today's terms.

use super::{push_call, push_struct, without_pointer};
use crate::ir::{Access, AtomicOperator, Builder, Callee, DataLayout, Instruction, Opcode, Operator, Ordering, Scalar};
use crate::ir::{Scope, Synchronisation, Type, Value};
use crate::target::ptx::memory::StateSpace;

/// Builds what stands for a call. Gives nothing, and builds nothing, if its name or its types are others.
pub fn upgrade(builder: &mut Builder, layout: &DataLayout, call: Value, name: &str) -> Option<Value> {
    let name = name.strip_prefix("llvm.nvvm.").filter(|name| !name.starts_with("read."))?;
    let Instruction { operands, ty, .. } = builder.function[call].clone();
    let types: Vec<Scalar> = operands.iter().map(|&it| builder.function[it].ty.as_scalar()).collect::<Option<_>>()?;
    let words: Vec<&str> = name.split('.').collect();
    let renamed = |builder: &mut Builder, name: &str| intrinsic(builder, name, &operands, ty.clone());
    Some(match (&words[..], &types[..], ty.as_scalar()) {
        (["atomic", "load", operation, ..], &[Scalar::Pointer(_), operand], Some(result)) if operand == result => {
            let operator = match (*operation, result) {
                ("add", Scalar::Float | Scalar::Double) => AtomicOperator::Apply(Operator::FloatAdd),
                ("inc", Scalar::I32) => AtomicOperator::IncrementWrapping,
                ("dec", Scalar::I32) => AtomicOperator::DecrementWrapping,
                _ => return None,
            };
            let atomic = Some(Synchronisation { ordering: Ordering::Relaxed, scope: Scope::Device });
            let access = Access { atomic, ..Access::aligned(layout.store_size(&ty)) };
            builder.push(Opcode::Atomic(operator, access), &operands, ty)
        }
        (["atomic", _, "gen", .., last], ..) if last.starts_with("p0") && *last != "p0" => {
            renamed(builder, &format!("{}.p0", without_pointer(name)))
        }
        (["ldg" | "ldu", "global", ..], &[Scalar::Pointer(space), ..], _) if ty != Type::Void => {
            let stated = operands.get(1).and_then(|&alignment| builder.function.bits_of(alignment));
            let stated = stated.and_then(|it| u32::try_from(it).ok()).filter(|it| it.is_power_of_two());
            let access = Access { invariant: true, ..Access::aligned(stated.map_or(layout.alignment(&ty), u64::from)) };
            let (global, mut pointer) = (StateSpace::Global.into(), operands[0]);
            if space != global {
                pointer = builder.cast(Operator::SpaceCast, pointer, Scalar::Pointer(global));
            }
            builder.push(Opcode::Load(access), &[pointer], ty)
        }
        (["ptr", _, "to", ..], &[Scalar::Pointer(from)], Some(Scalar::Pointer(to))) if from != to => {
            builder.cast(Operator::SpaceCast, operands[0], ty)
        }
        (["barrier0", reduction @ ("popc" | "and" | "or")], [Scalar::I32], Some(Scalar::I32)) => {
            let vote = builder.apply_constant(Operator::NotEqual, operands[0], 0);
            let (zero, result) =
                (builder.integer(Scalar::I32, 0), if *reduction == "popc" { Scalar::I32 } else { Scalar::I1 });
            let reduced =
                intrinsic(builder, &format!("barrier.cta.red.{reduction}.aligned.all"), &[zero, vote], result.into());
            builder.resize(reduced, Scalar::I32, false)
        }
        (["barrier", "n"] | ["bar", "sync"], ..) => renamed(builder, "barrier.cta.sync.aligned.all"),
        (["barrier"], ..) => renamed(builder, "barrier.cta.sync.aligned.count"),
        (["barrier", "sync"], ..) => renamed(builder, "barrier.cta.sync.all"),
        (["barrier", "sync", "cnt"], ..) => renamed(builder, "barrier.cta.sync.count"),
        (["match", "all", "sync", "i32" | "i64"], ..) => renamed(builder, &format!("{name}p")),
        (["shfl", "sync", "i32"], [_, _, _, _, _], _) => {
            let mode = mode(builder, operands[1], ["idx", "up", "down", "bfly"])?;
            intrinsic(builder, &format!("shfl.sync.{mode}.i32p"), &[&operands[..1], &operands[2..]].concat(), ty)
        }
        (["vote", "sync"], [_, _, _], _) if ty == Type::tuple([Scalar::I32.into(), Scalar::I1.into()]) => {
            let mode = mode(builder, operands[1], ["all", "any", "uni", "ballot"])?;
            let mut fields = [Scalar::I32, Scalar::I1].map(|ty| builder.integer(ty, 0));
            let field = &mut fields[usize::from(mode != "ballot")];
            let result = builder.function[*field].ty.clone();
            *field = intrinsic(builder, &format!("vote.{mode}.sync"), &[operands[0], operands[2]], result);
            push_struct(builder, &fields, &ty)
        }
        (_, _, Some(result)) => arithmetic(builder, &words, (&operands, &types), result)?,
        _ => return None,
    })
}

fn intrinsic(builder: &mut Builder, name: &str, arguments: &[Value], ty: Type) -> Value {
    push_call(builder, Callee::Intrinsic(format!("llvm.nvvm.{name}").into()), arguments, ty)
}

/// The name that a constant operand chooses.
fn mode(builder: &Builder, number: Value, names: [&'static str; 4]) -> Option<&'static str> {
    names.get(usize::try_from(builder.function.bits_of(number)?).ok()?).copied()
}

fn arithmetic(
    builder: &mut Builder,
    words: &[&str],
    (operands, types): (&[Value], &[Scalar]),
    result: Scalar,
) -> Option<Value> {
    use Operator::*;
    let (&first, &ty) = (operands.first()?, types.first()?);
    let (operator, count) = match words {
        ["bitcast", _] if ty.bits() == result.bits() && ty.is_float() != result.is_float() => {
            return (ty.is_int() || result.is_int()).then(|| builder.cast(Bitcast, first, result));
        }
        ["h2f"] if (ty, result) == (Scalar::I16, Scalar::Float) => {
            let half = builder.cast(Bitcast, first, Scalar::Half);
            return Some(builder.cast(FloatExtend, half, result));
        }
        _ if !result.is_int() || !types.iter().all(|ty| ty.is_int()) => return None,
        ["rotate", .., "b32" | "b64"] if operands.len() == 2 && ty == result => {
            let amount = builder.resize(operands[1], ty, false);
            return Some(
                builder.apply(if words[1] == "right" { FunnelRight } else { FunnelLeft }, &[first, first, amount]),
            );
        }
        ["brev32" | "brev64"] => (BitReverse, 1),
        ["clz", _] => (LeadingZeros, 1),
        ["popc", _] => (PopulationCount, 1),
        ["abs", "i" | "ll"] => (Absolute, 1),
        ["min", kind] => (if kind.starts_with('u') { MinimumUnsigned } else { MinimumSigned }, 2),
        ["max", kind] => (if kind.starts_with('u') { MaximumUnsigned } else { MaximumSigned }, 2),
        _ => return None,
    };
    (types == vec![ty; count]).then(|| {
        let value = builder.apply(operator, operands);
        builder.resize(value, result, false)
    })
}
