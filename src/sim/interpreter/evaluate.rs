//! What one operator gives for one lane.

use super::{floats, integers};
use crate::ir::{Flags, Operator, Scalar, Shape, mask};
use crate::sim::Cause;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evaluated {
    /// For poison, what the operator would give without its flags: wrapped, shifted out or saturated.
    pub bits: u128,
    pub is_poison: bool,
}

/// Applies an operator to operands that are not poison. `source` is the type of the first, and `result` the result's;
/// a pointer is given as the integer of its width. Undefined behaviour, which only division has, is an error.
#[inline]
pub fn evaluate(
    operator: Operator,
    flags: Flags,
    operands: &[u128],
    source: Scalar,
    result: Scalar,
) -> Result<Evaluated, Cause> {
    let operand = |position: usize| operands.get(position).copied().unwrap_or(0);
    let padded = [operand(0), operand(1), operand(2)];
    let (bits, mut is_poison) = match operator {
        Operator::Select => (if padded[0] != 0 { padded[1] } else { padded[2] }, false),
        Operator::Freeze | Operator::Bitcast | Operator::SpaceCast => (padded[0], false),
        _ if source.is_float() => floats::apply(operator, padded, source, result),
        _ if result.is_float() => floats::from_integer(operator, flags, padded[0], source, result),
        _ => integers::apply(operator, flags, padded, source.bits(), result.bits())?,
    };
    if flags.intersects(Flags::NO_NAN | Flags::NO_INFINITY) {
        is_poison |= floats::breaks_flags(bits, result, flags);
        if operator.shape() != Shape::Select {
            is_poison |= operands.iter().any(|&operand| floats::breaks_flags(operand, source, flags));
        }
    }
    Ok(Evaluated { bits: bits & mask(result.bits()), is_poison })
}
