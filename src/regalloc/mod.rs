//! Register allocation by iterated coalescing (George and Appel) with optimistic colouring (Briggs).
//!
//! Needs a machine function in which every register is written before it is read. Gives the same instructions in the
//! same order on physical registers, less the copies that were coalesced and plus spills, reloads and constants
//! computed again. [`check`] proves an allocation against the function that it was made from.

mod check;
mod colour;
mod interference;
mod liveness;
mod spill;
#[cfg(test)]
mod tests;

pub use check::check;
pub use interference::Interference;

use cranelift_entity::PrimaryMap;

use self::colour::colour;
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

/// `frequencies` has an estimate of how often each block runs.
pub fn allocate<'a, Target: TargetOpcode>(
    original: &Code<'a, Target, VirtualRegister>,
    types: &PrimaryMap<VirtualRegister, Scalar>,
    frequencies: &[f64],
    file: &dyn RegisterFile,
) -> Result<Allocation<'a, Target>> {
    let mut spiller = Spiller::new(original, types);
    loop {
        let classes = spiller.types.values().map(|&ty| file.class_of(ty)).collect();
        let interference = Interference::new(&spiller.code, classes, frequencies);
        let colouring = colour(interference, &spiller.costs(frequencies), file);
        if colouring.spilled.is_empty() {
            let mut code = Code::new(original.arena, original.blocks.len());
            for (block, instructions) in code.blocks.iter_mut().zip(&spiller.code.blocks) {
                let renamed = instructions.iter().map(|each| each.renamed(original.arena, |it| colouring.register(it)));
                block.extend(renamed.filter(|each| each.as_copy().is_none_or(|(to, from)| to != from)));
            }
            return Ok(Allocation { code, slots: spiller.slots });
        }
        if !spiller.spill(&colouring.spilled) {
            let ty = spiller.types[colouring.spilled[0][0]];
            let capacity = file.capacity(file.class_of(ty));
            return Err(Error::limit(format!(
                "one instruction needs more {ty} registers at once than the {capacity} allowed"
            )));
        }
    }
}
