//! Division by a constant as a multiplication (Granlund and Montgomery). Powers of two are left to the rule files.

#[cfg(test)]
mod tests;

use super::{Graph, Head, Node};
use crate::ir::{Operator, Scalar, mask, sign_extend};
use crate::rules::{Form, Freedom, Operation, Term};

/// A term equal to the node, with the dividend as its one variable, if the node divides by a suitable constant.
pub fn by_constant(graph: &Graph, node: &Node) -> Option<Term> {
    let Head::Operation(Operation::Operator(operator, freedom)) = node.head else { return None };
    if !matches!(operator, Operator::DivideUnsigned | Operator::DivideSigned)
        || freedom != Freedom::empty()
        || graph.rules.keeps_division
    {
        return None;
    }
    let (divisor, largest) = (graph.constant_of(node.children[1])?, graph.data(node.children[0]).facts.unsigned.1);
    quotient(operator == Operator::DivideSigned, node.ty, divisor, largest)
}

/// An unsigned quotient is right for dividends up to `largest`.
fn quotient(signed: bool, ty: Scalar, divisor: u128, largest: u128) -> Option<Term> {
    let signed_divisor = sign_extend(divisor, ty.bits());
    let magnitude = if signed { signed_divisor.unsigned_abs() } else { divisor };
    if ty.bits() > 64 || magnitude.count_ones() <= 1 {
        return None;
    }
    let dividend = Term { ty, form: Form::Variable(0) };
    Some(if signed { signed_quotient(dividend, signed_divisor) } else { unsigned_quotient(dividend, divisor, largest) })
}

fn binary(operator: Operator, left: Term, right: Term) -> Term {
    Term::exact(operator, left.ty, vec![left, right])
}

fn with_constant(operator: Operator, left: Term, constant: impl Into<u128>) -> Term {
    let right = Term { ty: left.ty, form: Form::Constant(constant.into() & mask(left.ty.bits())) };
    binary(operator, left, right)
}

fn shifted(operator: Operator, value: Term, amount: u32) -> Term {
    if amount == 0 { value } else { with_constant(operator, value, amount) }
}

/// The least multiplier above `2^power / divisor`, and how far its product with the divisor overshoots `2^power`.
fn reciprocal(power: u32, divisor: u128) -> (u128, u128) {
    ((1 << power) / divisor + 1, divisor - (1 << power) % divisor)
}

fn unsigned_quotient(dividend: Term, divisor: u128, largest: u128) -> Term {
    use Operator::{Add, MultiplyHighUnsigned, ShiftRightUnsigned, Subtract};
    let (width, logarithm) = (dividend.ty.bits(), divisor.ilog2());
    for shift in 0..=logarithm {
        let (multiplier, excess) = reciprocal(width + shift, divisor);
        if excess * largest < 1 << (width + shift) {
            return shifted(ShiftRightUnsigned, with_constant(MultiplyHighUnsigned, dividend, multiplier), shift);
        }
    }
    let twos = divisor.trailing_zeros();
    if twos > 0 {
        return unsigned_quotient(shifted(ShiftRightUnsigned, dividend, twos), divisor >> twos, largest >> twos);
    }
    // The multiplier needs one more bit than there is, so the dividend is added back, halved so as not to overflow.
    let multiplier = (((2 << logarithm) - divisor) << width) / divisor + 1;
    let product = with_constant(MultiplyHighUnsigned, dividend.clone(), multiplier);
    let half_gap = shifted(ShiftRightUnsigned, binary(Subtract, dividend, product.clone()), 1);
    shifted(ShiftRightUnsigned, binary(Add, half_gap, product), logarithm)
}

fn signed_quotient(dividend: Term, divisor: i128) -> Term {
    use Operator::{Add, MultiplyHighSigned, ShiftRightSigned, Subtract};
    let (width, magnitude) = (dividend.ty.bits(), divisor.unsigned_abs());
    let is_enough = |&shift: &u32| reciprocal(width + shift, magnitude).1 <= 2 << shift;
    let shift = (0..magnitude.ilog2()).find(is_enough).unwrap_or(magnitude.ilog2());
    let multiplier = reciprocal(width + shift, magnitude).0;
    let mut product = with_constant(MultiplyHighSigned, dividend.clone(), multiplier);
    if multiplier >> (width - 1) != 0 {
        product = binary(Add, product, dividend.clone());
    }
    let (floor, sign) = (shifted(ShiftRightSigned, product, shift), shifted(ShiftRightSigned, dividend, width - 1));
    if divisor < 0 { binary(Subtract, sign, floor) } else { binary(Subtract, floor, sign) }
}
