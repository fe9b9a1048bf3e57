//! Small random functions with a loop and a branch inside it, and a way to watch one run.

use cranelift_entity::SecondaryMap;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{Seed, operators, seeds};
use crate::analysis::is_partial;
use crate::ir::{Block, Builder, DataLayout, Flags, Function, Opcode, Operator, Parameter, Scalar, Signature};
use crate::ir::{Space, Type, Value, mask};
use crate::sim::interpreter::{Evaluated, evaluate};

const TYPES: [Scalar; 4] = [Scalar::I8, Scalar::I16, Scalar::I32, Scalar::I64];
/// A name that stands twice is drawn twice as often.
const OPERATORS: &str = "add add add sub sub mul mul shl shl or xor and and lshr ashr udiv urem sdiv srem umin smax \
    select offset";
const MOST_BLOCKS_RUN: usize = 60;

/// One instruction. Its operands are earlier values, counted from the latest and brought to its type, or a constant.
#[derive(Clone, Debug)]
pub struct Step {
    operator: Operator,
    ty: Scalar,
    operands: [(usize, bool); 2],
    constant: Option<Seed>,
    flags: u8,
}

fn steps(most: usize) -> impl Strategy<Value = Vec<Step>> {
    let operand = || (0..5_usize, any::<bool>());
    let constant = proptest::option::of(seeds());
    let parts = (select(operators(OPERATORS)), select(TYPES.to_vec()), [operand(), operand()], constant, any::<u8>());
    vec(
        parts.prop_map(|(operator, ty, operands, constant, flags)| Step { operator, ty, operands, constant, flags }),
        1..most,
    )
}

/// The steps of the entry, the loop's head, the side that its branch may take, and its latch.
pub fn programs() -> impl Strategy<Value = [Vec<Step>; 4]> {
    [steps(6), steps(6), steps(3), steps(4)]
}

struct Writer<'f> {
    builder: Builder<'f>,
    values: Vec<Value>,
}

impl Writer<'_> {
    fn flagged(&mut self, value: Value, flags: u8) -> Value {
        use Operator::*;
        let (first, second) = match self.builder.function[value].opcode {
            Opcode::Pure(Add | Subtract | Multiply | ShiftLeft | Truncate | Offset) => {
                (Flags::NO_SIGNED_WRAP, Flags::NO_UNSIGNED_WRAP)
            }
            Opcode::Pure(Or) => (Flags::DISJOINT, Flags::empty()),
            Opcode::Pure(ZeroExtend) => (Flags::NON_NEGATIVE, Flags::empty()),
            _ => return value,
        };
        self.builder.function[value].flags = [Flags::empty(), first, second, first | second][usize::from(flags & 3)];
        value
    }

    fn operand(&mut self, (back, signed): (usize, bool), ty: Scalar, flags: u8) -> Value {
        let value = self.values[self.values.len() - 1 - back % self.values.len()];
        let resized = self.builder.resize(value, ty, signed);
        if resized == value { value } else { self.flagged(resized, flags) }
    }

    fn write(&mut self, steps: &[Step]) {
        for step in steps {
            let ty = if step.operator == Operator::Offset { Scalar::I64 } else { step.ty };
            let cast_flags = if step.flags & 0x30 == 0 { step.flags >> 2 } else { 0 };
            let left = self.operand(step.operands[0], ty, cast_flags);
            let right = match step.constant {
                Some(seed) if step.operator == Operator::ShiftLeft => {
                    self.builder.integer(ty, (seed.length % (ty.bits() + 1)).into())
                }
                Some(seed) => self.builder.integer(ty, seed.at(ty) as i128),
                None => self.operand(step.operands[1], ty, cast_flags),
            };
            let value = match step.operator {
                Operator::Select => {
                    let condition = self.builder.apply(Operator::LessSigned, &[left, right]);
                    self.builder.apply(Operator::Select, &[condition, left, right])
                }
                Operator::Offset => {
                    let base = self.builder.cast(Operator::IntegerToPointer, left, Scalar::Pointer(Space::DEFAULT));
                    let address = self.builder.apply(Operator::Offset, &[base, right]);
                    self.flagged(address, step.flags);
                    self.builder.cast(Operator::PointerToInteger, address, ty)
                }
                operator => self.builder.apply(operator, &[left, right]),
            };
            let value = self.flagged(value, step.flags);
            self.values.push(value);
        }
    }

    /// The latest value but `back`, as a phi of this type takes it.
    fn carried(&mut self, back: usize, ty: Scalar) -> Value {
        self.operand((back, true), ty, 0)
    }

    fn branch(&mut self, operator: Operator, if_true: Block, if_false: Block) {
        let operands = [0, 1].map(|back| self.carried(back, Scalar::I8));
        let condition = self.builder.apply(operator, &operands);
        self.builder.branch(condition, if_true, if_false);
    }
}

