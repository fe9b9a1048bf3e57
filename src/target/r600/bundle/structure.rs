//! Nests a graph's blocks in ifs and loops, by a walk of its dominator tree.
//!
//! A block with one way in goes in the arm that leads to it. Any other follows its dominator, or the loop that it is an
//! exit of. Where the lanes that arrive there are not all heading for it, it goes under a guard that tests a selector,
//! which those lanes' edges set. A guard writes no register, so each thread's own path is that of the graph, and the
//! allocator need know nothing of guards.

use cranelift_entity::{EntityRef, SecondaryMap};

use super::body::{Block, Body};
use super::reducible::make_reducible;
use crate::analysis::{Loop, Loops};
use crate::error::{Error, Result};
use crate::ir::{self, Flow};
use crate::target::r600::operation::{Operation, Register, Value};

/// How deep ifs and loops can nest.
const MOST_NESTING: usize = 250;

#[derive(Clone)]
pub enum Node {
    Block(ir::Block),
    /// The first arm is for the lanes that pass.
    If(Test, [Vec<Node>; 2]),
    Loop(Vec<Node>),
    Break,
    /// Where an edge may need a block of its own. None is left in the result.
    Edge(usize),
}

#[derive(Clone, Copy)]
pub enum Test {
    /// That which ends the block before.
    Last(ir::Block),
    Guard {
        selector: Register,
        number: u32,
        is_equal: bool,
    },
}

#[derive(Clone, Copy)]
struct Edge {
    from: ir::Block,
    position: usize,
    to: ir::Block,
    meets_guard: bool,
}

/// What has been nested so far, and the edges of the lanes that come out at its end.
#[derive(Default)]
struct Sequence {
    nodes: Vec<Node>,
    arriving: Vec<usize>,
}

struct Nester<'n> {
    body: &'n Body,
    loops: Loops,
    selector: Register,
    is_in_arm: SecondaryMap<ir::Block, bool>,
    /// The blocks that follow each block, and each header's loop, last first.
    after_block: SecondaryMap<ir::Block, Vec<ir::Block>>,
    after_loop: SecondaryMap<ir::Block, Vec<ir::Block>>,
    edges: Vec<Edge>,
    /// Each open loop, with the edges that have left it.
    open: Vec<(Loop, Vec<usize>)>,
}

pub fn structure(body: &mut Body) -> Result<Vec<Node>> {
    skip_empty_blocks(body);
    make_reducible(body);
    let (selector, flow) = (body.new_register(None), body.flow());
    let mut nester = Nester::new(body, &flow, selector);
    let mut whole = Sequence::default();
    nester.extend(&mut whole, Some(ir::Block::ENTRY), 0)?;
    let edges = nester.edges;
    let mut own_blocks = vec![None; edges.len()];
    for (edge, own) in edges.iter().zip(&mut own_blocks).filter(|(edge, _)| edge.meets_guard) {
        // The selector is best set before the branch, where a slot may be free; but only one edge can do that.
        if body.blocks[edge.from].kept.contains(&selector) {
            *own = Some(body.blocks.push(Block { successors: [edge.to].into_iter().collect(), ..Block::default() }));
        }
        let setter = own.unwrap_or(edge.from);
        body.blocks[edge.from].successors[edge.position] = own.unwrap_or(edge.to);
        body.blocks[setter].append(Operation::copy(selector, Value::Number(edge.to.index() as u32)));
        body.blocks[setter].kept.push(selector);
    }
    Ok(tidy(whole.nodes, body, &own_blocks))
}

/// Coalescing empties many blocks, and edges that differ only by those would need guards.
fn skip_empty_blocks(body: &mut Body) {
    let flow = body.flow();
    for &id in flow.order().iter().rev() {
        for position in 0..body.blocks[id].successors.len() {
            let to = body.blocks[id].successors[position];
            // An empty header stays, so that its loop keeps one way in.
            let is_header = flow.predecessors(to).iter().any(|&from| flow.rank(from) >= flow.rank(to));
            if let (&[next], true) = (&*body.blocks[to].successors, body.blocks[to].operations.is_empty() && !is_header)
            {
                body.blocks[id].successors[position] = next;
            }
        }
        let block = &mut body.blocks[id];
        if matches!(*block.successors, [one, other] if one == other) {
            block.successors.pop();
            block.operations.pop();
        }
    }
    let flow = body.flow();
    body.blocks.iter_mut().filter(|(id, _)| !flow.reaches(*id)).for_each(|(_, block)| *block = Block::default());
}

impl<'n> Nester<'n> {
    fn new(body: &'n Body, flow: &Flow, selector: Register) -> Self {
        let (is_in_arm, after_block, after_loop, edges, open) = Default::default();
        let mut nester =
            Self { body, loops: Loops::new(flow), selector, is_in_arm, after_block, after_loop, edges, open };
        for &block in flow.order().iter().rev() {
            let Some(dominator) = flow.immediate_dominator(block) else { continue };
            let left = nester.loops.around(dominator).take_while(|&each| !nester.loops.contains(each, block)).last();
            let ways_in = flow.predecessors(block).iter().filter(|&&from| flow.rank(from) < flow.rank(block)).count();
            match left {
                Some(left) => nester.after_loop[nester.loops.header(left)].push(block),
                None if ways_in > 1 => nester.after_block[dominator].push(block),
                None => nester.is_in_arm[block] = true,
            }
        }
        nester
    }

    fn leaves_loop(&self, to: ir::Block) -> bool {
        self.open.last().is_some_and(|&(innermost, _)| !self.loops.contains(innermost, to))
    }

    fn is_open_header(&self, block: ir::Block) -> bool {
        self.open.last().is_some_and(|&(innermost, _)| self.loops.header(innermost) == block)
    }

