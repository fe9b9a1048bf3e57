//! NVVM's intrinsics on integers and bits, with the older names that LLVM now rewrites to generic operations.

use crate::ir::{Operator, mask, sign_extend};

#[derive(Clone, Copy)]
pub enum IntegerIntrinsic {
    Operator(Operator),
    /// Takes the operands' bits, zero where there are fewer than three, and the first one's width.
    Bits(fn([u128; 3], u32) -> u128),
    /// `prmt`, with the function that turns its mode's selector into four byte numbers.
    Permute(fn(u32) -> u32),
    /// `dp4a` and `dp2a`: how many products, and whether each factor is signed.
    DotProduct {
        count: u32,
        signed: [bool; 2],
    },
}

impl IntegerIntrinsic {
    /// Takes the name after `llvm.nvvm.`.
    pub fn named(name: &str) -> Option<Self> {
        use IntegerIntrinsic::{Bits, Permute};
        let (family, variant) = name.split_once('.').unwrap_or((name, ""));
        let is_integer = matches!(variant, "s" | "us" | "i" | "ui" | "ll" | "ull");
        let by_sign = |signed, unsigned| Self::Operator(if variant.starts_with('u') { unsigned } else { signed });
        Some(match (family, variant) {
            ("mulhi", _) => by_sign(Operator::MultiplyHighSigned, Operator::MultiplyHighUnsigned),
            ("min", _) if is_integer => by_sign(Operator::MinimumSigned, Operator::MinimumUnsigned),
            ("max", _) if is_integer => by_sign(Operator::MaximumSigned, Operator::MaximumUnsigned),
            ("abs", _) if is_integer => Self::Operator(Operator::Absolute),
            ("clz", _) => Self::Operator(Operator::LeadingZeros),
            ("popc", _) => Self::Operator(Operator::PopulationCount),
            ("brev32" | "brev64", _) => Self::Operator(Operator::BitReverse),
            ("move" | "bitcast", _) => Self::Operator(Operator::Bitcast),
            ("d2i", "lo") => Bits(|[double, ..], _| double),
            ("d2i", "hi") => Bits(|[double, ..], _| double >> 32),
            ("lohi", "i2d") => Bits(|[low, high, _], _| high << 32 | low),
            ("mul24", "i") => Bits(|[left, right, _], _| (sign_extend(left, 24) * sign_extend(right, 24)) as u128),
            ("mul24", "ui") => Bits(|[left, right, _], _| (left & mask(24)) * (right & mask(24))),
            ("sad", "us" | "ui" | "ull") => Bits(|[left, right, sum], _| left.abs_diff(right).wrapping_add(sum)),
            ("sad", _) => Bits(|[left, right, sum], width| {
                sign_extend(left, width).abs_diff(sign_extend(right, width)).wrapping_add(sum)
            }),
            ("fshl", "clamp.i32") => Bits(|[high, low, amount], _| (high << 32 | low) << amount.min(32) >> 32),
            ("fshr", "clamp.i32") => Bits(|[high, low, amount], _| (high << 32 | low) >> amount.min(32)),
            ("flo", "u.i32" | "u.i64") => Bits(|[bits, as_shift, _], width| leading_one(bits, as_shift != 0, width)),
            ("flo", "s.i32" | "s.i64") => Bits(|[bits, as_shift, _], width| {
                let signed = sign_extend(bits, width);
                leading_one((signed ^ signed >> 127) as u128, as_shift != 0, width)
            }),
            ("bmsk", "clamp") => Bits(|[start, length, _], _| ones(length.min(32)) << start.min(32)),
            ("bmsk", "wrap") => Bits(|[start, length, _], _| ones(length % 32) << (start % 32)),
            ("zext", "clamp") => Bits(|[bits, length, _], _| bits & ones(length.min(32))),
            ("zext", "wrap") => Bits(|[bits, length, _], _| bits & ones(length % 32)),
            ("sext", "clamp") => Bits(|[bits, length, _], _| extend_field(bits, length.min(32))),
            ("sext", "wrap") => Bits(|[bits, length, _], _| extend_field(bits, length % 32)),
            ("fns", "") => Bits(|[bits, base, offset], _| nth_one(bits as u32, base as u32, offset as i32).into()),
            ("prmt", "") => Permute(|selector| selector),
            ("prmt", "f4e") => Permute(|selector| 0x3210 + 0x1111 * (selector & 3)),
            ("prmt", "b4e") => Permute(|selector| (0x5670 + 0x1111 * (selector & 3)) & 0x7777),
            ("prmt", "rc8") => Permute(|selector| 0x1111 * (selector & 3)),
            ("prmt", "ecl") => Permute(|selector| [0x3210, 0x3211, 0x3222, 0x3333][selector as usize & 3]),
            ("prmt", "ecr") => Permute(|selector| [0x0000, 0x1110, 0x2210, 0x3210][selector as usize & 3]),
            ("prmt", "rc16") => Permute(|selector| 0x1010 + 0x2222 * (selector & 1)),
            ("idp4a" | "idp2a", _) => Self::DotProduct {
                count: if family == "idp4a" { 4 } else { 2 },
                signed: [variant.starts_with('s'), variant.ends_with('s')],
            },
            _ => return None,
        })
    }
}

fn ones(count: u128) -> u128 {
    (1 << count) - 1
}

fn extend_field(bits: u128, length: u128) -> u128 {
    if length == 0 { 0 } else { sign_extend(bits, length as u32) as u128 }
}

/// `bfind`: the position of the highest one, or the shift that brings it to the top; all ones if there is none.
fn leading_one(bits: u128, as_shift: bool, width: u32) -> u128 {
    bits.checked_ilog2().map_or(u32::MAX, |position| if as_shift { width - 1 - position } else { position }).into()
}

/// `fns`: the position of the `offset`-th one, counting up or down from `base` and including it.
fn nth_one(bits: u32, base: u32, offset: i32) -> u32 {
    let mut ones = (0..32).filter(|position| bits >> position & 1 == 1);
    let skipped = offset.unsigned_abs().saturating_sub(1) as usize;
    let found = match offset {
        0 => ones.find(|&position| position == base),
        1.. => ones.filter(|&position| position >= base).nth(skipped),
        _ => ones.rev().filter(|&position| position <= base).nth(skipped),
    };
    found.unwrap_or(u32::MAX)
}

/// Picks four of the eight bytes. A number with its top bit set gives the byte's sign in every bit.
pub fn permute(low: u128, high: u128, numbers: u32) -> u128 {
    let bytes = ((high << 32 | low) as u64).to_le_bytes();
    let pick = |position: usize| {
        let number = numbers as usize >> (4 * position);
        if number & 8 == 0 { bytes[number & 7] } else { (bytes[number & 7] as i8 >> 7) as u8 }
    };
    u32::from_le_bytes(std::array::from_fn(pick)).into()
}

/// The sum of `count` products of the parts of `left` with the low bytes of `right`.
pub fn dot_product(left: u128, right: u128, count: u32, signed: [bool; 2]) -> u128 {
    let part = |bits: u128, index: u32, width: u32, signed: bool| {
        let part = bits >> (index * width) & mask(width);
        if signed { sign_extend(part, width) } else { part as i128 }
    };
    (0..count).map(|index| part(left, index, 32 / count, signed[0]) * part(right, index, 8, signed[1])).sum::<i128>()
        as u128
}
