//! Cuts values into pieces and joins them again, little end first, in registers and in memory.

use crate::ir::{Access, Builder, DataLayout, Flags, Opcode, Operator, Scalar, Type, Value};

/// The bits of any scalar, as an integer of its width.
pub fn to_integer(builder: &mut Builder, layout: &DataLayout, value: Value) -> Value {
    let ty = builder.function.scalar(value);
    let operator = match ty {
        Scalar::Int(_) => return value,
        Scalar::Pointer(_) => Operator::PointerToInteger,
        _ => Operator::Bitcast,
    };
    builder.cast(operator, value, Scalar::int(layout.bits(ty)))
}

/// The inverse of [`to_integer`].
pub fn from_integer(builder: &mut Builder, value: Value, ty: Scalar) -> Value {
    match ty {
        Scalar::Int(_) => value,
        Scalar::Pointer(_) => builder.cast(Operator::IntegerToPointer, value, ty),
        _ => builder.cast(Operator::Bitcast, value, ty),
    }
}

/// The bits of an integer from `start` up, truncated or extended with zeros to `ty`.
pub fn extract(builder: &mut Builder, value: Value, start: u32, ty: Scalar) -> Value {
    if let Some(bits) = builder.function.bits_of(value) {
        return builder.integer(ty, (bits >> start) as i128);
    }
    let shifted = match start {
        0 => value,
        _ => builder.apply_constant(Operator::ShiftRightUnsigned, value, start.into()),
    };
    builder.resize(shifted, ty, false)
}

/// An integer made of pieces that do not overlap, each with the bit that it starts at.
pub fn join(builder: &mut Builder, pieces: &[(Value, u32)], ty: Scalar) -> Value {
    let mut joined = None;
    for &(piece, start) in pieces {
        let mut piece = builder.resize(piece, ty, false);
        if start != 0 {
            piece = builder.apply_constant(Operator::ShiftLeft, piece, start.into());
        }
        joined = Some(joined.map_or(piece, |low| builder.apply_with(Operator::Or, &[low, piece], Flags::DISJOINT)));
    }
    joined.unwrap_or_else(|| builder.integer(ty, 0))
}

/// The bits of some integers of one width, as `count` integers of another. Bits past the last are zero.
pub fn regroup(builder: &mut Builder, values: &[Value], ty: Scalar, count: usize) -> Vec<Value> {
    let from = values.first().map_or(1, |&first| builder.function.scalar(first).bits() as usize);
    let to = ty.bits() as usize;
    let group = |index: usize| {
        let start = index * to;
        let piece = |source: usize| {
            let (skipped, position) = (start.saturating_sub(source * from), (source * from).saturating_sub(start));
            (extract(builder, values[source], skipped as u32, ty), position as u32)
        };
        let pieces: Vec<_> = (start / from..(start + to).div_ceil(from).min(values.len())).map(piece).collect();
        join(builder, &pieces, ty)
    };
    (0..count).map(group).collect()
}

/// The alignment of an address so many bytes past one of a known alignment.
pub fn alignment_at(alignment: u64, offset: u64) -> u64 {
    1 << (alignment | offset).trailing_zeros()
}

/// The offsets and sizes of the widest aligned pieces, of at most `widest` bytes, that cover `size` bytes.
pub fn aligned_pieces(size: u64, alignment: u64, widest: u64) -> impl Iterator<Item = (u64, u64)> {
    let piece =
        move |offset: u64| (offset < size).then(|| (offset, alignment.min(widest).min(1 << (size - offset).ilog2())));
    std::iter::successors(piece(0), move |&(offset, bytes)| piece(offset + bytes))
}

/// A stretch of memory that is accessed in pieces.
#[derive(Clone, Copy)]
pub struct Memory<'a> {
    pub layout: &'a DataLayout,
    pub address: Value,
    pub access: Access,
}

impl Memory<'_> {
    /// The part from `offset` on, which must lie inside the same object.
    pub fn at(self, builder: &mut Builder, offset: u64) -> Self {
        if offset == 0 {
            return self;
        }
        let bytes = builder.integer(self.layout.as_number(builder.function.scalar(self.address)), offset.into());
        self.advanced(builder, bytes, offset)
    }

    /// The part from `bytes` on, an unsigned multiple of `unit`.
    pub fn advanced(self, builder: &mut Builder, bytes: Value, unit: u64) -> Self {
        let bytes = builder.resize(bytes, self.layout.as_number(builder.function.scalar(self.address)), false);
        let flags = Flags::IN_BOUNDS | Flags::NO_SIGNED_WRAP | Flags::NO_UNSIGNED_WRAP;
        let address = builder.apply_with(Operator::Offset, &[self.address, bytes], flags);
        Self { address, access: Access { alignment: alignment_at(self.access.alignment, unit), ..self.access }, ..self }
    }

    pub fn load(self, builder: &mut Builder, offset: u64, ty: Scalar) -> Value {
        let part = self.at(builder, offset);
        builder.push(Opcode::Load(part.access), &[part.address], ty)
    }

    pub fn store(self, builder: &mut Builder, offset: u64, value: Value) {
        let part = self.at(builder, offset);
        builder.push(Opcode::Store(part.access), &[part.address, value], Type::Void);
    }
}

/// The integer type of so many bytes, up to 16.
pub fn integer_of(bytes: u64) -> Scalar {
    Scalar::int(8 * bytes as u32)
}

/// Where a float keeps its parts.
#[derive(Clone, Copy)]
pub struct FloatFormat {
    /// The integer type of the same width.
    pub integer: Scalar,
    /// The bits of the significand that are stored.
    pub fraction: i128,
    pub bias: i128,
    pub sign: i128,
    pub infinity: i128,
}

impl FloatFormat {
    pub fn of(ty: Scalar) -> Self {
        let fraction = match ty {
            Scalar::BFloat => 7,
            Scalar::Half => 10,
            Scalar::Float => 23,
            _ => 52,
        };
        let sign = 1 << (ty.bits() - 1);
        let infinity = sign - (1 << fraction);
        Self { integer: Scalar::int(ty.bits()), fraction, bias: infinity >> (fraction + 1), sign, infinity }
    }
}
