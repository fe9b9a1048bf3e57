//! What the branches that lead to a block show of the integers that they compare.

use smallvec::SmallVec;

use super::{Facts, Ranges};
use crate::hash::HashMap;
use crate::ir::{Block, Flow, Function, Opcode, Operator, Shape, Value};

/// The most parts of one branch's condition, and the most comparisons of one value, that are looked at.
const MOST_PARTS: usize = 16;
const MOST_COMPARISONS: usize = 16;

/// A comparison that has this outcome in the blocks that one dominates.
#[derive(Clone, Copy)]
struct Known {
    block: Block,
    operator: Operator,
    operands: [Value; 2],
    holds: bool,
}

pub struct Conditions<'a> {
    flow: &'a Flow,
    ranges: &'a Ranges,
    /// In reverse postorder of their blocks.
    known: HashMap<Value, SmallVec<[Known; 2]>>,
}

impl<'a> Conditions<'a> {
    pub fn new(function: &Function, flow: &'a Flow, ranges: &'a Ranges) -> Self {
        use Operator::*;
        let mut known = HashMap::<Value, SmallVec<[Known; 2]>>::default();
        for &block in flow.order() {
            let &[from] = flow.predecessors(block) else { continue };
            let branch = &function[function.terminator(from)];
            let Opcode::Branch([if_true, _]) = branch.opcode else { continue };
            let mut pending = vec![(branch.operands[0], if_true == block)];
            for _ in 0..MOST_PARTS {
                let Some((part, holds)) = pending.pop() else { break };
                let Opcode::Pure(operator) = function[part].opcode else { continue };
                let is = |value, bit: bool| function.bits_of(value) == Some(bit.into());
                match (operator, holds, function[part].operands.as_slice()) {
                    (And, true, &[one, other]) | (Or, false, &[one, other]) => {
                        pending.extend([(one, holds), (other, holds)])
                    }
                    (Xor, _, &[inner, one]) if is(one, true) => pending.push((inner, !holds)),
                    (Select, _, &[test, one, other]) if is(other, !holds) => {
                        pending.extend([(test, true), (one, holds)])
                    }
                    (Select, _, &[test, one, other]) if is(one, !holds) => {
                        pending.extend([(test, false), (other, holds)])
                    }
                    (_, _, &[left, right]) if operator.shape() == Shape::Compare && function.scalar(left).is_int() => {
                        for value in [left, right].into_iter().filter(|&value| function.bits_of(value).is_none()) {
                            known.entry(value).or_default().push(Known {
                                block,
                                operator,
                                operands: [left, right],
                                holds,
                            });
                        }
                    }
                    _ => {}
                }
            }
        }
        Self { flow, ranges, known }
    }

    /// The facts of a value that hold wherever a block runs, which may be sharper than those of [`Ranges`].
    pub fn facts(&self, value: Value, block: Block) -> Option<Facts> {
        let all = self.known.get(&value).map_or(&[][..], |known| known);
        let earlier = &all[..all.partition_point(|it| self.flow.rank(it.block) <= self.flow.rank(block))];
        let nearest = &earlier[earlier.len().saturating_sub(MOST_COMPARISONS)..];
        let mut facts = *self.ranges.of(value)?;
        for known in nearest.iter().filter(|known| self.flow.dominates(known.block, block)) {
            let side = usize::from(known.operands[0] != value);
            let mut both = [*self.ranges.of(known.operands[1 - side])?; 2];
            both[side] = facts;
            facts = constrain(known.operator, known.holds, both)[side];
        }
        Some(facts)
    }
}

/// The facts of an integer comparison's operands, given its outcome. Any other operator shows nothing.
pub fn constrain(operator: Operator, holds: bool, [left, right]: [Facts; 2]) -> [Facts; 2] {
    use Operator::*;
    let (low, high) = if holds { (left, right) } else { (right, left) };
    let is_strict = matches!(operator, LessSigned | LessUnsigned) == holds;
    let [low, high] = match operator {
        Equal | NotEqual if holds == (operator == Equal) => [low.intersect(&high); 2],
        Equal | NotEqual => [excluding(low, &high), excluding(high, &low)],
        LessSigned | LessOrEqualSigned => [
            low.with_signed(i128::MIN, high.signed.1.saturating_sub(is_strict.into())),
            high.with_signed(low.signed.0.saturating_add(is_strict.into()), i128::MAX),
        ],
        LessUnsigned | LessOrEqualUnsigned => [
            low.with_unsigned(0, high.unsigned.1.saturating_sub(is_strict.into())),
            high.with_unsigned(low.unsigned.0.saturating_add(is_strict.into()), u128::MAX),
        ],
        _ => [low, high],
    };
    if holds { [low, high] } else { [high, low] }
}

/// The facts of a value that differs from another, which shows something if that is a constant at an end of its range.
fn excluding(facts: Facts, other: &Facts) -> Facts {
    match other.as_constant() {
        Some(bits) if bits == facts.unsigned.0 => facts.with_unsigned(bits.saturating_add(1), u128::MAX),
        Some(bits) if bits == facts.unsigned.1 => facts.with_unsigned(0, bits.saturating_sub(1)),
        _ => facts,
    }
}
