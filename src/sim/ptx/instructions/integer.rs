//! Integer arithmetic. It is done on exact values, and the result register keeps the low bits.

use super::INTEGERS;
use crate::error::Result;
use crate::sim::ptx::program::{CARRY, Operation};
use crate::sim::ptx::statement::{Output, Statement, computation, fetch};
use crate::sim::ptx::types::{Kind, Type, ones};

const PACKED: &str = "u16 u32 u64 s16 s32 s64 u16x2 s16x2";
const CARRYING: &str = "u32 u64 s32 s64";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Low,
    High,
    Wide,
}

pub fn decode(statement: &mut Statement) -> Result<Operation> {
    let opcode = statement.opcode;
    let sets_carry = matches!(opcode, "add" | "sub" | "mad" | "addc" | "subc" | "madc") && statement.flag("cc");
    match opcode {
        "addc" | "subc" | "madc" => with_carry(statement, true, sets_carry),
        _ if sets_carry => with_carry(statement, false, true),
        "add" | "sub" => {
            let sign = if opcode == "add" { 1 } else { -1 };
            if statement.flag("sat") {
                let ty = statement.ty("s32")?;
                let exact = move |[left, right]: [u64; 2]| ty.integer(left) + sign * ty.integer(right);
                return statement.compute_lanes(ty, move |operands| ty.saturate(exact(operands)));
            }
            let ty = statement.ty(if opcode == "add" { PACKED } else { INTEGERS })?;
            statement.compute_lanes(ty, move |[left, right]| left.wrapping_add(right.wrapping_mul(sign as u64)))
        }
        "mul" | "mad" | "mul24" | "mad24" => multiply(statement),
        "div" | "rem" => {
            let ty = statement.ty(INTEGERS)?;
            let divide = if opcode == "div" { i128::checked_div } else { i128::checked_rem };
            statement.compute_lanes(ty, move |[left, right]| {
                divide(ty.integer(left), ty.integer(right)).unwrap_or(-1) as u64
            })
        }
        "abs" | "neg" => {
            let ty = statement.ty("s16 s32 s64")?;
            let apply = if opcode == "abs" { i128::abs } else { i128::wrapping_neg };
            statement.compute_lanes(ty, move |[value]| apply(ty.integer(value)) as u64)
        }
        "min" | "max" => {
            let floor = if statement.flag("relu") { 0 } else { i128::MIN };
            let ty = statement.ty(PACKED)?;
            let choose = if opcode == "min" { i128::min } else { i128::max };
            statement
                .compute_lanes(ty, move |[left, right]| choose(ty.integer(left), ty.integer(right)).max(floor) as u64)
        }
        "sad" => {
            let ty = statement.ty(INTEGERS)?;
            statement.compute_lanes(ty, move |[left, right, addend]| {
                addend.wrapping_add(ty.integer(left).abs_diff(ty.integer(right)) as u64)
            })
        }
        _ => dot_product(statement),
    }
}

fn multiply(statement: &mut Statement) -> Result<Operation> {
    let (adds, is_24) = (statement.opcode.starts_with("mad"), statement.opcode.ends_with("24"));
    let part =
        statement.required(&[("lo", Part::Low), ("hi", Part::High), ("wide", Part::Wide)][..3 - usize::from(is_24)])?;
    let saturates = adds && part == Part::High && statement.flag("sat");
    let ty = statement.ty(match part {
        _ if saturates => "s32",
        _ if is_24 => "u32 s32",
        Part::Wide => "u16 u32 s16 s32",
        _ => INTEGERS,
    })?;
    let factor = if is_24 { Type::new(ty.kind, 24) } else { ty };
    let result = if part == Part::Wide { Type::new(ty.kind, 2 * ty.lane_bits) } else { ty };
    let shift = if part == Part::High { 2 * factor.lane_bits - ty.lane_bits } else { 0 };
    let product = move |left, right| factor.integer(left).wrapping_mul(factor.integer(right)) >> shift;
    if !adds {
        return statement.compute(result, [ty, ty], move |[left, right]| product(left, right) as u64);
    }
    statement.compute(result, [ty, ty, result], move |[left, right, addend]| {
        let sum = product(left, right).wrapping_add(result.integer(addend));
        if saturates { result.saturate(sum) } else { sum as u64 }
    })
}

/// A subtraction adds the complement, so its flag is set when there is no borrow. The manual has it the other way
/// round, but ptxas does this, and NVRTC's 128-bit division relies on it by following `subc.cc` with `addc`.
fn with_carry(statement: &mut Statement, reads_carry: bool, sets_carry: bool) -> Result<Operation> {
    let (multiplies, subtracts) = (statement.opcode.starts_with("mad"), statement.opcode.starts_with("sub"));
    let is_high = multiplies && statement.required(&[("lo", false), ("hi", true)])?;
    let ty = statement.ty(CARRYING)?;
    let (output, left) = (statement.output(ty)?, statement.input(ty)?);
    let factor = if multiplies { statement.input(ty)? } else { statement.body.literal(1) };
    let inputs = [
        left,
        factor,
        statement.input(ty)?,
        if reads_carry { CARRY } else { statement.body.literal(subtracts.into()) },
    ];
    let carry_out = if sets_carry { Output { slot: CARRY, mask: 1 } } else { Output::NONE };
    Ok(computation(move |registers| {
        let [left, factor, right, carry] = fetch(registers, &inputs);
        let product = ty.integer(left).wrapping_mul(ty.integer(factor)) >> if is_high { ty.bits() } else { 0 };
        let terms = [product as u64, if subtracts { !right } else { right }, carry];
        let exact: u128 = terms.iter().map(|term| u128::from(term & ones(ty.bits()))).sum();
        output.set(registers, exact as u64);
        carry_out.set(registers, (exact >> ty.bits()) as u64);
    }))
}

fn dot_product(statement: &mut Statement) -> Result<Operation> {
    let (count, first_byte) = match statement.opcode {
        "dp4a" => (4, 0),
        _ => (2, statement.required(&[("lo", 0), ("hi", 2)])?),
    };
    let (left_type, right_type) = (statement.ty("u32 s32")?, statement.ty("u32 s32")?);
    let (left_part, right_part) = (Type::new(left_type.kind, 32 / count), Type::new(right_type.kind, 8));
    let word = Type::new(Kind::Signed, 32);
    statement.compute(word, [left_type, right_type, word], move |[left, right, addend]| {
        let product = |index: u32| {
            left_part.integer(left >> (index * left_part.lane_bits))
                * right_part.integer(right >> (8 * (first_byte + index)))
        };
        addend.wrapping_add((0..count).map(product).sum::<i128>() as u64)
    })
}
