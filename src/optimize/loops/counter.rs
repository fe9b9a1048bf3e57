//! Recognises a loop whose latch compares a counter with a bound.

use crate::ir::{Block, Function, Opcode, Operator, Value, sign_extend};
use crate::optimize::simplify::as_sum;

/// The longest chain of sums between a phi and what is tested or passed on.
const LONGEST_CHAIN: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Test {
    /// The loop goes on until the counter equals the bound.
    Differs,
    /// It goes on at least while the counter has not reached the bound, going the way of its step.
    Before { signed: bool },
}

pub struct Counter {
    pub phi: Value,
    /// Not zero.
    pub step: i64,
    /// The latch tests `phi + offset`, which is this value.
    pub tested: Value,
    pub offset: i64,
    /// From outside the loop.
    pub bound: Value,
    pub test: Test,
}

impl Counter {
    pub fn of(function: &Function, header: Block, latch: Block, varies: &dyn Fn(Value) -> bool) -> Option<Self> {
        use Operator::*;
        let branch = &function[function.terminator(latch)];
        let Opcode::Branch([if_true, _]) = branch.opcode else { return None };
        let comparison = &function[branch.operands[0]];
        let (&Opcode::Pure(operator), &[left, right]) = (&comparison.opcode, comparison.operands.as_slice()) else {
            return None;
        };
        let stays_if = if_true == header;
        let (tested, bound) = if varies(left) { (left, right) } else { (right, left) };
        let ty = Some(function.scalar(tested)).filter(|ty| ty.is_int() && (8..=64).contains(&ty.bits()))?;
        let (phi, offset) = offset_from_phi(function, tested)?;
        (!varies(bound) && function.phis(header).contains(&phi)).then_some(())?;
        let (_, step) = offset_from_phi(function, function.value_from(phi, latch)).filter(|it| it.0 == phi)?;
        let [step, offset] = [step, offset].map(|number| sign_extend(number, ty.bits()) as i64);
        let approaches = (step > 0) == ((tested == left) == stays_if);
        let test = match operator {
            Equal | NotEqual if stays_if == (operator == NotEqual) => Test::Differs,
            LessSigned | LessOrEqualSigned if approaches => Test::Before { signed: true },
            LessUnsigned | LessOrEqualUnsigned if approaches => Test::Before { signed: false },
            _ => return None,
        };
        (step != 0).then_some(Self { phi, step, tested, offset, bound, test })
    }
}

/// The value as a phi plus a constant.
fn offset_from_phi(function: &Function, mut value: Value) -> Option<(Value, u128)> {
    let mut offset = 0_u128;
    for _ in 0..LONGEST_CHAIN {
        if matches!(function[value].opcode, Opcode::Phi(_)) {
            return Some((value, offset));
        }
        let (base, constant, _) = as_sum(function, value)?;
        (value, offset) = (base, offset.wrapping_add(constant));
    }
    None
}
