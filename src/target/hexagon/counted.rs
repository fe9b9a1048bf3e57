//! Finds the loops whose trip count is known when they start, on the IR, and has them count down.
//!
//! Such a loop's preheader gets a `loop.start` with the count, and its latch branches on `loop.again`. Its own counter
//! is then often dead. Whether the hardware does the counting is settled later, once every call is known.

use std::sync::Arc;

use cranelift_entity::SecondaryMap;

use crate::analysis::{Loop, Loops, Promises, Ranges};
use crate::ir::Operator::{self, *};
use crate::ir::{
    Block, Builder, Call, Callee, DataLayout, Flags, Flow, Function, Opcode, Parameter, Scalar, Signature, Type, Value,
};
use crate::prepare::at_exit;

/// How far up the dominators a test that guards a loop is looked for.
const FARTHEST_GUARD: usize = 8;

/// A value that is `start + offset` in the first iteration, and `step` more in each after it.
#[derive(Clone, Copy)]
struct Counter {
    start: Value,
    offset: i32,
    step: i32,
    /// Its addition promises not to wrap.
    is_bounded: bool,
}

/// The loop goes round while `counter test limit` holds, or `limit test counter` if it counts down.
struct Counted {
    preheader: Block,
    latch: Block,
    targets: [Block; 2],
    counter: Counter,
    test: Operator,
    limit: Value,
}

struct Finder<'a> {
    function: &'a Function,
    flow: Flow,
    loops: Loops,
    ranges: Ranges,
    homes: SecondaryMap<Value, Option<Block>>,
    /// The blocks of each loop that are in no inner one.
    members: SecondaryMap<Loop, Vec<Block>>,
}

pub fn count_loops(function: &mut Function, layout: &DataLayout) {
    let flow = Flow::new(function);
    let (loops, mut members) = (Loops::new(&flow), SecondaryMap::<Loop, Vec<Block>>::new());
    if loops.all().next().is_none() {
        return;
    }
    flow.order().iter().for_each(|&block| loops.innermost(block).into_iter().for_each(|it| members[it].push(block)));
    let ranges = Ranges::new(function, &flow, layout, &|_| None, Promises::Ignored);
    let finder = Finder { function, homes: function.homes(), flow, loops, ranges, members };
    let found: Vec<Counted> = finder.loops.all().filter_map(|each| finder.counted(each)).collect();
    for (id, counted) in (0..).zip(found) {
        let mut builder = Builder::new(function, counted.preheader);
        let (id, branch) = (builder.integer(Scalar::I32, id), builder.function.terminator(counted.latch));
        builder.location = builder.function[branch].location;
        at_exit(&mut builder, counted.preheader, |builder| {
            let count = counted.trip_count(builder);
            intrinsic(builder, "loop.start", &[id, count], Type::Void);
        });
        let again = at_exit(&mut builder, counted.latch, |it| intrinsic(it, "loop.again", &[id], Scalar::I1.into()));
        (function[branch].opcode, function[branch].operands[0]) = (Opcode::Branch(counted.targets), again);
    }
    function.remove_dead_code();
}

fn intrinsic(builder: &mut Builder, name: &str, operands: &[Value], result: Type) -> Value {
    let parameters = operands.iter().map(|_| Parameter::new(Scalar::I32)).collect();
    let signature = Signature { parameters, result: Parameter::new(result.clone()), variadic_after: None };
    builder.push(Opcode::Call(Arc::new(Call { callee: Callee::Intrinsic(name.into()), signature })), operands, result)
}

impl Counted {
    fn trip_count(&self, builder: &mut Builder) -> Value {
        let Counter { start, offset, step, .. } = self.counter;
        let [start, mut limit] = [start, self.limit].map(|value| match builder.function.scalar(value) {
            Scalar::I32 => value,
            _ => builder.cast(PointerToInteger, value, Scalar::I32),
        });
        if self.test != NotEqual {
            let first = builder.apply_constant(Add, start, offset.into());
            let farther = match (self.test, step > 0) {
                (LessSigned, true) => MaximumSigned,
                (LessSigned, false) => MinimumSigned,
                (_, true) => MaximumUnsigned,
                (_, false) => MinimumUnsigned,
            };
            limit = builder.apply(farther, &[limit, first]);
        }
        // The distance is taken from one step before the first value, which makes a simple counter's count its limit.
        let distance = builder.apply(Subtract, &if step > 0 { [limit, start] } else { [start, limit] });
        let (size, lead) = (i128::from(step).abs(), i128::from(offset) * i128::from(step.signum()));
        if size == 1 || self.counter.is_bounded && self.test == NotEqual && lead == size {
            let distance = builder.apply_constant(Add, distance, size - lead);
            return builder.apply_constant(ShiftRightUnsigned, distance, size.ilog2().into());
        }
        let rest = builder.apply_constant(Add, distance, if self.test == NotEqual { 0 } else { size - 1 } - lead);
        let steps = builder.apply_constant(ShiftRightUnsigned, rest, size.ilog2().into());
        builder.apply_constant(Add, steps, 1)
    }
}

