//! The ALU operations by opcode: each one's name, slots, operand count and meaning.

use std::f64::consts::{PI, TAU};

use super::Chip;
use crate::sim::Element;

#[derive(Clone, Copy, Debug)]
pub struct Operation {
    pub name: &'static str,
    pub slots: Slots,
    pub arity: usize,
    pub meaning: Meaning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slots {
    Any,
    /// Any of x, y, z and w.
    Vector,
    X,
    T,
    /// Each of the first so many slots, with the same operands.
    Repeated(usize),
    /// All of x, y, z and w, each with operands of its own.
    Joint,
}

/// Floats are flushed to zero on their way into and out of these functions.
#[derive(Clone, Copy, Debug)]
pub enum Meaning {
    Integer(fn(u32, u32, u32) -> u32),
    Float(fn(f32, f32, f32) -> f32),
    FromFloat(fn(f32, f32) -> u32),
    ToFloat(fn(u32) -> f32),
    /// Passes an operand's bits on unchanged, unless an output modifier treats them as a float.
    Copy(fn(u32, u32, u32) -> u32),
    Predicate(fn(u32, u32) -> bool),
    /// Discards the pixel if the comparison holds.
    Kill(fn(u32, u32) -> bool),
    /// The sum of four slots' products.
    Dot(fn(f32, f32) -> f32),
    Cube,
    SetIndex,
    Barrier,
    Local(LocalAccess),
}

impl Meaning {
    pub fn gives_float(self) -> bool {
        matches!(self, Self::Float(_) | Self::ToFloat(_) | Self::Copy(_) | Self::Dot(_) | Self::Cube)
    }

