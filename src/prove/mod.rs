//! Proves rules with an SMT solver, and tests the declared meanings that the proofs rest on.
//!
//! Needs rule files, each chip's features and a [`Testbed`]. Gives a [`Verdict`] on each form at each type.
//! `docs/proofs.md` states what is proved and what is trusted.

mod catalogue;
mod claim;
mod declaration;
mod evaluate;
mod formula;
mod regroup;
mod results;
mod rule;
mod sample;
mod smt;

use std::sync::{Mutex, PoisonError};

pub use catalogue::{Catalogue, Entry, Features, Files, Subject};
use rayon::prelude::*;

use self::smt::Solver;
use crate::error::Result;
use crate::ir::Scalar;
use crate::rules::{Declaration, Freedom};

/// The solver's work on one rule, in its own units: a few seconds.
pub const DEFAULT_LIMIT: u32 = 10_000_000;

/// The bits of each operand, or of each result, of one execution.
pub type Row = Vec<u128>;

/// Why something was not run.
pub enum Refusal {
    /// The simulator or the interpreter does not know it.
    Unknown(String),
    /// It is known, and is not well formed.
    Wrong(String),
}

/// Runs a target's instructions, and the IR's intrinsics, by means that owe nothing to the rule files.
pub trait Testbed: Sync {
    /// The results for each row. `immediates` says which operands to write as constants.
    fn simulate(&self, instruction: &Declaration, immediates: &[bool], rows: &[Row]) -> Result<Vec<Row>, Refusal>;

    /// The result for each row, from the thread that would simulate that row with no immediates.
    fn interpret(&self, intrinsic: &str, parameters: &[Scalar], result: Scalar, rows: &[Row]) -> Result<Row, Refusal>;

    /// The liberties that the chip takes with an instruction, though a simulator takes none.
    fn liberties(&self, instruction: &Declaration) -> Freedom;

    /// The least and the most that an intrinsic can give in any launch, which no one launch shows.
    fn extremes(&self, intrinsic: &str) -> Option<(i128, i128)>;

    /// Whether the target claims that its instructions keep to their meanings on these operands.
    fn is_specified(&self, _operands: &[Scalar], _row: &[u128]) -> bool {
        true
    }
}

pub enum Verdict {
    Proved,
    /// A rule that the solver did not finish, with what it was tried on.
    Tested(String),
    /// A meaning that agrees with the simulator or the interpreter.
    Simulated,
    /// With the reason.
    NotSimulated(String),
    /// With the cause, on one or more lines.
    Failed(String),
}

/// A verdict for each entry, using every core. `limit` bounds the solver's work on one rule.
pub fn check(catalogue: &Catalogue, testbed: &dyn Testbed, limit: u32) -> Result<Vec<Verdict>> {
    let idle = Mutex::new(vec![Solver::start()?]);
    let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
    let judge = |entry: &Entry| {
        let solver = idle().pop();
        let (rules, mut solver) = (&catalogue.sets[entry.set], solver.map_or_else(Solver::start, Ok)?);
        let verdict = match &entry.subject {
            Subject::Rule(rule) => rule::check(rules, rule, &mut solver, limit),
            Subject::Instruction(instruction) => {
                declaration::check_instruction(rules, instruction, testbed, &mut solver)
            }
            Subject::Intrinsic(definition) => declaration::check_intrinsic(rules, definition, testbed, &mut solver),
        }?;
        idle().push(solver);
        Ok(verdict)
    };
    catalogue.entries.par_iter().with_max_len(1).map(judge).collect()
}
