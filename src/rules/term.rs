//! Typed terms: the two sides of a rule, its conditions, and an instruction's meaning.

use std::fmt;

use cranelift_entity::entity_impl;

use super::{DeclarationId, ModeKind};
use crate::ir::{Flags, Operator, Scalar};

bitflags::bitflags! {
    /// The ways in which an operation may give another result than its total, exact one.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub struct Freedom: u8 {
        /// Any result where LLVM defines none: an oversized shift, a division by zero, a conversion out of range.
        const LOOSE = 1;
        const NO_NAN = 1 << 1;
        const NO_INFINITY = 1 << 2;
        const NO_SIGNED_ZERO = 1 << 3;
        const RECIPROCAL = 1 << 4;
        const CONTRACT = 1 << 5;
        const APPROXIMATE = 1 << 6;
        const REASSOCIATE = 1 << 7;
    }
}

const FREEDOMS: [(Freedom, &str, Flags); 8] = [
    (Freedom::LOOSE, "loose", Flags::empty()),
    (Freedom::NO_NAN, "nnan", Flags::NO_NAN),
    (Freedom::NO_INFINITY, "ninf", Flags::NO_INFINITY),
    (Freedom::NO_SIGNED_ZERO, "nsz", Flags::NO_SIGNED_ZERO),
    (Freedom::RECIPROCAL, "arcp", Flags::RECIPROCAL),
    (Freedom::CONTRACT, "contract", Flags::CONTRACT),
    (Freedom::APPROXIMATE, "afn", Flags::APPROXIMATE),
    (Freedom::REASSOCIATE, "reassoc", Flags::REASSOCIATE),
];

impl Freedom {
    pub fn from_suffix(suffix: &str) -> Option<Self> {
        FREEDOMS.iter().find(|entry| entry.1 == suffix).map(|entry| entry.0)
    }

    /// What an instruction's fast-math flags allow.
    pub fn from_flags(flags: Flags) -> Self {
        FREEDOMS.iter().filter(|entry| flags.intersects(entry.2)).map(|entry| entry.0).collect()
    }
}

/// As the suffixes of an operator's name.
impl fmt::Display for Freedom {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        FREEDOMS.iter().filter(|entry| self.contains(entry.0)).try_for_each(|entry| write!(formatter, ".{}", entry.1))
    }
}

/// A pure function of which only the types, and perhaps a range, are known.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Uninterpreted(u32);
entity_impl!(Uninterpreted, "uninterpreted");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Operation {
    Operator(Operator, Freedom),
    Uninterpreted(Uninterpreted),
}

impl Operation {
    /// The same operation with no freedom.
    pub fn exact(self) -> Self {
        match self {
            Self::Operator(operator, _) => Self::Operator(operator, Freedom::empty()),
            uninterpreted => uninterpreted,
        }
    }
}

/// What a variable matches, and how an instruction takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperandKind {
    /// `a`: any value, in a register.
    Register,
    /// `#a`: only a constant.
    Constant,
    /// `~a`: any value, written in the instruction if it is a constant.
    RegisterOrConstant,
    /// `@a`: only the address of a symbol.
    Symbol,
    /// `a/kind`: any value, through one of the modes of that kind.
    Mode(ModeKind),
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: Box<str>,
    pub ty: Scalar,
    pub kind: OperandKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Term {
    pub ty: Scalar,
    pub form: Form,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    /// An index into the variables of the rule or declaration.
    Variable(usize),
    Constant(u128),
    Apply(Operation, Vec<Term>),
    /// Only as the whole right side of a rule.
    Instruction(DeclarationId, Vec<Term>),
}

impl Term {
    pub fn exact(operator: Operator, ty: Scalar, operands: Vec<Term>) -> Self {
        Self { ty, form: Form::Apply(Operation::Operator(operator, Freedom::empty()), operands) }
    }

    /// Whether it has a part so many levels below its root.
    pub fn reaches(&self, depth: usize) -> bool {
        let Form::Apply(_, operands) = &self.form else { return depth == 0 };
        depth <= 1 || operands.iter().any(|each| each.reaches(depth - 1))
    }

    /// Whether the test holds of this term or of one inside it.
    pub fn any(&self, test: &dyn Fn(&Term) -> bool) -> bool {
        match &self.form {
            _ if test(self) => true,
            Form::Apply(_, operands) | Form::Instruction(_, operands) => operands.iter().any(|each| each.any(test)),
            Form::Variable(_) | Form::Constant(_) => false,
        }
    }
}
