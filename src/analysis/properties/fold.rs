//! Constant folding gives what the interpreter does.

use proptest::prelude::*;

use super::{Signature, cases, float_signatures, integer_signatures, seeds};
use crate::analysis::fold;
use crate::ir::{Flags, FloatPredicate, Operator, Scalar, mask, sign_extend};
use crate::sim::interpreter::evaluate;

/// What the rule language gives for a division that LLVM leaves undefined.
fn undefined_division(operator: Operator, width: u32, dividend: u128, divisor: u128) -> u128 {
    match (operator, divisor) {
        (Operator::DivideSigned, 0) if sign_extend(dividend, width) < 0 => 1,
        (Operator::DivideSigned | Operator::DivideUnsigned, 0) => mask(width),
        (Operator::RemainderSigned, 1..) => 0,
        _ => dividend,
    }
}

fn is_nan(ty: Scalar, bits: u128) -> bool {
    let unordered = Operator::FloatCompare(FloatPredicate(FloatPredicate::UNORDERED));
    ty.is_float() && evaluate(unordered, Flags::empty(), &[bits, bits], ty, Scalar::I1).unwrap().bits == 1
}

fn check(signature: &Signature, operands: &[u128]) -> Result<(), TestCaseError> {
    use Operator::*;
    let Signature { operator, result, .. } = *signature;
    let expected = match evaluate(operator, Flags::empty(), operands, signature.operands[0], result) {
        Ok(evaluated) => evaluated.bits,
        Err(_) => undefined_division(operator, result.bits(), operands[0], operands[1]),
    };
    let is_open = match operator {
        FloatNegate | FloatAbsolute | CopySign => false,
        MultiplyHighUnsigned | MultiplyHighSigned => result.bits() > 64,
        _ => is_nan(result, expected),
    };
    let folded = fold(operator, result, signature.source(), operands);
    prop_assert_eq!(folded, (!is_open).then_some(expected), "on {:x?}", operands);
    if operator.commutes() {
        let mut exchanged = operands.to_vec();
        exchanged.swap(0, 1);
        prop_assert_eq!(fold(operator, result, signature.source(), &exchanged), folded, "on {:x?}", exchanged);
    }
    Ok(())
}

proptest! {
    #![proptest_config(cases(20_000))]

    #[test]
    fn integers_fold_as_they_run(signature in integer_signatures(), seeds in [seeds(), seeds(), seeds()]) {
        check(&signature, &signature.values(&seeds))?;
    }

    #[test]
    fn floats_fold_as_they_run(signature in float_signatures(), seeds in [seeds(), seeds(), seeds()]) {
        check(&signature, &signature.values(&seeds))?;
    }
}
