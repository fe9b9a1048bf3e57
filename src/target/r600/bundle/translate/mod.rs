//! Turns machine instructions into the chip's operations.
//!
//! An operand that must be in a certain channel, or share a register with others, is copied into a new register that
//! does; coalescing removes most such copies. Outputs are gathered in registers, and leave together at the one exit.

use std::collections::BTreeMap;

use cranelift_entity::{EntityRef, SecondaryMap};

use super::body::{Block, Body, View};
use crate::egraph::Place;
use crate::error::{Error, Result};
use crate::hash::HashMap;
use crate::ir::{self, Scalar, Symbol};
use crate::machine::{self, Instruction, Operand};
use crate::rules::{DeclarationId, RuleSet};
use crate::target::r600::info::{FunctionInfo, Opcode};
use crate::target::r600::operation::{
    Alu, Form, INLINE_CONSTANTS, Kind, Operation, Register, Role, Slots, Source, Sources, Value,
};
use crate::target::r600::pseudo::Export;
use crate::target::r600::spelling::{Origin, Template};

mod outputs;
mod transfers;

const SIGN: u32 = 1 << 31;

type Operands<'o> = &'o [Operand<Register>];

struct Translator<'t> {
    info: &'t FunctionInfo<'t>,
    rules: &'t RuleSet,
    templates: HashMap<DeclarationId, Template>,
    body: Body,
    block: ir::Block,
    serial: Option<u32>,
    /// The tuple of each register that is named by its number.
    fixed: BTreeMap<u32, usize>,
    /// What each output channel, and each lane of each export, has been given last.
    outputs: BTreeMap<u32, Register>,
    exports: BTreeMap<Export, [Register; 4]>,
    /// How many operands have been put in channel x, and that count where each register of this block was written.
    pinned: usize,
    written_at: SecondaryMap<Register, Option<(ir::Block, usize)>>,
}

pub fn translate(code: &View, register_count: usize, info: &FunctionInfo, rules: &RuleSet) -> Result<Body> {
    let body = Body {
        blocks: code.blocks.iter().map(|_| Block::default()).collect(),
        channels: (0..register_count).map(|_| None).collect(),
        ..Body::default()
    };
    let (templates, fixed, outputs, exports, written_at) = Default::default();
    let (block, serial) = (ir::Block::ENTRY, None);
    let mut translator =
        Translator { info, rules, templates, body, block, serial, fixed, outputs, exports, pinned: 0, written_at };
    let mut exits = Vec::new();
    for (index, instructions) in code.blocks.iter().enumerate() {
        translator.block = ir::Block::new(index);
        for instruction in instructions {
            translator.serial = instruction.serial;
            translator.instruction(instruction)?;
        }
        exits.extend(instructions.last().filter(|last| last.labels().next().is_none()).map(|_| translator.block));
    }
    translator.serial = None;
    translator.finish(&exits);
    Ok(translator.body)
}

