//! The facts about an operator's result, from those about its operands (abstract interpretation).
//!
//! The operators are the total ones that `fold` evaluates.

use super::{Facts, fold};
use crate::ir::{Flags, Operator, Scalar, Shape, mask};

/// Whether LLVM leaves the operator undefined for some operands.
pub fn is_partial(operator: Operator) -> bool {
    use Operator::*;
    matches!(operator, ShiftLeft | ShiftRightUnsigned | ShiftRightSigned | FloatToUnsigned | FloatToSigned)
        || matches!(operator, DivideUnsigned | DivideSigned | RemainderUnsigned | RemainderSigned)
}

/// Whether LLVM defines the operator for all operands that these facts allow.
pub fn is_defined(operator: Operator, operands: &[&Facts]) -> bool {
    use Operator::*;
    match (operator, operands) {
        (ShiftLeft | ShiftRightUnsigned | ShiftRightSigned, [_, amount]) => amount.unsigned.1 < amount.width.into(),
        (DivideUnsigned | RemainderUnsigned, [_, divisor]) => divisor.unsigned.0 > 0,
        (DivideSigned | RemainderSigned, [dividend, divisor]) => {
            let may_overflow = dividend.signed.0 == Facts::unknown(dividend.width).signed.0;
            divisor.unsigned.0 > 0 && !(may_overflow && divisor.unsigned.1 == mask(divisor.width))
        }
        _ => !is_partial(operator),
    }
}

/// `source` is the type of the last operand. The no-wrap `flags` are taken on trust.
pub fn transfer(operator: Operator, result: Scalar, source: Scalar, operands: &[&Facts], flags: Flags) -> Facts {
    use Operator::*;
    let unknown = Facts::unknown(result.bits());
    if operands.iter().all(|facts| facts.as_constant().is_some()) {
        let constants = [0, 1, 2].map(|index| operands.get(index).map_or(0, |facts| facts.unsigned.0));
        if let Some(bits) = fold(operator, result, source, &constants[..operands.len()]) {
            return Facts::constant(result.bits(), bits);
        }
    }
    match (operator, operands) {
        (Select, [condition, if_true, if_false]) => match condition.as_constant() {
            Some(1) => **if_true,
            Some(_) => **if_false,
            None => if_true.union(if_false),
        },
        (Bitcast, [value]) => **value,
        _ if !result.is_int() || !source.is_int() => unknown,
        (_, [left, right]) if operator.shape() == Shape::Compare => {
            compare(operator, left, right).map_or(unknown, |holds| Facts::constant(1, holds.into()))
        }
        (Pair, [low, high]) => {
            unknown.with_bits(low.zeros | high.zeros << low.width, low.ones | high.ones << low.width)
        }
        (_, [value]) => unary(operator, unknown, value),
        (_, [left, right]) => binary(operator, unknown, left, right, flags),
        _ => unknown,
    }
}

fn compare(operator: Operator, left: &Facts, right: &Facts) -> Option<bool> {
    fn less<Number: Ord>(left: (Number, Number), right: (Number, Number)) -> Option<bool> {
        if left.1 < right.0 { Some(true) } else { (left.0 >= right.1).then_some(false) }
    }
    match operator {
        Operator::LessUnsigned => less(left.unsigned, right.unsigned),
        Operator::LessSigned => less(left.signed, right.signed),
        Operator::LessOrEqualUnsigned => less(right.unsigned, left.unsigned).map(|greater| !greater),
        Operator::LessOrEqualSigned => less(right.signed, left.signed).map(|greater| !greater),
        _ => {
            let apart = |low: &Facts, high: &Facts| {
                low.unsigned.1 < high.unsigned.0 || low.signed.1 < high.signed.0 || low.zeros & high.ones != 0
            };
            (apart(left, right) || apart(right, left)).then_some(operator == Operator::NotEqual)
        }
    }
}

fn unary(operator: Operator, unknown: Facts, value: &Facts) -> Facts {
    let (signed, unsigned) = (value.signed, value.unsigned);
    match operator {
        Operator::ZeroExtend => unknown.with_unsigned(unsigned.0, unsigned.1).with_bits(value.zeros, value.ones),
        Operator::SignExtend => unknown.with_signed(signed.0, signed.1).with_bits(value.zeros, value.ones),
        Operator::Truncate | Operator::Low => {
            bounded(unknown, Some(unsigned), Some(signed), Flags::empty()).with_bits(value.zeros, value.ones)
        }
        Operator::High => unknown.with_bits(value.zeros >> unknown.width, value.ones >> unknown.width),
        Operator::Absolute => unknown.with_unsigned(0, signed.0.unsigned_abs().max(signed.1.unsigned_abs())),
        Operator::LeadingZeros | Operator::TrailingZeros => unknown.with_unsigned(0, value.width.into()),
        Operator::PopulationCount => unknown.with_unsigned(0, (value.width - value.zeros.count_ones()).into()),
        _ => unknown,
    }
}

/// Narrows `facts` to the exact result's ranges, where it cannot wrap or the flags say that it does not.
fn bounded(mut facts: Facts, unsigned: Option<(u128, u128)>, signed: Option<(i128, i128)>, flags: Flags) -> Facts {
    let all = Facts::unknown(facts.width);
    if let Some((low, high)) = unsigned
        && (high <= all.unsigned.1 || flags.contains(Flags::NO_UNSIGNED_WRAP))
    {
        facts = facts.with_unsigned(low, high);
    }
    if let Some((low, high)) = signed
        && (low >= all.signed.0 && high <= all.signed.1 || flags.contains(Flags::NO_SIGNED_WRAP))
    {
        facts = facts.with_signed(low, high);
    }
    facts
}

