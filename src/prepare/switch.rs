//! Lowers `Switch` to a balanced tree of comparisons, with neighbouring cases of one target merged into ranges.

use cranelift_entity::EntityRef;

use super::arithmetic::in_range;
use super::rewrite::renumber;
use crate::hash::HashMap;
use crate::ir::{Block, Builder, Function, Opcode, Operator, Value, mask, sign_extend};

/// So many ranges are tested one after another, which takes no more comparisons than halving them.
const LONGEST_CHAIN: usize = 3;

/// The signed values from `low` to `high`, both included, and where they go.
#[derive(Clone, Copy)]
struct Range {
    low: i128,
    high: i128,
    target: Block,
}

pub fn lower(function: &mut Function) {
    // For each edge of a switch, the blocks that now lead to its target.
    let mut edges = HashMap::<(Block, Block), Vec<Block>>::default();
    let mut order = Vec::new();
    for block in function.blocks.keys() {
        order.push(block);
        let switch = &function[function.terminator(block)];
        let Opcode::Switch { cases, targets } = &switch.opcode else { continue };
        let (selector, location, default) = (switch.operands[0], switch.location, targets[cases.len()]);
        let bits = function.scalar(selector).bits();
        let ranges = merge_cases(cases, targets, bits);
        edges.extend(targets.iter().map(|&target| ((block, target), Vec::new())));

        let first_new = function.blocks.len();
        let is_exhaustive = function[function.blocks[default][0]].opcode == Opcode::Unreachable;
        function.blocks[block].pop();
        let builder = Builder { function, block, location };
        let highest = (mask(bits) >> 1) as i128;
        Tree { builder, selector, default, is_exhaustive }.build(&ranges, -highest - 1, highest);

        let tree = (first_new..function.blocks.len()).map(Block::new);
        order.extend(tree.clone());
        for node in tree.chain([block]) {
            for &target in function.successors(node) {
                edges.entry((block, target)).and_modify(|sources| sources.push(node));
            }
        }
    }
    if !edges.is_empty() {
        redirect_phis(function, &edges);
        renumber(function, &order);
    }
}

fn merge_cases(cases: &[u128], targets: &[Block], bits: u32) -> Vec<Range> {
    let single = |(&case, &target)| Range { low: sign_extend(case, bits), high: sign_extend(case, bits), target };
    let mut ranges: Vec<Range> = cases.iter().zip(targets).map(single).collect();
    ranges.retain(|range| range.target != targets[cases.len()]);
    ranges.sort_by_key(|range| range.low);
    ranges.dedup_by(|next, range| {
        let joins = range.target == next.target && range.high.checked_add(1) == Some(next.low);
        if joins {
            range.high = next.high;
        }
        joins
    });
    ranges
}

fn redirect_phis(function: &mut Function, edges: &HashMap<(Block, Block), Vec<Block>>) {
    for block in function.blocks.keys() {
        for phi in function.phis(block).to_vec() {
            let mut incoming = Vec::new();
            for (from, value) in function.incoming(phi) {
                let sources = edges.get(&(from, block)).map_or(std::slice::from_ref(&from), Vec::as_slice);
                incoming.extend(sources.iter().map(|&source| (source, value)));
            }
            let (blocks, values) = incoming.into_iter().unzip();
            function[phi].opcode = Opcode::Phi(blocks);
            function[phi].operands = values;
        }
    }
}

struct Tree<'f> {
    builder: Builder<'f>,
    selector: Value,
    default: Block,
    /// The default is never taken.
    is_exhaustive: bool,
}

impl Tree<'_> {
    /// Ends the current block, in which the selector lies from `low` to `high`. The depth is logarithmic.
    fn build(&mut self, ranges: &[Range], low: i128, high: i128) {
        if let Some(target) = self.certain_target(ranges, low, high) {
            return self.builder.jump(target);
        }
        if ranges.len() > LONGEST_CHAIN {
            let (below, above) = ranges.split_at(ranges.len() / 2);
            let pivot = above[0].low;
            let is_below = self.builder.apply_constant(Operator::LessSigned, self.selector, pivot);
            let targets = [self.subtree(below, low, pivot - 1), self.subtree(above, pivot, high)];
            return self.builder.branch(is_below, targets[0], targets[1]);
        }
        let first = ranges[0];
        let is_inside = in_range(&mut self.builder, self.selector, first.low, first.high);
        let rest = self.subtree(&ranges[1..], if first.low == low { first.high + 1 } else { low }, high);
        if rest == first.target { self.builder.jump(rest) } else { self.builder.branch(is_inside, first.target, rest) }
    }

    fn subtree(&mut self, ranges: &[Range], low: i128, high: i128) -> Block {
        self.certain_target(ranges, low, high).unwrap_or_else(|| {
            let (parent, root) = (self.builder.block, self.builder.new_block());
            self.builder.block = root;
            self.build(ranges, low, high);
            self.builder.block = parent;
            root
        })
    }

    fn certain_target(&self, ranges: &[Range], low: i128, high: i128) -> Option<Block> {
        if let Some(bits) = self.builder.function.bits_of(self.selector) {
            let value = sign_extend(bits, self.builder.function.scalar(self.selector).bits());
            let range = ranges.iter().find(|range| (range.low..=range.high).contains(&value));
            return Some(range.map_or(self.default, |range| range.target));
        }
        match ranges {
            [] => Some(self.default),
            [only] if self.is_exhaustive || (only.low, only.high) == (low, high) => Some(only.target),
            _ => None,
        }
    }
}
