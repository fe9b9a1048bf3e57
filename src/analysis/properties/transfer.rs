//! The facts about a result hold of what the interpreter gives for any operands that the operands' facts allow.

use proptest::prelude::*;

use super::{Knowledge, Seed, Signature, cases, float_signatures, holds, integer_signatures, knowledge, seeds};
use crate::analysis::{Facts, is_defined, transfer};
use crate::ir::{Flags, Operator};
use crate::sim::interpreter::evaluate;

fn check(signature: &Signature, seeds: &[Seed], knowledge: &[Knowledge], flags: Flags) -> Result<(), TestCaseError> {
    let (&Signature { operator, result, .. }, values) = (signature, signature.values(seeds));
    let of = |index: usize| knowledge[index].of(signature.operands[index].bits(), values[index]);
    let operands: Vec<Facts> = (0..values.len()).map(of).collect();
    let operands: Vec<&Facts> = operands.iter().collect();
    let run = |flags| evaluate(operator, flags, &values, signature.operands[0], result).ok();

    let is_undefined = run(Flags::empty()).is_none_or(|evaluated| evaluated.is_poison);
    prop_assert!(!(is_undefined && is_defined(operator, &operands)), "{values:x?} are in {operands:x?}");

    // With no flags the operator is total, and what is poison in LLVM has the bits that the interpreter gives it.
    for flags in [Flags::empty(), flags] {
        let facts = transfer(operator, result, signature.source(), &operands, flags);
        let bits = match run(flags) {
            Some(evaluated) if evaluated.is_poison && !flags.is_empty() => continue,
            Some(evaluated) => evaluated.bits,
            None => crate::analysis::fold(operator, result, result, &values).unwrap(),
        };
        prop_assert!(holds(&facts, bits), "{bits:x} from {values:x?} in {operands:x?} is not in {facts:x?}");
    }
    Ok(())
}

/// The operators whose transfer functions do the most, which one draw from all would seldom reach.
fn arithmetic() -> impl Strategy<Value = Signature> {
    use Operator::*;
    let is_arithmetic = |operator| matches!(operator, Add | Subtract | Multiply | ShiftLeft | Truncate);
    integer_signatures().prop_filter("no arithmetic", move |signature| is_arithmetic(signature.operator))
}

proptest! {
    #![proptest_config(cases(30_000))]

    #[test]
    fn facts_hold_of_results(
        signature in prop_oneof![5 => integer_signatures(), 1 => float_signatures()],
        seeds in [seeds(), seeds(), seeds()],
        knowledge in [knowledge(), knowledge(), knowledge()],
    ) {
        check(&signature, &seeds, &knowledge, Flags::empty())?;
    }

    #[test]
    fn facts_hold_of_results_that_keep_their_no_wrap_flags(
        signature in arithmetic(),
        seeds in [seeds(), seeds()],
        knowledge in [knowledge(), knowledge()],
        flags in proptest::sample::select(vec![
            Flags::NO_SIGNED_WRAP,
            Flags::NO_UNSIGNED_WRAP,
            Flags::NO_SIGNED_WRAP | Flags::NO_UNSIGNED_WRAP,
        ]),
    ) {
        check(&signature, &seeds, &knowledge, flags)?;
    }
}
