//! Leaves only atomic operations that the target has.
//!
//! Another becomes an equivalent one or a loop of compare-and-exchange, on the containing word if it is too narrow
//! for that. On the stack, which no other thread sees, each becomes a plain load and store. Values are exchanged as
//! integers.

use super::Context;
use super::access::accessed_type;
use super::bits::{from_integer, to_integer};
use super::rewrite::{Loop, rewrite};
use crate::error::{Error, Result};
use crate::ir::AtomicOperator::{self, Apply, Exchange};
use crate::ir::Operator::*;
use crate::ir::{
    Access, Builder, Function, Instruction, Opcode, Operands, Ordering, Scalar, Space, Synchronisation, Type, Value,
    mask,
};

/// What holds a value that is too narrow to exchange alone.
const WORD: Scalar = Scalar::I32;
const WORD_BYTES: u64 = 4;

pub fn expand(function: &mut Function, context: &Context) -> Result<()> {
    let wanted = |_: &Function, instruction: &Instruction| match instruction.opcode {
        Opcode::Load(access) | Opcode::Store(access) => access.atomic.is_some(),
        Opcode::Atomic(..) | Opcode::CompareExchange(_) => true,
        _ => false,
    };
    rewrite(function, wanted, |builder, instruction| {
        let (address, operands) = (instruction.operands[0], &instruction.operands[1..]);
        let access = instruction.opcode.access().copied().unwrap_or(Access::aligned(1));
        let ty = accessed_type(builder.function, instruction);
        let space = builder.function.scalar(address).space().unwrap_or_default();
        let mut cell = Cell { builder, context, address, space, access, ty };
        if context.target.spaces().is_some_and(|spaces| spaces.stack == space) {
            return Ok(cell.access_privately(&instruction.opcode, operands));
        }
        cell.refuse_if_impossible()?;
        Ok(match instruction.opcode {
            Opcode::Atomic(operator, _) => Operands::from_slice(&[cell.update(operator, operands[0])]),
            Opcode::CompareExchange(_) => Operands::from_slice(&cell.compare_exchange(operands[0], operands[1])),
            _ => cell.load_or_store(access, operands),
        })
    })
}

/// What an atomic operation stores.
fn updated(builder: &mut Builder, operator: AtomicOperator, old: Value, operand: Value) -> Value {
    match operator {
        Exchange => operand,
        Apply(operator) => builder.apply(operator, &[old, operand]),
        AtomicOperator::Nand => {
            let both = builder.apply(And, &[old, operand]);
            builder.apply_constant(Xor, both, -1)
        }
        AtomicOperator::IncrementWrapping => {
            let (next, zero) = (builder.apply_constant(Add, old, 1), builder.integer(builder.function.scalar(old), 0));
            let is_below = builder.apply(LessUnsigned, &[old, operand]);
            builder.apply(Select, &[is_below, next, zero])
        }
        AtomicOperator::DecrementWrapping => {
            let previous = builder.apply_constant(Add, old, -1);
            builder.apply(MinimumUnsigned, &[previous, operand])
        }
        AtomicOperator::SubtractConditional => {
            let (difference, is_below) =
                (builder.apply(Subtract, &[old, operand]), builder.apply(LessUnsigned, &[old, operand]));
            builder.apply(Select, &[is_below, old, difference])
        }
    }
}

/// The memory that one atomic instruction acts on.
struct Cell<'a, 'f> {
    builder: &'a mut Builder<'f>,
    context: &'a Context<'a>,
    address: Value,
    space: Space,
    access: Access,
    ty: Scalar,
}

/// Where a narrow cell lies in its word.
#[derive(Clone, Copy)]
struct Field {
    shift: Value,
    /// Ones outside the cell.
    others: Value,
}

impl Cell<'_, '_> {
    fn integer(&self) -> Scalar {
        Scalar::int(self.context.layout.bits(self.ty))
    }

    fn refuse_if_impossible(&self) -> Result<()> {
        let (ty, bits) = (self.ty, self.integer().bits());
        if !bits.is_power_of_two() || !(8..=self.context.widest()).contains(&bits) {
            return Err(Error::unsupported(format!("an atomic access to `{ty}`")));
        }
        if self.access.alignment < u64::from(bits / 8) {
            return Err(Error::unsupported(format!("an atomic access to `{ty}` that is not aligned to its size")));
        }
        Ok(())
    }

    fn load_or_store(&mut self, access: Access, stored: &[Value]) -> Operands {
        if let &[value] = stored {
            self.builder.push(Opcode::Store(access), &[self.address, value], Type::Void);
            return Operands::new();
        }
        Operands::from_slice(&[self.builder.push(Opcode::Load(access), &[self.address], self.ty)])
    }

    fn access_privately(&mut self, opcode: &Opcode, operands: &[Value]) -> Operands {
        let plain = Access { atomic: None, ..self.access };
        if matches!(opcode, Opcode::Load(_) | Opcode::Store(_)) {
            return self.load_or_store(plain, operands);
        }
        let mut results = self.load_or_store(plain, &[]);
        let new = if let Opcode::Atomic(operator, _) = opcode {
            updated(self.builder, *operator, results[0], operands[0])
        } else {
            results.push(self.builder.apply(Equal, &[results[0], operands[0]]));
            self.builder.apply(Select, &[results[1], operands[1], results[0]])
        };
        self.load_or_store(plain, &[new]);
        results
    }

