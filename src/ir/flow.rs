//! The control-flow graph: block order, predecessors and dominators (Cooper, Harvey and Kennedy's iteration).
//!
//! Only blocks that the entry reaches are in it.

use cranelift_entity::SecondaryMap;
use smallvec::SmallVec;

use super::{Block, Function};

const UNREACHED: u32 = u32::MAX;

pub struct Flow {
    order: Vec<Block>,
    rank: SecondaryMap<Block, u32>,
    predecessors: SecondaryMap<Block, SmallVec<[Block; 2]>>,
    dominator: SecondaryMap<Block, Block>,
    /// Each block's number in a preorder of the dominator tree, and its subtree's size.
    subtree: SecondaryMap<Block, (u32, u32)>,
}

impl Flow {
    /// Needs a function with a body.
    pub fn new(function: &Function) -> Self {
        Self::of_graph(&|block| function.successors(block))
    }

    /// For any graph that is entered at [`Block::ENTRY`].
    pub fn of_graph<'g>(successors: &dyn Fn(Block) -> &'g [Block]) -> Self {
        let mut flow = Self {
            order: reverse_postorder(successors),
            rank: SecondaryMap::with_default(UNREACHED),
            predecessors: SecondaryMap::new(),
            dominator: SecondaryMap::with_default(Block::ENTRY),
            subtree: SecondaryMap::with_default((UNREACHED, 1)),
        };
        for (rank, &block) in (0..).zip(&flow.order) {
            flow.rank[block] = rank;
            for &successor in successors(block) {
                if flow.predecessors[successor].last() != Some(&block) {
                    flow.predecessors[successor].push(block);
                }
            }
        }
        flow.find_dominators();
        flow.number_subtrees();
        flow
    }

    fn find_dominators(&mut self) {
        let (mut changed, mut first_pass) = (true, true);
        while changed {
            changed = first_pass;
            for &block in &self.order[1..] {
                let known = |other: &Block| !first_pass || self.rank[*other] < self.rank[block];
                let predecessors = self.predecessors[block].iter().rev().copied().filter(known);
                let dominator = predecessors.reduce(|left, right| self.common_dominator(left, right));
                let dominator = dominator.unwrap_or(Block::ENTRY);
                changed |= std::mem::replace(&mut self.dominator[block], dominator) != dominator;
            }
            first_pass = false;
        }
    }

    fn number_subtrees(&mut self) {
        for &block in self.order[1..].iter().rev() {
            self.subtree[self.dominator[block]].1 += self.subtree[block].1;
        }
        let mut next_child = SecondaryMap::<Block, u32>::with_default(1);
        self.subtree[Block::ENTRY].0 = 0;
        for &block in &self.order[1..] {
            let parent = self.dominator[block];
            self.subtree[block].0 = self.subtree[parent].0 + next_child[parent];
            next_child[parent] += self.subtree[block].1;
        }
    }

    /// Reverse postorder: a block comes after its dominators.
    pub fn order(&self) -> &[Block] {
        &self.order
    }

    /// The block's index in [`Self::order`].
    pub fn rank(&self, block: Block) -> u32 {
        self.rank[block]
    }

    pub fn reaches(&self, block: Block) -> bool {
        self.rank[block] != UNREACHED
    }

    /// Each predecessor once.
    pub fn predecessors(&self, block: Block) -> &[Block] {
        &self.predecessors[block]
    }

    pub fn immediate_dominator(&self, block: Block) -> Option<Block> {
        (block != Block::ENTRY).then(|| self.dominator[block])
    }

    /// A block dominates itself.
    pub fn dominates(&self, above: Block, below: Block) -> bool {
        let ((start, size), (position, _)) = (self.subtree[above], self.subtree[below]);
        position.wrapping_sub(start) < size
    }

    /// The last block that dominates both.
    pub fn common_dominator(&self, mut left: Block, mut right: Block) -> Block {
        while left != right {
            if self.rank[left] > self.rank[right] {
                left = self.dominator[left];
            } else {
                right = self.dominator[right];
            }
        }
        left
    }
}

/// Successors are visited last first, which puts a branch's first target next after it.
fn reverse_postorder<'g>(successors: &dyn Fn(Block) -> &'g [Block]) -> Vec<Block> {
    let mut seen = SecondaryMap::<Block, bool>::new();
    let mut order = Vec::new();
    let mut stack = vec![(Block::ENTRY, successors(Block::ENTRY))];
    seen[Block::ENTRY] = true;
    while let Some((block, remaining)) = stack.last_mut() {
        match remaining.split_off_last() {
            Some(&next) if !std::mem::replace(&mut seen[next], true) => stack.push((next, successors(next))),
            Some(_) => {}
            None => {
                order.push(*block);
                stack.pop();
            }
        }
    }
    order.reverse();
    order
}
