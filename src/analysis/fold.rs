//! Evaluates the total operators of the rule language on constants.
//!
//! An oversized shift shifts every bit out. Division by zero follows SMT-LIB. A conversion to an integer saturates and
//! takes NaN to zero. A NaN that arithmetic makes has no fixed bits, so it is never folded.

use std::cmp::Ordering;

use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single};
use rustc_apfloat::{Float, FloatConvert, Round};

use crate::ir::{FloatPredicate, Operator, Scalar, Shape, mask, sign_extend};

/// Calls a generic function with the `apfloat` type of a scalar.
macro_rules! for_float {
    ($ty:expr, $function:ident($($argument:expr),*)) => {
        match $ty {
            Scalar::Half => $function::<Half>($($argument),*),
            Scalar::BFloat => $function::<BFloat>($($argument),*),
            Scalar::Float => $function::<Single>($($argument),*),
            Scalar::Double => $function::<Double>($($argument),*),
            Scalar::Int(_) | Scalar::Pointer(_) => None,
        }
    };
}

/// The result's bits, where they are fixed. `source` is the type of the last operand.
pub fn fold(operator: Operator, result: Scalar, source: Scalar, operands: &[u128]) -> Option<u128> {
    use Operator::*;
    let first = *operands.first()?;
    let signed = sign_extend(first, source.bits());
    let bits = match operator {
        Select => operands[if first == 1 { 1 } else { 2 }],
        Freeze | Truncate | ZeroExtend | Bitcast | Low => first,
        SignExtend => signed as u128,
        High => first >> result.bits(),
        Pair => first | operands[1] << source.bits(),
        FloatTruncate | FloatExtend => for_float!(result, narrow(for_float!(source, widen(first))?))?,
        UnsignedToFloat => for_float!(result, from_integer(first, false))?,
        SignedToFloat => for_float!(result, from_integer(signed.unsigned_abs(), signed < 0))?,
        _ if source.is_float() => for_float!(source, fold_float(operator, result, operands))?,
        _ if matches!(operator.shape(), Shape::Integer(_) | Shape::Compare) => {
            fold_integer(operator, source.bits(), operands)?
        }
        _ => return None,
    };
    Some(bits & mask(result.bits()))
}

/// The bits of the float nearest to a decimal or hexadecimal literal.
pub fn parse_float(ty: Scalar, text: &str) -> Option<u128> {
    fn parse<Format: Float>(text: &str) -> Option<u128> {
        Some(Format::from_str_r(text, Round::NearestTiesToEven).ok()?.value.to_bits())
    }
    for_float!(ty, parse(text))
}

/// The nearest signed integer of a width.
fn saturate(value: i128, width: u32) -> u128 {
    value.clamp(i128::MIN >> (128 - width), i128::MAX >> (128 - width)) as u128
}

fn fold_integer(operator: Operator, width: u32, operands: &[u128]) -> Option<u128> {
    use Operator::*;
    let (left, right) = (operands[0], operands.get(1).copied().unwrap_or(0));
    let (signed_left, signed_right) = (sign_extend(left, width), sign_extend(right, width));
    let in_range = right < u128::from(width);
    Some(match operator {
        Add => left.wrapping_add(right),
        Subtract => left.wrapping_sub(right),
        Multiply => left.wrapping_mul(right),
        DivideUnsigned => left.checked_div(right).unwrap_or(u128::MAX),
        RemainderUnsigned => left.checked_rem(right).unwrap_or(left),
        DivideSigned if right == 0 => (if signed_left < 0 { 1 } else { -1_i128 }) as u128,
        DivideSigned => signed_left.wrapping_div(signed_right) as u128,
        RemainderSigned if right == 0 => left,
        RemainderSigned => signed_left.wrapping_rem(signed_right) as u128,
        And => left & right,
        Or => left | right,
        Xor => left ^ right,
        ShiftLeft if in_range => left << right,
        ShiftRightUnsigned if in_range => left >> right,
        ShiftLeft | ShiftRightUnsigned => 0,
        ShiftRightSigned => (signed_left >> right.min(127)) as u128,
        MinimumUnsigned => left.min(right),
        MaximumUnsigned => left.max(right),
        MinimumSigned => signed_left.min(signed_right) as u128,
        MaximumSigned => signed_left.max(signed_right) as u128,
        AddSaturatingUnsigned => left.saturating_add(right).min(mask(width)),
        SubtractSaturatingUnsigned => left.saturating_sub(right),
        AddSaturatingSigned => saturate(signed_left.saturating_add(signed_right), width),
        SubtractSaturatingSigned => saturate(signed_left.saturating_sub(signed_right), width),
        MultiplyHighUnsigned if width <= 64 => (left * right) >> width,
        MultiplyHighSigned if width <= 64 => ((signed_left * signed_right) >> width) as u128,
        FunnelLeft | FunnelRight => match ((operands[2] % u128::from(width)) as u32, operator) {
            (0, FunnelLeft) => left,
            (0, _) => right,
            (amount, FunnelLeft) => left << amount | right >> (width - amount),
            (amount, _) => left << (width - amount) | right >> amount,
        },
        Absolute => signed_left.unsigned_abs(),
        LeadingZeros => (left.leading_zeros() - (128 - width)).into(),
        TrailingZeros => left.trailing_zeros().min(width).into(),
        PopulationCount => left.count_ones().into(),
        ByteSwap => left.swap_bytes() >> (128 - width),
        BitReverse => left.reverse_bits() >> (128 - width),
        Equal => (left == right).into(),
        NotEqual => (left != right).into(),
        LessUnsigned => (left < right).into(),
        LessOrEqualUnsigned => (left <= right).into(),
        LessSigned => (signed_left < signed_right).into(),
        LessOrEqualSigned => (signed_left <= signed_right).into(),
        _ => return None,
    })
}

