//! Brings a verified module to the form that the later stages take.
//!
//! In the prepared form:
//!
//! - Every block is reached from the entry. There is no `Switch`, and a `Branch` has two different targets.
//! - Every value is a scalar, but for the results of `Call`, `CompareExchange` and (later) a widened `Load`: one
//!   that gives several scalars has a flat struct type and is used only by `ExtractValue`s that follow it directly.
//!   A call that gives one scalar has that type, and one that gives none is void.
//! - Every integer has a width that the target holds, or twice the widest. Such a wide integer occurs only in `Pure`
//!   instructions and constants, and is never divided or converted to or from a float; `Pair`, `Low` and `High` join
//!   it to the rest. An intrinsic's operands and results keep their widths, and casts join them to the rest.
//! - `Function::parameters`, a call's arguments and results, and a `Return`'s operands are the
//!   [leaves](crate::ir::DataLayout::leaves) of the types in the signature, which itself keeps those types. A leaf
//!   narrower than its register is extended as the signature says, else with zeros, on the way out, and its upper
//!   bits are unknown on the way in; a wide leaf is its low half, then its high half. No parameter is `by_value`: it
//!   has become an aggregate of the same size with its `alignment` set. No call is variadic.
//! - Every access is naturally aligned and of 8, 16, 32 or 64 bits, `narrow` where the register is wider. Every
//!   atomic operation is one that the target has.
//! - `Pure`, `ExtractValue`, `Alloca`, `StackSave`, `StackRestore`, `Load`, `Store`, `Atomic`, `CompareExchange`,
//!   `Fence`, `Call`, `Assume`, `Trap`, `Phi` and the terminators are the only opcodes. Address arithmetic is `Offset`,
//!   with a struct's or an index's constant part in an `Offset` of its own, last. `frem` is gone.
//! - An `Alloca` has the element type `i8`, a size as wide as a pointer, and gives a pointer into the stack's address
//!   space. A `Constant::Address` is a pointer into its symbol's own space. A `SpaceCast` goes to or from the generic
//!   space, and an access uses the most specific space that can be inferred.

use crate::error::Result;
use crate::ir::{AtomicOperator, Module, Scalar, Space};

/// What `prepare` needs to know of a target.
pub trait Legality {
    /// The integer widths that registers hold, ascending from 1.
    fn integer_widths(&self) -> &[u32];

    /// The width that an integer of at most the widest held width is computed in.
    fn promoted_width(&self, bits: u32) -> u32;

    /// The address spaces, if the target has a generic one that contains the others.
    fn spaces(&self) -> Option<Spaces>;

    /// Whether one instruction does this. If not, it becomes a loop of compare-and-exchange.
    fn has_atomic(&self, operator: AtomicOperator, ty: Scalar, space: Space) -> bool;

    /// The narrowest compare-and-exchange, in bits.
    fn narrowest_exchange(&self) -> u32;
}

/// The roles of a target's address spaces.
#[derive(Clone, Copy, Debug)]
pub struct Spaces {
    pub generic: Space,
    /// Where a kernel's generic pointer parameters point, and where globals declared in the generic space live.
    pub global: Space,
    /// Private to a thread, so an atomic operation there is a plain one.
    pub stack: Space,
}

pub fn prepare(_module: &mut Module, _target: &dyn Legality) -> Result<()> {
    Ok(())
}
