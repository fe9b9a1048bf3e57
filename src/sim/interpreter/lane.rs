//! One scalar at run time. A vector or an aggregate is its scalars in order.

use super::undefined_behaviour;
use crate::ir::Type;
use crate::sim::Cause;

/// How far a value can be trusted. A result has the worst taint of what it was computed from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Taint {
    #[default]
    None,
    /// It came from `undef`, frozen poison or unwritten memory, so its bits are one choice among many.
    Arbitrary,
    Poison,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Lane {
    /// Zero above the type's width.
    pub bits: u128,
    pub taint: Taint,
}

impl Lane {
    pub const ARBITRARY: Self = Self { bits: 0, taint: Taint::Arbitrary };
    pub const POISON: Self = Self { bits: 0, taint: Taint::Poison };

    pub fn new(bits: impl Into<u128>) -> Self {
        Self { bits: bits.into(), taint: Taint::None }
    }

    /// A result that was computed from `sources`.
    pub fn derived(bits: impl Into<u128>, sources: &[Self]) -> Self {
        Self { bits: bits.into(), taint: sources.iter().map(|source| source.taint).max().unwrap_or_default() }
    }

    pub fn tainted(self, taint: Taint) -> Self {
        Self { taint: self.taint.max(taint), ..self }
    }

    pub fn poisoned_if(self, is_poison: bool) -> Self {
        if is_poison { self.tainted(Taint::Poison) } else { self }
    }

    /// The bits, for a use where poison is undefined behaviour.
    pub fn demand(self, role: &str) -> Result<u128, Cause> {
        if self.taint == Taint::Poison { Err(undefined_behaviour(&format!("{role} is poison"))) } else { Ok(self.bits) }
    }
}

pub fn lane_count(ty: &Type) -> usize {
    match ty {
        Type::Void => 0,
        Type::Scalar(_) => 1,
        Type::Vector(_, length) => *length as usize,
        Type::Array(element, length) => lane_count(element).saturating_mul(*length as usize),
        Type::Struct(structure) => structure.fields.iter().map(lane_count).fold(0, usize::saturating_add),
    }
}
