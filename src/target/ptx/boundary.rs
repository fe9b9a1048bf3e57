//! Rewrites the prepared IR so that each skeleton instruction moves just what a PTX instruction can.
//!
//! Afterwards a function's parameters, its returns and its calls have one value for each [`Piece`] of their slots,
//! there is no atomic subtraction, and only the old value of a compare-and-exchange is used.

use super::parameters::{Passing, Piece, Slot};
use super::plan::Plan;
use crate::error::Result;
use crate::hash::HashMap;
use crate::ir::{AtomicOperator, Block, Builder, DataLayout, Extension, Function, Instruction, Module};
use crate::ir::{Opcode, Operands, Operator, Scalar, Type, Value};

pub fn adapt(module: &mut Module, plan: &Plan) -> Result<()> {
    for id in module.functions.keys() {
        let function = &module.functions[id];
        let mut calls = HashMap::default();
        for value in function.instructions() {
            if let Opcode::Call(call) = &function[value].opcode {
                let passing = plan.passing_of(call, module).map_err(|error| error.at(function[value].location))?;
                calls.extend(passing.map(|passing| (value, passing)));
            }
        }
        adapt_function(&mut module.functions[id], &module.layout, &plan.passings[id], &calls);
    }
    Ok(())
}

/// The values that arrived for one of the prepared form's, and the piece that each is.
type Received<'a> = (Vec<Value>, &'a [Piece]);

struct Adapter<'a> {
    builder: Builder<'a>,
    layout: &'a DataLayout,
    replacements: HashMap<Value, Value>,
    /// The pieces that each rewritten call gave, for each of its values.
    received: HashMap<Value, Vec<Received<'a>>>,
}

fn adapt_function(function: &mut Function, layout: &DataLayout, own: &Passing, calls: &HashMap<Value, Passing>) {
    let blocks = function.blocks.keys();
    let builder = Builder::new(function, Block::ENTRY);
    let mut adapter = Adapter { builder, layout, replacements: HashMap::default(), received: HashMap::default() };
    for block in blocks {
        let values = adapter.builder.reopen(block);
        if block == Block::ENTRY {
            adapter.parameters(own);
        }
        for value in values {
            adapter.builder.location = adapter.builder.function[value].location;
            match calls.get(&value) {
                Some(passing) => adapter.call(value, passing),
                None => adapter.other(value, own),
            }
        }
    }
    let replacements = adapter.replacements;
    function.replace(&replacements);
}

impl<'a> Adapter<'a> {
    fn parameters(&mut self, passing: &Passing) {
        let old = std::mem::take(&mut self.builder.function.parameters);
        for (parameter, pieces) in old.into_iter().zip(passing.parameters.iter().flat_map(|slot| &slot.values)) {
            let function = &mut *self.builder.function;
            let define = |piece: &Piece| function.values.push(Instruction::new(Opcode::Parameter, &[], piece.register));
            let values: Vec<Value> = pieces.iter().map(define).collect();
            function.parameters.extend(&values);
            self.receive(parameter, &values, pieces);
        }
    }

    fn call(&mut self, call: Value, passing: &'a Passing) {
        let Instruction { opcode, operands, ty, .. } = self.builder.function[call].clone();
        let operands = self.send(&operands, &passing.parameters);
        let types: Vec<Type> =
            passing.result.iter().flat_map(Slot::pieces).map(|piece| piece.register.into()).collect();
        let new = self.builder.push(
            opcode,
            &operands,
            if types.is_empty() { Type::Void } else { Type::tuple(types.clone()) },
        );
        let mut results = (0..types.len() as u32).map(|index| self.builder.project(new, index));
        let values = passing.result.iter().flat_map(|slot| &slot.values);
        let received: Vec<Received> =
            values.map(|pieces| (results.by_ref().take(pieces.len()).collect(), pieces.as_slice())).collect();
        if let (Type::Scalar(_), [(values, pieces)]) = (ty, received.as_slice()) {
            self.receive(call, values, pieces);
        }
        self.received.insert(call, received);
    }

    fn other(&mut self, value: Value, own: &Passing) {
        let function = &*self.builder.function;
        let operands = function[value].operands.clone();
        match function[value].opcode {
            Opcode::Return => self.builder.function[value].operands = self.send(&operands, own.result.as_slice()),
            Opcode::ExtractValue(ref path) if self.received.contains_key(&operands[0]) => {
                let (values, pieces) = self.received[&operands[0]][path[0] as usize].clone();
                return self.receive(value, &values, pieces);
            }
            Opcode::ExtractValue(ref path)
                if path[0] == 1 && matches!(function[operands[0]].opcode, Opcode::CompareExchange(_)) =>
            {
                let expected = function[operands[0]].operands[1];
                let old = self.builder.project(operands[0], 0);
                self.replacements.insert(value, self.builder.apply(Operator::Equal, &[old, expected]));
                return;
            }
            Opcode::Atomic(AtomicOperator::Apply(Operator::Subtract), access) => {
                let zero = self.builder.integer(function.scalar(value), 0);
                let negated = self.builder.apply(Operator::Subtract, &[zero, operands[1]]);
                let instruction = &mut self.builder.function[value];
                instruction.opcode = Opcode::Atomic(AtomicOperator::Apply(Operator::Add), access);
                instruction.operands[1] = negated;
            }
            _ => {}
        }
        self.builder.keep(value);
    }

    /// Cuts values into their slots' pieces. Any that are left over, such as a callee, are kept as they are.
    fn send(&mut self, values: &[Value], slots: &[Slot]) -> Operands {
        let (mut sent, mut values) = (Operands::new(), values.iter().copied());
        for slot in slots {
            for (pieces, value) in slot.values.iter().zip(&mut values) {
                let ty = self.builder.function.scalar(value);
                if pieces.len() == 1 && pieces[0].register == ty {
                    sent.push(value);
                    continue;
                }
                let number = Scalar::int(self.layout.bits(ty));
                let whole = match ty {
                    Scalar::Int(_) => value,
                    Scalar::Pointer(_) => self.builder.cast(Operator::PointerToInteger, value, number),
                    _ => self.builder.cast(Operator::Bitcast, value, number),
                };
                for piece in pieces {
                    let part = self.shifted(Operator::ShiftRightUnsigned, whole, piece.offset - pieces[0].offset);
                    sent.push(self.builder.resize(part, piece.register, slot.extension == Extension::Sign));
                }
            }
        }
        sent.extend(values);
        sent
    }

    /// Puts `old` together again from the values of its pieces.
    fn receive(&mut self, old: Value, values: &[Value], pieces: &[Piece]) {
        let ty = self.builder.function.scalar(old);
        let number = Scalar::int(self.layout.bits(ty));
        let mut whole = values[0];
        if pieces.len() > 1 || pieces[0].register != ty {
            whole = self.builder.resize(whole, number, false);
            for (&value, piece) in values.iter().zip(pieces).skip(1) {
                let part = self.builder.resize(value, number, false);
                let part = self.shifted(Operator::ShiftLeft, part, piece.offset - pieces[0].offset);
                whole = self.builder.apply(Operator::Or, &[whole, part]);
            }
            whole = match ty {
                Scalar::Int(_) => whole,
                Scalar::Pointer(_) => self.builder.cast(Operator::IntegerToPointer, whole, ty),
                _ => self.builder.cast(Operator::Bitcast, whole, ty),
            };
        }
        self.replacements.insert(old, whole);
    }

    fn shifted(&mut self, operator: Operator, value: Value, bytes: u64) -> Value {
        if bytes == 0 { value } else { self.builder.apply_constant(operator, value, i128::from(8 * bytes)) }
    }
}
