//! PTX's types, and which registers and literals may stand for each.

use rustc_apfloat::Round;

use super::float::Format;
use super::syntax::Number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Predicate,
    Bits,
    Unsigned,
    Signed,
    Float(Format),
}

/// A scalar, or two packed in one register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub kind: Kind,
    pub lane_bits: u32,
    pub lanes: u32,
}

/// Ones in the low `bits` bits, for any count.
#[inline]
pub fn ones(bits: u32) -> u64 {
    u64::MAX.unbounded_shr(64u32.saturating_sub(bits))
}

impl Type {
    pub const PREDICATE: Self = Self::new(Kind::Predicate, 1);
    pub const B32: Self = Self::new(Kind::Bits, 32);
    pub const B64: Self = Self::new(Kind::Bits, 64);
    pub const U32: Self = Self::new(Kind::Unsigned, 32);

    pub const fn new(kind: Kind, lane_bits: u32) -> Self {
        Self { kind, lane_bits, lanes: 1 }
    }

    /// Takes the name without its dot.
    pub fn from_name(name: &str) -> Option<Self> {
        let (lane, lanes) = name.strip_suffix("x2").map_or((name, 1), |lane| (lane, 2));
        let (kind, lane_bits) = match (lane.split_at_checked(1)?, lanes) {
            (("p", "red"), 1) => (Kind::Predicate, 1),
            (("f", "16"), _) => (Kind::Float(Format::Half), 16),
            (("b", "f16"), _) => (Kind::Float(Format::BFloat), 16),
            (("f", "32"), _) => (Kind::Float(Format::Single), 32),
            (("f", "64"), 1) => (Kind::Float(Format::Double), 64),
            (("b", bits @ ("8" | "16" | "32" | "64" | "128")), 1) => (Kind::Bits, bits.parse().ok()?),
            (("u", bits @ ("8" | "32" | "64")), 1) | (("u", bits @ "16"), _) => (Kind::Unsigned, bits.parse().ok()?),
            (("s", bits @ ("8" | "32" | "64")), 1) | (("s", bits @ "16"), _) => (Kind::Signed, bits.parse().ok()?),
            _ => return None,
        };
        Some(Self { kind, lane_bits, lanes })
    }

    pub fn name(self) -> String {
        let prefix = match self.kind {
            Kind::Predicate => return ".pred".into(),
            Kind::Bits => "b",
            Kind::Unsigned => "u",
            Kind::Signed => "s",
            Kind::Float(Format::BFloat) => "bf",
            Kind::Float(_) => "f",
        };
        format!(".{prefix}{}{}", self.lane_bits, if self.lanes == 2 { "x2" } else { "" })
    }

    pub fn bits(self) -> u32 {
        self.lane_bits * self.lanes
    }

    /// In bytes.
    pub fn size(self) -> u64 {
        self.bits().div_ceil(8).into()
    }

    pub fn is_signed(self) -> bool {
        self.kind == Kind::Signed
    }

    pub fn format(self) -> Option<Format> {
        if let Kind::Float(format) = self.kind { Some(format) } else { None }
    }

    /// The value of the low lane of an integer, ignoring the bits above it.
    #[inline]
    pub fn integer(self, bits: u64) -> i128 {
        let spare = 64 - self.lane_bits;
        if self.is_signed() { ((bits << spare) as i64 >> spare).into() } else { (bits << spare >> spare).into() }
    }

    /// The nearest value that a lane of this integer type holds.
    pub fn saturate(self, value: i128) -> u64 {
        let span = 1i128 << self.lane_bits;
        let least = if self.is_signed() { -span / 2 } else { 0 };
        value.clamp(least, least + span - 1) as u64
    }

    /// Whether a register of this type may be an operand of type `wanted`. Loads, stores and conversions also take
    /// a `wider` one, unless both are floats.
    pub fn serves(self, wanted: Self, wider: bool) -> bool {
        let fits = self.bits() == wanted.bits() || wider && (wanted.bits()..=64).contains(&self.bits());
        match (self.kind, wanted.kind) {
            (Kind::Predicate, _) | (_, Kind::Predicate) => self == wanted,
            (Kind::Bits, _) | (_, Kind::Bits) => fits,
            (Kind::Float(_), _) | (_, Kind::Float(_)) => self == wanted,
            _ => fits,
        }
    }

    /// The bits of a literal of this type, if it can be one.
    pub fn literal(self, number: Number) -> Option<u64> {
        Some(match (number, self.kind, self.bits()) {
            (Number::Integer(value), Kind::Predicate, _) => (value != 0).into(),
            (Number::Integer(_), Kind::Float(_), _) | (_, _, 128) => return None,
            (Number::Integer(value), _, bits) => value & ones(bits),
            (Number::Single(bits), Kind::Bits | Kind::Float(Format::Single), 32) => bits.into(),
            (Number::Double(bits), Kind::Bits | Kind::Float(Format::Double), 64) => bits,
            (Number::Single(bits), Kind::Float(Format::Double), _) => f64::from(f32::from_bits(bits)).to_bits(),
            (Number::Double(bits), Kind::Bits | Kind::Float(Format::Single), 32) => {
                Format::Single.round(f64::from_bits(bits), Round::NearestTiesToEven)
            }
            _ => return None,
        })
    }
}