    /// The operation as one instruction, if the target has it or its like.
    fn update_directly(&mut self, operator: AtomicOperator, operand: Value) -> Option<Value> {
        let has = |operator, ty| self.context.target.has_atomic(operator, ty, self.space);
        let (operator, operand) = match operator {
            Exchange if has(Exchange, self.integer()) => {
                (Exchange, to_integer(self.builder, self.context.layout, operand))
            }
            Exchange => return None,
            _ if has(operator, self.ty) => (operator, operand),
            Apply(Subtract) if has(Apply(Add), self.ty) => {
                let zero = self.builder.integer(self.ty, 0);
                (Apply(Add), self.builder.apply(Subtract, &[zero, operand]))
            }
            Apply(FloatSubtract) if has(Apply(FloatAdd), self.ty) => {
                (Apply(FloatAdd), self.builder.apply(FloatNegate, &[operand]))
            }
            Apply(bitwise @ (And | Or | Xor)) if self.ty.bits() < WORD.bits() && has(operator, WORD) => {
                let field = self.widen();
                let mut operand = self.place(Some(field), operand);
                if bitwise == And {
                    operand = self.builder.apply(Or, &[operand, field.others]);
                }
                let word = self.builder.push(Opcode::Atomic(operator, self.access), &[self.address, operand], WORD);
                return Some(self.take(Some(field), word));
            }
            _ => return None,
        };
        let ty = self.builder.function.scalar(operand);
        let old = self.builder.push(Opcode::Atomic(operator, self.access), &[self.address, operand], ty);
        Some(if ty == self.ty { old } else { self.take(None, old) })
    }

    fn update(&mut self, operator: AtomicOperator, operand: Value) -> Value {
        if let Some(old) = self.update_directly(operator, operand) {
            return old;
        }
        let field = self.widen_if_narrow();
        let guess = self.guess(if field.is_some() { WORD } else { self.integer() });
        let (retry, [expected]) = Loop::open(self.builder, [guess]);
        let old = self.take(field, expected);
        let new = updated(self.builder, operator, old, operand);
        let mut new = self.place(field, new);
        if let Some(field) = field {
            let others = self.builder.apply(And, &[expected, field.others]);
            new = self.builder.apply(Or, &[others, new]);
        }
        let [found, _] = self.exchange(expected, new);
        let failed = self.builder.apply(NotEqual, &[found, expected]);
        retry.close(self.builder, failed, [found]);
        old
    }

    fn compare_exchange(&mut self, expected: Value, new: Value) -> [Value; 2] {
        let field = self.widen_if_narrow();
        let [expected, new] = [expected, new].map(|value| self.place(field, value));
        let Some(Field { others: outside, .. }) = field else {
            let [found, succeeded] = self.exchange(expected, new);
            return [self.take(None, found), succeeded];
        };
        // A failure counts only if the rest of the word was guessed right.
        let guess = self.guess(WORD);
        let guess = self.builder.apply(And, &[guess, outside]);
        let (retry, [others]) = Loop::open(self.builder, [guess]);
        let [expected, new] = [expected, new].map(|value| self.builder.apply(Or, &[others, value]));
        let [found, succeeded] = self.exchange(expected, new);
        let found_others = self.builder.apply(And, &[found, outside]);
        let guessed_wrong = self.builder.apply(NotEqual, &[found_others, others]);
        retry.close(self.builder, guessed_wrong, [found_others]);
        [self.take(field, found), succeeded]
    }

    fn guess(&mut self, ty: Scalar) -> Value {
        let atomic = self.access.atomic.map(|atomic| Synchronisation { ordering: Ordering::Relaxed, ..atomic });
        self.builder.push(Opcode::Load(Access { atomic, ..self.access }), &[self.address], ty)
    }

    fn exchange(&mut self, expected: Value, new: Value) -> [Value; 2] {
        let ty = Type::tuple([self.builder.function[new].ty.clone(), Scalar::I1.into()]);
        let results = self.builder.push(Opcode::CompareExchange(self.access), &[self.address, expected, new], ty);
        [0, 1].map(|index| self.builder.project(results, index))
    }

    fn widen_if_narrow(&mut self) -> Option<Field> {
        (self.integer().bits() < self.context.target.narrowest_exchange()).then(|| self.widen())
    }

    /// Moves the address to the containing word.
    fn widen(&mut self) -> Field {
        let ones = mask(self.ty.bits()) as i128;
        if self.access.alignment >= WORD_BYTES {
            return Field { shift: self.builder.integer(WORD, 0), others: self.builder.integer(WORD, !ones) };
        }
        let builder = &mut *self.builder;
        let number = to_integer(builder, self.context.layout, self.address);
        let byte = builder.apply_constant(And, number, (WORD_BYTES - 1).into());
        let zero = builder.integer(builder.function.scalar(number), 0);
        let back = builder.apply(Subtract, &[zero, byte]);
        self.address = builder.apply(Offset, &[self.address, back]);
        self.access.alignment = WORD_BYTES;
        let byte = builder.resize(byte, WORD, false);
        let (shift, ones) = (builder.apply_constant(ShiftLeft, byte, 3), builder.integer(WORD, ones));
        let inside = builder.apply(ShiftLeft, &[ones, shift]);
        Field { shift, others: builder.apply_constant(Xor, inside, -1) }
    }

    /// A value's bits where memory holds them.
    fn place(&mut self, field: Option<Field>, value: Value) -> Value {
        let bits = to_integer(self.builder, self.context.layout, value);
        let Some(field) = field else { return bits };
        let word = self.builder.resize(bits, WORD, false);
        self.builder.apply(ShiftLeft, &[word, field.shift])
    }

    /// The inverse of [`Self::place`].
    fn take(&mut self, field: Option<Field>, word: Value) -> Value {
        let shifted = field.map_or(word, |field| self.builder.apply(ShiftRightUnsigned, &[word, field.shift]));
        let bits = self.builder.resize(shifted, self.integer(), false);
        from_integer(self.builder, bits, self.ty)
    }
}
