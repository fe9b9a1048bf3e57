//! The rule language: rewrites, instruction declarations and cost tables, read from text.
//!
//! `docs/rules.md` is its reference. Everything here is typed and holds one type: a `for` form is read once for each
//! of its rows.

mod costs;
mod declaration;
mod elaborate;
mod groups;
mod places;
mod print;
mod read;
mod set;
mod spelling;
mod syntax;
mod term;

pub use costs::{CostTable, HIGHEST_PRICE};
pub use declaration::{Declaration, DeclarationId, Definition, ModeKind, Role, Rule, RuleId, RuleKind};
pub use elaborate::MOST_VARIABLES;
pub use groups::DIVISION_BY_CONSTANT;
pub use read::Context;
pub use set::{Intrinsic, Root, RuleSet, Selector};
pub use spelling::Piece;
pub use term::{Form, Freedom, OperandKind, Operation, Term, Uninterpreted, Variable};

/// The features that every target has or lacks, each with the width of the widest integer that it stands for.
pub const WIDTH_FEATURES: [(&str, u32); 2] = [("widest32", 32), ("widest64", 64)];

/// The rule files that hold for every target, by name.
pub const GENERAL_RULES: &[(&str, &str)] = &[
    ("rules/integer.rules", include_str!("../../rules/integer.rules")),
    ("rules/bits.rules", include_str!("../../rules/bits.rules")),
    ("rules/compare.rules", include_str!("../../rules/compare.rules")),
    ("rules/casts.rules", include_str!("../../rules/casts.rules")),
    ("rules/float.rules", include_str!("../../rules/float.rules")),
    ("rules/reassociate.rules", include_str!("../../rules/reassociate.rules")),
    ("rules/expand-integer.rules", include_str!("../../rules/expand-integer.rules")),
    ("rules/expand-float.rules", include_str!("../../rules/expand-float.rules")),
    ("rules/expand-wide.rules", include_str!("../../rules/expand-wide.rules")),
];