fn binary(operator: Operator, unknown: Facts, left: &Facts, right: &Facts, flags: Flags) -> Facts {
    use Operator::*;
    let ((left_low, left_high), (right_low, right_high)) = (left.unsigned, right.unsigned);
    let ((left_least, left_most), (right_least, right_most)) = (left.signed, right.signed);
    let width = unknown.width;
    let shift = |amount: u128| amount.min(width.into()) as u32;
    let low_zeros = |count: u32| !u128::MAX.unbounded_shl(count);
    let amount = right.as_constant().filter(|&amount| amount < width.into()).map(shift);
    let either = || left.union(right);
    match operator {
        Add => {
            let unsigned = left_low.checked_add(right_low).zip(left_high.checked_add(right_high));
            let signed = left_least.checked_add(right_least).zip(left_most.checked_add(right_most));
            bounded(sum_bits(left, (right.zeros, right.ones), 0), unsigned, signed, flags)
        }
        Subtract => {
            let unsigned = left_low.checked_sub(right_high).zip(left_high.checked_sub(right_low));
            let signed = left_least.checked_sub(right_most).zip(left_most.checked_sub(right_least));
            bounded(sum_bits(left, (right.ones, right.zeros), 1), unsigned, signed, flags)
        }
        Multiply => {
            let unsigned = left_low.checked_mul(right_low).zip(left_high.checked_mul(right_high));
            let corners = [left_least, left_most].map(|one| [right_least, right_most].map(|two| one.checked_mul(two)));
            let signed = corners.as_flattened().iter().try_fold((i128::MAX, i128::MIN), |(low, high), &corner| {
                corner.map(|corner| (low.min(corner), high.max(corner)))
            });
            let bits = unknown.with_bits(low_zeros(left.trailing_zeros() + right.trailing_zeros()), 0);
            bounded(bits, unsigned, signed, flags)
        }
        MultiplyHighUnsigned if width <= 64 => unknown.with_unsigned(0, (left_high * right_high) >> width),
        And => unknown
            .with_bits(left.zeros | right.zeros, left.ones & right.ones)
            .with_unsigned(0, left_high.min(right_high)),
        Or => unknown.with_bits(left.zeros & right.zeros, left.ones | right.ones),
        Xor => unknown.with_bits(
            left.zeros & right.zeros | left.ones & right.ones,
            left.zeros & right.ones | left.ones & right.zeros,
        ),
        ShiftLeft => match amount {
            Some(amount) if amount < width - 1 => {
                let product = binary(Multiply, unknown, left, &Facts::constant(width, 1 << amount), flags);
                product.with_bits(left.zeros << amount, left.ones << amount)
            }
            _ => unknown.with_bits(low_zeros(left.trailing_zeros() + shift(right_low)), 0),
        },
        ShiftRightUnsigned | ShiftRightSigned => {
            let bits = amount.map_or(unknown, |amount| unknown.with_bits(left.zeros >> amount, left.ones >> amount));
            let (least, most) = (shift(right_low), shift(right_high));
            if operator == ShiftRightUnsigned {
                return bits.with_unsigned(left_low.unbounded_shr(most), left_high.unbounded_shr(least));
            }
            let ends = |value: i128| (value.unbounded_shr(least), value.unbounded_shr(most));
            let (low, high) = (ends(left_least), ends(left_most));
            bits.with_signed(low.0.min(low.1), high.0.max(high.1))
        }
        DivideUnsigned if right_low > 0 => unknown.with_unsigned(left_low / right_high, left_high / right_low),
        RemainderUnsigned if right_low > 0 => unknown.with_unsigned(0, left_high.min(right_high - 1)),
        DivideSigned if right_least > 0 => {
            unknown.with_signed(left_least.min(0) / right_least, left_most.max(0) / right_least)
        }
        RemainderSigned if right_least > 0 => {
            unknown.with_signed(left_least.clamp(1 - right_most, 0), left_most.clamp(0, right_most - 1))
        }
        MinimumUnsigned => either().with_unsigned(0, left_high.min(right_high)),
        MaximumUnsigned => either().with_unsigned(left_low.max(right_low), u128::MAX),
        MinimumSigned => either().with_signed(i128::MIN, left_most.min(right_most)),
        MaximumSigned => either().with_signed(left_least.max(right_least), i128::MAX),
        _ => unknown,
    }
}

/// The known bits of a sum: those where both operands' bits are known, and the least and greatest sums carry alike.
fn sum_bits(left: &Facts, (right_zeros, right_ones): (u128, u128), carry: u128) -> Facts {
    let greatest = (!left.zeros).wrapping_add(!right_zeros).wrapping_add(carry);
    let least = left.ones.wrapping_add(right_ones).wrapping_add(carry);
    let carry_known = !(greatest ^ left.zeros ^ right_zeros) | (least ^ left.ones ^ right_ones);
    let known = (left.zeros | left.ones) & (right_zeros | right_ones) & carry_known;
    Facts::unknown(left.width).with_bits(!greatest & known, least & known)
}
