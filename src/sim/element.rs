//! The types of a launch file's numbers, and their conversions between text, bits and values.

use rustc_apfloat::ieee::{Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert, Round};
use serde::Deserialize;

use crate::ir::{mask, sign_extend};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Element {
    I8,
    I16,
    I32,
    I64,
    U8,
    U16,
    U32,
    U64,
    F16,
    F32,
    F64,
}

impl Element {
    /// In bytes.
    pub fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 | Self::F16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 => 8,
        }
    }

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::F32 | Self::F64)
    }

    fn width(self) -> u32 {
        8 * self.size() as u32
    }

    /// The bits of a decimal number, or None if the type cannot hold it. A float is rounded to the nearest.
    pub fn parse(self, text: &str) -> Option<u64> {
        match self {
            Self::F16 => parse_float::<Half>(text),
            Self::F32 => parse_float::<Single>(text),
            Self::F64 => parse_float::<Double>(text),
            _ => {
                let value: i128 = text.strip_suffix(".0").unwrap_or(text).parse().ok()?;
                let bits = (value as u128 & mask(self.width())) as u64;
                (self.integer(bits) == value).then_some(bits)
            }
        }
    }

    /// The value of an integer type's bits.
    pub fn integer(self, bits: u64) -> i128 {
        match self {
            Self::I8 | Self::I16 | Self::I32 | Self::I64 => sign_extend(bits.into(), self.width()),
            _ => bits.into(),
        }
    }

    /// The value of a float type's bits.
    pub fn float(self, bits: u64) -> f64 {
        match self {
            Self::F16 => {
                let wide: Double = Half::from_bits(bits.into()).convert(&mut false).value;
                f64::from_bits(wide.to_bits() as u64)
            }
            Self::F32 => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits),
        }
    }

    /// The bits of a float type's nearest value.
    pub fn round(self, value: f64) -> u64 {
        match self {
            Self::F16 => {
                let narrow: Half = Double::from_bits(value.to_bits().into()).convert(&mut false).value;
                narrow.to_bits() as u64
            }
            Self::F32 => (value as f32).to_bits().into(),
            _ => value.to_bits(),
        }
    }

    /// A decimal text that reads back as the same bits, NaNs aside.
    pub fn show(self, bits: u64) -> String {
        match self {
            Self::F16 | Self::F32 => format!("{:?}", self.float(bits) as f32),
            Self::F64 => format!("{:?}", self.float(bits)),
            _ => self.integer(bits).to_string(),
        }
    }

    /// The bits of each element in `bytes`.
    pub fn split(self, bytes: &[u8]) -> impl Iterator<Item = u64> {
        bytes.chunks(self.size()).map(little_endian)
    }

    /// The bytes of these elements.
    pub fn join(self, elements: impl IntoIterator<Item = u64>) -> Vec<u8> {
        elements.into_iter().flat_map(|bits| bits.to_le_bytes().into_iter().take(self.size())).collect()
    }
}

/// The number that up to eight bytes spell.
pub fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

fn parse_float<Format: Float>(text: &str) -> Option<u64> {
    let value = Format::from_str_r(text, Round::NearestTiesToEven).ok()?.value;
    value.is_finite().then(|| value.to_bits() as u64)
}
