//! No operation of the lattice loses a value, and each keeps what it is told.

use proptest::prelude::*;
use proptest::sample::select;

use super::{WIDTHS, cases, holds, knowledge, seeds};
use crate::analysis::Facts;
use crate::ir::{ValueRange, mask};

proptest! {
    #![proptest_config(cases(10_000))]

    #[test]
    fn an_intersection_holds_what_both_do_and_no_more(
        width in select(WIDTHS),
        values in [seeds(), seeds()],
        knowledge in [knowledge(), knowledge()],
    ) {
        let [value, stranger] = values.map(|seed| seed.integer(width));
        let [one, other] = knowledge.map(|knowledge| knowledge.of(width, value));
        let both = one.intersect(&other);
        prop_assert!(holds(&one, value) && holds(&both, value), "{value:x} is not in {both:x?}");
        prop_assert_eq!(holds(&both, stranger), holds(&one, stranger) && holds(&other, stranger));
        prop_assert!(both.as_constant().is_none_or(|constant| constant == value));
        prop_assert!(both.trailing_zeros() <= value.trailing_zeros());
    }

    #[test]
    fn a_union_and_a_widening_hold_what_either_does(
        width in select(WIDTHS),
        values in [seeds(), seeds()],
        knowledge in [knowledge(), knowledge()],
    ) {
        let values = values.map(|seed| seed.integer(width));
        let [one, other] = [0, 1].map(|index| knowledge[index].of(width, values[index]));
        for either in [one.union(&other), one.widen(&other)] {
            prop_assert!(values.iter().all(|&value| holds(&either, value)), "{values:x?} are not in {either:x?}");
        }
    }

    #[test]
    fn a_range_that_may_wrap_keeps_its_values(width in select(WIDTHS), seeds in [seeds(), seeds(), seeds()]) {
        let [start, length, step] = seeds.map(|seed| seed.integer(width));
        let (length, wrap) = (length.max(1), |offset| start.wrapping_add(offset) & mask(width));
        let facts = Facts::unknown(width).with_range(ValueRange { start, end: wrap(length) });
        for value in [start, wrap(step % length), wrap(length - 1)] {
            prop_assert!(holds(&facts, value), "{value:x} is not in {facts:x?}");
        }
    }
}
