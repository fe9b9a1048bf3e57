//! The bits that integer, float and string literals stand for.

use rustc_apfloat::ieee::{BFloat, Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert};

use crate::ir::{Scalar, mask};

/// A decimal, `u0x` or `s0x` integer. As in LLVM, one too large for the width is truncated.
pub fn integer(text: &str, bits: u32) -> Option<u128> {
    let value = match text.as_bytes() {
        [b'-', ..] => text[1..].parse::<u128>().ok()?.wrapping_neg(),
        [b'u', b'0', b'x', ..] => u128::from_str_radix(&text[3..], 16).ok()?,
        [b's', b'0', b'x', ..] => {
            // The highest set bit is the sign.
            let value = u128::from_str_radix(&text[3..], 16).ok()?;
            value | value.checked_ilog2().map_or(0, |sign| u128::MAX << sign)
        }
        _ => text.parse().ok()?,
    };
    Some(value & mask(bits))
}

/// A float of type `ty` in any of LLVM's spellings. A decimal is rounded; a 64-bit pattern must fit exactly.
pub fn float(text: &str, ty: Scalar) -> Option<u128> {
    let pattern = |digits| u128::from_str_radix(digits, 16).ok().filter(|&bits| bits <= mask(ty.bits()));
    match (text.as_bytes(), ty) {
        ([b'f', b'0', b'x', ..], _) | ([b'0', b'x', b'H', ..], Scalar::Half) => pattern(&text[3..]),
        ([b'0', b'x', b'R', ..], Scalar::BFloat) => pattern(&text[3..]),
        ([b'0', b'x', ..], Scalar::Double) => pattern(&text[2..]),
        (_, Scalar::Half) => in_format::<Half>(text),
        (_, Scalar::BFloat) => in_format::<BFloat>(text),
        (_, Scalar::Float) => in_format::<Single>(text),
        (_, Scalar::Double) => in_format::<Double>(text),
        _ => None,
    }
}

fn in_format<Format: Float>(text: &str) -> Option<u128>
where
    Double: FloatConvert<Format>,
{
    let fraction_bits = Format::PRECISION as u32 - 1;
    let infinity = |negative: bool| Format::INFINITY.to_bits() | u128::from(negative) << (Format::BITS - 1);
    let narrow = |double: Double| {
        let mut inexact = false;
        let bits = double.convert(&mut inexact).value.to_bits();
        (bits, inexact)
    };
    if let Some(digits) = text.strip_prefix("0x") {
        let double = Double::from_bits(u64::from_str_radix(digits, 16).ok()?.into());
        if double.is_nan() {
            // Converting would quieten a signalling NaN.
            let (fraction, dropped) = (double.to_bits() & mask(52), 52 - fraction_bits);
            return (fraction.trailing_zeros() >= dropped)
                .then(|| infinity(double.is_negative()) | fraction >> dropped);
        }
        let (bits, inexact) = narrow(double);
        return (!inexact).then_some(bits);
    }
    let (special, quiet) = (infinity(text.starts_with('-')), 1 << (fraction_bits - 1));
    let payload = |digits| u128::from_str_radix(digits, 16).ok().filter(|&payload| payload < quiet);
    match text.trim_start_matches(['-', '+']).trim_end_matches(')').split_once("(0x") {
        Some(("nan", digits)) => Some(special | quiet | payload(digits)?),
        Some((_, digits)) => Some(special | payload(digits).filter(|&payload| payload != 0)?),
        None if text.ends_with("qnan") => Some(special | quiet),
        None => Some(narrow(Double::from_bits(text.parse::<f64>().ok()?.to_bits().into())).0),
    }
}

/// A string's bytes. `\\` is a backslash, `\XX` a byte, and any other backslash stands for itself.
pub fn unescape(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    while let Some(&first) = rest.first() {
        let mut escaped = [0];
        let (byte, length) = match rest {
            [b'\\', b'\\', ..] => (b'\\', 2),
            [b'\\', high, low, ..] if hex::decode_to_slice([*high, *low], &mut escaped).is_ok() => (escaped[0], 3),
            _ => (first, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    bytes
}
