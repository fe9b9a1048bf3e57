//! Which registers are live at the end of each block, by walking up from each use to the writes that reach it.

use cranelift_entity::SecondaryMap;
use smallvec::SmallVec;

use crate::machine::{Code, TargetOpcode, VirtualRegister};

type Blocks = SmallVec<[usize; 2]>;

pub fn live_out<Target: TargetOpcode>(code: &Code<Target, VirtualRegister>) -> Vec<Vec<VirtualRegister>> {
    let mut predecessors = vec![Blocks::new(); code.blocks.len()];
    let mut written_in = SecondaryMap::<VirtualRegister, Blocks>::new();
    let mut read_first_in = SecondaryMap::<VirtualRegister, Blocks>::new();
    for (index, block) in code.blocks.iter().enumerate() {
        code.successors(index).for_each(|successor| predecessors[successor].push(index));
        for instruction in block {
            for register in instruction.uses() {
                if written_in[register].last() != Some(&index) && read_first_in[register].last() != Some(&index) {
                    read_first_in[register].push(index);
                }
            }
            instruction.results.iter().for_each(|&result| written_in[result].push(index));
        }
    }
    let mut live_out = vec![Vec::new(); code.blocks.len()];
    for (register, pending) in read_first_in.iter_mut() {
        while let Some(block) = pending.pop() {
            for &predecessor in &predecessors[block] {
                if live_out[predecessor].last() != Some(&register) {
                    live_out[predecessor].push(register);
                    if written_in[register].binary_search(&predecessor).is_err() {
                        pending.push(predecessor);
                    }
                }
            }
        }
    }
    live_out
}
