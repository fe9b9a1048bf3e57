//! Float operators, correctly rounded to the nearest.
//!
//! Every format widens exactly to `f64`. A sum, product, quotient or root computed there and then narrowed is rounded
//! as if only once, since `f64` has more than twice the narrower formats' precision. `fma` lacks that property.

use rustc_apfloat::ieee::{BFloat, Double, Half};
use rustc_apfloat::{Float, FloatConvert, Round};

use crate::ir::{Flags, FloatPredicate, Operator, Scalar, mask, sign_extend};

/// Evaluates `$body` with `$format` naming the software float of a scalar type.
macro_rules! with_format {
    ($ty:expr, $format:ident => $body:expr) => {
        match $ty {
            Scalar::Half => {
                type $format = rustc_apfloat::ieee::Half;
                $body
            }
            Scalar::BFloat => {
                type $format = rustc_apfloat::ieee::BFloat;
                $body
            }
            Scalar::Float => {
                type $format = rustc_apfloat::ieee::Single;
                $body
            }
            _ => {
                type $format = rustc_apfloat::ieee::Double;
                $body
            }
        }
    };
}
pub(super) use with_format;

#[inline]
pub fn widen(bits: u128, ty: Scalar) -> f64 {
    let double = |double: Double| f64::from_bits(double.to_bits() as u64);
    match ty {
        Scalar::Float => f32::from_bits(bits as u32).into(),
        Scalar::Half => double(Half::from_bits(bits).convert(&mut false).value),
        Scalar::BFloat => double(BFloat::from_bits(bits).convert(&mut false).value),
        _ => f64::from_bits(bits as u64),
    }
}

/// The nearest value of a type. Every NaN becomes the same one, whatever the host's arithmetic made of it.
#[inline]
pub fn narrow(number: f64, ty: Scalar) -> u128 {
    match ty {
        Scalar::Float if !number.is_nan() => (number as f32).to_bits().into(),
        Scalar::Double if !number.is_nan() => number.to_bits().into(),
        _ => narrow_rounding(number, ty, Round::NearestTiesToEven),
    }
}

pub fn narrow_rounding(number: f64, ty: Scalar, round: Round) -> u128 {
    let double = Double::from_bits(number.to_bits().into());
    with_format!(ty, Format => {
        if number.is_nan() { Format::NAN } else { double.convert_r(round, &mut false).value }.to_bits()
    })
}

pub fn sign_bit(ty: Scalar) -> u128 {
    1 << (ty.bits() - 1)
}

/// An operator whose operands are floats. Gives the bits, and whether they are poison.
#[inline]
pub fn apply(operator: Operator, operands: [u128; 3], ty: Scalar, result: Scalar) -> (u128, bool) {
    use Operator::*;
    let ([first, second, _], sign) = (operands, sign_bit(ty));
    let (left, right) = (widen(first, ty), widen(second, ty));
    let number = match operator {
        FloatNegate => return (first ^ sign, false),
        FloatAbsolute => return (first & !sign, false),
        CopySign => return (first & !sign | second & sign, false),
        FloatCompare(FloatPredicate(outcomes)) => {
            let outcome = match left.partial_cmp(&right) {
                Some(std::cmp::Ordering::Less) => FloatPredicate::LESS,
                Some(std::cmp::Ordering::Equal) => FloatPredicate::EQUAL,
                Some(std::cmp::Ordering::Greater) => FloatPredicate::GREATER,
                None => FloatPredicate::UNORDERED,
            };
            return ((outcomes & outcome != 0).into(), false);
        }
        FloatToSigned | FloatToUnsigned => return to_integer(left, result.bits(), operator == FloatToSigned),
        FloatToSignedSaturating | FloatToUnsignedSaturating => {
            return (to_integer(left, result.bits(), operator == FloatToSignedSaturating).0, false);
        }
        FloatAdd => left + right,
        FloatSubtract => left - right,
        FloatMultiply => left * right,
        FloatDivide => left / right,
        FloatRemainder => left % right,
        FusedMultiplyAdd | MultiplyAdd => fuse(operands, ty),
        SquareRoot => left.sqrt(),
        MinimumNumber | MaximumNumber => extremum(left, right, operator == MaximumNumber, false),
        Minimum | Maximum => extremum(left, right, operator == Maximum, true),
        Floor => left.floor(),
        Ceiling => left.ceil(),
        RoundTowardZero => left.trunc(),
        RoundEven => left.round_ties_even(),
        RoundAway => left.round(),
        Exp2 => left.exp2(),
        Log2 => left.log2(),
        Sine => left.sin(),
        Cosine => left.cos(),
        // `fpext`, `fptrunc` and `canonicalize`.
        _ => left,
    };
    (narrow(number, result), false)
}