fn fold_float<Format: Float>(operator: Operator, result: Scalar, operands: &[u128]) -> Option<u128> {
    use Operator::*;
    let operand = |index: usize| Format::from_bits(operands[index]);
    let (left, sign) = (operand(0), 1 << (Format::BITS - 1));
    let integral = |round| left.round_to_integral(round).value;
    let value = match operator {
        FloatNegate => return Some(operands[0] ^ sign),
        FloatAbsolute => return Some(operands[0] & !sign),
        CopySign => return Some(operands[0] & !sign | operands[1] & sign),
        FloatCompare(FloatPredicate(accepted)) => {
            let outcome = match left.partial_cmp(&operand(1)) {
                Some(Ordering::Equal) => FloatPredicate::EQUAL,
                Some(Ordering::Greater) => FloatPredicate::GREATER,
                Some(Ordering::Less) => FloatPredicate::LESS,
                None => FloatPredicate::UNORDERED,
            };
            return Some((accepted & outcome != 0).into());
        }
        FloatToUnsigned => return Some(left.to_u128(result.bits() as usize).value),
        // Clamped here, since `apfloat` cannot convert to a signed integer of one bit.
        FloatToSigned => return Some(saturate(left.to_i128(128).value, result.bits())),
        FloatAdd => (left + operand(1)).value,
        FloatSubtract => (left - operand(1)).value,
        FloatMultiply => (left * operand(1)).value,
        FloatDivide => (left / operand(1)).value,
        FusedMultiplyAdd => left.mul_add(operand(1), operand(2)).value,
        MinimumNumber | MaximumNumber if left.is_nan() => operand(1),
        MinimumNumber | MaximumNumber if operand(1).is_nan() => left,
        Minimum | MinimumNumber => left.minimum(operand(1)),
        Maximum | MaximumNumber => left.maximum(operand(1)),
        Floor => integral(Round::TowardNegative),
        Ceiling => integral(Round::TowardPositive),
        RoundTowardZero => integral(Round::TowardZero),
        RoundEven => integral(Round::NearestTiesToEven),
        RoundAway => integral(Round::NearestTiesToAway),
        Canonicalize => left,
        _ => return None,
    };
    (!value.is_nan()).then(|| value.to_bits())
}

/// Exact, since every format fits in the widest.
fn widen<Format: FloatConvert<Quad>>(bits: u128) -> Option<Quad> {
    let value = Format::from_bits(bits);
    (!value.is_nan()).then(|| value.convert(&mut false).value)
}

fn narrow<Format: Float>(value: Quad) -> Option<u128>
where
    Quad: FloatConvert<Format>,
{
    Some(value.convert(&mut false).value.to_bits())
}

fn from_integer<Format: Float>(magnitude: u128, negative: bool) -> Option<u128> {
    let value = Format::from_u128(magnitude).value;
    Some(if negative { -value } else { value }.to_bits())
}
