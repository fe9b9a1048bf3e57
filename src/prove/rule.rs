//! Checks one rule at one type.

use super::Verdict;
use super::claim::{Claim, Counterexample, Proof};
use super::results::makes_nan;
use super::smt::{Reply, Solver};
use crate::error::Result;
use crate::rules::{Form, Operation, Rule, RuleSet, Term};

/// Before the solver starts, so many samples find most mistakes, and most of the answers that a proof needs.
const FIRST_SAMPLES: u64 = 1000;
/// For a rule that the solver does not finish.
const SAMPLES: u64 = 250_000;
const MOST_EXHAUSTIVE_BITS: u32 = 32;
/// A test of every input can take many minutes, so the solver gets this many times its limit to make it needless.
const EXHAUSTIVE_PATIENCE: u32 = 20;

/// The rule with the meaning in place of any instruction, and that instruction's conditions among its own.
pub fn with_meanings(rules: &RuleSet, rule: &Rule) -> Rule {
    fn instantiate(term: &Term, arguments: &[Term]) -> Term {
        match &term.form {
            Form::Variable(index) => arguments[*index].clone(),
            Form::Apply(operation, operands) => {
                let operands = operands.iter().map(|operand| instantiate(operand, arguments)).collect();
                Term { ty: term.ty, form: Form::Apply(*operation, operands) }
            }
            Form::Constant(_) | Form::Instruction(..) => term.clone(),
        }
    }
    let mut plain = rule.clone();
    if let Form::Instruction(id, arguments) = &rule.right.form {
        let declaration = &rules.declarations[*id];
        plain.right = instantiate(&declaration.meanings[0], arguments);
        plain.conditions.extend(declaration.conditions.iter().map(|condition| instantiate(condition, arguments)));
    }
    plain
}

/// Needs a rule that names no instruction.
pub fn check(rules: &RuleSet, rule: &Rule, solver: &mut Solver, limit: u32) -> Result<Verdict> {
    let Rule { variables, conditions, left, right, .. } = rule;
    let mut forward = Claim::new(rules, variables, conditions, right, left);
    let verdict = decide(&mut forward, solver, limit)?.unwrap_or_else(|Counterexample { preamble, given, allowed }| {
        let mut text = format!("{preamble}the left side gives {allowed} and the right side {given}");
        if forward.gives_under_licence {
            text += "\nunder `contract`, `reassoc` or `afn` the right side may give another result than the exact one";
        }
        Verdict::Failed(text)
    });
    // Sides that choose nothing, or only the NaN that each ends in, are equal if one allows the other.
    let ends_in_nan = |side: &Term| matches!(side.form, Form::Apply(Operation::Operator(it, _), _) if makes_nan(it));
    let is_symmetric = forward.choice_count() == if ends_in_nan(left) && ends_in_nan(right) { 2 } else { 0 };
    if rule.one_way || is_symmetric || matches!(verdict, Verdict::Failed(_)) {
        return Ok(verdict);
    }
    Ok(match decide(&mut Claim::new(rules, variables, conditions, left, right), solver, limit)? {
        Ok(Verdict::Proved) => verdict,
        Ok(backward) => backward,
        Err(Counterexample { preamble, given, allowed }) => {
            let results = format!("the left side may give {given} and the right side gives {allowed}");
            Verdict::Failed(format!("{preamble}{results}\nthe rule holds with `->` in place of `=`"))
        }
    })
}

fn decide(claim: &mut Claim, solver: &mut Solver, limit: u32) -> Result<Result<Verdict, Counterexample>> {
    let seed = match claim.satisfy(solver)? {
        Reply::Impossible => return Ok(Ok(Verdict::Failed("its conditions can never hold".into()))),
        Reply::Model(model) => Some(model),
        Reply::Unknown => None,
    };
    if let Err(counterexample) = claim.test_samples(FIRST_SAMPLES, seed.as_ref(), solver)? {
        return Ok(Err(counterexample));
    }
    let is_small = claim.input_bits() <= MOST_EXHAUSTIVE_BITS && claim.is_closed();
    match claim.prove(solver, if is_small { limit.saturating_mul(EXHAUSTIVE_PATIENCE) } else { limit })? {
        Proof::Done => return Ok(Ok(Verdict::Proved)),
        Proof::Refuted(counterexample) => return Ok(Err(counterexample)),
        Proof::Unfinished => {}
    }
    let tried = match claim.test_samples(SAMPLES, seed.as_ref(), solver)? {
        Ok(0) => return Ok(Ok(Verdict::Failed("no values were found that meet its conditions".into()))),
        Ok(tried) => tried,
        Err(counterexample) => return Ok(Err(counterexample)),
    };
    let is_exhausted = if is_small { claim.test_all(solver)? } else { Ok(false) };
    Ok(is_exhausted.map(|is_exhausted| match is_exhausted {
        true => Verdict::Tested(format!("on all 2^{} inputs", claim.input_bits())),
        false => Verdict::Tested(format!("on {tried} edge and random inputs")),
    }))
}
