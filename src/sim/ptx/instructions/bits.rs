//! Logic, shifts, permutations and bit fields.

use crate::error::Result;
use crate::sim::ptx::program::Operation;
use crate::sim::ptx::statement::Statement;
use crate::sim::ptx::types::{Type, ones};

const U32: Type = Type::U32;

pub fn decode(statement: &mut Statement) -> Result<Operation> {
    let opcode = statement.opcode;
    let ty = statement.ty(match opcode {
        "and" | "or" | "xor" | "not" => "pred b16 b32 b64",
        "cnot" | "shl" => "b16 b32 b64",
        "shr" => "b16 b32 b64 u16 u32 u64 s16 s32 s64",
        "popc" | "clz" | "brev" | "bfi" => "b32 b64",
        "bfind" | "bfe" => "u32 u64 s32 s64",
        "szext" => "u32 s32",
        _ => "b32",
    })?;
    let width = ty.bits();
    match opcode {
        "and" => statement.compute_lanes(ty, |[left, right]| left & right),
        "or" => statement.compute_lanes(ty, |[left, right]| left | right),
        "xor" => statement.compute_lanes(ty, |[left, right]| left ^ right),
        "not" => statement.compute_lanes(ty, |[value]| !value),
        "cnot" => statement.compute_lanes(ty, |[value]| (value == 0).into()),
        "lop3" => statement.compute_lanes(ty, look_up_table),
        "shl" => statement.compute(ty, [ty, U32], |[value, count]| value.unbounded_shl(count as u32)),
        "shr" => statement.compute(ty, [ty, U32], move |[value, count]| (ty.integer(value) >> count.min(64)) as u64),
        "shf" => {
            let (is_left, limit) = (statement.required(&[("l", true), ("r", false)])?, count_limit(statement)?);
            statement.compute(ty, [ty, ty, U32], move |[low, high, count]| {
                (high << 32 | low) >> if is_left { 32 - limit(count) } else { limit(count) }
            })
        }
        "prmt" => {
            let mode = statement.choice(&PERMUTATIONS);
            statement.compute_lanes(ty, move |[low, high, selector]| {
                permute(high << 32 | low, mode.map_or(selector, |selectors| selectors[selector as usize & 3]))
            })
        }
        "popc" => statement.compute(U32, [ty], |[value]| value.count_ones().into()),
        "clz" => statement.compute(U32, [ty], move |[value]| (value << (64 - width)).leading_zeros().min(width).into()),
        "brev" => statement.compute_lanes(ty, move |[value]| value.reverse_bits() >> (64 - width)),
        "bfind" => {
            let as_shift = statement.flag("shiftamt");
            statement.compute(U32, [ty], move |[value]| {
                let value = ty.integer(value);
                let highest = value.max(!value).checked_ilog2();
                highest.map_or(u32::MAX, |bit| if as_shift { width - 1 - bit } else { bit }).into()
            })
        }
        "bfe" => statement.compute(ty, [ty, U32, U32], move |[value, start, length]| {
            extend(ty, (ty.integer(value) >> (start & 0xff).min(64)) as u64, length as u32 & 0xff)
        }),
        "bfi" => statement.compute(ty, [ty, ty, U32, U32], |[field, base, start, length]| {
            let place = |bits: u64| bits.unbounded_shl(start as u32 & 0xff);
            let mask = place(ones(length as u32 & 0xff));
            base & !mask | place(field) & mask
        }),
        "szext" => {
            let limit = count_limit(statement)?;
            statement.compute(ty, [ty, U32], move |[value, length]| extend(ty, value, limit(length)))
        }
        "bmsk" => {
            let limit = count_limit(statement)?;
            statement.compute_lanes(ty, move |[start, length]| ones(limit(length)) << limit(start))
        }
        _ => statement.compute_lanes(ty, find_nth_set),
    }
}

/// What `.clamp` or `.wrap` makes of a count of bits.
fn count_limit(statement: &mut Statement) -> Result<impl Fn(u64) -> u32 + use<>> {
    let clamps = statement.required(&[("clamp", true), ("wrap", false)])?;
    Ok(move |count: u64| if clamps { count.min(32) } else { count & 31 } as u32)
}

/// The low `length` bits, extended as the type's sign says.
fn extend(ty: Type, value: u64, length: u32) -> u64 {
    if length == 0 { 0 } else { Type::new(ty.kind, length.min(64)).integer(value) as u64 }
}

fn look_up_table([first, second, third, table]: [u64; 4]) -> u64 {
    let matching = |bits: u64, wanted: u64| if wanted != 0 { bits } else { !bits };
    let rows = (0..8).filter(|row| table >> row & 1 != 0);
    rows.fold(0, |result, row| result | matching(first, row & 4) & matching(second, row & 2) & matching(third, row & 1))
}

/// Each named mode of `prmt`, as the general selector that each value of its two-bit selector stands for.
const PERMUTATIONS: [(&str, [u64; 4]); 6] = [
    ("f4e", [0x3210, 0x4321, 0x5432, 0x6543]),
    ("b4e", [0x5670, 0x6701, 0x7012, 0x0123]),
    ("rc8", [0x0000, 0x1111, 0x2222, 0x3333]),
    ("ecl", [0x3210, 0x3211, 0x3222, 0x3333]),
    ("ecr", [0x0000, 0x1110, 0x2210, 0x3210]),
    ("rc16", [0x1010, 0x3232, 0x1010, 0x3232]),
];

fn permute(bytes: u64, selector: u64) -> u64 {
    let chosen = |index: u32| {
        let nibble = selector >> (4 * index);
        let byte = (bytes >> (8 * (nibble & 7))) as u8;
        if nibble & 8 == 0 { byte } else { (byte as i8 >> 7) as u8 }
    };
    u32::from_le_bytes([0, 1, 2, 3].map(chosen)).into()
}

fn find_nth_set([mask, base, offset]: [u64; 3]) -> u64 {
    let (is_set, offset) = (|bit: &u64| mask >> bit & 1 != 0, offset as i32);
    let found = match offset {
        _ if base > 31 => None,
        0 => Some(base).filter(is_set),
        1.. => (base..32).filter(is_set).nth(offset as usize - 1),
        _ => (0..=base).rev().filter(is_set).nth(offset.unsigned_abs() as usize - 1),
    };
    found.unwrap_or(u64::MAX)
}
