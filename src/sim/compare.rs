//! Compares what the interpreter and compiled code left in a launch's buffers, or in a shader's outputs.
//!
//! Integers and untyped bytes must be equal. Floats may differ a little, since a compiler may fuse or approximate
//! where the IR allows. The error is measured against the buffer's largest magnitude, not each element's own, because
//! a sum that cancels keeps the absolute error of its terms.

use std::collections::BTreeMap;

use super::shading::{CHANNEL_NAMES, Invocation};
use super::{Element, Launch, Outcome};

/// The first thing that differs.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{place} is {} interpreted, but {} compiled", values[0], values[1])]
pub struct Difference {
    pub place: String,
    values: [String; 2],
}

fn default_tolerance(element: Element) -> f64 {
    match element {
        Element::F16 => 1e-2,
        Element::F32 => 1e-4,
        _ => 1e-11,
    }
}

/// Gives the number of floats that differ within the tolerance. With a tolerance of 0 only NaNs may differ in bits.
pub fn compare(launch: &Launch, outcomes: [&Outcome; 2], tolerance: Option<f64>) -> Result<usize, Difference> {
    let mut inexact = compare_invocations(outcomes.map(|outcome| &outcome.invocations[..]), tolerance)?;
    for (argument, buffer) in launch.buffers() {
        let element = buffer.element().unwrap_or(Element::U8);
        let [expected, found] = outcomes.map(|outcome| &outcome.buffers[&argument]);
        let margin = Margin::new(element, element.split(expected), tolerance);
        for (index, values) in element.split(expected).zip(element.split(found)).enumerate() {
            let values: [u64; 2] = values.into();
            inexact += margin.inexact(values).ok_or_else(|| Difference {
                place: format!("argument {argument}[{index}]"),
                values: values.map(|bits| element.show(bits)),
            })?;
        }
    }
    Ok(inexact)
}

/// How far the values of one buffer or output may differ.
#[derive(Clone, Copy)]
struct Margin {
    element: Element,
    /// None where the bits must be equal.
    distance: Option<f64>,
}

impl Margin {
    fn new(element: Element, expected: impl Iterator<Item = u64>, tolerance: Option<f64>) -> Self {
        let magnitudes = expected.map(|bits| element.float(bits).abs());
        let largest = magnitudes.filter(|magnitude| magnitude.is_finite()).fold(0.0, f64::max);
        let tolerance = tolerance.unwrap_or(default_tolerance(element));
        Self { element, distance: (element.is_float() && tolerance > 0.0).then_some(tolerance * largest) }
    }

    /// 0 for equal values, 1 for close ones, and None for the rest.
    fn inexact(self, values: [u64; 2]) -> Option<usize> {
        let [left, right] = values.map(|bits| self.element.float(bits));
        if values[0] == values[1] || self.element.is_float() && left.is_nan() && right.is_nan() {
            return Some(0);
        }
        ((left - right).abs() <= self.distance?).then_some(1)
    }
}

