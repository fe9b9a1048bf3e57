//! The multiplication that replaces a division gives the interpreter's quotient.

use proptest::prelude::*;

use super::quotient;
use crate::ir::{Flags, Operator, Scalar, mask, sign_extend};
use crate::rules::{Form, Operation, Term};
use crate::sim::interpreter::evaluate;

fn run(operator: Operator, ty: Scalar, operands: &[u128]) -> u128 {
    let evaluated = evaluate(operator, Flags::empty(), operands, ty, ty).unwrap();
    assert!(!evaluated.is_poison, "{operator:?} of {operands:?} is poison");
    evaluated.bits
}

fn value_of(term: &Term, dividend: u128) -> u128 {
    match &term.form {
        Form::Variable(0) => dividend,
        Form::Constant(bits) => *bits,
        Form::Apply(Operation::Operator(operator, _), operands) => {
            run(*operator, term.ty, &[value_of(&operands[0], dividend), value_of(&operands[1], dividend)])
        }
        form => panic!("a quotient holds {form:?}"),
    }
}

fn check(signed: bool, width: u32, divisor: u128, largest: u128, dividends: impl Iterator<Item = u128>) {
    let (ty, operator) = (Scalar::int(width), if signed { Operator::DivideSigned } else { Operator::DivideUnsigned });
    let magnitude = if signed { sign_extend(divisor, width).unsigned_abs() } else { divisor };
    let Some(term) = quotient(signed, ty, divisor, largest) else {
        return assert!(magnitude == 0 || magnitude.is_power_of_two(), "{operator:?} by {divisor} in {ty} is left");
    };
    for dividend in dividends {
        let expected = run(operator, ty, &[dividend, divisor]);
        assert_eq!(
            value_of(&term, dividend),
            expected,
            "{operator:?} of {dividend} up to {largest} by {divisor} in {ty}"
        );
    }
}

#[test]
fn every_division_of_eight_bits_is_right() {
    for divisor in 0..=255 {
        check(true, 8, divisor, 255, 0..=255);
        (0..=255).for_each(|largest| check(false, 8, divisor, largest, 0..=largest));
    }
}

/// A number with any count of leading zeros or ones, or one near a power of two.
fn numbers() -> impl Strategy<Value = u128> {
    prop_oneof![
        (any::<u64>(), 0..64_u32).prop_map(|(bits, shift)| u128::from(bits >> shift)),
        (any::<u64>(), 0..64_u32).prop_map(|(bits, shift)| !u128::from(bits >> shift)),
        (0..=64_u32, -3..=3_i128).prop_map(|(power, step)| (1_u128 << power).wrapping_add_signed(step)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20_000, failure_persistence: None, ..ProptestConfig::default() })]

    /// A multiplier that is a little off first fails beside the last multiple of the divisor in the range.
    #[test]
    fn wider_divisions_are_right(
        signed in any::<bool>(),
        width in proptest::sample::select(vec![16_u32, 32, 64]),
        numbers in [numbers(), numbers(), numbers()],
    ) {
        let [divisor, largest, other] = numbers.map(|number| number & mask(width));
        let (magnitude, ends) = match signed {
            true => (sign_extend(divisor, width).unsigned_abs(), [1 << (width - 1), other]),
            false => (divisor, [largest, other.min(largest)]),
        };
        let near = ends.into_iter().flat_map(|end| [end, end - end % magnitude.max(1)]);
        let near = near.flat_map(|number| [number.wrapping_sub(1), number, number + 1]);
        let dividends = near.flat_map(|number| [number, number.wrapping_neg()]).map(|number| number & mask(width));
        check(signed, width, divisor, largest, dividends.filter(|&dividend| signed || dividend <= largest));
    }
}