pub fn build([entry, head, side, latch]: &[Vec<Step>; 4]) -> Function {
    let parameters = TYPES[..3].iter().map(|&ty| Parameter::new(ty)).collect();
    let mut function =
        Function::new("test", Signature { parameters, result: Parameter::new(Type::Void), variadic_after: None });
    let values = function.parameters.clone();
    let mut writer = Writer { builder: Builder::new(&mut function, Block::ENTRY), values };
    let blocks: [Block; 5] = std::array::from_fn(|_| writer.builder.new_block());
    let [_, head_block, side_block, latch_block, exit_block] = blocks;
    writer.write(entry);

    // One phi starts as a counter does, and one from whatever came last.
    let types = [head[0].ty, latch[latch.len() - 1].ty];
    let starts = [writer.carried(0, types[0]), writer.builder.integer(types[1], (entry[0].flags >> 5).into())];
    writer.builder.jump(head_block);
    let phis = types.map(|ty| writer.builder.phi(head_block, ty));
    writer.values.extend(phis);
    writer.builder.block = head_block;
    writer.write(head);
    let (direct, in_scope) = (writer.carried(0, side[0].ty), writer.values.len());
    writer.branch(Operator::LessSigned, side_block, latch_block);

    writer.builder.block = side_block;
    writer.write(side);
    let indirect = writer.carried(0, side[0].ty);
    writer.builder.jump(latch_block);
    writer.values.truncate(in_scope);
    let joined = writer.builder.phi(latch_block, side[0].ty);
    writer.builder.add_incoming(joined, head_block, direct);
    writer.builder.add_incoming(joined, side_block, indirect);

    writer.builder.block = latch_block;
    writer.values.extend([phis[1], joined]);
    writer.write(latch);
    for (index, phi) in phis.into_iter().enumerate() {
        let next = writer.carried(1 - index, types[index]);
        writer.builder.add_incoming(phi, Block::ENTRY, starts[index]);
        writer.builder.add_incoming(phi, latch_block, next);
    }
    writer.branch(Operator::NotEqual, head_block, exit_block);
    writer.builder.block = exit_block;
    writer.builder.push(Opcode::Return, &[], Type::Void);
    function
}

/// Each value's latest bits.
pub struct Machine<'f> {
    function: &'f Function,
    values: SecondaryMap<Value, Option<Evaluated>>,
}

impl<'f> Machine<'f> {
    pub fn get(&self, value: Value) -> Evaluated {
        let constant = self.function.bits_of(value).map(|bits| Evaluated { bits, is_poison: false });
        constant.or(self.values[value]).unwrap()
    }

    /// Calls `watch` after each value is computed. As on a chip, poison has bits, and a branch on it goes by them.
    pub fn run(
        function: &'f Function,
        arguments: &[Seed],
        mut watch: impl FnMut(&Self, Value) -> Result<(), TestCaseError>,
    ) -> Result<(), TestCaseError> {
        let mut machine = Self { function, values: SecondaryMap::new() };
        for (&parameter, seed) in function.parameters.iter().zip(arguments) {
            machine.values[parameter] = Some(Evaluated { bits: seed.at(function.scalar(parameter)), is_poison: false });
        }
        let (mut previous, mut block) = (Block::ENTRY, Block::ENTRY);
        for _ in 0..MOST_BLOCKS_RUN {
            let taken =
                |&phi: &Value| (phi, machine.get(function.incoming(phi).find(|it| it.0 == previous).unwrap().1));
            for (phi, value) in function.phis(block).iter().map(taken).collect::<Vec<_>>() {
                machine.values[phi] = Some(value);
            }
            previous = block;
            for &value in &function.blocks[previous] {
                match function[value].opcode {
                    Opcode::Pure(operator) => {
                        machine.values[value] = Some(machine.compute(value, operator, arguments[0].bits))
                    }
                    Opcode::Jump(target) => block = target,
                    Opcode::Branch(targets) => {
                        block = targets[1 - machine.get(function[value].operands[0]).bits as usize]
                    }
                    Opcode::Return => return Ok(()),
                    _ => {}
                }
                if machine.values[value].is_some() {
                    watch(&machine, value)?;
                }
            }
        }
        Ok(())
    }

    /// `junk` is what the chip gives for an oversized shift or a division by zero.
    fn compute(&self, value: Value, operator: Operator, junk: u128) -> Evaluated {
        let instruction = &self.function[value];
        let number = |value| DataLayout::default().as_number(self.function.scalar(value));
        let operands: Vec<Evaluated> = instruction.operands.iter().map(|&operand| self.get(operand)).collect();
        let bits: Vec<u128> = operands.iter().map(|operand| operand.bits).collect();
        let run = |flags| evaluate(operator, flags, &bits, number(instruction.operands[0]), number(value));
        if is_partial(operator) && !run(Flags::empty()).is_ok_and(|evaluated| !evaluated.is_poison) {
            return Evaluated { bits: junk & mask(number(value).bits()), is_poison: true };
        }
        let evaluated = run(instruction.flags).unwrap();
        Evaluated { is_poison: evaluated.is_poison || operands.iter().any(|operand| operand.is_poison), ..evaluated }
    }
}
