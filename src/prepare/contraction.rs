//! Applies the user's choice of where a multiply and an add may fuse, by changing what the IR allows.

use crate::ir::{Builder, Flags, Module, Opcode, Operator};

/// Where a float multiply and an add may become one fused instruction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contraction {
    /// Anywhere.
    Fast,
    /// Where the IR allows it, with `contract` flags or `llvm.fmuladd`.
    #[default]
    On,
    /// Nowhere but in `llvm.fma`.
    Off,
}

/// Goes before `prepare`, so that it holds for whatever a target makes of the operations.
pub fn set_contraction(module: &mut Module, contraction: Contraction) {
    use Operator::{FloatAdd, FloatMultiply, FloatSubtract, MultiplyAdd};
    for function in module.functions.values_mut().filter(|_| contraction != Contraction::On) {
        for block in function.blocks.keys() {
            let mut builder = Builder::new(function, block);
            for value in builder.reopen(block) {
                let instruction = &mut builder.function[value];
                match (&instruction.opcode, instruction.operands.as_slice()) {
                    (Opcode::Pure(FloatAdd | FloatSubtract | FloatMultiply), _) => {
                        instruction.flags.set(Flags::CONTRACT, contraction == Contraction::Fast);
                    }
                    (Opcode::Pure(MultiplyAdd), &[left, right, addend]) if contraction == Contraction::Off => {
                        (instruction.opcode, instruction.flags) = (Opcode::Pure(FloatAdd), Flags::empty());
                        builder.location = instruction.location;
                        let product = builder.push(
                            Opcode::Pure(FloatMultiply),
                            &[left, right],
                            builder.function[left].ty.clone(),
                        );
                        builder.function[value].operands = [product, addend].as_slice().into();
                    }
                    _ => {}
                }
                builder.keep(value);
            }
        }
    }
}
