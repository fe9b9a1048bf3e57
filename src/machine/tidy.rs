//! Clean-ups of machine code.

use cranelift_entity::{EntityRef, EntitySet, SecondaryMap};
use smallvec::SmallVec;

use super::{Code, Instruction, Label, Opcode, Operand, TargetOpcode, VirtualRegister};

fn has_effect<Target: TargetOpcode>(instruction: &Instruction<Target, VirtualRegister>) -> bool {
    match instruction.opcode {
        Opcode::Declared(_) | Opcode::Copy | Opcode::Undefined | Opcode::Reload(_) => false,
        Opcode::Effect(_) | Opcode::Spill(_) | Opcode::Jump | Opcode::Branch => true,
        Opcode::Target(opcode) => opcode.has_effect(),
    }
}

/// Removes what no effect depends on, such as a load or a phi whose users the algebra did away with.
pub(super) fn remove_dead_code<Target: TargetOpcode>(code: &mut Code<Target, VirtualRegister>) {
    let mut writers = SecondaryMap::<VirtualRegister, SmallVec<[_; 2]>>::new();
    for instruction in code.instructions() {
        instruction.results.iter().for_each(|&result| writers[result].push(instruction.operands));
    }
    let mut pending: Vec<_> = code.instructions().filter(|each| has_effect(each)).flat_map(Instruction::uses).collect();
    let mut live = EntitySet::new();
    while let Some(register) = pending.pop() {
        if live.insert(register) {
            pending.extend(writers[register].iter().copied().flatten().filter_map(Operand::register));
        }
    }
    for block in &mut code.blocks {
        block.retain(|each| has_effect(each) || each.results.iter().any(|&result| live.contains(result)));
    }
}

/// Sends each jump past the blocks that do nothing but jump, and empties the blocks that are then out of reach.
pub fn thread_jumps<Target: TargetOpcode, Register: Copy>(code: &mut Code<Target, Register>) {
    // From the last block up, so that a chain of forward jumps is followed in one pass and a cycle is left as it is.
    let mut destination: Vec<usize> = (0..code.blocks.len()).collect();
    for (index, block) in code.blocks.iter().enumerate().rev() {
        if let [Instruction { opcode: Opcode::Jump, operands: [Operand::Label(next)], .. }] = block[..] {
            destination[index] = destination[next.index()];
        }
    }
    let redirect = |operand: &Operand<Register>| match *operand {
        Operand::Label(label) => Operand::Label(Label::new(destination[label.index()])),
        other => other,
    };
    for terminator in code.blocks.iter_mut().filter_map(|block| block.last_mut()) {
        terminator.operands = code.arena.alloc_slice_fill_iter(terminator.operands.iter().map(redirect));
    }
    let (mut reached, mut pending) = (vec![false; code.blocks.len()], vec![0]);
    while let Some(block) = pending.pop() {
        if !std::mem::replace(&mut reached[block], true) {
            pending.extend(code.successors(block));
        }
    }
    code.blocks.iter_mut().zip(reached).filter(|(_, reached)| !reached).for_each(|(block, _)| block.clear());
}
