//! `cvt`. Its registers may be wider than its types: an operand's extra bits are ignored, and a result is extended.

use rustc_apfloat::Round;

use super::arithmetic::ROUNDINGS;
use crate::error::Result;
use crate::sim::ptx::float::{Format, Mode, NEAREST};
use crate::sim::ptx::program::Operation;
use crate::sim::ptx::statement::{Statement, computation};
use crate::sim::ptx::types::{Kind, Type, ones};

const SOURCES: &str = "u8 u16 u32 u64 s8 s16 s32 s64 f16 bf16 f32 f64";
const RESULTS: &str = "u8 u16 u32 u64 s8 s16 s32 s64 f16 f16x2 bf16 bf16x2 f32 f64";

type ToWhole = fn(f64) -> f64;
const WHOLE_ROUNDINGS: [(&str, ToWhole); 4] =
    [("rni", f64::round_ties_even), ("rzi", f64::trunc), ("rmi", f64::floor), ("rpi", f64::ceil)];

pub fn decode(statement: &mut Statement) -> Result<Operation> {
    if statement.flag("pack") {
        return pack(statement);
    }
    if statement.flag("tf32") {
        return to_tensor_float(statement);
    }
    let (to, from) = (statement.ty(RESULTS)?, statement.ty(SOURCES)?);
    let saturates = statement.flag("sat");
    // Only singles are flushed.
    let flushes = [to, from].iter().any(|ty| ty.format() == Some(Format::Single)) && statement.flag("ftz");
    let mode = |format| Mode { flushes: flushes && format == Format::Single, ..Mode::plain(format) };
    match (to.format().map(mode), from.format().map(mode)) {
        (None, None) if saturates => unary(statement, to, from, move |bits| to.saturate(from.integer(bits))),
        (None, None) => unary(statement, to, from, move |bits| to.integer(from.integer(bits) as u64) as u64),
        (Some(result), None) => {
            let (round, result) = (statement.required(&ROUNDINGS)?, Mode { saturates, ..result });
            unary(statement, to, from, move |bits| {
                result.result(result.format.round_integer(from.integer(bits), round), &[])
            })
        }
        (None, Some(source)) => {
            let to_whole = statement.required(&WHOLE_ROUNDINGS)?;
            let of_nan = if from.bits() == 64 || to.bits() == 64 { to.integer(1 << (to.bits() - 1)) as u64 } else { 0 };
            unary(statement, to, from, move |bits| {
                let value = source.format.value(source.operand(bits));
                if value.is_nan() { of_nan } else { to.saturate(to_whole(value) as i128) }
            })
        }
        (Some(result), Some(source)) => {
            let result = Mode { saturates, rectifies: statement.flag("relu"), ..result };
            let to_whole = if to == from { statement.choice(&WHOLE_ROUNDINGS) } else { None };
            let round = match to.lane_bits < from.lane_bits {
                true => statement.required(&ROUNDINGS)?,
                false => statement.choice(&ROUNDINGS).unwrap_or(NEAREST),
            };
            let (format, stays_finite) = (result.format, statement.flag("satfinite"));
            unary(statement, to, from, move |bits| {
                let value = source.format.value(source.operand(bits));
                let rounded = format.round(to_whole.map_or(value, |to_whole| to_whole(value)), round);
                let overflowed = stays_finite && format.magnitude(rounded) == format.infinity();
                result.result(rounded - u64::from(overflowed), &[value.to_bits()])
            })
        }
    }
}

/// A packed result takes an operand for each lane, the upper one first.
fn unary(statement: &mut Statement, to: Type, from: Type, convert: impl Fn(u64) -> u64 + 'static) -> Result<Operation> {
    if to.lanes == 2 {
        return statement.compute(to, [from, from], move |[high, low]| convert(high) << to.lane_bits | convert(low));
    }
    let (result, operand) = (statement.term()?, statement.term()?);
    let (output, input) = (statement.output_of(result, to, true)?, statement.input_of(operand, from, true)?);
    let mask = ones(from.bits());
    Ok(computation(move |registers| output.set(registers, convert(registers[input] & mask))))
}

fn pack(statement: &mut Statement) -> Result<Operation> {
    statement.required(&[("sat", ())])?;
    let narrow = |name: &str| {
        let (sign, bits @ ("2" | "4" | "8" | "16")) = name.split_at_checked(1)? else { return None };
        let kind = [("u", Kind::Unsigned), ("s", Kind::Signed)].into_iter().find(|(own, _)| *own == sign)?.1;
        Some(Type::new(kind, bits.parse().ok()?))
    };
    let part = statement.take(narrow).map_or_else(|| statement.ty("u16 s16 u8 s8"), Ok)?;
    let (from, bits) = (statement.ty("s32")?, part.bits());
    let narrowed = move |value| part.saturate(from.integer(value)) & ones(bits);
    let pair = move |high, low| narrowed(high) << bits | narrowed(low);
    if bits == 16 {
        return statement.compute(Type::B32, [from, from], move |[high, low]| pair(high, low));
    }
    let rest = statement.ty("b32")?;
    statement.compute(Type::B32, [from, from, rest], move |[high, low, rest]| rest << (2 * bits) | pair(high, low))
}

/// Rounds a single to ten bits of fraction.
fn to_tensor_float(statement: &mut Statement) -> Result<Operation> {
    const STEP: u64 = 1 << 13;
    let round = statement.required(&[("rna", Round::NearestTiesToAway), ("rn", NEAREST), ("rz", Round::TowardZero)])?;
    let format = Format::Single;
    let mode = Mode { rectifies: statement.flag("relu"), ..Mode::plain(format) };
    let largest = format.infinity() - if statement.flag("satfinite") { STEP } else { 0 };
    let from = statement.ty("f32")?;
    statement.compute(Type::B32, [from], move |[bits]| {
        let bias = match round {
            Round::NearestTiesToAway => STEP / 2,
            NEAREST => STEP / 2 - u64::from(bits & STEP == 0),
            _ => 0,
        };
        let rounded = (format.magnitude(bits) + bias).min(largest) | bits & format.sign();
        mode.result(if format.is_nan(bits) { bits } else { rounded }, &[]) & !(STEP - 1)
    })
}
