//! Optimal extraction, by integer linear programming.
//!
//! Needs an acyclic answer to start from, and gives one that is no dearer. The problem is reduced, then split into
//! parts that share no open class, and each part goes to the solver on its own.

mod highs;
mod program;
mod reduce;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use cranelift_entity::EntityRef;
use petgraph::unionfind::UnionFind;

use self::program::Program;
use self::reduce::Reduced;
use super::{Class, Problem, Selection};
use crate::error::Result;
use crate::hash::HashMap;

pub struct Answer {
    pub selection: Selection,
    /// The optimum is at most this much cheaper; zero if the selection is proved optimal.
    pub gap: f64,
}

pub fn exact(problem: &Problem, start: &Selection, time_limit: Duration) -> Result<Answer> {
    let began = Instant::now();
    let solver = highs::Solver::find()?;
    let mut reduced = Reduced::new(problem, start);
    let parts = independent_parts(&reduced, problem.classes.len());
    // Unrolled code asks the same question many times.
    let mut solved = HashMap::default();
    let mut gap = 0.0;
    for (number, part) in parts.iter().enumerate() {
        let Some(program) = Program::new(&reduced, part) else { continue };
        // The largest part comes last, and no hard one before it may take all the time.
        let share = time_limit.saturating_sub(began.elapsed()) / if number + 1 == parts.len() { 1 } else { 2 };
        if !solved.contains_key(&program.text) {
            solved.insert(program.text.clone(), solver.solve(&program, share)?);
        }
        gap += program.apply(&solved[&program.text], &mut reduced);
    }
    Ok(Answer { selection: reduced.selection, gap })
}

/// The sets of open classes that candidates connect, smallest first. Each keeps the order of `reduced`.
fn independent_parts(reduced: &Reduced, class_count: usize) -> Vec<Vec<Class>> {
    let mut sets = UnionFind::new(class_count);
    for (class, operand) in reduced.edges() {
        sets.union(class.index(), operand.index());
    }
    let mut parts = BTreeMap::<usize, Vec<Class>>::new();
    reduced.order.iter().for_each(|&class| parts.entry(sets.find_mut(class.index())).or_default().push(class));
    let mut parts: Vec<_> = parts.into_values().collect();
    parts.sort_by_key(Vec::len);
    parts
}
