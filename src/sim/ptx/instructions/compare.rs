//! Comparisons and selections.

use std::cmp::Ordering;

use super::SCALARS;
use crate::error::Result;
use crate::sim::ptx::float::{Mode, NEAREST};
use crate::sim::ptx::program::{ALWAYS, Operation, Slot};
use crate::sim::ptx::statement::{Statement, computation};
use crate::sim::ptx::types::{Kind, Type, ones};

const COMPARABLE: &str = "b16 b32 b64 u16 u32 u64 s16 s32 s64 f16 f16x2 bf16 bf16x2 f32 f64";

const EQUAL: u8 = 1;
const LESS: u8 = 2;
const GREATER: u8 = 4;
const UNORDERED: u8 = 8;

/// Each comparison and the outcomes that make it true: first those of bits, then of numbers, then of floats alone.
const RELATIONS: [(&str, u8); 14] = [
    ("eq", EQUAL),
    ("ne", LESS | GREATER),
    ("lt", LESS),
    ("le", LESS | EQUAL),
    ("gt", GREATER),
    ("ge", GREATER | EQUAL),
    ("equ", UNORDERED | EQUAL),
    ("neu", UNORDERED | LESS | GREATER),
    ("ltu", UNORDERED | LESS),
    ("leu", UNORDERED | LESS | EQUAL),
    ("gtu", UNORDERED | GREATER),
    ("geu", UNORDERED | GREATER | EQUAL),
    ("num", LESS | EQUAL | GREATER),
    ("nan", UNORDERED),
];
const UNSIGNED_RELATIONS: [(&str, u8); 4] =
    [("lo", LESS), ("ls", LESS | EQUAL), ("hi", GREATER), ("hs", GREATER | EQUAL)];

/// The operands of `set` and `setp`, and what is asked of them.
#[derive(Clone, Copy)]
struct Comparison {
    ty: Type,
    outcomes: u8,
    flushes: bool,
    operands: [Slot; 2],
    combine: fn(bool, bool) -> bool,
    condition: (Slot, u64),
}

impl Comparison {
    fn read(statement: &mut Statement, ty: Type) -> Result<Self> {
        let outcomes = match ty.kind {
            Kind::Unsigned if let Some(outcomes) = statement.choice(&UNSIGNED_RELATIONS) => outcomes,
            Kind::Unsigned | Kind::Signed => statement.required(&RELATIONS[..6])?,
            Kind::Float(_) => statement.required(&RELATIONS)?,
            _ => statement.required(&RELATIONS[..2])?,
        };
        let and: fn(bool, bool) -> bool = |left, right| left & right;
        let combine =
            statement.choice(&[("and", and), ("or", |left, right| left | right), ("xor", |left, right| left ^ right)]);
        Ok(Self {
            ty,
            outcomes,
            flushes: ty.format().is_some() && statement.flag("ftz"),
            operands: statement.inputs([ty, ty])?,
            combine: combine.unwrap_or(and),
            condition: if combine.is_some() { statement.condition()? } else { (ALWAYS, 0) },
        })
    }

    #[inline]
    fn holds(&self, registers: &[u64], lane: u32) -> bool {
        let shift = lane * self.ty.lane_bits;
        let (left, right) = (registers[self.operands[0]] >> shift, registers[self.operands[1]] >> shift);
        let order = match self.ty.format() {
            Some(format) => {
                let mode = Mode { flushes: self.flushes, ..Mode::plain(format) };
                format.value(mode.operand(left)).partial_cmp(&format.value(mode.operand(right)))
            }
            None => Some(self.ty.integer(left).cmp(&self.ty.integer(right))),
        };
        let outcome = match order {
            Some(Ordering::Equal) => EQUAL,
            Some(Ordering::Less) => LESS,
            Some(Ordering::Greater) => GREATER,
            None => UNORDERED,
        };
        self.outcomes & outcome != 0
    }

    #[inline]
    fn combined(&self, registers: &[u64], holds: bool) -> bool {
        let (slot, negated) = self.condition;
        (self.combine)(holds, registers[slot] != negated)
    }
}

/// The second result is for the upper lane of a packed type, and otherwise for the opposite comparison.
pub fn set_predicate(statement: &mut Statement) -> Result<Operation> {
    let ty = statement.ty(COMPARABLE)?;
    let [first, second] = statement.output_pair(Type::PREDICATE)?;
    let comparison = Comparison::read(statement, ty)?;
    Ok(computation(move |registers| {
        let holds = comparison.holds(registers, 0);
        let other = if ty.lanes == 2 { comparison.holds(registers, 1) } else { !holds };
        let (holds, other) = (comparison.combined(registers, holds), comparison.combined(registers, other));
        first.set(registers, holds.into());
        second.set(registers, other.into());
    }))
}

pub fn set(statement: &mut Statement) -> Result<Operation> {
    let (result, ty) = (statement.ty("u16 s16 u32 s32 f16 f16x2 bf16 bf16x2 f32")?, statement.ty(COMPARABLE)?);
    let output = statement.output(result)?;
    let comparison = Comparison::read(statement, ty)?;
    let lane_bits = result.bits() / ty.lanes;
    let truth = result.format().map_or(ones(lane_bits), |format| format.round(1.0, NEAREST));
    Ok(computation(move |registers| {
        let true_lanes =
            (0..ty.lanes).filter(|&lane| comparison.combined(registers, comparison.holds(registers, lane)));
        let bits = true_lanes.fold(0, |bits, lane| bits | truth << (lane * lane_bits));
        output.set(registers, bits);
    }))
}

pub fn select(statement: &mut Statement) -> Result<Operation> {
    let ty = statement.ty(SCALARS)?;
    let (output, [chosen, other]) = (statement.output(ty)?, statement.inputs([ty, ty])?);
    let (condition, negated) = statement.condition()?;
    Ok(computation(move |registers| {
        output.set(registers, registers[if registers[condition] != negated { chosen } else { other }]);
    }))
}

pub fn select_by_sign(statement: &mut Statement) -> Result<Operation> {
    let (ty, selector) = (statement.ty(SCALARS)?, statement.ty("s32 f32")?);
    let mode = selector.format().map(|format| Mode { flushes: statement.flag("ftz"), ..Mode::plain(format) });
    statement.compute(ty, [ty, ty, selector], move |[chosen, other, bits]| {
        let holds = mode.map_or(selector.integer(bits) >= 0, |mode| mode.format.value(mode.operand(bits)) >= 0.0);
        if holds { chosen } else { other }
    })
}