/// An output counts as a buffer of floats across the invocations. A channel that the interpreter gives no value may
/// hold anything, but an output that it lacks must be absent.
fn compare_invocations([expected, found]: [&[Invocation]; 2], tolerance: Option<f64>) -> Result<usize, Difference> {
    let (mut inexact, mut margins) = (0, BTreeMap::new());
    for (number, (wanted, given)) in expected.iter().zip(found).enumerate() {
        if wanted.is_discarded != given.is_discarded {
            let values = [wanted, given].map(|each| if each.is_discarded { "discarded" } else { "kept" }.into());
            return Err(Difference { place: format!("invocation {number}"), values });
        }
        if let Some(extra) = given.outputs.keys().find(|key| !wanted.outputs.contains_key(key)) {
            let values = ["absent", "present"].map(String::from);
            return Err(Difference { place: format!("{extra} of invocation {number}"), values });
        }
        for (destination, channels) in &wanted.outputs {
            let margin = *margins.entry(destination).or_insert_with(|| {
                let words = expected.iter().filter_map(|each| each.outputs.get(destination)).flatten().flatten();
                Margin::new(Element::F32, words.map(|&word| word.into()), tolerance)
            });
            let others = given.outputs.get(destination).copied().unwrap_or_default();
            for ((&word, other), name) in channels.iter().zip(others).zip(CHANNEL_NAMES) {
                let Some(word) = word else { continue };
                // A chip computes no denormals, so these bits are a small integer's.
                let is_integer = [word, other.unwrap_or(0)].into_iter().any(|bits| f32::from_bits(bits).is_subnormal());
                let margin = if is_integer { Margin { distance: None, ..margin } } else { margin };
                let show = |word: Option<u32>| word.map_or("not set".into(), |word| Element::F32.show(word.into()));
                inexact += other.and_then(|other| margin.inexact([word.into(), other.into()])).ok_or_else(|| {
                    let place = format!("{name} of {destination} of invocation {number}");
                    Difference { place, values: [Some(word), other].map(show) }
                })?;
            }
        }
    }
    Ok(inexact)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::shading::Destination;
    use crate::sim::{Argument, Buffer};

    /// The count of inexact floats, or the index of the first difference.
    fn verdict(element: Element, values: [[f32; 3]; 2], tolerance: Option<f64>) -> Result<usize, usize> {
        let arguments = vec![Argument::Buffer(Buffer::Zeros(element, 3))];
        let launch = Launch { arguments, ..Launch::of(String::new()) };
        let [expected, found] = values.map(|values| {
            let bytes = element.join(values.map(|value| value.to_bits().into()));
            Outcome { buffers: [(0, bytes)].into(), ..Outcome::default() }
        });
        compare(&launch, [&expected, &found], tolerance)
            .map_err(|difference| difference.place["argument 0[".len()..].trim_end_matches(']').parse().unwrap())
    }

    #[test]
    fn only_floats_may_differ_and_only_within_the_tolerance() {
        let close = [[f32::NAN, 100.0, 0.0], [-f32::NAN, 100.0, 0.005]];
        assert_eq!(verdict(Element::F32, close, None), Ok(1));
        assert_eq!(verdict(Element::F32, close, Some(1e-5)), Err(2));
        assert_eq!(verdict(Element::U32, close, None), Err(0));
        assert_eq!(verdict(Element::F32, [[f32::NAN, 1.0, 0.0], [-f32::NAN, 1.0, -0.0]], Some(0.0)), Err(2));
    }

    #[test]
    fn shaders_must_agree_on_discards_and_on_every_output_that_has_a_value() {
        let pixel = |base, channels: [Option<f32>; 4]| Invocation {
            is_discarded: false,
            outputs: [(Destination::Pixel(base), channels.map(|value| value.map(f32::to_bits)))].into(),
        };
        let integer = |bits| Some(f32::from_bits(bits));
        let expected = [pixel(0, [Some(100.0), Some(0.0), integer(5), None])];
        let verdict = |found| match compare_invocations([&expected, &[found]], None) {
            Ok(inexact) => inexact.to_string(),
            Err(difference) => difference.to_string(),
        };
        for (found, wanted) in [
            (pixel(0, [Some(100.0), Some(0.005), integer(5), Some(7.0)]), "1"),
            (pixel(0, [Some(100.0), Some(0.5), integer(5), None]), "y of pixel 0 of invocation 0 is 0.0 interpreted"),
            (pixel(0, [Some(100.0), Some(0.0), integer(6), None]), "z of pixel 0"),
            (
                pixel(0, [None, Some(0.0), integer(5), None]),
                "x of pixel 0 of invocation 0 is 100.0 interpreted, but not",
            ),
            (pixel(1, [None; 4]), "pixel 1 of invocation 0 is absent"),
            (Invocation::DISCARDED, "invocation 0 is kept interpreted, but discarded compiled"),
        ] {
            let verdict = verdict(found);
            assert!(verdict.starts_with(wanted), "{verdict}");
        }
    }

    #[test]
    fn infinities_and_nans_hide_no_difference() {
        assert_eq!(verdict(Element::F32, [[f32::INFINITY, 1.0, 1.0], [f32::INFINITY, 1.0, 2.0]], None), Err(2));
        assert_eq!(verdict(Element::F32, [[1.0, f32::INFINITY, 1.0], [1.0, f32::MAX, 1.0]], None), Err(1));
        assert_eq!(verdict(Element::F32, [[1.0; 3], [f32::NAN, 1.0, 1.0]], None), Err(0));
    }
}
