//! Loops' induction variables.

use cranelift_entity::SecondaryMap;

use crate::analysis::{Atom, Expander, Loop, Loops, Polynomial};
use crate::hash::HashMap;
use crate::ir::{Block, Flags, Flow, Function, Opcode, Operator, Value};

/// A loop with one way in and one way round.
#[derive(Clone, Copy)]
pub struct SimpleLoop {
    pub id: Loop,
    pub preheader: Block,
    pub header: Block,
    pub latch: Block,
}

/// A value that is `start + n * step` in a loop's `n`th iteration.
pub struct Recurrence {
    pub start: Polynomial,
    pub step: Polynomial,
}

impl SimpleLoop {
    pub fn new(id: Loop, flow: &Flow, loops: &Loops) -> Option<Self> {
        let header = loops.header(id);
        // Predecessors are in reverse postorder, so the one outside the loop is first.
        let &[preheader, latch] = flow.predecessors(header) else { return None };
        Some(Self { id, preheader, header, latch })
    }

    pub fn holds(&self, value: Value, homes: &SecondaryMap<Value, Option<Block>>, loops: &Loops) -> bool {
        homes[value].is_some_and(|block| loops.contains(self.id, block))
    }

    /// The polynomial as a recurrence over values from outside the loop. The expander must open only those inside.
    ///
    /// Where it holds of an address that is accessed, none of the steps so far has wrapped, or that would be poison.
    pub fn recurrence(
        &self,
        function: &Function,
        (polynomial, width): (Polynomial, u32),
        expander: &mut Expander,
        varies: &dyn Fn(Value) -> bool,
    ) -> Option<Recurrence> {
        let first_varying = |polynomial: &Polynomial| polynomial.atoms().find(|atom: &Atom| varies(atom.value));
        let mut recurrence = Recurrence { start: polynomial, step: Polynomial::default() };
        while let Some(counter) = first_varying(&recurrence.start) {
            function.phis(self.header).contains(&counter.value).then_some(())?;
            let mut from = |block| {
                let (_, value) = function.incoming(counter.value).find(|(from, _)| *from == block)?;
                Some(expander.expand(value, counter.view, width))
            };
            let (first, stride) = (from(self.preheader)?, from(self.latch)?.plus(-1, &Polynomial::atom(counter)));
            let (factor, rest) = recurrence.start.divide(counter);
            if first_varying(&stride).or_else(|| first_varying(&factor)).is_some() {
                return None;
            }
            recurrence.start = rest.plus(1, &factor.times(&first));
            recurrence.step = recurrence.step.plus(1, &factor.times(&stride));
        }
        (recurrence.step != Polynomial::default()).then_some(recurrence)
    }
}

/// Makes one of the counters of a loop that start and step alike.
pub fn merge_counters(function: &mut Function, loops: &Loops) {
    let mut replacements = HashMap::default();
    for header in loops.all().map(|each| loops.header(each)) {
        let mut counters = HashMap::default();
        for phi in function.phis(header).to_vec() {
            let counter = |[start, next]: [Value; 2]| match (&function[next].opcode, function[next].operands.as_slice())
            {
                (Opcode::Pure(Operator::Add), &[base, step]) if base == phi => Some((start, step, next)),
                _ => None,
            };
            let &[(one_block, one), (other_block, other)] = function.incoming(phi).collect::<Vec<_>>().as_slice()
            else {
                continue;
            };
            let found =
                counter([one, other]).map(|it| (one_block, it)).or(counter([other, one]).map(|it| (other_block, it)));
            let Some((entry, (start, step, next))) = found else { continue };
            let &mut (kept, kept_next) = counters.entry((entry, start, step)).or_insert((phi, next));
            if kept != phi {
                function[kept_next].flags = Flags::empty();
                replacements.insert(phi, kept);
            }
        }
    }
    function.replace(&replacements);
}
