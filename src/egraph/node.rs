//! The language of e-nodes.

use egg::Id;
use smallvec::SmallVec;

use crate::ir::{Scalar, Symbol, Value};
use crate::rules::{DeclarationId, ModeKind, Operation};

/// Something whose address is fixed before the function runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Symbol(Symbol),
    /// The frame object that this `Alloca` stands for.
    Frame(Value),
}

/// Each comment lists the children. A *key* is the node's own class: it keeps the node from being shared with another
/// class, so that nothing merges through it, and it is not an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Head {
    /// The operands.
    Operation(Operation),
    /// The low and high words, which need less alignment than a `u128`.
    Constant([u64; 2]),
    /// A value that the skeleton gives.
    Leaf(Value),
    Address(Place),
    /// Values that are each right for every user of this node.
    AnyOf,
    /// The value that a mode of this kind is to write.
    Operand(ModeKind),
    /// The results of one instruction that has several: its operands.
    Tuple(DeclarationId),
    /// Key, and one of the results that the key allows.
    Refines,
    /// Key, then the instruction's or the mode's operands.
    Machine(DeclarationId),
    /// Key, tuple.
    Project(u8),
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node {
    pub head: Head,
    pub ty: Scalar,
    pub children: SmallVec<[Id; 4]>,
}

/// egg clones each node several times, and `SmallVec`'s own `clone` goes element by element.
impl Clone for Node {
    fn clone(&self) -> Self {
        Self::new(self.head, self.ty, &self.children)
    }
}

impl Node {
    pub fn new(head: Head, ty: Scalar, children: &[Id]) -> Self {
        Self { head, ty, children: SmallVec::from_slice(children) }
    }

    pub fn is_keyed(&self) -> bool {
        matches!(self.head, Head::Refines | Head::Machine(_) | Head::Project(_))
    }

    /// The children but for the key.
    pub fn inputs(&self) -> &[Id] {
        &self.children[usize::from(self.is_keyed())..]
    }
}

impl egg::Language for Node {
    /// egg indexes classes by this after every rebuild, for a matcher that is not used here. One entry is cheapest.
    type Discriminant = ();

    fn discriminant(&self) {}

    fn matches(&self, other: &Self) -> bool {
        (self.head, self.ty, self.children.len()) == (other.head, other.ty, other.children.len())
    }

    fn children(&self) -> &[Id] {
        &self.children
    }

    fn children_mut(&mut self) -> &mut [Id] {
        &mut self.children
    }
}
