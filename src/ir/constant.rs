//! Constants. Each takes its type from where it stands.

use std::sync::Arc;

use super::Symbol;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Constant {
    /// A scalar's bits, zero above its width. A null pointer and a scalar zero are always written so.
    Bits(u128),
    /// A vector, an array or a struct of zeros.
    Zero,
    Undefined,
    Poison,
    /// One constant for each lane, element or field.
    Aggregate(Arc<[Constant]>),
    /// An array of `i8`.
    Bytes(Arc<[u8]>),
    /// A symbol's address plus a byte offset. Its type may be a pointer into another address space than the symbol's,
    /// which means a cast, or an integer.
    Address(Symbol, i64),
}

impl Constant {
    /// The bits of a scalar, or of a vector whose lanes are all alike.
    pub fn uniform_bits(&self) -> Option<u128> {
        match self {
            Self::Bits(bits) => Some(*bits),
            Self::Zero => Some(0),
            Self::Aggregate(lanes) if lanes.iter().all(|lane| *lane == lanes[0]) => lanes.first()?.uniform_bits(),
            _ => None,
        }
    }
}

/// Ones in the low `bits` bits, for 1 to 128.
pub fn mask(bits: u32) -> u128 {
    u128::MAX >> (128 - bits)
}

/// The low `bits` bits of `value` as a signed number.
pub fn sign_extend(value: u128, bits: u32) -> i128 {
    ((value << (128 - bits)) as i128) >> (128 - bits)
}