impl Finder<'_> {
    /// A value as another plus a constant, with the flags that all the additions have.
    fn peel(&self, mut value: Value) -> (Value, i32, Flags) {
        let (mut offset, mut flags) = (0_i32, Flags::all());
        loop {
            let instruction = &self.function[value];
            let constant = instruction.operands.get(1).and_then(|&right| self.function.bits_of(right));
            match (&instruction.opcode, constant) {
                (Opcode::Pure(Add | Offset), Some(constant)) => {
                    offset = offset.wrapping_add(constant as i32);
                    flags &= instruction.flags;
                }
                (Opcode::Pure(PointerToInteger | IntegerToPointer), _) => {}
                _ => return (value, offset, flags),
            }
            value = instruction.operands[0];
        }
    }

    fn counter(&self, value: Value, header: Block, [preheader, latch]: [Block; 2]) -> Option<Counter> {
        let (phi, offset, _) = self.peel(value);
        let is_word = matches!(self.function.scalar(phi), Scalar::I32 | Scalar::Pointer(_));
        (is_word && self.homes[phi] == Some(header)).then_some(())?;
        let from = |block| self.function.incoming(phi).find(|it| it.0 == block).map(|it| it.1);
        let (stepped, step, flags) = self.peel(from(latch)?);
        let is_bounded = flags.intersects(Flags::NO_SIGNED_WRAP | Flags::NO_UNSIGNED_WRAP);
        (stepped == phi && step != 0).then_some(Counter { start: from(preheader)?, offset, step, is_bounded })
    }

    fn counted(&self, within: Loop) -> Option<Counted> {
        let (function, header) = (self.function, self.loops.header(within));
        let &[preheader, latch] = self.flow.predecessors(header) else { return None };
        let branch = &function[function.terminator(latch)];
        let Opcode::Branch([first, second]) = branch.opcode else { return None };
        let (exit, condition) = (if first == header { second } else { first }, &function[branch.operands[0]]);
        let instructions = || self.members[within].iter().flat_map(|&block| &function.blocks[block]);
        let calls = |value: &Value| matches!(&function[*value].opcode, Opcode::Call(call) if !matches!(call.callee, Callee::Intrinsic(_)));
        let is_own = self.loops.innermost(latch) == Some(within) && function.successors(preheader).len() == 1;
        if !is_own || self.loops.contains(within, exit) || instructions().any(calls) {
            return None;
        }
        let (&Opcode::Pure(test), &[left, right]) = (&condition.opcode, condition.operands.as_slice()) else {
            return None;
        };
        let (test, left, right) = match (test, first == header) {
            (NotEqual | LessSigned | LessUnsigned, true) => (test, left, right),
            (Equal, false) => (NotEqual, left, right),
            (LessOrEqualSigned, false) => (LessSigned, right, left),
            (LessOrEqualUnsigned, false) => (LessUnsigned, right, left),
            _ => return None,
        };
        let is_invariant = |value: Value| self.homes[value].is_none_or(|block| !self.loops.contains(within, block));
        let (moving, limit) = if is_invariant(right) { (left, right) } else { (right, left) };
        let mut counter = self.counter(moving, header, [preheader, latch]).filter(|_| is_invariant(limit))?;
        let size = counter.step.unsigned_abs();
        let is_multiple = |value| self.ranges.of(value).is_some_and(|facts| facts.trailing_zeros() >= size.ilog2());
        let lands = is_multiple(counter.start) && is_multiple(limit) && counter.offset.unsigned_abs() % size == 0;

        // The hardware cannot count to 2^32, and a loop that steps an address runs out of memory before that.
        let sweeps = |&value: &Value| {
            function[value].opcode.access().is_some()
                && self.homes[value].is_some_and(|block| self.flow.dominates(block, latch))
                && self.counter(function[value].operands[0], header, [preheader, latch]).is_some()
        };
        let is_promised = counter.is_bounded;
        counter.is_bounded |= instructions().any(sweeps) || self.is_guarded(preheader, counter, limit);
        let is_exact = match test {
            NotEqual => (lands || is_promised) && (counter.is_bounded || size > 1),
            // An early exit is often taken before the longer count has paid for itself.
            _ => {
                let leaves = |&block: &Block| {
                    block != latch && function.successors(block).iter().any(|&to| !self.loops.contains(within, to))
                };
                let is_short_of_wrap = |value| self.ranges.is_non_negative(value);
                (counter.step > 0) == (moving == left)
                    && counter.is_bounded
                    && (size == 1 || lands || test == LessUnsigned && counter.step > 0 && is_short_of_wrap(limit))
                    && !self.members[within].iter().any(leaves)
            }
        };
        // A wrap can make a whole range's worth of steps look like none, unless there is a promise or a guard.
        counter.is_bounded = is_promised || size == 1 || counter.is_bounded && size <= 4096;
        (size.is_power_of_two() && is_exact).then_some(Counted {
            preheader,
            latch,
            targets: [header, exit],
            counter,
            test,
            limit,
        })
    }

    /// Whether a counter that is tested after its step cannot start at its limit.
    fn is_guarded(&self, preheader: Block, counter: Counter, limit: Value) -> bool {
        let function = self.function;
        let facts = self.ranges.of(counter.start).zip(self.ranges.of(limit));
        let differ =
            facts.is_some_and(|(one, other)| one.unsigned.1 < other.unsigned.0 || other.unsigned.1 < one.unsigned.0);
        let guards = |block: Block| {
            let &[above] = self.flow.predecessors(block) else { return false };
            let branch = &function[function.terminator(above)];
            let Opcode::Branch([if_true, _]) = branch.opcode else { return false };
            let condition = &function[branch.operands[0]];
            let proves = match condition.opcode {
                Opcode::Pure(NotEqual | LessSigned | LessUnsigned) => block == if_true,
                Opcode::Pure(Equal | LessOrEqualSigned | LessOrEqualUnsigned) => block != if_true,
                _ => false,
            };
            proves
                && (condition.operands[..] == [counter.start, limit]
                    || condition.operands[..] == [limit, counter.start])
        };
        let dominators = std::iter::successors(Some(preheader), |&block| self.flow.immediate_dominator(block));
        counter.offset == counter.step && (differ || dominators.take(FARTHEST_GUARD).any(guards))
    }
}
