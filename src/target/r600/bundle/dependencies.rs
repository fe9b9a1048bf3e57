//! The order that a block's operations must keep, and the values that pass between them.

use smallvec::SmallVec;

use crate::hash::HashMap;
use crate::target::r600::operation::{Kind, Memory, Operation, Register, Role};

#[derive(Default)]
pub struct Node {
    /// Each with whether it may share this one's group, as the next writer of a register that it reads may.
    pub successors: SmallVec<[(usize, bool); 4]>,
    pub predecessors: usize,
    /// The groups on the longest path from here to the block's end.
    pub height: u32,
    /// Whether a fetch needs it, with no other fetch between them.
    pub feeds_fetch: bool,
    /// Each value once.
    pub reads: SmallVec<[usize; 3]>,
    pub writes: SmallVec<[usize; 1]>,
}

/// What a register holds from one write to the next.
pub struct Held {
    pub register: Register,
    /// How many operations read it, and one more if it outlives the block.
    pub readers: u32,
}

#[derive(Default)]
pub struct Dependencies {
    pub nodes: Vec<Node>,
    pub values: Vec<Held>,
    /// The values that are live when the block starts.
    pub entering: Vec<usize>,
}

/// The last write of a register or a memory, and the reads since.
#[derive(Default)]
struct Accesses {
    writer: Option<usize>,
    readers: SmallVec<[usize; 4]>,
}

impl Dependencies {
    pub fn new(operations: &[Operation], live_out: impl Iterator<Item = Register>) -> Self {
        let mut built = Self { nodes: operations.iter().map(|_| Node::default()).collect(), ..Self::default() };
        let (mut registers, mut memories) =
            (HashMap::<Register, (usize, Accesses)>::default(), HashMap::<Memory, Accesses>::default());
        for (index, operation) in operations.iter().enumerate() {
            for register in operation.reads() {
                let (value, accesses) =
                    registers.entry(register).or_insert_with(|| (built.enter(register), Accesses::default()));
                if !built.nodes[index].reads.contains(value) {
                    built.nodes[index].reads.push(*value);
                    built.values[*value].readers += 1;
                    built.read(index, accesses);
                }
            }
            for register in operation.writes() {
                let (value, accesses) = registers.entry(register).or_default();
                *value = built.values.len();
                built.values.push(Held { register, readers: 0 });
                built.nodes[index].writes.push(*value);
                built.write(index, accesses, true);
            }
            for &(memory, writes) in &operation.memories {
                let accesses = memories.entry(memory).or_default();
                if writes { built.write(index, accesses, false) } else { built.read(index, accesses) }
            }
            if operation.role() == Role::Test {
                let ends: Vec<usize> = (0..index).filter(|&other| built.nodes[other].successors.is_empty()).collect();
                ends.into_iter().for_each(|end| built.order(end, index, true));
            }
        }
        for register in live_out {
            let value = registers.entry(register).or_insert_with(|| (built.enter(register), Accesses::default())).0;
            built.values[value].readers += 1;
        }
        built.measure(operations);
        built
    }

    fn enter(&mut self, register: Register) -> usize {
        self.entering.push(self.values.len());
        self.values.push(Held { register, readers: 0 });
        self.values.len() - 1
    }

    fn order(&mut self, first: usize, second: usize, may_share: bool) {
        if first != second {
            self.nodes[first].successors.push((second, may_share));
            self.nodes[second].predecessors += 1;
        }
    }

    fn read(&mut self, node: usize, accesses: &mut Accesses) {
        accesses.writer.into_iter().for_each(|writer| self.order(writer, node, false));
        accesses.readers.push(node);
    }

    fn write(&mut self, node: usize, accesses: &mut Accesses, may_share: bool) {
        accesses.writer.replace(node).into_iter().for_each(|writer| self.order(writer, node, false));
        accesses.readers.drain(..).for_each(|reader| self.order(reader, node, may_share));
    }

    fn measure(&mut self, operations: &[Operation]) {
        for (index, operation) in operations.iter().enumerate().rev() {
            let own = u32::from(operation.alu().is_some()) + u32::from(operation.then.is_some());
            let (mut height, mut feeds_fetch) = (own, false);
            for &(next, may_share) in &self.nodes[index].successors {
                height = height.max((self.nodes[next].height + own).saturating_sub(may_share.into()));
                feeds_fetch |= matches!(operations[next].kind, Kind::Fetch(_)) || self.nodes[next].feeds_fetch;
            }
            (self.nodes[index].height, self.nodes[index].feeds_fetch) =
                (height, feeds_fetch && operation.alu().is_some());
        }
    }

    /// How many more values are live after a node than before, given how many readers each has left.
    pub fn growth(&self, node: usize, readers: impl Fn(usize) -> u32) -> i32 {
        let Node { reads, writes, .. } = &self.nodes[node];
        writes.iter().filter(|&&value| readers(value) > 0).count() as i32
            - reads.iter().filter(|&&value| readers(value) == 1).count() as i32
    }

    /// The most values that are live at once, in the given order.
    pub fn peak(&self) -> i32 {
        let mut readers: Vec<u32> = self.values.iter().map(|value| value.readers).collect();
        let (mut live, mut peak) = (self.entering.len() as i32, self.entering.len() as i32);
        for (index, node) in self.nodes.iter().enumerate() {
            live += self.growth(index, |value| readers[value]);
            node.reads.iter().for_each(|&value| readers[value] -= 1);
            peak = peak.max(live);
        }
        peak
    }
}
