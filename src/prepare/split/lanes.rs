//! Splits the instructions that compute: those that work lane by lane, and those that move lanes about.

use std::rc::Rc;

use crate::ir::Operator::*;
use crate::ir::{Builder, Constant, DataLayout, Instruction, Opcode, Operands, Scalar, Value};
use crate::prepare::bits::{from_integer, regroup, to_integer};
use crate::prepare::rewrite::push_like;
use crate::prepare::{address, arithmetic};

/// The leaves of the result, from the leaves of each operand and the types that the result's have.
pub fn split(
    builder: &mut Builder,
    layout: &DataLayout,
    instruction: &Instruction,
    operands: &[Rc<[Value]>],
    types: &[Scalar],
) -> Vec<Value> {
    match &instruction.opcode {
        Opcode::Pure(Bitcast) => bitcast(builder, layout, &operands[0], types[0], types.len()),
        Opcode::ExtractElement => vec![extract(builder, &operands[0], operands[1][0])],
        Opcode::InsertElement => insert(builder, &operands[0], operands[1][0], operands[2][0]),
        Opcode::Shuffle(lanes) => {
            let (joined, poison) = (operands.concat(), builder.function.constant(Constant::Poison, types[0]));
            lanes.iter().map(|lane| lane.map_or(poison, |lane| joined[lane as usize])).collect()
        }
        Opcode::Reduce(operator) => {
            let step = |left, right| builder.apply_with(*operator, &[left, right], instruction.flags);
            operands.concat().into_iter().reduce(step).into_iter().collect()
        }
        Opcode::WithOverflow { operator, signed } => {
            let lane = |(&left, &right)| arithmetic::with_overflow(builder, *operator, *signed, left, right).into();
            let (mut results, overflows): (Vec<_>, Vec<_>) = operands[0].iter().zip(&*operands[1]).map(lane).unzip();
            results.extend(overflows);
            results
        }
        _ => {
            let lane = |(index, &ty)| {
                // A scalar among vectors serves every lane.
                let operands: Operands =
                    operands.iter().map(|leaves| *leaves.get(index).unwrap_or(&leaves[0])).collect();
                compute_lane(builder, layout, instruction, &operands, ty)
            };
            types.iter().enumerate().map(lane).collect()
        }
    }
}

fn compute_lane(
    builder: &mut Builder,
    layout: &DataLayout,
    model: &Instruction,
    operands: &[Value],
    ty: Scalar,
) -> Value {
    let first = operands[0];
    match &model.opcode {
        Opcode::ElementAddress(element) => address::lower(builder, layout, element, operands, model.flags),
        Opcode::ThreeWayCompare { signed } => arithmetic::three_way_compare(builder, *signed, first, operands[1], ty),
        Opcode::FloatClass(classes) => arithmetic::float_class(builder, first, *classes),
        Opcode::Pure(PointerToInteger) => {
            let number = to_integer(builder, layout, first);
            builder.resize(number, ty, false)
        }
        Opcode::Pure(IntegerToPointer) => {
            let number = builder.resize(first, layout.as_number(ty), false);
            from_integer(builder, number, ty)
        }
        // The only one-bit divisor is the set bit.
        Opcode::Pure(DivideSigned | DivideUnsigned) if ty == Scalar::I1 => first,
        Opcode::Pure(RemainderSigned | RemainderUnsigned) if ty == Scalar::I1 => builder.integer(ty, 0),
        _ => push_like(builder, model, operands, ty),
    }
}

/// The bits of some lanes as `count` lanes of type `ty`.
pub fn bitcast(builder: &mut Builder, layout: &DataLayout, lanes: &[Value], ty: Scalar, count: usize) -> Vec<Value> {
    if builder.function.scalar(lanes[0]) == ty {
        return lanes.to_vec();
    }
    let integers: Vec<Value> = lanes.iter().map(|&lane| to_integer(builder, layout, lane)).collect();
    let regrouped = regroup(builder, &integers, Scalar::int(layout.bits(ty)), count);
    regrouped.into_iter().map(|integer| from_integer(builder, integer, ty)).collect()
}

/// A variable index chooses through a tree of selects, one level for each of its bits.
fn extract(builder: &mut Builder, lanes: &[Value], index: Value) -> Value {
    if let Some(index) = builder.function.bits_of(index) {
        let lane = usize::try_from(index).ok().and_then(|index| lanes.get(index).copied());
        return lane.unwrap_or_else(|| builder.function.constant(Constant::Poison, builder.function.scalar(lanes[0])));
    }
    let index = builder.resize(index, Scalar::I32, false);
    let (mut candidates, mut bit) = (lanes.to_vec(), 1);
    while candidates.len() > 1 {
        let masked = builder.apply_constant(And, index, bit);
        let is_odd = builder.apply_constant(NotEqual, masked, 0);
        let choose = |pair: &[Value]| match *pair {
            [even, odd] => builder.apply(Select, &[is_odd, odd, even]),
            _ => pair[0],
        };
        (candidates, bit) = (candidates.chunks(2).map(choose).collect(), bit << 1);
    }
    candidates[0]
}

fn insert(builder: &mut Builder, lanes: &[Value], value: Value, index: Value) -> Vec<Value> {
    if let Some(index) = builder.function.bits_of(index) {
        return (0..).zip(lanes).map(|(position, &lane)| if position == index { value } else { lane }).collect();
    }
    let index = builder.resize(index, Scalar::I32, false);
    let choose = |(position, &lane)| {
        let is_here = builder.apply_constant(Equal, index, position);
        builder.apply(Select, &[is_here, value, lane])
    };
    (0..).zip(lanes).map(choose).collect()
}