    pub fn gives_value(self) -> bool {
        !matches!(self, Self::SetIndex | Self::Barrier | Self::Local(_))
    }
}

/// A word's new value, from its old one and two operands.
pub type Update = fn(u32, u32, u32) -> u32;

#[derive(Clone, Copy, Debug)]
pub struct LocalAccess {
    pub bytes: usize,
    pub update: Option<Update>,
    /// Whether the old value goes on the queue.
    pub returns: bool,
    pub is_signed: bool,
    /// Whether the last operand is also written, at the instruction's offset from the address.
    pub is_pair: bool,
}

pub fn flush(value: f32) -> f32 {
    if value.is_subnormal() { 0f32.copysign(value) } else { value }
}

pub fn float(bits: u32) -> f32 {
    flush(f32::from_bits(bits))
}

fn all_ones(condition: bool) -> u32 {
    u32::from(condition).wrapping_neg()
}

/// Zero times anything is zero.
fn legacy_product(a: f32, b: f32) -> f32 {
    if a == 0.0 || b == 0.0 { 0.0 } else { flush(a * b) }
}

/// Works in double precision, so the result is at least as exact as a chip's.
fn precisely(value: f32, function: fn(f64) -> f64) -> f32 {
    function(value.into()) as f32
}

fn reciprocal_root(value: f32) -> f32 {
    precisely(value, |value| value.sqrt().recip())
}

fn finite(value: f32) -> f32 {
    value.clamp(f32::MIN, f32::MAX)
}

fn zero_if_infinite(value: f32) -> f32 {
    if value.is_infinite() { 0f32.copysign(value) } else { value }
}

fn unsigned_24(a: u32, b: u32) -> u64 {
    u64::from(a & 0xff_ffff) * u64::from(b & 0xff_ffff)
}

fn signed_24(a: u32, b: u32) -> i64 {
    i64::from((a << 8) as i32 >> 8) * i64::from((b << 8) as i32 >> 8)
}

/// A count of 32 means that the bit was not found.
fn found(count: u32) -> u32 {
    if count == 32 { u32::MAX } else { count }
}

fn extract(value: i64, offset: u32, width: u32, is_signed: bool) -> u32 {
    let (shifted, spare) = ((value >> (offset & 31)) as u32, 32 - (width & 31));
    match (spare, is_signed) {
        (32, _) => 0,
        (_, true) => ((shifted << spare) as i32 >> spare) as u32,
        (_, false) => shifted << spare >> spare,
    }
}

fn align(high: u32, low: u32, shift: u32) -> u32 {
    ((u64::from(high) << 32 | u64::from(low)) >> (shift & 31)) as u32
}

/// A direction's t, s, doubled major axis and face.
pub fn cube([x, y, z]: [f32; 3]) -> [f32; 4] {
    if z.abs() >= x.abs() && z.abs() >= y.abs() {
        if z < 0.0 { [-y, -x, 2.0 * z, 5.0] } else { [-y, x, 2.0 * z, 4.0] }
    } else if y.abs() >= x.abs() {
        if y < 0.0 { [-z, x, 2.0 * y, 3.0] } else { [z, x, 2.0 * y, 2.0] }
    } else if x < 0.0 {
        [-y, z, 2.0 * x, 1.0]
    } else {
        [-y, -z, 2.0 * x, 0.0]
    }
}

/// R600 takes radians from -π to π, and promises nothing for the rest.
fn within_half_turn(radians: f32, function: fn(f64) -> f64) -> f32 {
    if radians.abs() <= (PI as f32).next_up() { precisely(radians, function) } else { f32::NAN }
}

/// An operation in the OP2 form, if the chip has it.
pub fn two_source(code: u32, chip: Chip) -> Option<Operation> {
    if !chip.is_early() {
        return evergreen_two_source(code, chip);
    }
    let (later_code, slots) = match code {
        0x00..=0x14 | 0x19..=0x49 => (code, None),
        // In another slot it would set another channel of AR.
        0x18 if !chip.has_early_indexing => (0xcc, Some(Slots::X)),
        0x50..=0x52 => (code - 0x50 + 0xbe, None),
        0x60 if chip.has_early_indexing => {
            return Some(Operation { name: "MOVA_GPR_INT", slots: Slots::T, arity: 1, meaning: Meaning::SetIndex });
        }
        0x61..=0x6a => (code + 0x20, None),
        0x6b => (0x50, Some(Slots::T)),
        0x6c..=0x6d => (code - 0x6c + 0x9b, None),
        0x6e..=0x6f => (code - 0x6e + 0x8d, None),
        0x70..=0x72 => (code - 0x70 + 0x15, chip.is_r600().then_some(Slots::T)),
        0x73..=0x76 => (code - 0x73 + 0x8f, None),
        0x78 => (0x94, None),
        0x79 => (0x9a, None),
        _ => return None,
    };
    let operation = evergreen_two_source(later_code, chip)?;
    Some(Operation { slots: slots.unwrap_or(operation.slots), ..operation })
}

/// By the numbers of Evergreen and Cayman.
fn evergreen_two_source(code: u32, chip: Chip) -> Option<Operation> {
    use Meaning::{Copy, Float, FromFloat, Integer, Kill, Predicate, ToFloat};
    use Slots::{Any, Joint, Repeated, T, Vector};
    let is_cayman = chip.is_cayman();
    let [transcendental, multiply, convert] = if is_cayman { [Repeated(3), Repeated(4), Vector] } else { [T; 3] };
    let (name, slots, arity, meaning) = match code {
        0x00 => ("ADD", Any, 2, Float(|a, b, _| a + b)),
        0x01 => ("MUL", Any, 2, Float(|a, b, _| legacy_product(a, b))),
        0x02 => ("MUL_IEEE", Any, 2, Float(|a, b, _| a * b)),
        0x03 => ("MAX", Any, 2, Float(|a, b, _| if a >= b { a } else { b })),
        0x04 => ("MIN", Any, 2, Float(|a, b, _| if a < b { a } else { b })),
        0x05 => ("MAX_DX10", Any, 2, Float(|a, b, _| if a >= b || b.is_nan() { a } else { b })),
        0x06 => ("MIN_DX10", Any, 2, Float(|a, b, _| if a < b || b.is_nan() { a } else { b })),
        0x08 => ("SETE", Any, 2, Float(|a, b, _| f32::from(a == b))),
        0x09 => ("SETGT", Any, 2, Float(|a, b, _| f32::from(a > b))),
        0x0a => ("SETGE", Any, 2, Float(|a, b, _| f32::from(a >= b))),
        0x0b => ("SETNE", Any, 2, Float(|a, b, _| f32::from(a != b))),
        0x0c => ("SETE_DX10", Any, 2, FromFloat(|a, b| all_ones(a == b))),
        0x0d => ("SETGT_DX10", Any, 2, FromFloat(|a, b| all_ones(a > b))),
        0x0e => ("SETGE_DX10", Any, 2, FromFloat(|a, b| all_ones(a >= b))),
        0x0f => ("SETNE_DX10", Any, 2, FromFloat(|a, b| all_ones(a != b))),
        0x10 => ("FRACT", Any, 1, Float(|a, _, _| a - a.floor())),
        0x11 => ("TRUNC", Any, 1, Float(|a, _, _| a.trunc())),
        0x12 => ("CEIL", Any, 1, Float(|a, _, _| a.ceil())),
        0x13 => ("RNDNE", Any, 1, Float(|a, _, _| a.round_ties_even())),
        0x14 => ("FLOOR", Any, 1, Float(|a, _, _| a.floor())),
        0x15 => ("ASHR_INT", Any, 2, Integer(|a, b, _| (a as i32).wrapping_shr(b) as u32)),
        0x16 => ("LSHR_INT", Any, 2, Integer(|a, b, _| a.wrapping_shr(b))),
        0x17 => ("LSHL_INT", Any, 2, Integer(|a, b, _| a.wrapping_shl(b))),
        0x19 => ("MOV", Any, 1, Copy(|a, _, _| a)),
        0x1a => ("NOP", Any, 0, Integer(|_, _, _| 0)),
        0x1e => ("PRED_SETGT_UINT", Any, 2, Predicate(|a, b| a > b)),
        0x1f => ("PRED_SETGE_UINT", Any, 2, Predicate(|a, b| a >= b)),
        0x20 => ("PRED_SETE", Any, 2, Predicate(|a, b| float(a) == float(b))),
        0x21 => ("PRED_SETGT", Any, 2, Predicate(|a, b| float(a) > float(b))),
        0x22 => ("PRED_SETGE", Any, 2, Predicate(|a, b| float(a) >= float(b))),
        0x23 => ("PRED_SETNE", Any, 2, Predicate(|a, b| float(a) != float(b))),
        0x2c => ("KILLE", Any, 2, Kill(|a, b| float(a) == float(b))),
        0x2d => ("KILLGT", Any, 2, Kill(|a, b| float(a) > float(b))),
        0x2e => ("KILLGE", Any, 2, Kill(|a, b| float(a) >= float(b))),
        0x2f => ("KILLNE", Any, 2, Kill(|a, b| float(a) != float(b))),
        0x30 => ("AND_INT", Any, 2, Integer(|a, b, _| a & b)),
        0x31 => ("OR_INT", Any, 2, Integer(|a, b, _| a | b)),
        0x32 => ("XOR_INT", Any, 2, Integer(|a, b, _| a ^ b)),
        0x33 => ("NOT_INT", Any, 1, Integer(|a, _, _| !a)),
        0x34 => ("ADD_INT", Any, 2, Integer(|a, b, _| a.wrapping_add(b))),
        0x35 => ("SUB_INT", Any, 2, Integer(|a, b, _| a.wrapping_sub(b))),
        0x36 => ("MAX_INT", Any, 2, Integer(|a, b, _| (a as i32).max(b as i32) as u32)),
        0x37 => ("MIN_INT", Any, 2, Integer(|a, b, _| (a as i32).min(b as i32) as u32)),
        0x38 => ("MAX_UINT", Any, 2, Integer(|a, b, _| a.max(b))),
        0x39 => ("MIN_UINT", Any, 2, Integer(|a, b, _| a.min(b))),
        0x3a => ("SETE_INT", Any, 2, Integer(|a, b, _| all_ones(a == b))),
        0x3b => ("SETGT_INT", Any, 2, Integer(|a, b, _| all_ones(a as i32 > b as i32))),
        0x3c => ("SETGE_INT", Any, 2, Integer(|a, b, _| all_ones(a as i32 >= b as i32))),
        0x3d => ("SETNE_INT", Any, 2, Integer(|a, b, _| all_ones(a != b))),
        0x3e => ("SETGT_UINT", Any, 2, Integer(|a, b, _| all_ones(a > b))),
        0x3f => ("SETGE_UINT", Any, 2, Integer(|a, b, _| all_ones(a >= b))),
        0x40 => ("KILLGT_UINT", Any, 2, Kill(|a, b| a > b)),
        0x41 => ("KILLGE_UINT", Any, 2, Kill(|a, b| a >= b)),
        0x42 => ("PRED_SETE_INT", Any, 2, Predicate(|a, b| a == b)),
        0x43 => ("PRED_SETGT_INT", Any, 2, Predicate(|a, b| a as i32 > b as i32)),
        0x44 => ("PRED_SETGE_INT", Any, 2, Predicate(|a, b| a as i32 >= b as i32)),
        0x45 => ("PRED_SETNE_INT", Any, 2, Predicate(|a, b| a != b)),
        0x46 => ("KILLE_INT", Any, 2, Kill(|a, b| a == b)),
        0x47 => ("KILLGT_INT", Any, 2, Kill(|a, b| a as i32 > b as i32)),
        0x48 => ("KILLGE_INT", Any, 2, Kill(|a, b| a as i32 >= b as i32)),
        0x49 => ("KILLNE_INT", Any, 2, Kill(|a, b| a != b)),
        // Mesa keeps this out of t, but llc does not.
        0x50 => ("FLT_TO_INT", Any, 1, FromFloat(|a, _| a as i32 as u32)),
        0x51 => ("BFREV_INT", Any, 1, Integer(|a, _, _| a.reverse_bits())),
        0x52 => ("ADDC_UINT", Any, 2, Integer(|a, b, _| a.overflowing_add(b).1.into())),
        0x53 => ("SUBB_UINT", Any, 2, Integer(|a, b, _| (a < b).into())),
        0x54 => ("GROUP_BARRIER", Vector, 0, Meaning::Barrier),
        0x5b if is_cayman => ("MUL_INT24", Vector, 2, Integer(|a, b, _| signed_24(a, b) as u32)),
        0x5c if is_cayman => ("MULHI_INT24", Vector, 2, Integer(|a, b, _| (signed_24(a, b) >> 32) as u32)),
        0x81 => ("EXP_IEEE", transcendental, 1, Float(|a, _, _| precisely(a, f64::exp2))),
        0x82 => ("LOG_CLAMPED", transcendental, 1, Float(|a, _, _| finite(precisely(a, f64::log2)))),
        0x83 => ("LOG_IEEE", transcendental, 1, Float(|a, _, _| precisely(a, f64::log2))),
        0x84 => ("RECIP_CLAMPED", transcendental, 1, Float(|a, _, _| finite(a.recip()))),
        0x85 => ("RECIP_FF", transcendental, 1, Float(|a, _, _| zero_if_infinite(a.recip()))),
        0x86 => ("RECIP_IEEE", transcendental, 1, Float(|a, _, _| a.recip())),
        0x87 => ("RECIPSQRT_CLAMPED", transcendental, 1, Float(|a, _, _| finite(reciprocal_root(a)))),
        0x88 => ("RECIPSQRT_FF", transcendental, 1, Float(|a, _, _| zero_if_infinite(reciprocal_root(a)))),
        0x89 => ("RECIPSQRT_IEEE", transcendental, 1, Float(|a, _, _| reciprocal_root(a))),
        0x8a => ("SQRT_IEEE", transcendental, 1, Float(|a, _, _| a.sqrt())),
        0x8d if chip.is_r600() => ("SIN", T, 1, Float(|a, _, _| within_half_turn(a, f64::sin))),
        0x8e if chip.is_r600() => ("COS", T, 1, Float(|a, _, _| within_half_turn(a, f64::cos))),
        0x8d => ("SIN", transcendental, 1, Float(|a, _, _| precisely(a, |turns| (turns * TAU).sin()))),
        0x8e => ("COS", transcendental, 1, Float(|a, _, _| precisely(a, |turns| (turns * TAU).cos()))),
        0x8f => ("MULLO_INT", multiply, 2, Integer(|a, b, _| a.wrapping_mul(b))),
        0x90 => ("MULHI_INT", multiply, 2, Integer(|a, b, _| ((a as i32 as i64 * b as i32 as i64) >> 32) as u32)),
        0x91 => ("MULLO_UINT", multiply, 2, Integer(|a, b, _| a.wrapping_mul(b))),
        0x92 => ("MULHI_UINT", multiply, 2, Integer(|a, b, _| ((u64::from(a) * u64::from(b)) >> 32) as u32)),
        0x94 if !is_cayman => {
            ("RECIP_UINT", T, 1, Integer(|a, _, _| if a < 2 { u32::MAX } else { ((1 << 32) / u64::from(a)) as u32 }))
        }
        0x9a => ("FLT_TO_UINT", convert, 1, FromFloat(|a, _| a as u32)),
        0x9b => ("INT_TO_FLT", convert, 1, ToFloat(|a| a as i32 as f32)),
        0x9c => ("UINT_TO_FLT", convert, 1, ToFloat(|a| a as f32)),
        0xa0 => ("BFM_INT", Vector, 2, Integer(|a, b, _| (1u32.wrapping_shl(a) - 1).wrapping_shl(b))),
        0xa2 => ("FLT32_TO_FLT16", Vector, 1, FromFloat(|a, _| Element::F16.round(a.into()) as u32)),
        0xa3 => ("FLT16_TO_FLT32", Vector, 1, ToFloat(|a| Element::F16.float((a & 0xffff).into()) as f32)),
        0xa4 => ("UBYTE0_FLT", Vector, 1, ToFloat(|a| a.to_le_bytes()[0].into())),
        0xa5 => ("UBYTE1_FLT", Vector, 1, ToFloat(|a| a.to_le_bytes()[1].into())),
        0xa6 => ("UBYTE2_FLT", Vector, 1, ToFloat(|a| a.to_le_bytes()[2].into())),
        0xa7 => ("UBYTE3_FLT", Vector, 1, ToFloat(|a| a.to_le_bytes()[3].into())),
        0xaa => ("BCNT_INT", Vector, 1, Integer(|a, _, _| a.count_ones())),
        0xab => ("FFBH_UINT", Vector, 1, Integer(|a, _, _| found(a.leading_zeros()))),
        0xac => ("FFBL_INT", Vector, 1, Integer(|a, _, _| found(a.trailing_zeros()))),
        0xad => ("FFBH_INT", Vector, 1, Integer(|a, _, _| found(a.leading_zeros().max(a.leading_ones())))),
        0xb0 => ("FLT_TO_INT_RPI", Vector, 1, FromFloat(|a, _| (f64::from(a) + 0.5).floor() as i32 as u32)),
        0xb1 => ("FLT_TO_INT_FLOOR", Vector, 1, FromFloat(|a, _| a.floor() as i32 as u32)),
        0xb2 => ("MULHI_UINT24", Vector, 2, Integer(|a, b, _| (unsigned_24(a, b) >> 32) as u32)),
        0xb5 => ("MUL_UINT24", Vector, 2, Integer(|a, b, _| unsigned_24(a, b) as u32)),
        0xbe => ("DOT4", Joint, 2, Meaning::Dot(legacy_product)),
        0xbf => ("DOT4_IEEE", Joint, 2, Meaning::Dot(|a, b| flush(a * b))),
        0xc0 => ("CUBE", Joint, 2, Meaning::Cube),
        0xcc => ("MOVA_INT", Vector, 1, Meaning::SetIndex),
        _ => return None,
    };
    Some(Operation { name, slots, arity, meaning })
}

/// An operation in the OP3 form, if the chip has it.
pub fn three_source(code: u32, chip: Chip) -> Option<Operation> {
    use Meaning::{Copy, Float, Integer};
    use Slots::{Any, Vector};
    let evergreen_code = match code {
        _ if !chip.is_early() => code,
        0x10..=0x14 => code + 4,
        0x18..=0x1a => code + 1,
        0x1c..=0x1e => code,
        _ => return None,
    };
    let (name, slots, meaning) = match evergreen_code {
        0x04 => ("BFE_UINT", Vector, Integer(|a, b, c| extract(a.into(), b, c, false))),
        0x05 => ("BFE_INT", Vector, Integer(|a, b, c| extract((a as i32).into(), b, c, true))),
        0x06 => ("BFI_INT", Vector, Integer(|a, b, c| a & b | !a & c)),
        0x07 if chip.has_fma => ("FMA", Vector, Float(f32::mul_add)),
        0x08 if chip.is_cayman() => ("MULADD_INT24", Vector, Integer(|a, b, c| c.wrapping_add(signed_24(a, b) as u32))),
        0x0c => ("BIT_ALIGN_INT", Vector, Integer(align)),
        0x0d => ("BYTE_ALIGN_INT", Vector, Integer(|a, b, c| align(a, b, 8 * (c & 3)))),
        0x10 => ("MULADD_UINT24", Vector, Integer(|a, b, c| c.wrapping_add(unsigned_24(a, b) as u32))),
        0x14 => ("MULADD", Any, Float(|a, b, c| legacy_product(a, b) + c)),
        0x15 => ("MULADD_M2", Any, Float(|a, b, c| (legacy_product(a, b) + c) * 2.0)),
        0x16 => ("MULADD_M4", Any, Float(|a, b, c| (legacy_product(a, b) + c) * 4.0)),
        0x17 => ("MULADD_D2", Any, Float(|a, b, c| (legacy_product(a, b) + c) * 0.5)),
        0x18 => ("MULADD_IEEE", Any, Float(|a, b, c| flush(a * b) + c)),
        0x19 => ("CNDE", Any, Copy(|a, b, c| if float(a) == 0.0 { b } else { c })),
        0x1a => ("CNDGT", Any, Copy(|a, b, c| if float(a) > 0.0 { b } else { c })),
        0x1b => ("CNDGE", Any, Copy(|a, b, c| if float(a) >= 0.0 { b } else { c })),
        0x1c => ("CNDE_INT", Any, Copy(|a, b, c| if a == 0 { b } else { c })),
        0x1d => ("CNDGT_INT", Any, Copy(|a, b, c| if a as i32 > 0 { b } else { c })),
        0x1e => ("CNDGE_INT", Any, Copy(|a, b, c| if a as i32 >= 0 { b } else { c })),
        _ => return None,
    };
    Some(Operation { name, slots, arity: 3, meaning })
}
