//! Decides whether a formula can be true, by trying encodings of it on the solver, cheapest first.
//!
//! An abstraction allows all that the formula does and perhaps more, so a model of it counts only if it is one of the
//! formula too.

mod bit_vectors;
mod floats;
mod integers;
mod solver;
#[cfg(test)]
mod tests;

pub use solver::Solver;

use self::bit_vectors::{Detail, is_hard};
use self::floats::narrow_operands;
use super::evaluate::Model;
use super::formula::{Formula, Node};
use crate::error::Result;
use crate::ir::{Operator, mask};

/// The solver's work on one quick attempt: a few tenths of a second.
const QUICK_LIMIT: u32 = 500_000;
/// A formula that could be split is first tried whole, with this fraction of the limit.
const WHOLE_SHARE: u32 = 4;
/// The work on a question that is no proof: whether conditions can hold, or whether a result is allowed.
const SMALL_LIMIT: u32 = 20_000_000;

pub enum Reply {
    Impossible,
    Model(Model),
    Unknown,
}

pub fn solve_small(solver: &mut Solver, formula: &Formula, goal: Node) -> Result<Reply> {
    solver.ask(formula, &bit_vectors::encode(formula, goal, Detail::Exact), SMALL_LIMIT)
}

/// Looks for a model in which `goal` is true. It may split cases on one of `variables`.
pub fn solve(solver: &mut Solver, formula: &mut Formula, goal: Node, variables: &[Node], limit: u32) -> Result<Reply> {
    let cone = formula.cone(&[goal]);
    let has_hard = |of_floats| cone.iter().any(|&it| is_hard(formula, it) && formula.ty(it).is_float() == of_floats);
    let (hard_integers, hard_floats) = (has_hard(false), has_hard(true));
    let mut abstractions = Vec::new();
    if hard_integers || hard_floats {
        abstractions.push((bit_vectors::encode(formula, goal, Detail::Functions), QUICK_LIMIT.min(limit)));
    }
    if hard_integers {
        abstractions.push((integers::encode(formula, goal), QUICK_LIMIT.min(limit)));
    }
    if cone.iter().any(|&node| narrow_operands(formula, node).is_some_and(|it| it != formula.operands(node))) {
        abstractions.push((bit_vectors::encode(formula, goal, Detail::Unrounded), limit));
    }
    for (script, limit) in abstractions {
        match solver.ask(formula, &script, limit)? {
            Reply::Model(model) if model.values(formula, &[goal])[goal] == 0 => {}
            Reply::Unknown => {}
            reply => return Ok(reply),
        }
    }
    let exact = bit_vectors::encode(formula, goal, Detail::Exact);
    let mut reply = Reply::Unknown;
    if let Some((variable, cases)) = find_cases(formula, &cone, variables) {
        if !hard_integers {
            reply = solver.ask(formula, &exact, limit / WHOLE_SHARE + 1)?;
        }
        if let Reply::Unknown = reply {
            reply = split(solver, formula, goal, (variable, &cases), QUICK_LIMIT.min(limit))?;
        }
    }
    if let Reply::Unknown = reply { solver.ask(formula, &exact, limit) } else { Ok(reply) }
}

/// A variable that shifts something or has its ones counted, with the values at which its operations become cheap.
fn find_cases(formula: &Formula, cone: &[Node], variables: &[Node]) -> Option<(Node, Vec<u128>)> {
    use Operator::*;
    let cases_of = |&node: &Node| {
        let (&operand, operator) = (formula.operands(node).last()?, formula.operator(node)?);
        let inside: Vec<Node> = formula.cone(&[operand]).into_iter().filter(|it| variables.contains(it)).collect();
        let &[variable] = inside.as_slice() else { return None };
        let width = formula.ty(variable).bits();
        let powers = (0..width).flat_map(|power| [1 << power, u128::MAX << power & mask(width)]);
        match operator {
            PopulationCount => Some((variable, powers.collect())),
            ShiftLeft | ShiftRightUnsigned | ShiftRightSigned | FunnelLeft | FunnelRight => {
                Some((variable, (0..width.into()).collect()))
            }
            _ => None,
        }
    };
    cone.iter().find_map(cases_of)
}

/// Solves for each listed value of the variable, and for all the others together.
fn split(
    solver: &mut Solver,
    formula: &mut Formula,
    goal: Node,
    (variable, cases): (Node, &[u128]),
    limit: u32,
) -> Result<Reply> {
    let mut others = vec![goal];
    let mut goals = Vec::new();
    for &bits in cases {
        let value = formula.constant(formula.ty(variable), bits);
        let (case, is_it) = (formula.substitute(goal, &[(variable, value)]), formula.same(variable, value));
        goals.push(formula.all(&[case, is_it]));
        others.push(formula.not(is_it));
    }
    goals.retain(|&case| formula.as_constant(case) != Some(0));
    for case in std::iter::once(formula.all(&others)).chain(goals) {
        let mut ask = |detail| solver.ask(formula, &bit_vectors::encode(formula, case, detail), limit);
        let mut reply = ask(Detail::Exact)?;
        if matches!(reply, Reply::Unknown) && matches!(ask(Detail::Functions)?, Reply::Impossible) {
            reply = Reply::Impossible;
        }
        if !matches!(reply, Reply::Impossible) {
            return Ok(reply);
        }
    }
    Ok(Reply::Impossible)
}
