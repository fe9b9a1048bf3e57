//! Counts the live values as a run is scheduled before allocation, so that the schedule does not cause spills.

use smallvec::SmallVec;

use super::body::Body;
use super::instruction::Instruction;
use super::registers::{PREDICATE_COUNT, Register, is_fixed};
use crate::hash::HashMap;

/// What a register holds from one write to the next.
#[derive(Clone, Copy)]
struct Value {
    /// 0 for a general register, and 1 for a predicate.
    class: usize,
    /// One more than the run has left, for a value that is live after it.
    readers_left: u32,
}

pub struct Pressure {
    values: Vec<Value>,
    /// The values that each instruction reads, once each, and writes.
    traffic: Vec<[SmallVec<[usize; 4]>; 2]>,
    /// How many more values of each class may be live.
    spare: [i32; 2],
}

impl Pressure {
    /// `budget` is the general registers for the values that the run touches.
    pub fn new(body: &Body, run: &[Instruction], is_live_after: &dyn Fn(Register) -> bool, budget: usize) -> Self {
        let (mut values, mut traffic, mut current) = (Vec::new(), Vec::new(), HashMap::default());
        let mut spare = [budget as i32, PREDICATE_COUNT as i32];
        let add = |values: &mut Vec<Value>, register| {
            values.push(Value { class: body.is_predicate(register).into(), readers_left: 0 });
            values.len() - 1
        };
        for instruction in run {
            let [mut reads, mut writes] = [SmallVec::new(), SmallVec::new()];
            for register in instruction.uses().filter(|&register| !is_fixed(register)) {
                let value = *current.entry(register).or_insert_with(|| {
                    spare[usize::from(body.is_predicate(register))] -= 1;
                    add(&mut values, register)
                });
                if !reads.contains(&value) {
                    values[value].readers_left += 1;
                    reads.push(value);
                }
            }
            for &register in instruction.results.iter().filter(|&&register| !is_fixed(register)) {
                writes.push(add(&mut values, register));
                current.insert(register, values.len() - 1);
            }
            traffic.push([reads, writes]);
        }
        current
            .into_iter()
            .for_each(|(register, value)| values[value].readers_left += u32::from(is_live_after(register)));
        Self { values, traffic, spare }
    }

    fn growth(&self, index: usize) -> [i32; 2] {
        let (mut growth, [reads, writes]) = ([0; 2], &self.traffic[index]);
        let value = |&value: &usize| self.values[value];
        writes.iter().map(value).for_each(|born| growth[born.class] += i32::from(born.readers_left > 0));
        reads.iter().map(value).for_each(|read| growth[read.class] -= i32::from(read.readers_left == 1));
        growth
    }

    /// Whether an instruction needs no more registers than are spare, with those that it frees.
    pub fn allows(&self, index: usize) -> bool {
        self.growth(index).into_iter().zip(self.spare).all(|(growth, spare)| growth <= spare.max(0))
    }

    pub fn pass(&mut self, index: usize) {
        let growth = self.growth(index);
        self.spare.iter_mut().zip(growth).for_each(|(spare, growth)| *spare -= growth);
        self.traffic[index][0].iter().for_each(|&value| self.values[value].readers_left -= 1);
    }
}
