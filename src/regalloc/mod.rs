//! Register allocation by iterated coalescing (George and Appel) with optimistic colouring (Briggs).
//!
//! Needs a machine function in which every register is written before it is read. Gives the same instructions in the
//! same order on physical registers, less the copies that were coalesced and plus spills, reloads and constants
//! computed again. [`check`] proves an allocation against the function that it was made from.

mod check;
mod coalesce;
mod colour;
mod constraints;
mod interference;
mod liveness;
mod select;
mod spill;
#[cfg(test)]
mod tests;

pub use check::check;
pub use coalesce::coalesce;
pub use constraints::Constraints;
pub use interference::Interference;
pub use liveness::{Liveness, Traffic, live_out};

use cranelift_entity::{PrimaryMap, SecondaryMap};

use self::colour::{Colouring, colour};
use self::spill::Spiller;
use crate::error::{Error, Result};
use crate::ir::Scalar;
use crate::machine::{Code, SpillSlot, TargetOpcode, VirtualRegister};

/// Registers of different classes never compete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RegisterClass(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PhysicalRegister {
    pub class: RegisterClass,
    pub number: u32,
}

/// What the allocator needs to know of a target's registers.
pub trait RegisterFile {
    fn class_of(&self, ty: Scalar) -> RegisterClass;

    /// How many registers the class has.
    fn capacity(&self, class: RegisterClass) -> usize;
}

pub struct Allocation<'a, Target> {
    pub code: Code<'a, Target, PhysicalRegister>,
    /// The type of the value that each slot holds.
    pub slots: PrimaryMap<SpillSlot, Scalar>,
}

impl<Target: TargetOpcode> Allocation<'_, Target> {
    pub fn clone_in<'b>(&self, arena: &'b bumpalo::Bump) -> Allocation<'b, Target> {
        Allocation { code: self.code.clone_in(arena), slots: self.slots.clone() }
    }
}

/// Code on virtual registers that is known to fit the register file.
pub struct Relieved<'a, Target> {
    pub code: Code<'a, Target, VirtualRegister>,
    /// The original registers, then those that carry a spilled value to or from one instruction.
    pub types: PrimaryMap<VirtualRegister, Scalar>,
    pub slots: PrimaryMap<SpillSlot, Scalar>,
    colouring: Colouring,
}

/// `frequencies` has an estimate of how often each block runs.
pub fn allocate<'a, Target: TargetOpcode>(
    original: &Code<'a, Target, VirtualRegister>,
    types: &PrimaryMap<VirtualRegister, Scalar>,
    constraints: &Constraints,
    frequencies: &[f64],
    file: &dyn RegisterFile,
) -> Result<Allocation<'a, Target>> {
    let Relieved { code, slots, colouring, .. } = relieve(original, types, constraints, frequencies, file)?;
    Ok(Allocation { code: rename(&code, &colouring), slots })
}

/// Allocates without spilling, for code that spills could not be added to; None if the registers run out.
pub fn allocate_whole<'a, Target: TargetOpcode>(
    code: &Code<'a, Target, VirtualRegister>,
    types: &PrimaryMap<VirtualRegister, Scalar>,
    constraints: &Constraints,
    file: &dyn RegisterFile,
) -> Option<Allocation<'a, Target>> {
    let interference = Interference::new(code, constraints.classes(types, file), &vec![1.0; code.blocks.len()]);
    let colouring = colour(interference, &SecondaryMap::with_default(1.0), constraints, file);
    colouring.spilled.is_empty().then(|| Allocation { code: rename(code, &colouring), slots: PrimaryMap::new() })
}

/// Spills until the code can be coloured.
pub fn relieve<'a, Target: TargetOpcode>(
    original: &Code<'a, Target, VirtualRegister>,
    types: &PrimaryMap<VirtualRegister, Scalar>,
    constraints: &Constraints,
    frequencies: &[f64],
    file: &dyn RegisterFile,
) -> Result<Relieved<'a, Target>> {
    let mut spiller = Spiller::new(original, types, constraints);
    loop {
        let interference =
            Interference::new(&spiller.code, spiller.constraints.classes(&spiller.types, file), frequencies);
        let colouring = colour(interference, &spiller.costs(frequencies), &spiller.constraints, file);
        if colouring.spilled.is_empty() {
            return Ok(Relieved { code: spiller.code, types: spiller.types, slots: spiller.slots, colouring });
        }
        if !spiller.spill(&colouring.spilled, file) {
            let ty = spiller.types[colouring.spilled[0][0]];
            let capacity = file.capacity(file.class_of(ty));
            return Err(Error::limit(format!(
                "one instruction needs more {ty} registers at once than the {capacity} allowed"
            )));
        }
    }
}

fn rename<'a, Target: TargetOpcode>(
    original: &Code<'a, Target, VirtualRegister>,
    colouring: &Colouring,
) -> Code<'a, Target, PhysicalRegister> {
    let mut code = Code::new(original.arena, original.blocks.len());
    for (block, instructions) in code.blocks.iter_mut().zip(&original.blocks) {
        let renamed = instructions.iter().map(|each| each.renamed(original.arena, |it| colouring.register(it)));
        block.extend(renamed.filter(|each| each.as_copy().is_none_or(|(to, from)| to != from)));
    }
    code
}
