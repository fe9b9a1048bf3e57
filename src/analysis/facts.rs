//! What is known of one scalar's bits: which are fixed, and its range read as unsigned and as signed.

use crate::ir::{ValueRange, mask, sign_extend};

/// A set of bit patterns that holds the value. The three descriptions are kept as tight as each other allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts {
    pub width: u32,
    pub zeros: u128,
    pub ones: u128,
    /// Both ends included.
    pub unsigned: (u128, u128),
    pub signed: (i128, i128),
}

impl Facts {
    pub fn unknown(width: u32) -> Self {
        let signed = (i128::MIN >> (128 - width), i128::MAX >> (128 - width));
        Self { width, zeros: 0, ones: 0, unsigned: (0, mask(width)), signed }
    }

    pub fn constant(width: u32, bits: u128) -> Self {
        let signed = sign_extend(bits, width);
        Self { width, zeros: !bits & mask(width), ones: bits, unsigned: (bits, bits), signed: (signed, signed) }
    }

    pub fn aligned(width: u32, alignment: u64) -> Self {
        Self::unknown(width).with_bits(u128::from(alignment - 1), 0)
    }

    pub fn as_constant(&self) -> Option<u128> {
        (self.unsigned.0 == self.unsigned.1).then_some(self.unsigned.0)
    }

    pub fn is_non_negative(&self) -> bool {
        self.signed.0 >= 0
    }

    pub fn trailing_zeros(&self) -> u32 {
        self.zeros.trailing_ones()
    }

    pub fn with_bits(self, zeros: u128, ones: u128) -> Self {
        let all = mask(self.width);
        self.narrowed(Self { zeros: self.zeros | zeros & all, ones: self.ones | ones & all, ..self })
    }

    pub fn with_unsigned(self, low: u128, high: u128) -> Self {
        self.narrowed(Self { unsigned: (self.unsigned.0.max(low), self.unsigned.1.min(high)), ..self })
    }

    pub fn with_signed(self, low: i128, high: i128) -> Self {
        self.narrowed(Self { signed: (self.signed.0.max(low), self.signed.1.min(high)), ..self })
    }

    pub fn with_range(self, range: ValueRange) -> Self {
        let last = range.end.wrapping_sub(1) & mask(self.width);
        let signed = (sign_extend(range.start, self.width), sign_extend(last, self.width));
        if range.start <= last { self.with_unsigned(range.start, last) } else { self.with_signed(signed.0, signed.1) }
    }

    /// What holds when both do.
    pub fn intersect(self, other: &Self) -> Self {
        self.narrowed(Self {
            width: self.width,
            zeros: self.zeros | other.zeros,
            ones: self.ones | other.ones,
            unsigned: (self.unsigned.0.max(other.unsigned.0), self.unsigned.1.min(other.unsigned.1)),
            signed: (self.signed.0.max(other.signed.0), self.signed.1.min(other.signed.1)),
        })
    }

    /// What holds when either does.
    pub fn union(self, other: &Self) -> Self {
        Self {
            width: self.width,
            zeros: self.zeros & other.zeros,
            ones: self.ones & other.ones,
            unsigned: (self.unsigned.0.min(other.unsigned.0), self.unsigned.1.max(other.unsigned.1)),
            signed: (self.signed.0.min(other.signed.0), self.signed.1.max(other.signed.1)),
        }
    }

    /// Holds `self` and `next`, with each bound that moved pushed to its extreme so that iteration ends soon.
    pub fn widen(self, next: &Self) -> Self {
        let (both, all) = (self.union(next), Self::unknown(self.width));
        if both == self {
            return self;
        }
        let low = if both.signed.0 < self.signed.0 { all.signed.0 } else { both.signed.0 };
        let high = if both.signed.1 > self.signed.1 { all.signed.1 } else { both.signed.1 };
        let low_bits = !u128::MAX.unbounded_shl((both.zeros | both.ones).trailing_ones());
        all.with_signed(low, high).with_bits(both.zeros & low_bits, both.ones & low_bits)
    }

    /// `candidate` made tight, or `self` if it holds no value. Only a value that is always poison has none.
    fn narrowed(self, mut candidate: Self) -> Self {
        if candidate == self {
            return self;
        }
        let (width, all) = (self.width, mask(self.width));
        let sign = 1 << (width - 1);
        let Self { zeros, ones, unsigned, signed, .. } = &mut candidate;
        let possible = all & !*zeros;
        *unsigned = (unsigned.0.max(*ones), unsigned.1.min(possible));
        signed.0 = signed.0.max(sign_extend(*ones | possible & sign, width));
        signed.1 = signed.1.min(sign_extend(possible & !sign | *ones & sign, width));
        if (signed.0 < 0) == (signed.1 < 0) {
            *unsigned = (unsigned.0.max(signed.0 as u128 & all), unsigned.1.min(signed.1 as u128 & all));
        }
        if unsigned.0 & sign == unsigned.1 & sign {
            *signed = (signed.0.max(sign_extend(unsigned.0, width)), signed.1.min(sign_extend(unsigned.1, width)));
        }
        let shared_prefix = all & !u128::MAX.unbounded_shr((unsigned.0 ^ unsigned.1).leading_zeros());
        *zeros |= shared_prefix & !unsigned.0;
        *ones |= shared_prefix & unsigned.0;
        if *zeros & *ones != 0 || unsigned.0 > unsigned.1 || signed.0 > signed.1 { self } else { candidate }
    }
}
