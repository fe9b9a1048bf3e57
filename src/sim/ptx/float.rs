//! IEEE arithmetic on bits, in each format and rounding mode. The host does what it does exactly.

use std::cmp::Ordering;

use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single};
use rustc_apfloat::{Float, FloatConvert, Round};

use super::types::ones;

pub const NEAREST: Round = Round::NearestTiesToEven;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Half,
    BFloat,
    Single,
    Double,
}

/// Evaluates an expression in which `$soft` is the software type of a format, and gives the result's bits.
macro_rules! in_software {
    ($format:expr, $soft:ident => $result:expr) => {
        match $format {
            Format::Half => in_software!(@Half, $soft, $result),
            Format::BFloat => in_software!(@BFloat, $soft, $result),
            Format::Single => in_software!(@Single, $soft, $result),
            Format::Double => in_software!(@Double, $soft, $result),
        }
    };
    (@$chosen:ident, $soft:ident, $result:expr) => {{
        type $soft = $chosen;
        $soft::to_bits($result.value) as u64
    }};
}

fn soft<Soft: Float>(bits: u64) -> Soft {
    Soft::from_bits(bits.into())
}

fn single(bits: u64) -> f32 {
    f32::from_bits(bits as u32)
}

macro_rules! binary {
    ($($name:ident $operator:tt $software:ident;)*) => {$(
        #[inline]
        pub fn $name(self, left: u64, right: u64, round: Round) -> u64 {
            match (self, round) {
                (Self::Single, NEAREST) => (single(left) $operator single(right)).to_bits().into(),
                (Self::Double, NEAREST) => (f64::from_bits(left) $operator f64::from_bits(right)).to_bits(),
                _ => in_software!(self, Soft => soft::<Soft>(left).$software(soft(right), round)),
            }
        }
    )*};
}

impl Format {
    binary! {
        sum + add_r;
        difference - sub_r;
        product * mul_r;
        quotient / div_r;
    }

    #[inline]
    pub fn fused(self, [left, right, addend]: [u64; 3], round: Round) -> u64 {
        match (self, round) {
            (Self::Single, NEAREST) => single(left).mul_add(single(right), single(addend)).to_bits().into(),
            (Self::Double, NEAREST) => {
                f64::from_bits(left).mul_add(f64::from_bits(right), f64::from_bits(addend)).to_bits()
            }
            _ => in_software!(self, Soft => soft::<Soft>(left).mul_add_r(soft(right), soft(addend), round)),
        }
    }

    /// Takes the nearest root, and steps to its neighbour if squaring shows that it lies on the wrong side.
    pub fn square_root(self, bits: u64, round: Round) -> u64 {
        let nearest = self.round(self.value(bits).sqrt(), NEAREST);
        if round == NEAREST {
            return nearest;
        }
        let exact = |bits| -> Quad { soft::<Double>(self.value(bits).to_bits()).convert(&mut false).value };
        match ((exact(nearest) * exact(nearest)).value.partial_cmp(&exact(bits)), round) {
            (Some(Ordering::Less), Round::TowardPositive) => nearest + 1,
            (Some(Ordering::Greater), Round::TowardNegative | Round::TowardZero) => nearest - 1,
            _ => nearest,
        }
    }

    /// Exact, since a double holds every format's values.
    #[inline]
    pub fn value(self, bits: u64) -> f64 {
        match self {
            Self::Half => {
                let wide: Double = soft::<Half>(bits & 0xffff).convert(&mut false).value;
                f64::from_bits(wide.to_bits() as u64)
            }
            Self::BFloat => single(bits << 16).into(),
            Self::Single => single(bits).into(),
            Self::Double => f64::from_bits(bits),
        }
    }

    pub fn round(self, value: f64, round: Round) -> u64 {
        match (self, round) {
            (Self::Single, NEAREST) => (value as f32).to_bits().into(),
            (Self::Double, _) => value.to_bits(),
            _ => in_software!(self, Soft => soft::<Double>(value.to_bits()).convert_r(round, &mut false)),
        }
    }

    pub fn round_integer(self, value: i128, round: Round) -> u64 {
        match (self, round) {
            (Self::Single, NEAREST) => (value as f32).to_bits().into(),
            (Self::Double, NEAREST) => (value as f64).to_bits(),
            _ => in_software!(self, Soft => Soft::from_i128_r(value, round)),
        }
    }

    #[inline]
    pub fn sign(self) -> u64 {
        match self {
            Self::Half | Self::BFloat => 1 << 15,
            Self::Single => 1 << 31,
            Self::Double => 1 << 63,
        }
    }

    #[inline]
    fn fraction_bits(self) -> u32 {
        match self {
            Self::Half => 10,
            Self::BFloat => 7,
            Self::Single => 23,
            Self::Double => 52,
        }
    }

    #[inline]
    pub fn magnitude(self, bits: u64) -> u64 {
        bits & (self.sign() - 1)
    }

    #[inline]
    pub fn infinity(self) -> u64 {
        self.magnitude(!ones(self.fraction_bits()))
    }

    #[inline]
    pub fn is_nan(self, bits: u64) -> bool {
        self.magnitude(bits) > self.infinity()
    }

    /// The NaN that NVIDIA's chips give. Only doubles keep an operand's payload.
    #[cold]
    pub fn nan(self, operands: &[u64]) -> u64 {
        match self {
            Self::Double => operands.iter().find(|&&bits| self.is_nan(bits)).map_or(0xfff8 << 48, |nan| nan | 1 << 51),
            _ => self.sign() - 1,
        }
    }

    /// A subnormal number becomes a zero of its sign.
    #[inline]
    pub fn flush(self, bits: u64) -> u64 {
        if bits & self.infinity() == 0 { bits & self.sign() } else { bits }
    }

    /// The lesser or the greater number, with -0 below +0. A NaN loses to a number.
    pub fn extreme(self, left: u64, right: u64, wanted: Ordering) -> u64 {
        let is_left = self.value(left).total_cmp(&self.value(right)) == wanted;
        if self.is_nan(right) || !self.is_nan(left) && is_left { left } else { right }
    }
}

/// What an instruction's modifiers do to its operands and its result.
#[derive(Clone, Copy, Debug)]
pub struct Mode {
    pub format: Format,
    /// `.ftz`.
    pub flushes: bool,
    /// `.sat`: clamps to [0, 1], and NaN to 0.
    pub saturates: bool,
    /// `.relu`: clamps negative results to 0.
    pub rectifies: bool,
}

impl Mode {
    pub fn plain(format: Format) -> Self {
        Self { format, flushes: false, saturates: false, rectifies: false }
    }

    #[inline]
    pub fn operand(self, bits: u64) -> u64 {
        if self.flushes { self.format.flush(bits) } else { bits }
    }

    #[inline]
    pub fn result(self, bits: u64, operands: &[u64]) -> u64 {
        let format = self.format;
        if format.is_nan(bits) {
            if self.saturates { 0 } else { format.nan(operands) }
        } else if (self.saturates || self.rectifies) && bits & format.sign() != 0 {
            0
        } else if self.saturates && format.value(bits) > 1.0 {
            format.round(1.0, NEAREST)
        } else {
            self.operand(bits)
        }
    }
}
