//! The instructions that compute a value from values.

use super::evaluate::evaluate;
use super::integers::{offset_wraps, overflows};
use super::lane::{Lane, Taint};
use super::plan::{Detail, Index, Step};
use super::thread::Interpreter;
use super::{floats, space, undefined_behaviour};
use crate::ir::{Flags, Instruction, Opcode, Operator, Scalar, Value, mask, sign_extend};
use crate::sim::{Cause, Memory, Space};

/// An operator on lanes that may be tainted. Those past its arity are ignored if they are clean.
#[inline]
pub fn apply(
    operator: Operator,
    flags: Flags,
    lanes: [Lane; 3],
    source: Scalar,
    result: Scalar,
) -> Result<Lane, Cause> {
    use Operator::*;
    match operator {
        Select => return Ok(lanes[if lanes[0].bits != 0 { 1 } else { 2 }].tainted(lanes[0].taint)),
        Freeze => return Ok(if lanes[0].taint == Taint::Poison { Lane::ARBITRARY } else { lanes[0] }),
        DivideUnsigned | DivideSigned | RemainderUnsigned | RemainderSigned => drop(lanes[1].demand("a divisor")?),
        _ => {}
    }
    let evaluated = evaluate(operator, flags, &[lanes[0].bits, lanes[1].bits, lanes[2].bits], source, result)?;
    Ok(Lane::derived(evaluated.bits, &lanes).poisoned_if(evaluated.is_poison))
}

