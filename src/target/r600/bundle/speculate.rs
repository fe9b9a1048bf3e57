//! Moves instructions from the start of a branch's arms into the slots that the block before leaves empty.
//!
//! Only what writes a register that nothing else writes can move, so the lanes that take the other way lose nothing.
//! One whose channel is settled stays: it may be an output, which keeps its value where the arm is not taken.

use super::body::Body;
use crate::hash::{HashMap, HashSet};
use crate::target::r600::chip::Chip;
use crate::target::r600::operation::{Operation, Register, Role, Slots};

/// How far into an arm instructions are looked for, and how many are taken, since each holds a register for longer.
const FARTHEST: usize = 64;
const MOST_MOVED: usize = 6;

/// A block's instructions, each in the first group that its operands allow.
struct Sketch {
    /// The group after each register's writer.
    ready: HashMap<Register, usize>,
    /// How many instructions each group has, and whether one of them needs t.
    groups: Vec<(usize, bool)>,
    width: usize,
}

impl Sketch {
    fn first_group(&self, operation: &Operation) -> usize {
        let slots = operation.alu().map(|alu| alu.slots);
        let is_free = |group: &usize| {
            self.groups
                .get(*group)
                .is_none_or(|&(count, has_t)| count < self.width && !(has_t && slots == Some(Slots::T)))
        };
        let earliest = operation.reads().filter_map(|register| self.ready.get(&register).copied()).max().unwrap_or(0);
        (earliest.max(self.groups.len().saturating_sub(FARTHEST))..).find(is_free).unwrap_or(earliest)
    }

    fn add(&mut self, operation: &Operation) {
        let group = self.first_group(operation);
        let after = group + usize::from(operation.alu().is_some()) + usize::from(operation.then.is_some());
        self.groups.resize(self.groups.len().max(after), (0, false));
        if let Some(alu) = operation.alu() {
            self.groups[group].0 += if matches!(alu.slots, Slots::Repeated(_) | Slots::Joint) { 4 } else { 1 };
            self.groups[group].1 |= alu.slots == Slots::T;
        }
        self.ready.extend(operation.writes().map(|register| (register, after)));
    }
}

pub fn speculate(body: &mut Body, chip: Chip) {
    let (flow, writers) = (body.flow(), body.writers());
    for &block in flow.order().iter().filter(|&&block| body.blocks[block].successors.len() == 2).collect::<Vec<_>>() {
        // One slot is left for the ports and channels that the sketch knows nothing of.
        let mut sketch = Sketch { ready: HashMap::default(), groups: Vec::new(), width: chip.width() - 1 };
        body.blocks[block].operations.iter().for_each(|operation| sketch.add(operation));
        for arm in body.blocks[block].successors.clone().into_iter().filter(|&arm| flow.predecessors(arm).len() == 1) {
            let (mut left, mut moved) = (HashSet::default(), 0);
            for (position, operation) in std::mem::take(&mut body.blocks[arm].operations).into_iter().enumerate() {
                let is_plain = operation.alu().is_some_and(|alu| {
                    alu.role == Role::Plain && matches!(alu.slots, Slots::Any | Slots::Vector | Slots::T)
                });
                let is_free = |register| writers[register] == 1 && body.channels[register].is_none();
                let moves = position < FARTHEST
                    && moved < MOST_MOVED
                    && is_plain
                    && operation.memories.is_empty()
                    && operation.writes().all(is_free)
                    && operation.reads().all(|register| !left.contains(&register))
                    && sketch.first_group(&operation) < sketch.groups.len();
                if moves {
                    moved += 1;
                    sketch.add(&operation);
                    body.blocks[block].append(operation);
                } else {
                    left.extend(operation.writes().filter(|_| position < FARTHEST));
                    body.blocks[arm].operations.push(operation);
                }
            }
        }
    }
}
