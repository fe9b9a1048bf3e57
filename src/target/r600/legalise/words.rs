//! Moves values into and out of the dwords that the chip's memories are made of.

use crate::ir::{Builder, Operator, Scalar, Value, mask};
use crate::prepare::from_integer;

/// A value's bits, as an `i32`.
pub fn to_word(builder: &mut Builder, value: Value) -> Value {
    match builder.function.scalar(value) {
        Scalar::Pointer(_) => builder.cast(Operator::PointerToInteger, value, Scalar::I32),
        Scalar::Float => builder.cast(Operator::Bitcast, value, Scalar::I32),
        _ => builder.resize(value, Scalar::I32, false),
    }
}

pub fn from_word(builder: &mut Builder, word: Value, ty: Scalar) -> Value {
    if ty.is_int() { builder.resize(word, ty, false) } else { from_integer(builder, word, ty) }
}

/// The number of the dword that holds a byte.
pub fn index(builder: &mut Builder, address: Value) -> Value {
    builder.apply_constant(Operator::ShiftRightUnsigned, address, 2)
}

/// Where in its dword a byte of this alignment starts, in bits.
pub fn position(builder: &mut Builder, address: Value, alignment: u64) -> Value {
    if alignment >= 4 {
        return builder.integer(Scalar::I32, 0);
    }
    let bits = builder.apply_constant(Operator::ShiftLeft, address, 3);
    builder.apply_constant(Operator::And, bits, 24)
}

/// So many bytes of a dword, from a bit, extended.
pub fn extract(builder: &mut Builder, word: Value, position: Value, bytes: u64, signed: bool) -> Value {
    if bytes == 4 {
        return word;
    }
    let spare = i128::from(32 - 8 * bytes);
    if !signed {
        let lowered = builder.apply(Operator::ShiftRightUnsigned, &[word, position]);
        return builder.apply_constant(Operator::And, lowered, mask(8 * bytes as u32) as i128);
    }
    let raised = match builder.function.bits_of(position) {
        Some(position) => builder.apply_constant(Operator::ShiftLeft, word, spare - position as i128),
        None => {
            let lowered = builder.apply(Operator::ShiftRightUnsigned, &[word, position]);
            builder.apply_constant(Operator::ShiftLeft, lowered, spare)
        }
    };
    builder.apply_constant(Operator::ShiftRightSigned, raised, spare)
}

/// The low bytes of each lane, side by side, with zeros above.
pub fn pack(builder: &mut Builder, lanes: &[Value], bytes: u64) -> Value {
    if bytes == 4 {
        return lanes[0];
    }
    let mut packed = None;
    for (position, &lane) in (0..).step_by(8 * bytes as usize).zip(lanes) {
        let is_last = position + 8 * i128::from(bytes) == 32;
        let low =
            if is_last { lane } else { builder.apply_constant(Operator::And, lane, mask(8 * bytes as u32) as i128) };
        packed = Some(packed.map_or(low, |below| {
            let placed = builder.apply_constant(Operator::ShiftLeft, low, position);
            builder.apply(Operator::Or, &[below, placed])
        }));
    }
    packed.expect("an access has a lane")
}

/// A value of so many bytes moved to a bit of its dword, and a mask of the bits that it takes there.
pub fn place(builder: &mut Builder, value: Value, position: Value, bytes: u64) -> [Value; 2] {
    let ones = builder.integer(Scalar::I32, mask(8 * bytes as u32) as i128);
    [value, ones].map(|each| builder.apply(Operator::ShiftLeft, &[each, position]))
}