impl Interpreter<'_> {
    /// Appends the instruction's result to `result`, or gives false if it is one that touches memory.
    #[inline]
    pub fn compute(&self, step: &Step, memory: &Memory, result: &mut Vec<Lane>) -> Result<bool, Cause> {
        let Instruction { opcode, operands, flags, .. } = step.instruction;
        let count = self.frame.plan.slots[step.value].count;
        let column = |index| {
            let mut lanes = [Lane::default(); 3];
            lanes.iter_mut().zip(operands).for_each(|(lane, &operand)| *lane = self.lane(operand, index));
            lanes
        };
        match (opcode, &step.detail) {
            (Opcode::Pure(Operator::SpaceCast), &Detail::Types(_, ty)) => {
                let (from, to) = (self.space_of(operands[0])?, self.space_of(step.value)?);
                let cast = |lane: &Lane| u128::from(memory.cast(lane.bits as u64, from, to)) & mask(ty.bits());
                result.extend(self.read(operands[0]).iter().map(|lane| Lane { bits: cast(lane), ..*lane }));
            }
            (&Opcode::Pure(operator), &Detail::Types(source, ty)) => {
                for index in 0..count {
                    result.push(apply(operator, *flags, column(index), source, ty)?);
                }
            }
            (_, Detail::Recast(from, to)) => {
                let (mut bytes, mut taints) = (vec![0; from.size], Vec::new());
                from.encode(self.read(operands[0]), &mut bytes, &mut taints);
                to.decode(&bytes, &taints, result);
            }
            (_, Detail::Indices(indices)) => {
                result.extend((0..count).map(|lane| self.element_address(step.instruction, indices, lane)));
            }
            (&Opcode::WithOverflow { operator, signed }, &Detail::Types(ty, _)) => {
                for index in 0..count / 2 {
                    result.push(apply(operator, Flags::empty(), column(index), ty, ty)?);
                }
                let overflowed =
                    |lanes: [Lane; 3]| overflows(operator, signed, lanes[0].bits, lanes[1].bits, ty.bits());
                result.extend((0..count / 2).map(column).map(|lanes| Lane::derived(overflowed(lanes), &lanes)));
            }
            (&Opcode::ThreeWayCompare { signed }, &Detail::Types(source, ty)) => {
                // Flipping the sign bit gives signed numbers the order of unsigned ones.
                let key = |lane: Lane| lane.bits ^ u128::from(signed) << (source.bits() - 1);
                let order = |lanes: [Lane; 3]| key(lanes[0]).cmp(&key(lanes[1])) as i128 as u128 & mask(ty.bits());
                result.extend((0..count).map(column).map(|lanes| Lane::derived(order(lanes), &lanes)));
            }
            (&Opcode::Reduce(operator), &Detail::Types(ty, _)) => {
                self.gather(operands, result);
                let fold = |sum, &lane| apply(operator, *flags, [sum, lane, Lane::default()], ty, ty);
                result[0] = result[1..].iter().try_fold(result[0], fold)?;
                result.truncate(1);
            }
            (&Opcode::FloatClass(classes), &Detail::Types(ty, _)) => {
                let test = |&lane: &Lane| Lane::derived(floats::class(lane.bits, ty) & classes != 0, &[lane]);
                result.extend(self.read(operands[0]).iter().map(test));
            }
            (Opcode::AnyOf, _) => self.gather(&operands[..1], result),
            (Opcode::ExtractElement, _) => {
                let index = self.lane(operands[1], 0);
                let lane = usize::try_from(index.bits).ok().and_then(|index| self.read(operands[0]).get(index));
                result.push(lane.map_or(Lane::POISON, |lane| lane.tainted(index.taint)));
            }
            (Opcode::InsertElement, _) => {
                let (inserted, index) = (self.lane(operands[1], 0), self.lane(operands[2], 0));
                result.extend((0..).zip(self.read(operands[0])).map(|(position, &lane)| {
                    let lane = if position == index.bits { inserted } else { lane };
                    lane.tainted(index.taint).poisoned_if(index.bits >= count as u128)
                }));
            }
            (Opcode::Shuffle(choices), _) => {
                let (left, right) = (self.read(operands[0]), self.read(operands[1]));
                let choose = |index: usize| if index < left.len() { left[index] } else { right[index - left.len()] };
                result.extend(choices.iter().map(|choice| choice.map_or(Lane::POISON, |index| choose(index as usize))));
            }
            (Opcode::ExtractValue(_), &Detail::Member(first)) => {
                result.extend(&self.read(operands[0])[first..][..count])
            }
            (Opcode::InsertValue(_), &Detail::Member(first)) => {
                let member = self.read(operands[1]);
                self.gather(&operands[..1], result);
                result[first..][..member.len()].copy_from_slice(member);
            }
            (Opcode::Assume, _) if self.lane(operands[0], 0).demand("an assumption")? == 0 => {
                return Err(undefined_behaviour("an assumption is false"));
            }
            // Threads take turns on one memory, so every access is already ordered.
            (Opcode::Assume | Opcode::Fence(_), _) => {}
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The space that a pointer or a vector of pointers points into.
    pub fn space_of(&self, pointer: Value) -> Result<Space, Cause> {
        self.frame.plan.function[pointer].ty.lane().and_then(Scalar::space).map_or(Ok(Space::Generic), space)
    }

    fn element_address(&self, instruction: &Instruction, indices: &[Index], lane: usize) -> Lane {
        let Instruction { operands, flags, ty, .. } = instruction;
        let width = ty.lane().map_or(64, |pointer| self.program.module.layout.bits(pointer));
        let (mut address, mut total) = (self.lane(operands[0], lane), Lane::default());
        let pointer = Scalar::int(width);
        let wrapping = *flags & (Flags::NO_SIGNED_WRAP | Flags::NO_UNSIGNED_WRAP);
        let arithmetic = |operator, left: Lane, right: Lane| {
            apply(operator, wrapping, [left, right, Lane::default()], pointer, pointer).unwrap_or(Lane::POISON)
        };
        for (index, &operand) in indices.iter().zip(&operands[1..]) {
            let offset = match *index {
                Index::Field { offset } => Lane::new(u128::from(offset) & mask(width)),
                Index::Element { stride, width: given } => {
                    let index = self.lane(operand, lane);
                    let index = if given > width {
                        let lanes = [index, Lane::default(), Lane::default()];
                        apply(Operator::Truncate, wrapping, lanes, Scalar::int(given), pointer).unwrap_or(Lane::POISON)
                    } else {
                        Lane { bits: sign_extend(index.bits, given) as u128 & mask(width), ..index }
                    };
                    arithmetic(Operator::Multiply, index, Lane::new(u128::from(stride) & mask(width)))
                }
            };
            total = if indices.len() == 1 { offset } else { arithmetic(Operator::Add, total, offset) };
            let wraps = offset_wraps(address.bits, sign_extend(offset.bits, width), width, wrapping);
            address = Lane::derived((address.bits + offset.bits) & mask(width), &[address, total]).poisoned_if(wraps);
        }
        address
    }
}