impl Translator<'_> {
    fn push(&mut self, mut operation: Operation) {
        operation.serial = self.serial;
        operation.then.iter_mut().for_each(|then| then.serial = self.serial);
        operation.writes().for_each(|register| self.written_at[register] = Some((self.block, self.pinned)));
        self.body.blocks[self.block].operations.push(operation);
    }

    fn instruction(&mut self, instruction: &Instruction<Opcode, Register>) -> Result<()> {
        let Instruction { results, mut operands, .. } = *instruction;
        match instruction.opcode {
            machine::Opcode::Declared(id) => {
                let operation = self.declared(id, results, &mut operands)?;
                self.push(operation);
            }
            machine::Opcode::Effect(_) => {
                return Err(Error::unsupported("an `effect` in R600's rules, which has no encoding"));
            }
            machine::Opcode::Copy => {
                let source = self.source(&mut operands)?;
                self.push(Operation::copy(results[0], source.value));
            }
            machine::Opcode::Undefined => self.push(Operation::copy(results[0], Value::Number(0))),
            machine::Opcode::Spill(slot) => {
                let source = self.source(&mut operands)?;
                self.spill(slot, source.value);
            }
            machine::Opcode::Reload(slot) => self.reload(slot, results),
            machine::Opcode::Jump | machine::Opcode::Branch => {
                let successors = instruction.labels().map(|label| ir::Block::new(label.index()));
                self.body.blocks[self.block].successors = successors.collect();
                if let Some(&Operand::Mode(condition)) = operands.split_off_first() {
                    let test = self.declared(condition, &[], &mut operands)?;
                    self.push(test);
                    if self.templates[&condition].is_negated {
                        self.body.blocks[self.block].successors.reverse();
                    }
                }
            }
            machine::Opcode::Target(Opcode::Load(space, access)) => self.load(space, access, results, operands)?,
            machine::Opcode::Target(Opcode::Pseudo(pseudo)) => {
                let values =
                    std::iter::from_fn(|| (!operands.is_empty()).then(|| Ok(self.source(&mut operands)?.value)));
                let values: Vec<Value> = values.collect::<Result<_>>()?;
                self.pseudo(pseudo, results, &values);
            }
            machine::Opcode::Target(Opcode::Return | Opcode::Bundle) => {}
        }
        Ok(())
    }

    /// A declaration's instruction, if it is one, and its sources.
    fn spelt(&mut self, id: DeclarationId, operands: &mut Operands) -> Result<(Option<Alu>, Sources)> {
        let declaration = &self.rules.declarations[id];
        let given: Vec<Source> = declaration.operands.iter().map(|_| self.source(operands)).collect::<Result<_>>()?;
        if !self.templates.contains_key(&id) {
            self.templates.insert(id, Template::read(id, declaration, self.info.target.chip)?);
        }
        let Template { alu, places, .. } = self.templates[&id].clone();
        let sources = places.into_iter().map(|place| {
            let inner = match place.origin {
                Origin::Operand(index) => given[index],
                Origin::Input(index) => Value::Register(self.fixed(index)).into(),
                Origin::Fixed(value) => value.into(),
            };
            let negated = place.negated ^ (inner.negated && !place.absolute);
            Source { value: inner.value, negated, absolute: inner.absolute || place.absolute }
        });
        Ok((alu, sources.collect()))
    }

    fn declared(&mut self, id: DeclarationId, results: &[Register], operands: &mut Operands) -> Result<Operation> {
        let (alu, mut sources) = self.spelt(id, operands)?;
        let is_possible = |alu: &Alu| {
            (alu.role == Role::Test) == results.is_empty()
                && (matches!(alu.form, Form::TwoSources(_)) || sources.iter().all(|source| !source.absolute))
        };
        let alu = alu.filter(is_possible).ok_or_else(|| {
            let name = &self.rules.declarations[id].name;
            Error::invalid(format!("the R600 instruction `{name}` needs an encoding that can take its operands"))
        })?;
        // Each slot reads its own channel, so that all eight sources find a port.
        for (position, source) in sources.iter_mut().enumerate() {
            if alu.slots == Slots::Joint {
                source.value = self.in_channel(source.value, position as u8 / 2);
            }
        }
        // The t slot reads two constants at most.
        if alu.slots == Slots::T && sources.len() == 3 && sources.iter().all(|source| source.value.is_constant()) {
            sources[0].value = self.in_register(sources[0].value);
        }
        Ok(Operation::new(Kind::Alu(alu), results, sources))
    }

    fn source(&mut self, operands: &mut Operands) -> Result<Source> {
        Ok(match *operands.split_off_first().expect("an instruction has all its operands") {
            Operand::Register(register) => Value::Register(register).into(),
            Operand::Immediate(bits, Scalar::I1) => Value::Number((bits as u32).wrapping_neg()).into(),
            Operand::Immediate(bits, _) => Value::Number(bits as u32).into(),
            Operand::Place(Place::Symbol(Symbol::Global(global))) => Value::Symbol(global).into(),
            Operand::Place(_) | Operand::Label(_) => {
                return Err(Error::unsupported("the address of a function on R600"));
            }
            Operand::Mode(mode) => match self.spelt(mode, operands)?.1[0] {
                // A mode's user can negate, so -1.0 and -0.5 need no literal.
                Source { value: Value::Number(bits), negated, absolute: false }
                    if bits & SIGN != 0 && [INLINE_CONSTANTS[1], INLINE_CONSTANTS[4]].contains(&(bits ^ SIGN)) =>
                {
                    Source { value: Value::Number(bits ^ SIGN), negated: !negated, absolute: false }
                }
                source => source,
            },
        })
    }

    /// The register that stands for a channel of a numbered one.
    fn fixed(&mut self, index: u32) -> Register {
        let (number, channel) = (index / 4, (index % 4) as u8);
        let tuple = *self.fixed.entry(number).or_insert_with(|| self.body.new_tuple(Some(number)));
        self.body.tuples[tuple].members[usize::from(channel)].unwrap_or_else(|| {
            let register = self.body.new_register(None);
            self.body.join(tuple, channel, register);
            register
        })
    }

    fn in_register(&mut self, value: Value) -> Value {
        Value::Register(value.register().unwrap_or_else(|| {
            let register = self.body.new_register(None);
            self.push(Operation::copy(register, value));
            register
        }))
    }

    fn in_channel(&mut self, value: Value, channel: u8) -> Value {
        let register = self.body.new_register(Some(channel));
        self.push(Operation::copy(register, value));
        Value::Register(register)
    }
}
