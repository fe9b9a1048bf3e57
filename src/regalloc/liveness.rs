//! Which registers are live between blocks, by walking up from each use to the writes that reach it.

use cranelift_entity::SecondaryMap;
use smallvec::SmallVec;

use crate::machine::{Code, TargetOpcode, VirtualRegister};

type Blocks = SmallVec<[usize; 2]>;

/// What the blocks of a function read and write, and where they go.
pub struct Traffic {
    predecessors: Vec<Blocks>,
    written_in: SecondaryMap<VirtualRegister, Blocks>,
    read_first_in: SecondaryMap<VirtualRegister, Blocks>,
}

/// Each block's registers are in ascending order.
pub struct Liveness {
    live_in: Vec<Vec<VirtualRegister>>,
    live_out: Vec<Vec<VirtualRegister>>,
}

impl Traffic {
    pub fn new(blocks: usize) -> Self {
        let (written_in, read_first_in) = Default::default();
        Self { predecessors: vec![Blocks::new(); blocks], written_in, read_first_in }
    }

    pub fn edge(&mut self, from: usize, to: usize) {
        self.predecessors[to].push(from);
    }

    /// Needs the blocks in ascending order, and each block's instructions in theirs.
    pub fn instruction(
        &mut self,
        block: usize,
        reads: impl Iterator<Item = VirtualRegister>,
        writes: impl Iterator<Item = VirtualRegister>,
    ) {
        for register in reads {
            if self.written_in[register].last() != Some(&block) && self.read_first_in[register].last() != Some(&block) {
                self.read_first_in[register].push(block);
            }
        }
        writes.for_each(|register| self.written_in[register].push(block));
    }

    pub fn solve(mut self) -> Liveness {
        let [mut live_in, mut live_out] = [(); 2].map(|()| vec![Vec::new(); self.predecessors.len()]);
        for (register, pending) in self.read_first_in.iter_mut() {
            while let Some(block) = pending.pop() {
                if live_in[block].last() == Some(&register) {
                    continue;
                }
                live_in[block].push(register);
                for &predecessor in &self.predecessors[block] {
                    if live_out[predecessor].last() != Some(&register) {
                        live_out[predecessor].push(register);
                        if self.written_in[register].binary_search(&predecessor).is_err() {
                            pending.push(predecessor);
                        }
                    }
                }
            }
        }
        Liveness { live_in, live_out }
    }
}

impl Liveness {
    pub fn live_in(&self, block: usize) -> &[VirtualRegister] {
        &self.live_in[block]
    }

    pub fn live_out(&self, block: usize) -> &[VirtualRegister] {
        &self.live_out[block]
    }

    pub fn is_live_in(&self, block: usize, register: VirtualRegister) -> bool {
        self.live_in[block].binary_search(&register).is_ok()
    }

    pub fn is_live_out(&self, block: usize, register: VirtualRegister) -> bool {
        self.live_out[block].binary_search(&register).is_ok()
    }
}

pub fn live_out<Target: TargetOpcode>(code: &Code<Target, VirtualRegister>) -> Vec<Vec<VirtualRegister>> {
    let mut traffic = Traffic::new(code.blocks.len());
    for (index, block) in code.blocks.iter().enumerate() {
        code.successors(index).for_each(|successor| traffic.edge(index, successor));
        block.iter().for_each(|each| traffic.instruction(index, each.uses(), each.results.iter().copied()));
    }
    traffic.solve().live_out
}
