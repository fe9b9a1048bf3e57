//! Gathers a shader's outputs, and gives the function one exit at which they all leave.
//!
//! That makes the stores to output registers a parallel copy, and puts the last export of each kind outside any branch.

use super::Translator;
use crate::ir::{self, ShaderStage};
use crate::target::r600::bundle::body::Block;
use crate::target::r600::operation::{Kind, Memory, Operation, Value, Write};
use crate::target::r600::pseudo::{Export, ExportKind};

/// The exports that a stage must make, if only as dummies.
fn required(stage: Option<ShaderStage>) -> &'static [(ExportKind, u16)] {
    match stage {
        Some(ShaderStage::Vertex) => &[(ExportKind::Position, 60), (ExportKind::Parameter, 0)],
        Some(ShaderStage::Pixel) => &[(ExportKind::Pixel, 0)],
        None => &[],
    }
}

fn kind_of(export: Export) -> Option<ExportKind> {
    if let Export::To { kind, .. } = export { Some(kind) } else { None }
}

impl Translator<'_> {
    pub(super) fn output(&mut self, index: u32, value: Value) {
        let register = *self.outputs.entry(index).or_insert_with(|| self.body.new_register(Some((index % 4) as u8)));
        self.push(Operation::copy(register, value));
    }

    pub(super) fn export(&mut self, export: Export, values: &[Value]) {
        // A stream is written only by the threads that get here.
        if let Export::Stream { mask, .. } = export {
            let lanes = [0, 1, 2, 3].map(|lane| if mask >> lane & 1 == 1 { values[lane] } else { Value::Unused });
            return self.send(export, false, lanes);
        }
        let lanes = *self
            .exports
            .entry(export)
            .or_insert_with(|| [0, 1, 2, 3].map(|channel| self.body.new_register(Some(channel))));
        lanes.into_iter().zip(values).for_each(|(lane, &value)| self.push(Operation::copy(lane, value)));
    }

    fn send(&mut self, export: Export, is_last: bool, lanes: [Value; 4]) {
        let write = Operation::new(Kind::Write(Write::Export { export, is_last }), &[], self.together(&lanes));
        self.push(write.touching(Memory::Outputs, true));
    }

    pub(super) fn finish(&mut self, exits: &[ir::Block]) {
        self.block = if let [only] = *exits { only } else { self.body.blocks.push(Block::default()) };
        exits
            .iter()
            .filter(|&&exit| exit != self.block)
            .for_each(|&exit| self.body.blocks[exit].successors.push(self.block));

        let gathered = std::mem::take(&mut self.exports).into_iter();
        let mut exports: Vec<_> = gathered.map(|(export, lanes)| (export, lanes.map(Value::Register))).collect();
        for &(kind, base) in required(self.info.function.stage.filter(|_| !self.info.frame.is_register_level)) {
            if exports.iter().all(|&(export, _)| kind_of(export) != Some(kind)) {
                exports.push((Export::To { kind, base }, [Value::Unused; 4]));
            }
        }
        for (position, &(export, lanes)) in exports.iter().enumerate() {
            let is_last = exports[position + 1..].iter().all(|&(later, _)| kind_of(later) != kind_of(export));
            self.send(export, is_last, lanes);
        }
        for (index, value) in std::mem::take(&mut self.outputs) {
            let register = self.fixed(index);
            // A reserved register keeps its value on a path that stores nothing to it.
            if self.info.frame.reserved.contains(&index) {
                self.body.blocks[ir::Block::ENTRY]
                    .operations
                    .insert(0, Operation::copy(value, Value::Register(register)));
            }
            self.push(Operation::copy(register, Value::Register(value)));
            self.body.blocks[self.block].kept.push(register);
        }
    }
}
