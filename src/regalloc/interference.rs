//! The interference graph: an edge joins two registers of one class if one is written while the other is live.

use cranelift_entity::{EntityRef, PrimaryMap, SparseSet};
use petgraph::graph::{NodeIndex, UnGraph};

use super::RegisterClass;
use super::liveness::live_out;
use crate::hash::HashSet;
use crate::machine::{Code, TargetOpcode, VirtualRegister};

pub struct Interference {
    /// Node `n` is register `n`.
    graph: UnGraph<RegisterClass, ()>,
    /// The edges again, since the graph finds one only by searching.
    edges: HashSet<(VirtualRegister, VirtualRegister)>,
    /// Each copy's two registers, the most frequent last.
    pub copies: Vec<(VirtualRegister, VirtualRegister)>,
}

fn node(register: VirtualRegister) -> NodeIndex {
    NodeIndex::new(register.index())
}

impl Interference {
    pub fn new<Target: TargetOpcode>(
        code: &Code<Target, VirtualRegister>,
        classes: PrimaryMap<VirtualRegister, RegisterClass>,
        frequencies: &[f64],
    ) -> Self {
        let mut built = Self { graph: UnGraph::default(), edges: HashSet::default(), copies: Vec::new() };
        for &class in classes.values() {
            built.graph.add_node(class);
        }
        let class_count = classes.values().map(|class| usize::from(class.0) + 1).max().unwrap_or(0);
        let mut live: Vec<SparseSet<VirtualRegister>> = (0..class_count).map(|_| SparseSet::new()).collect();
        let class = |register: VirtualRegister| usize::from(classes[register].0);
        let mut copies = Vec::new();
        for ((block, live_out), frequency) in code.blocks.iter().zip(live_out(code)).zip(frequencies) {
            live.iter_mut().for_each(SparseSet::clear);
            for register in live_out {
                live[class(register)].insert(register);
            }
            for instruction in block.iter().rev() {
                // A copy's two ends hold the same value, so it does not make them interfere.
                if let Some((to, from)) = instruction.as_copy().filter(|&(to, from)| class(to) == class(from)) {
                    live[class(from)].remove(from);
                    copies.push((frequency, (to, from)));
                }
                for &result in instruction.results {
                    live[class(result)].insert(result);
                }
                for &result in instruction.results {
                    live[class(result)].remove(result);
                    for &other in live[class(result)].values() {
                        built.connect(result, other);
                    }
                }
                for register in instruction.uses() {
                    live[class(register)].insert(register);
                }
            }
        }
        copies.sort_by(|one, other| one.0.total_cmp(other.0));
        built.copies = copies.into_iter().map(|(_, copy)| copy).collect();
        built
    }

    pub fn registers(&self) -> impl DoubleEndedIterator<Item = VirtualRegister> + use<> {
        (0..self.graph.node_count()).map(VirtualRegister::new)
    }

    pub fn class(&self, register: VirtualRegister) -> RegisterClass {
        self.graph[node(register)]
    }

    /// Adds an edge; whether it is new.
    pub fn connect(&mut self, one: VirtualRegister, other: VirtualRegister) -> bool {
        let is_new = self.edges.insert((one.min(other), one.max(other)));
        if is_new {
            self.graph.add_edge(node(one), node(other), ());
        }
        is_new
    }

    pub fn interfere(&self, one: VirtualRegister, other: VirtualRegister) -> bool {
        self.edges.contains(&(one.min(other), one.max(other)))
    }

    pub fn neighbours(&self, register: VirtualRegister) -> impl Iterator<Item = VirtualRegister> + '_ {
        self.graph.neighbors(node(register)).map(|neighbour| VirtualRegister::new(neighbour.index()))
    }
}
