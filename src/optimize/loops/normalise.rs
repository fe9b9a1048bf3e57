//! Brings loops to their normal form: a preheader that runs just before the loop and nowhere else, one latch, and exit
//! blocks that are reached from that loop alone.

use crate::analysis::{Loop, Loops};
use crate::hash::HashSet;
use crate::ir::{Block, Builder, Flow, Function};

/// Whether the function has any loop.
pub fn normalise(function: &mut Function) -> bool {
    let flow = Flow::new(function);
    let loops = Loops::new(&flow);
    if loops.all().next().is_none() {
        return false;
    }
    for &block in flow.order() {
        let left = |&from: &Block| -> Option<Loop> { loops.innermost(from).filter(|&it| !loops.contains(it, block)) };
        let mut predecessors = flow.predecessors(block).to_vec();
        predecessors.sort_by_key(left);
        let (mut entries, mut latches) = (Vec::new(), Vec::new());
        for group in predecessors.chunk_by(|one, other| left(one).is_some() && left(one) == left(other)) {
            let is_shared_exit = left(&group[0]).is_some() && group.len() < predecessors.len();
            let from = if is_shared_exit { gather(function, block, group) } else { group[0] };
            if flow.dominates(block, group[0]) { latches.push(from) } else { entries.push(from) }
        }
        if !latches.is_empty() && !matches!(*entries, [only] if function.successors(only).len() == 1) {
            gather(function, block, &entries);
        }
        if latches.len() > 1 {
            gather(function, block, &latches);
        }
    }
    true
}

/// Sends the edges from some of a block's predecessors through a new block.
fn gather(function: &mut Function, block: Block, sources: &[Block]) -> Block {
    let is_source: HashSet<Block> = sources.iter().copied().collect();
    let mut builder = Builder::new(function, block);
    builder.block = builder.new_block();
    let gathered = builder.block;
    for phi in builder.function.phis(block).to_vec() {
        let incoming: Vec<_> = builder.function.incoming(phi).filter(|(from, _)| is_source.contains(from)).collect();
        let mut merged = incoming[0].1;
        if incoming.iter().any(|&(_, value)| value != merged) {
            merged = builder.phi(gathered, builder.function[phi].ty.clone());
            incoming.iter().for_each(|&(from, value)| builder.add_incoming(merged, from, value));
        }
        builder.function.retain_incoming(phi, |from| !is_source.contains(&from));
        builder.add_incoming(phi, gathered, merged);
    }
    builder.jump(block);
    sources.iter().for_each(|&source| function.retarget(source, block, gathered));
    gathered
}
