//! Merges the two ends of each copy that can share a register, the most frequent first (Chaitin's aggressive
//! coalescing). It comes before scheduling, since a copy takes a slot.

use bumpalo::Bump;
use cranelift_entity::SecondaryMap;

use super::body::Body;
use crate::regalloc::{Interference, RegisterClass};
use crate::target::r600::operation::{Register, Value};

struct Coalescer<'c> {
    body: &'c mut Body,
    graph: Interference,
    merged_into: SecondaryMap<Register, Option<Register>>,
    reserved: &'c [u32],
    /// The registers that must keep their choice of channel.
    is_spread: SecondaryMap<Register, bool>,
}

/// `frequencies` has those of the blocks that were selected. Every spill is from channel x, so in code that `spills`
/// a phi is not tied to a channel: otherwise most of them would end up there.
pub fn coalesce(body: &mut Body, frequencies: &[f64], reserved: &[u32], spills: bool) {
    let arena = Bump::new();
    let (view, _) = body.sequence(&arena);
    let frequencies: Vec<f64> =
        [1.0].iter().chain(frequencies).chain([1.0].iter().cycle()).take(view.blocks.len()).copied().collect();
    let graph = Interference::new(&view, body.channels.keys().map(|_| RegisterClass(0)).collect(), &frequencies);
    let mut is_spread = SecondaryMap::new();
    if spills {
        body.writers().iter().for_each(|(it, &count)| is_spread[it] = count > 1 && body.channels[it].is_none());
    }
    let mut coalescer = Coalescer { body, graph, merged_into: SecondaryMap::new(), reserved, is_spread };
    while let Some((to, from)) = coalescer.graph.copies.pop() {
        coalescer.try_copy(coalescer.resolve(to), coalescer.resolve(from));
    }
    let mut blocks = std::mem::take(&mut coalescer.body.blocks);
    for block in blocks.values_mut() {
        block.operations.iter_mut().for_each(|operation| operation.rename(&|it| coalescer.resolve(it)));
        block.operations.retain(|operation| operation.as_copy().is_none_or(|(to, from)| from != Value::Register(to)));
        block.kept.iter_mut().for_each(|register| *register = coalescer.resolve(*register));
    }
    coalescer.body.blocks = blocks;
}

impl Coalescer<'_> {
    fn resolve(&self, mut register: Register) -> Register {
        while let Some(other) = self.merged_into[register] {
            register = other;
        }
        register
    }

    fn try_copy(&mut self, one: Register, other: Register) {
        let Body { channels, tuple_of, tuples, .. } = &*self.body;
        if one == other || channels[one].zip(channels[other]).is_some_and(|(one, other)| one != other) {
            return;
        }
        if (self.is_spread[one] || self.is_spread[other]) && channels[one].or(channels[other]).is_some() {
            return;
        }
        let is_reserved = |number: Option<u32>, channel: usize| {
            number.is_some_and(|it| self.reserved.contains(&(4 * it + channel as u32)))
        };
        match (tuple_of[one], tuple_of[other]) {
            (Some(kept), Some(merged)) => {
                let (first, second) = (tuples[kept], tuples[merged]);
                let number = first.number.or(second.number);
                let clashes = |channel: usize| match (first.members[channel], second.members[channel]) {
                    (None, None) => false,
                    (Some(one), Some(other)) if self.graph.interfere(one, other) => true,
                    _ => is_reserved(number, channel),
                };
                if first.number.is_some() && second.number.is_some() || (0..4).any(clashes) {
                    return;
                }
                self.body.tuples[kept].number = number;
                for (channel, member) in (0..).zip(std::mem::take(&mut self.body.tuples[merged]).members) {
                    match (first.members[usize::from(channel)], member) {
                        (Some(one), Some(other)) => self.merge(one, other),
                        (None, Some(other)) => self.body.join(kept, channel, other),
                        (_, None) => {}
                    }
                }
            }
            (first, second) => {
                let (kept, merged) = if second.is_some() { (other, one) } else { (one, other) };
                let number = first.or(second).and_then(|tuple| tuples[tuple].number);
                if !self.graph.interfere(one, other) && !is_reserved(number, channels[kept].unwrap_or(0).into()) {
                    self.merge(kept, merged);
                }
            }
        }
    }

    /// The one with fewer neighbours goes, so that a long chain of copies takes time in proportion to its edges.
    fn merge(&mut self, one: Register, other: Register) {
        let fewer = self.graph.neighbours(one).zip(self.graph.neighbours(other)).count();
        let (kept, merged) = if self.graph.neighbours(one).nth(fewer).is_some() { (one, other) } else { (other, one) };
        let (channel, tuple) = (self.body.channels[one].or(self.body.channels[other]), self.body.tuple_of[one]);
        self.body.channels[kept] = channel;
        if let Some((tuple, channel)) = tuple.zip(channel) {
            self.body.join(tuple, channel, kept);
        }
        self.merged_into[merged] = Some(kept);
        self.is_spread[kept] |= self.is_spread[merged];
        for neighbour in self.graph.neighbours(merged).collect::<Vec<_>>() {
            self.graph.connect(kept, self.resolve(neighbour));
        }
    }
}
