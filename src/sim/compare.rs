//! Compares what the interpreter and compiled code left in a launch's buffers.
//!
//! Integers and untyped bytes must be equal. Floats may differ a little, since a compiler may fuse or approximate
//! where the IR allows. The error is measured against the buffer's largest magnitude, not each element's own, because
//! a sum that cancels keeps the absolute error of its terms.

use std::fmt;

use super::{Element, Launch, Outcome};

/// The first element that differs.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub argument: usize,
    pub index: usize,
    pub element: Element,
    /// The bits of the interpreted and of the compiled value.
    pub values: [u64; 2],
}

impl fmt::Display for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { argument, index, element, values } = self;
        let [expected, found] = values.map(|bits| element.show(bits));
        write!(formatter, "argument {argument}[{index}] is {expected} interpreted, but {found} compiled")
    }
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
    let mut inexact = 0;
    for (argument, buffer) in launch.buffers() {
        let element = buffer.element().unwrap_or(Element::U8);
        let [expected, found] = outcomes.map(|outcome| &outcome.buffers[&argument]);
        let magnitudes = element.split(expected).map(|bits| element.float(bits).abs());
        let largest = magnitudes.filter(|magnitude| magnitude.is_finite()).fold(0.0, f64::max);
        let tolerance = tolerance.unwrap_or(default_tolerance(element));
        for (index, values) in element.split(expected).zip(element.split(found)).enumerate() {
            let values: [u64; 2] = values.into();
            let [left, right] = values.map(|bits| element.float(bits));
            if values[0] == values[1] || element.is_float() && left.is_nan() && right.is_nan() {
                continue;
            }
            if element.is_float() && tolerance > 0.0 && (left - right).abs() <= tolerance * largest {
                inexact += 1;
            } else {
                return Err(Difference { argument, index, element, values });
            }
        }
    }
    Ok(inexact)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{Argument, Buffer};

    /// The count of inexact floats, or the index of the first difference.
    fn verdict(element: Element, values: [[f32; 3]; 2], tolerance: Option<f64>) -> Result<usize, usize> {
        let arguments = vec![Argument::Buffer(Buffer::Zeros(element, 3))];
        let launch =
            Launch { kernel: String::new(), grid: [1; 3], block: [1; 3], arguments, dynamic_shared: 0, step_limit: 0 };
        let [expected, found] = values.map(|values| {
            let bytes = element.join(values.map(|value| value.to_bits().into()));
            Outcome { buffers: [(0, bytes)].into(), ..Outcome::default() }
        });
        compare(&launch, [&expected, &found], tolerance).map_err(|difference| difference.index)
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
    fn infinities_and_nans_hide_no_difference() {
        assert_eq!(verdict(Element::F32, [[f32::INFINITY, 1.0, 1.0], [f32::INFINITY, 1.0, 2.0]], None), Err(2));
        assert_eq!(verdict(Element::F32, [[1.0, f32::INFINITY, 1.0], [1.0, f32::MAX, 1.0]], None), Err(1));
        assert_eq!(verdict(Element::F32, [[1.0; 3], [f32::NAN, 1.0, 1.0]], None), Err(0));
    }
}