    /// Takes an edge, and gives the block that comes next in the sequence, if one does.
    fn follow(&mut self, sequence: &mut Sequence, from: ir::Block, position: usize) -> Option<ir::Block> {
        let (edge, to) = (self.edges.len(), self.body.blocks[from].successors[position]);
        self.edges.push(Edge { from, position, to, meets_guard: false });
        sequence.nodes.push(Node::Edge(edge));
        if self.leaves_loop(to) {
            sequence.nodes.push(Node::Break);
            self.open.last_mut()?.1.push(edge);
        } else if self.is_in_arm[to] && !self.is_open_header(to) {
            return Some(to);
        } else {
            sequence.arriving.push(edge);
        }
        None
    }

    fn guard(&mut self, arriving: &[usize], to: ir::Block, is_equal: bool, arm: Vec<Node>) -> Node {
        arriving.iter().for_each(|&edge| self.edges[edge].meets_guard = true);
        Node::If(Test::Guard { selector: self.selector, number: to.index() as u32, is_equal }, [arm, Vec::new()])
    }

    /// Adds a block, and all that it dominates but for the exits of open loops. It recurses only as deep as they nest.
    fn extend(&mut self, sequence: &mut Sequence, mut next: Option<ir::Block>, depth: usize) -> Result<()> {
        if depth > MOST_NESTING {
            return Err(Error::limit(format!("branches and loops nest more than {MOST_NESTING} deep")));
        }
        let mut following = Vec::new();
        loop {
            if let Some(block) = next.take() {
                let headed = self
                    .loops
                    .innermost(block)
                    .filter(|&it| self.loops.header(it) == block && !self.is_open_header(block));
                if let Some(headed) = headed {
                    following.extend(&self.after_loop[block]);
                    self.add_loop(sequence, headed, depth)?;
                } else {
                    following.extend(&self.after_block[block]);
                    next = self.add_block(sequence, block, depth)?;
                }
                continue;
            }
            let Some(block) = following.pop() else { return Ok(()) };
            let arriving = std::mem::take(&mut sequence.arriving);
            sequence.arriving.extend(arriving.iter().filter(|&&edge| self.edges[edge].to != block));
            if sequence.arriving.is_empty() {
                next = Some(block);
            } else {
                let mut arm = Sequence::default();
                self.extend(&mut arm, Some(block), depth + 1)?;
                sequence.nodes.push(self.guard(&arriving, block, true, arm.nodes));
                sequence.arriving.extend(arm.arriving);
            }
        }
    }

    fn add_block(&mut self, sequence: &mut Sequence, block: ir::Block, depth: usize) -> Result<Option<ir::Block>> {
        sequence.nodes.push(Node::Block(block));
        let successors = &self.body.blocks[block].successors;
        if successors.len() < 2 {
            return Ok(if successors.is_empty() { None } else { self.follow(sequence, block, 0) });
        }
        // What comes after a way out of the loop need not be in an arm.
        let rest = successors.iter().position(|&to| self.leaves_loop(to)).map(|leaving| 1 - leaving);
        let mut arms = [Vec::new(), Vec::new()];
        for position in (0..2).filter(|&position| Some(position) != rest) {
            let mut arm = Sequence::default();
            let first = self.follow(&mut arm, block, position);
            self.extend(&mut arm, first, depth + 1)?;
            arms[position] = arm.nodes;
            sequence.arriving.extend(arm.arriving);
        }
        sequence.nodes.push(Node::If(Test::Last(block), arms));
        Ok(rest.and_then(|position| self.follow(sequence, block, position)))
    }

    fn add_loop(&mut self, sequence: &mut Sequence, headed: Loop, depth: usize) -> Result<()> {
        let (header, mut inside) = (self.loops.header(headed), Sequence::default());
        self.open.push((headed, Vec::new()));
        self.extend(&mut inside, Some(header), depth + 1)?;
        sequence.arriving.extend(self.open.pop().into_iter().flat_map(|(_, exits)| exits));
        // Lanes that left an inner loop for a place outside this one have come to its end with the rest.
        let leaving: Vec<usize> =
            inside.arriving.iter().copied().filter(|&edge| self.edges[edge].to != header).collect();
        if !leaving.is_empty() {
            inside.nodes.push(self.guard(&inside.arriving, header, false, vec![Node::Break]));
            sequence.arriving.extend(leaving);
        }
        sequence.nodes.push(Node::Loop(inside.nodes));
        Ok(())
    }
}

/// Leaves out what does nothing, and turns a test round where that saves an ELSE.
fn tidy(nodes: Vec<Node>, body: &mut Body, own_blocks: &[Option<ir::Block>]) -> Vec<Node> {
    let mut tidied = Vec::new();
    for node in nodes {
        match node {
            Node::Edge(edge) => tidied.extend(own_blocks[edge].map(Node::Block)),
            Node::Block(block) if body.blocks[block].operations.is_empty() => {}
            Node::Loop(inside) => tidied.push(Node::Loop(tidy(inside, body, own_blocks))),
            Node::If(test, arms) => {
                let mut arms = arms.map(|arm| tidy(arm, body, own_blocks));
                match (test, arms.each_ref().map(Vec::is_empty)) {
                    (Test::Last(block), [true, true]) => drop(body.blocks[block].operations.pop()),
                    (Test::Last(block), [true, false]) if body.blocks[block].test().is_some_and(Operation::invert) => {
                        body.blocks[block].successors.reverse();
                        arms.reverse();
                    }
                    _ => {}
                }
                tidied.extend(arms.iter().any(|arm| !arm.is_empty()).then_some(Node::If(test, arms)));
            }
            other => tidied.push(other),
        }
    }
    tidied
}
