//! Aggressive coalescing (Chaitin), for a target that schedules before it allocates.
//!
//! It merges the ends of each copy that do not interfere, the most frequent first, however hard that makes the graph to
//! colour. Precoloured registers and tuples are left alone. A register may merge into half of a pair, and two pairs
//! merge only as wholes.

use cranelift_entity::{PrimaryMap, SecondaryMap};

use super::{Constraints, Interference, RegisterClass};
use crate::machine::{Code, TargetOpcode, VirtualRegister as Register};

/// Gives the register that stands for each, and leaves in the constraints the pairs of those.
pub fn coalesce<Target: TargetOpcode>(
    code: &Code<Target, Register>,
    classes: PrimaryMap<Register, RegisterClass>,
    constraints: &mut Constraints,
    frequencies: &[f64],
) -> PrimaryMap<Register, Register> {
    let mut graph = Interference::new(code, classes, frequencies);
    let mut parents: PrimaryMap<Register, Register> = graph.registers().collect();
    let mut sizes = SecondaryMap::<Register, usize>::with_default(1);
    let mut halves = constraints.halves();
    let mut is_constrained = SecondaryMap::<Register, bool>::new();
    constraints.numbers.iter().for_each(|(register, number)| is_constrained[register] = number.is_some());
    constraints.tuples.iter().flatten().for_each(|&member| is_constrained[member] = true);

    for (to, from) in std::mem::take(&mut graph.copies).into_iter().rev() {
        let [mut kept, mut merged] = [to, from].map(|register| root(&mut parents, register));
        if (halves[kept].is_some(), sizes[kept]) < (halves[merged].is_some(), sizes[merged]) {
            (kept, merged) = (merged, kept);
        }
        let merges = match (halves[kept], halves[merged]) {
            (Some(one), Some(other)) if (one[0] == kept) != (other[0] == merged) => continue,
            (Some(one), Some(other)) => vec![(one[0], other[0]), (one[1], other[1])],
            _ => vec![(kept, merged)],
        };
        if kept == merged || is_constrained[kept] || is_constrained[merged] {
            continue;
        }
        if merges.iter().all(|&(kept, merged)| !graph.interfere(kept, merged)) {
            for (kept, merged) in merges {
                (parents[merged], halves[merged]) = (kept, None);
                sizes[kept] += sizes[merged];
                for other in graph.neighbours(merged).collect::<Vec<_>>() {
                    graph.connect(kept, root(&mut parents, other));
                }
            }
        }
    }
    constraints.pairs.retain(|pair| halves[pair[0]].is_some());
    graph.registers().map(|register| root(&mut parents, register)).collect()
}

fn root(parents: &mut PrimaryMap<Register, Register>, mut register: Register) -> Register {
    while parents[register] != register {
        parents[register] = parents[parents[register]];
        register = parents[register];
    }
    register
}
