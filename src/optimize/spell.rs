//! Writes a polynomial as instructions.

use crate::analysis::{Atom, Polynomial, View};
use crate::ir::{Builder, DataLayout, Operator, Scalar, Value};

/// The polynomial as an integer of type `ty`. Terms are added in the order of their atoms' greatest `rank`, so that
/// the sum of those that vary least is a value of its own, to be hoisted and shared.
pub fn spell<Rank: Ord>(
    builder: &mut Builder,
    layout: &DataLayout,
    (polynomial, ty): (&Polynomial, Scalar),
    rank: impl Fn(Atom) -> Rank,
) -> Value {
    let mut terms: Vec<_> = polynomial.terms.iter().collect();
    // A term with nothing to multiply goes first, so that each of the others can be one multiply-add.
    terms.sort_by_cached_key(|(monomial, coefficient)| {
        let (level, order) = (monomial.iter().map(|&atom| rank(atom)).max(), monomial[0].view != View::Truncated);
        (level, *coefficient != 1 || order)
    });
    let mut sum = None;
    for (monomial, coefficient) in terms {
        let factors: Vec<Value> = monomial.iter().map(|&atom| number(builder, layout, atom, ty)).collect();
        let mut term = factors[0];
        for &factor in &factors[1..] {
            term = builder.apply(Operator::Multiply, &[term, factor]);
        }
        if *coefficient != 1 {
            term = builder.apply_constant(Operator::Multiply, term, (*coefficient).into());
        }
        sum = Some(sum.map_or(term, |sum| builder.apply(Operator::Add, &[sum, term])));
    }
    match sum {
        Some(sum) => plus(builder, sum, polynomial.constant),
        None => builder.integer(ty, polynomial.constant.into()),
    }
}

pub fn plus(builder: &mut Builder, value: Value, constant: i64) -> Value {
    if constant == 0 { value } else { builder.apply_constant(Operator::Add, value, constant.into()) }
}

pub fn number(builder: &mut Builder, layout: &DataLayout, Atom { mut value, view }: Atom, ty: Scalar) -> Value {
    let own = builder.function.scalar(value);
    if own.space().is_some() {
        value = builder.cast(Operator::PointerToInteger, value, layout.as_number(own));
    }
    builder.resize(value, ty, view == View::Signed)
}
