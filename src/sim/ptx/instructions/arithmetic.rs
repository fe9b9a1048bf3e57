//! Floating-point arithmetic. Nothing is fused unless it says so, and an approximate instruction gives the nearest
//! value to the true one, which is within its stated error but not bit for bit what a chip gives.

use std::cmp::Ordering;

use rustc_apfloat::Round;

use crate::error::Result;
use crate::sim::ptx::float::{Format, Mode, NEAREST};
use crate::sim::ptx::program::Operation;
use crate::sim::ptx::statement::Statement;
use crate::sim::ptx::types::Type;

pub const ROUNDINGS: [(&str, Round); 4] =
    [("rn", NEAREST), ("rz", Round::TowardZero), ("rm", Round::TowardNegative), ("rp", Round::TowardPositive)];

pub fn decode(statement: &mut Statement) -> Result<Operation> {
    let opcode = statement.opcode;
    let ty = statement.ty(match opcode {
        "add" | "sub" | "mul" | "fma" => "f16 f16x2 bf16 bf16x2 f32 f32x2 f64",
        "abs" | "neg" | "min" | "max" => "f16 f16x2 bf16 bf16x2 f32 f64",
        "ex2" | "tanh" => "f16 f16x2 bf16 bf16x2 f32",
        "sin" | "cos" | "lg2" => "f32",
        _ => "f32 f64",
    })?;
    let format = ty.format().unwrap_or(Format::Single);
    let mode = Mode {
        format,
        flushes: statement.flag("ftz"),
        saturates: matches!(opcode, "add" | "sub" | "mul" | "fma" | "mad") && statement.flag("sat"),
        rectifies: opcode == "fma" && statement.flag("relu"),
    };
    match opcode {
        "add" | "sub" | "mul" => {
            let round = statement.choice(&ROUNDINGS).unwrap_or(NEAREST);
            match opcode {
                "add" => apply(statement, ty, mode, move |[left, right]| format.sum(left, right, round)),
                "sub" => apply(statement, ty, mode, move |[left, right]| format.difference(left, right, round)),
                _ => apply(statement, ty, mode, move |[left, right]| format.product(left, right, round)),
            }
        }
        "fma" | "mad" => {
            let round = statement.required(&ROUNDINGS)?;
            apply(statement, ty, mode, move |operands| format.fused(operands, round))
        }
        "div" if statement.flag("approx") => apply(statement, ty, mode, move |[left, right]| {
            // The reciprocal of a divisor this large is subnormal, and the chip flushes it.
            let is_huge = format.value(right).abs() > 2f64.powi(126);
            format.quotient(left, if is_huge { right & format.sign() | format.infinity() } else { right }, NEAREST)
        }),
        "div" => {
            let round = if statement.flag("full") { NEAREST } else { statement.required(&ROUNDINGS)? };
            apply(statement, ty, mode, move |[left, right]| format.quotient(left, right, round))
        }
        "rcp" | "sqrt" if statement.flag("approx") => approximate(statement, ty, mode),
        "rcp" => {
            let (round, one) = (statement.required(&ROUNDINGS)?, format.round(1.0, NEAREST));
            apply(statement, ty, mode, move |[value]| format.quotient(one, value, round))
        }
        "sqrt" => {
            let round = statement.required(&ROUNDINGS)?;
            apply(statement, ty, mode, move |[value]| format.square_root(value, round))
        }
        "abs" => statement.compute_lanes(ty, move |[value]| format.magnitude(mode.operand(value))),
        "neg" => statement.compute_lanes(ty, move |[value]| mode.operand(value) ^ format.sign()),
        "copysign" => statement.compute_lanes(ty, move |[sign, value]| sign & format.sign() | format.magnitude(value)),
        "min" | "max" => extreme(statement, ty, mode),
        "testp" => test(statement, ty, format),
        _ => {
            statement.required(&[("approx", ())])?;
            approximate(statement, ty, mode)
        }
    }
}

fn apply<const COUNT: usize>(
    statement: &mut Statement,
    ty: Type,
    mode: Mode,
    function: impl Fn([u64; COUNT]) -> u64 + 'static,
) -> Result<Operation> {
    statement.compute_lanes(ty, move |operands: [u64; COUNT]| {
        let operands = if mode.flushes { operands.map(|bits| mode.operand(bits)) } else { operands };
        mode.result(function(operands), &operands)
    })
}

fn approximate(statement: &mut Statement, ty: Type, mode: Mode) -> Result<Operation> {
    let function: fn(f64) -> f64 = match statement.opcode {
        "rcp" => f64::recip,
        "sqrt" => f64::sqrt,
        "rsqrt" => |value| value.sqrt().recip(),
        "sin" => f64::sin,
        "cos" => f64::cos,
        "lg2" => f64::log2,
        "ex2" => f64::exp2,
        _ => f64::tanh,
    };
    let format = mode.format;
    // The flushing forms for doubles read and write only the upper word.
    let kept = if format == Format::Double && mode.flushes { u64::MAX << 32 } else { u64::MAX };
    apply(statement, ty, mode, move |[bits]| format.round(function(format.value(bits & kept)), NEAREST) & kept)
}

fn extreme(statement: &mut Statement, ty: Type, mode: Mode) -> Result<Operation> {
    let wanted = if statement.opcode == "min" { Ordering::Less } else { Ordering::Greater };
    let (keeps_nan, mixes_signs, absolute) = (statement.flag("NaN"), statement.flag("xorsign"), statement.flag("abs"));
    let format = mode.format;
    let choose = move |left: u64, right: u64| {
        let sign = if mixes_signs { (left ^ right) & format.sign() } else { 0 };
        let [left, right] = [left, right].map(|bits| if absolute { format.magnitude(bits) } else { bits });
        match keeps_nan && (format.is_nan(left) || format.is_nan(right)) {
            true => format.nan(&[left, right]),
            false => format.extreme(left, right, wanted) | sign,
        }
    };
    match statement.operands_left() {
        4 => apply(statement, ty, mode, move |[first, second, third]| choose(choose(first, second), third)),
        _ => apply(statement, ty, mode, move |[left, right]| choose(left, right)),
    }
}

fn test(statement: &mut Statement, ty: Type, format: Format) -> Result<Operation> {
    const NORMAL: u8 = 1;
    const SUBNORMAL: u8 = 2;
    const INFINITE: u8 = 4;
    const NAN: u8 = 8;
    let classes = statement.required(&[
        ("finite", NORMAL | SUBNORMAL),
        ("infinite", INFINITE),
        ("number", !NAN),
        ("notanumber", NAN),
        ("normal", NORMAL),
        ("subnormal", SUBNORMAL),
    ])?;
    statement.compute(Type::PREDICATE, [ty], move |[bits]| {
        let class = match format.magnitude(bits).cmp(&format.infinity()) {
            Ordering::Greater => NAN,
            Ordering::Equal => INFINITE,
            Ordering::Less if format.flush(bits) != bits => SUBNORMAL,
            // PTX counts zeros as normal.
            Ordering::Less => NORMAL,
        };
        (classes & class != 0).into()
    })
}