fn fuse(operands: [u128; 3], ty: Scalar) -> f64 {
    let [left, right, addend] = operands.map(|bits| widen(bits, ty));
    match ty {
        Scalar::Double => left.mul_add(right, addend),
        Scalar::Float => (left as f32).mul_add(right as f32, addend as f32).into(),
        _ => with_format!(ty, Format => {
            let [left, right, addend] = operands.map(Format::from_bits);
            widen(left.mul_add(right, addend).value.to_bits(), ty)
        }),
    }
}

/// The lesser or the greater, with -0 below +0.
pub fn extremum(left: f64, right: f64, is_maximum: bool, spreads_nan: bool) -> f64 {
    match (left.is_nan(), right.is_nan()) {
        (false, false) if left.total_cmp(&right).is_gt() == is_maximum => left,
        (false, false) => right,
        _ if spreads_nan => f64::NAN,
        (true, _) => right,
        (false, _) => left,
    }
}

/// Truncates and saturates, with zero for a NaN. Also tells whether the number was out of range.
pub fn to_integer(number: f64, width: u32, signed: bool) -> (u128, bool) {
    let (whole, span) = (number.trunc(), (1u128 << (width - 1)) as f64);
    if signed {
        let greatest = (mask(width) >> 1) as i128;
        ((whole as i128).clamp(-greatest - 1, greatest) as u128 & mask(width), !(-span..span).contains(&whole))
    } else {
        ((whole as u128).min(mask(width)), !(0.0..2.0 * span).contains(&whole))
    }
}

/// `sitofp` and `uitofp`.
pub fn from_integer(operator: Operator, flags: Flags, bits: u128, ty: Scalar, result: Scalar) -> (u128, bool) {
    let rounded = round_integer(bits, ty, operator == Operator::SignedToFloat, result, Round::NearestTiesToEven);
    (rounded, flags.contains(Flags::NON_NEGATIVE) && sign_extend(bits, ty.bits()) < 0)
}

pub fn round_integer(bits: u128, ty: Scalar, signed: bool, result: Scalar, round: Round) -> u128 {
    with_format!(result, Format => {
        if signed { Format::from_i128_r(sign_extend(bits, ty.bits()), round) } else { Format::from_u128_r(bits, round) }
            .value
            .to_bits()
    })
}

/// The one bit of `llvm.is.fpclass`'s mask that a float belongs to.
pub fn class(bits: u128, ty: Scalar) -> u16 {
    with_format!(ty, Format => {
        let float = Format::from_bits(bits);
        // The classes of each sign run outwards from its zero, which is bit 5 or 6.
        let distance = [float.is_zero(), float.is_denormal(), float.is_finite(), true].iter().position(|&is| is);
        match distance.unwrap_or(0) {
            _ if float.is_signaling() => 1,
            _ if float.is_nan() => 2,
            distance if float.is_negative() => 1 << (5 - distance),
            distance => 1 << (6 + distance),
        }
    })
}

/// Whether a value is a float that `nnan` or `ninf` rules out.
pub fn breaks_flags(bits: u128, ty: Scalar, flags: Flags) -> bool {
    ty.is_float() && {
        let number = widen(bits, ty);
        flags.contains(Flags::NO_NAN) && number.is_nan() || flags.contains(Flags::NO_INFINITY) && number.is_infinite()
    }
}
