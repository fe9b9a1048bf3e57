//! Turns selected instructions into structured control flow over clauses of groups, with registers.
//!
//! A register's channel fixes its instruction's slot, so scheduling chooses the channels and colouring then chooses the
//! numbers. Where the registers run out, values are spilled from the code as it was selected, and all is done again.

mod body;
mod clause;
mod coalesce;
mod colour;
mod dependencies;
mod fold;
mod group;
mod ports;
mod reducible;
mod schedule;
mod speculate;
mod structure;
mod translate;

pub use clause::{Clause, Group, Item, Slot};
pub use structure::{Node, Test};

use cranelift_entity::{PrimaryMap, SecondaryMap};

use super::chip::Generation;
use super::info::{FunctionInfo, Opcode};
use super::legalise::MOST_SCRATCH_DWORDS;
use super::operation::Register;
use crate::error::{Error, Result};
use crate::ir::Scalar;
use crate::machine::{Code, Function};
use crate::regalloc::{self, Allocation, Constraints, RegisterClass, RegisterFile};
use crate::rules::RuleSet;

/// The most values that one instruction reads, which is as far as spilling can bring the pressure down.
const FEWEST_VALUES: usize = 8;

#[derive(Clone)]
pub struct Bundled {
    pub nodes: Vec<Node>,
    /// The clauses and writes of each block.
    pub blocks: Vec<Vec<Item>>,
    /// The number and the channel of each register.
    pub places: SecondaryMap<Register, (u32, u8)>,
    pub register_count: u32,
    pub scratch_dwords: u32,
}

/// Room for so many values, whatever their channels.
struct Pool(usize);

impl RegisterFile for Pool {
    fn class_of(&self, _: Scalar) -> RegisterClass {
        RegisterClass(0)
    }

    fn capacity(&self, _: RegisterClass) -> usize {
        self.0
    }
}

pub fn bundle<'a>(
    function: &Function<'a, FunctionInfo>,
    frequencies: &[f64],
    rules: &RuleSet,
    verify: bool,
) -> Result<(Bundled, Allocation<'a, Opcode>)> {
    let Function { code, types, info, .. } = function;
    let attempt = |code: &Code<'a, _, _>, types: &PrimaryMap<_, _>, spills: usize, most_live: usize| {
        let scratch_dwords = info.frame.scratch_dwords + spills as u32;
        if u64::from(scratch_dwords) > 2 * MOST_SCRATCH_DWORDS {
            return Err(Error::limit(format!("more than {} dwords of scratch memory", 2 * MOST_SCRATCH_DWORDS)));
        }
        if scratch_dwords > 0 && info.target.chip.generation == Generation::R600 {
            return Err(Error::limit(format!(
                "the registers run out, and {} cannot fetch from scratch memory",
                info.target.chip.name
            )));
        }
        let mut body = translate::translate(code, types.len(), info, rules)?;
        fold::fold_constants(&mut body);
        coalesce::coalesce(&mut body, frequencies, &info.frame.reserved, spills > 0);
        if spills == 0 {
            speculate::speculate(&mut body, info.target.chip);
        }
        let nodes = structure::structure(&mut body)?;
        let mut blocks = schedule::schedule(&mut body, info, most_live);
        colour::drop_forwarded_results(&body, &mut blocks);
        let coloured = colour::colour(code.arena, &body, &blocks, info, verify)?;
        Ok(coloured.map(|colour::Coloured { places, register_count, allocation }| {
            (Bundled { nodes, blocks, places, register_count, scratch_dwords }, allocation)
        }))
    };
    let mut most_live = (4 * info.target.registers()).saturating_sub(info.frame.reserved.len());
    let mut found = attempt(code, types, 0, 3 * most_live / 4)?;
    while found.is_none() && most_live > FEWEST_VALUES {
        most_live = (3 * most_live / 4).max(FEWEST_VALUES);
        let relieved = regalloc::relieve(code, types, &Constraints::default(), frequencies, &Pool(most_live))?;
        found = attempt(&relieved.code, &relieved.types, relieved.slots.len(), most_live / 2)?;
    }
    found.ok_or_else(|| {
        Error::limit(format!("it does not fit in {} registers, even with spills", info.target.registers()))
    })
}
