//! Counts the live registers as a run is scheduled before allocation, so that the schedule does not cause spills.

use super::body::Body;
use super::instruction::Instruction;
use super::registers::{PREDICATE_COUNT, Register, is_fixed};
use crate::hash::HashMap;

#[derive(Clone, Copy, Default)]
struct Usage {
    is_predicate: bool,
    is_live: bool,
    /// One more than the run has left, for a register that is live after it.
    reads_left: u32,
}

#[derive(Clone)]
pub struct Pressure {
    usages: HashMap<Register, Usage>,
    /// How many more general registers, and predicates, may be live.
    spare: [i32; 2],
}

impl Pressure {
    /// `budget` is the general registers for the values that the run touches.
    pub fn new(
        body: &Body,
        instructions: &[Instruction],
        is_live_after: &dyn Fn(Register) -> bool,
        budget: usize,
    ) -> Self {
        let (mut usages, mut spare) = (HashMap::<Register, Usage>::default(), [budget as i32, PREDICATE_COUNT as i32]);
        for instruction in instructions {
            let touched =
                instruction.uses().map(|it| (it, true)).chain(instruction.results.iter().map(|&it| (it, false)));
            for (register, is_read) in touched.filter(|it| !is_fixed(it.0)) {
                let usage = usages.entry(register).or_insert_with(|| {
                    let is_predicate = body.is_predicate(register);
                    spare[usize::from(is_predicate)] -= i32::from(is_read);
                    Usage { is_predicate, is_live: is_read, reads_left: is_live_after(register).into() }
                });
                usage.reads_left += u32::from(is_read);
            }
        }
        Self { usages, spare }
    }

    /// Whether the instruction needs no more registers than are spare, with those that it frees.
    pub fn allows(&self, instruction: &Instruction) -> bool {
        let mut growth = [0; 2];
        let usage = |register| self.usages.get(&register);
        for born in instruction.results.iter().copied().filter_map(usage).filter(|usage| !usage.is_live) {
            growth[usize::from(born.is_predicate)] += 1;
        }
        for dying in instruction.uses().filter_map(usage).filter(|usage| usage.reads_left == 1) {
            growth[usize::from(dying.is_predicate)] -= 1;
        }
        growth.into_iter().zip(self.spare).all(|(growth, spare)| growth <= spare.max(0))
    }

    pub fn pass(&mut self, instruction: &Instruction) {
        let touched = instruction.uses().map(|it| (it, 1)).chain(instruction.results.iter().map(|&it| (it, 0)));
        for (register, reads) in touched {
            let Some(usage) = self.usages.get_mut(&register) else { continue };
            usage.reads_left -= reads;
            let was_live = std::mem::replace(&mut usage.is_live, usage.reads_left > 0);
            self.spare[usize::from(usage.is_predicate)] += i32::from(was_live) - i32::from(usage.is_live);
        }
    }
}
