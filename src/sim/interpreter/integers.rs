//! Integer operators at any width from 1 to 128. Operands are zero above their width; results need not be.

use super::undefined_behaviour;
use crate::ir::{Flags, Operator, mask, sign_extend};
use crate::sim::Cause;

/// Gives the bits, and whether they are poison. `width` is the operands', and `target` the result's.
#[inline]
pub fn apply(
    operator: Operator,
    flags: Flags,
    operands: [u128; 3],
    width: u32,
    target: u32,
) -> Result<(u128, bool), Cause> {
    use Operator::*;
    let [left, right, third] = operands;
    let (signed_left, signed_right) = (sign_extend(left, width), sign_extend(right, width));
    let breaks_wrapping = |wraps: &dyn Fn(bool) -> bool| {
        flags.contains(Flags::NO_SIGNED_WRAP) && wraps(true) || flags.contains(Flags::NO_UNSIGNED_WRAP) && wraps(false)
    };
    let wrapping = |bits| (bits, breaks_wrapping(&|signed| overflows(operator, signed, left, right, width)));
    let compared =
        |holds: bool| (holds.into(), flags.contains(Flags::SAME_SIGN) && (signed_left < 0) != (signed_right < 0));
    let (greatest, least) = (mask(width) >> 1, 1 << (width - 1));
    let signed_limit = if signed_left < 0 { least } else { greatest };
    let defined = |bits| (bits, false);
    Ok(match operator {
        Add => wrapping(left.wrapping_add(right)),
        Subtract => wrapping(left.wrapping_sub(right)),
        Multiply => wrapping(left.wrapping_mul(right)),
        Offset => (left.wrapping_add(right), offset_wraps(left, signed_right, width, flags)),
        DivideUnsigned | DivideSigned | RemainderUnsigned | RemainderSigned if right == 0 => {
            return Err(undefined_behaviour("division by zero"));
        }
        DivideSigned | RemainderSigned if left == least && signed_right == -1 => {
            return Err(undefined_behaviour("a signed division overflows"));
        }
        DivideUnsigned => (left / right, flags.contains(Flags::EXACT) && left % right != 0),
        DivideSigned => {
            ((signed_left / signed_right) as u128, flags.contains(Flags::EXACT) && signed_left % signed_right != 0)
        }
        RemainderUnsigned => defined(left % right),
        RemainderSigned => defined((signed_left % signed_right) as u128),
        And => defined(left & right),
        Or => (left | right, flags.contains(Flags::DISJOINT) && left & right != 0),
        Xor => defined(left ^ right),
        ShiftLeft | ShiftRightUnsigned if right >= width.into() => (0, true),
        ShiftRightSigned if right >= width.into() => ((signed_left >> 127) as u128, true),
        ShiftLeft => {
            let shifted = left << right & mask(width);
            let loses = |signed| {
                if signed { sign_extend(shifted, width) >> right != signed_left } else { shifted >> right != left }
            };
            (shifted, breaks_wrapping(&loses))
        }
        ShiftRightUnsigned | ShiftRightSigned => {
            let shifted = if operator == ShiftRightSigned { (signed_left >> right) as u128 } else { left >> right };
            (shifted, flags.contains(Flags::EXACT) && left.trailing_zeros() < right as u32)
        }
        MinimumUnsigned => defined(left.min(right)),
        MaximumUnsigned => defined(left.max(right)),
        MinimumSigned => defined(signed_left.min(signed_right) as u128),
        MaximumSigned => defined(signed_left.max(signed_right) as u128),
        AddSaturatingUnsigned => defined(left.saturating_add(right).min(mask(width))),
        SubtractSaturatingUnsigned => defined(left.saturating_sub(right)),
        AddSaturatingSigned if overflows(Add, true, left, right, width) => defined(signed_limit),
        AddSaturatingSigned => defined(left.wrapping_add(right)),
        SubtractSaturatingSigned if overflows(Subtract, true, left, right, width) => defined(signed_limit),
        SubtractSaturatingSigned => defined(left.wrapping_sub(right)),
        MultiplyHighUnsigned => defined(high_product(left, right, width)),
        MultiplyHighSigned => {
            // Read as unsigned, a negative factor is too large by 2^width, which adds the other to the upper half.
            let excess = |factor: i128, other: u128| if factor < 0 { other } else { 0 };
            let excess = excess(signed_left, right).wrapping_add(excess(signed_right, left));
            defined(high_product(left, right, width).wrapping_sub(excess))
        }
        FunnelLeft | FunnelRight => defined(match ((third % u128::from(width)) as u32, operator) {
            (0, FunnelLeft) => left,
            (0, _) => right,
            (amount, FunnelLeft) => left << amount | right >> (width - amount),
            (amount, _) => left << (width - amount) | right >> amount,
        }),
        Absolute => defined(signed_left.unsigned_abs()),
        LeadingZeros => defined((left.leading_zeros() - (128 - width)).into()),
        TrailingZeros => defined(left.trailing_zeros().min(width).into()),
        PopulationCount => defined(left.count_ones().into()),
        ByteSwap => defined(left.swap_bytes() >> (128 - width)),
        BitReverse => defined(left.reverse_bits() >> (128 - width)),
        Equal => compared(left == right),
        NotEqual => compared(left != right),
        LessUnsigned => compared(left < right),
        LessOrEqualUnsigned => compared(left <= right),
        LessSigned => compared(signed_left < signed_right),
        LessOrEqualSigned => compared(signed_left <= signed_right),
        Truncate => {
            let loses = |signed| if signed { sign_extend(left, target) != signed_left } else { left > mask(target) };
            (left, breaks_wrapping(&loses))
        }
        ZeroExtend => (left, flags.contains(Flags::NON_NEGATIVE) && signed_left < 0),
        SignExtend => defined(signed_left as u128),
        PointerToInteger | IntegerToPointer | Low => defined(left),
        High => defined(left >> target),
        Pair => defined(left | right << width),
        _ => return Err(Cause::invalid(format!("`{}` does not apply to integers", operator.name()))),
    })
}

/// Whether the exact sum, difference or product does not fit the width.
#[inline]
pub fn overflows(operator: Operator, signed: bool, left: u128, right: u128, width: u32) -> bool {
    if signed {
        let (left, right) = (sign_extend(left, width), sign_extend(right, width));
        let exact = match operator {
            Operator::Add => left.checked_add(right),
            Operator::Subtract => left.checked_sub(right),
            _ => left.checked_mul(right),
        };
        exact.is_none_or(|exact| sign_extend(exact as u128, width) != exact)
    } else {
        let exact = match operator {
            Operator::Add => left.checked_add(right),
            Operator::Subtract => left.checked_sub(right),
            _ => left.checked_mul(right),
        };
        exact.is_none_or(|exact| exact > mask(width))
    }
}

/// Whether adding to an address breaks `nusw` or `nuw`. Needs a width of at most 64.
pub fn offset_wraps(address: u128, offset: i128, width: u32, flags: Flags) -> bool {
    flags.contains(Flags::NO_SIGNED_WRAP) && (address as i128 + offset) as u128 > mask(width)
        || flags.contains(Flags::NO_UNSIGNED_WRAP) && address + (offset as u128 & mask(width)) > mask(width)
}

fn high_product(left: u128, right: u128, width: u32) -> u128 {
    let (low, high) = left.carrying_mul(right, 0);
    if width == 128 { high } else { high << (128 - width) | low >> width }
}
