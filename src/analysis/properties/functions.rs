//! What `Ranges` and the polynomial form say of a function holds each time that a value is computed.

use proptest::prelude::*;

use super::program::{Machine, build, programs};
use super::{cases, holds, seeds};
use crate::analysis::{Atom, Expander, Expansion, Polynomial, Promises, Ranges, View};
use crate::ir::{DataLayout, Flow, Function, mask, sign_extend};

fn ranges(function: &Function, promises: Promises) -> Ranges {
    Ranges::new(function, &Flow::new(function), &DataLayout::default(), &|_| None, promises)
}

fn viewed(machine: &Machine, function: &Function, Atom { value, view }: Atom) -> u128 {
    let bits = machine.get(value).bits;
    if view == View::Signed { sign_extend(bits, function.scalar(value).bits()) as u128 } else { bits }
}

fn total(polynomial: &Polynomial, atom: impl Fn(Atom) -> u128) -> u128 {
    polynomial.terms.iter().fold(polynomial.constant as u128, |sum, (atoms, coefficient)| {
        sum.wrapping_add(atoms.iter().fold(*coefficient as u128, |product, &each| product.wrapping_mul(atom(each))))
    })
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn ranges_hold_of_every_value(program in programs(), arguments in [seeds(), seeds(), seeds()]) {
        let function = build(&program);
        let (always, unless_poison) = (ranges(&function, Promises::Ignored), ranges(&function, Promises::Trusted));
        Machine::run(&function, &arguments, |machine, value| {
            let found = machine.get(value);
            for ranges in [Some(&always), (!found.is_poison).then_some(&unless_poison)].into_iter().flatten() {
                let facts = ranges.of(value).unwrap();
                prop_assert!(holds(facts, found.bits), "{:?} gives {found:x?}, not in {facts:x?}", function[value]);
            }
            Ok(())
        })?;
    }

    #[test]
    fn a_polynomial_equals_its_value_unless_that_is_poison(
        program in programs(),
        arguments in [seeds(), seeds(), seeds()],
        is_linear in any::<bool>(),
    ) {
        let (function, layout) = (build(&program), DataLayout::default());
        let ranges = ranges(&function, Promises::Trusted);
        let expansion = if is_linear { Expansion::Linear } else { Expansion::Full };
        let mut expander = Expander::new(&function, &layout, &ranges, expansion);
        Machine::run(&function, &arguments, |machine, value| {
            let atom = |atom| viewed(machine, &function, atom);
            let forms = [(View::Signed, 64), (View::Unsigned, 64), (View::Signed, 32), (View::Unsigned, 32)];
            for (view, width) in forms.into_iter().filter(|_| !machine.get(value).is_poison) {
                let (polynomial, expected) = (expander.expand(value, view, width), atom(Atom { value, view }));
                let agrees = |total: u128| (total ^ expected) & mask(width) == 0;
                prop_assert!(agrees(total(&polynomial, atom)), "{:?} as {view:?} is not {polynomial:?}", function[value]);
                if let Some(divisor) = polynomial.atoms().next() {
                    let (quotient, remainder) = polynomial.divide(divisor);
                    let restored = quotient.times(&Polynomial::atom(divisor)).plus(1, &remainder);
                    prop_assert_eq!(&restored, &polynomial);
                }
            }
            Ok(())
        })?;
    }
}
