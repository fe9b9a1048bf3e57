//! Writes machine code for people, for any target and on virtual or physical registers.

use std::ops::Range;

use cranelift_entity::EntityRef;

use super::{Code, Instruction, Lower, Opcode, Operand, TargetOpcode};
use crate::egraph::Place;
use crate::ir::sign_extend;
use crate::rules::{Declaration, RuleSet};

/// The part of a function's assembly that one instruction became.
#[derive(Clone, Debug)]
pub struct Span {
    pub bytes: Range<usize>,
    pub serial: Option<u32>,
}

impl Span {
    pub fn moved(&self, distance: usize) -> Self {
        Self { bytes: self.bytes.start + distance..self.bytes.end + distance, serial: self.serial }
    }
}

/// A declaration's text, with these in place of its results and operands.
pub fn spell(declaration: &Declaration, results: &[String], operands: &[String]) -> String {
    declaration.spell(|index| &results[index], |index| &operands[index])
}

pub struct Printer<'a, Info, Register> {
    pub rules: &'a RuleSet,
    pub info: &'a Info,
    pub register: &'a dyn Fn(Register) -> String,
    pub place: &'a dyn Fn(Place) -> String,
}

impl<Info: Lower, Register: Copy> Printer<'_, Info, Register> {
    /// Each block that is not empty, with one instruction a line as `RESULTS = NAME OPERANDS`.
    pub fn code(&self, code: &Code<Info::Opcode, Register>) -> String {
        let mut text = String::new();
        for (index, block) in code.blocks.iter().enumerate().filter(|(_, block)| !block.is_empty()) {
            text += &format!("label{index}:\n");
            text.extend(block.iter().map(|instruction| format!("  {}\n", self.instruction(instruction))));
        }
        text
    }

    fn instruction(&self, instruction: &Instruction<Info::Opcode, Register>) -> String {
        let name = match instruction.opcode {
            Opcode::Declared(id) | Opcode::Effect(id) => self.rules.declarations[id].name.to_string(),
            Opcode::Copy => "copy".into(),
            Opcode::Undefined => "undefined".into(),
            Opcode::Spill(slot) => format!("spill({slot})"),
            Opcode::Reload(slot) => format!("reload({slot})"),
            Opcode::Jump => "jump".into(),
            Opcode::Branch => "branch".into(),
            Opcode::Target(opcode) => {
                self.info.name(opcode) + opcode.declaration().map_or("", |id| &self.rules.declarations[id].name)
            }
        };
        let mut rest = instruction.operands;
        let operands: Vec<String> = std::iter::from_fn(|| self.next_operand(&mut rest)).collect();
        let results: Vec<String> = instruction.results.iter().copied().map(self.register).collect();
        let equals = if results.is_empty() { "" } else { " = " };
        format!("{}{equals}{name} {}", results.join(", "), operands.join(", ")).trim_end().into()
    }

    fn next_operand(&self, operands: &mut &[Operand<Register>]) -> Option<String> {
        Some(match *operands.split_off_first()? {
            Operand::Register(register) => (self.register)(register),
            Operand::Immediate(bits, ty) if ty.is_float() => format!("{bits:#x}"),
            Operand::Immediate(bits, ty) => sign_extend(bits.into(), ty.bits().max(2)).to_string(),
            Operand::Place(place) => (self.place)(place),
            Operand::Label(label) => format!("label{}", label.index()),
            Operand::Mode(mode) => {
                let mode = &self.rules.declarations[mode];
                let own: Option<Vec<String>> = mode.operands.iter().map(|_| self.next_operand(operands)).collect();
                spell(mode, &[], &own?)
            }
        })
    }
}
