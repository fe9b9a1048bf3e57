//! The ways to extract, and the one way in to them. Every answer is checked and costed here, whoever gave it.

use std::sync::Arc;
use std::time::Duration;

use cranelift_entity::SecondaryMap;

use super::{Extractor, Problem, Selection, custom, exact, greedy, simple};
use crate::error::{Error, Result};

/// How to choose machine instructions from the e-graph. Every way gives correct code.
///
/// ```
/// use coddle::{Compiler, Extraction, Options};
///
/// let ir = "define i32 @f(i32 %x, i32 %y) {\n %a = mul i32 %x, %y\n %b = add i32 %a, 1\n ret i32 %b\n}";
/// let cost = |extraction| {
///     let mut options = Options::default();
///     options.extraction = extraction;
///     Compiler::new(options).compile("f.ll", ir).map(|output| output.statistics().costs()[0].cost)
/// };
/// assert!(cost(Extraction::Greedy)? < cost(Extraction::Worst)?);
/// # Ok::<(), coddle::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Extraction {
    /// The cheapest form of each value alone, counting a shared operand again at each use.
    Tree,
    /// A quick search that pays for a shared value once.
    #[default]
    Greedy,
    /// The optimum of what `Greedy` approximates. It runs the HiGHS solver, as the program `highs` on the `PATH`.
    #[non_exhaustive]
    Exact {
        /// How long to search in each function. After that the best answer so far is kept, so the output may differ
        /// from run to run; [`FunctionCost::is_optimal`] tells.
        time_limit: Duration,
    },
    /// Any choice without a cycle, for testing rules.
    #[non_exhaustive]
    Random {
        /// The same seed gives the same choice.
        seed: u64,
    },
    /// The dearest form of each value, for testing rules.
    Worst,
    /// An extractor of your own.
    Custom(Arc<dyn Extractor>),
}

impl Extraction {
    /// [`Self::Exact`], which searches each function for at most this long.
    pub fn exact(time_limit: Duration) -> Self {
        Self::Exact { time_limit }
    }

    /// [`Self::Random`] with this seed.
    pub fn random(seed: u64) -> Self {
        Self::Random { seed }
    }
}

/// What the instructions chosen for one function cost.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FunctionCost {
    /// The function's name.
    pub function: String,
    /// The sum, over the chosen instructions, of price times estimated runs. Memory accesses, calls and branches are
    /// not chosen, and are left out.
    pub cost: f64,
    /// No choice costs less than this. Only [`Extraction::Exact`] gives it.
    pub lower_bound: Option<f64>,
    /// Whether the choice was proved to be the cheapest.
    pub is_optimal: bool,
}

pub fn extract(problem: &Problem, extraction: &Extraction, function: &str) -> Result<(Selection, FunctionCost)> {
    let mut gap = None;
    let selection = match extraction {
        Extraction::Tree => simple::tree(problem),
        Extraction::Greedy => greedy::greedy(problem),
        Extraction::Exact { time_limit } => {
            let answer = exact::exact(problem, &greedy::greedy(problem), *time_limit)?;
            gap = Some(answer.gap);
            answer.selection
        }
        Extraction::Random { seed } => simple::random(problem, *seed),
        Extraction::Worst => simple::worst(problem),
        Extraction::Custom(extractor) => custom::extract(problem, extractor.as_ref(), function)?,
    };
    let cost = total_cost(problem, &selection).ok_or_else(|| {
        let message = format!("the extractor's answer for `{function}` has a cycle: a value is computed from itself");
        if matches!(extraction, Extraction::Custom(_)) { Error::invalid(message) } else { Error::internal(message) }
    })?;
    let lower_bound = gap.map(|gap| (cost - gap).max(0.0));
    Ok((selection, FunctionCost { function: function.into(), cost, lower_bound, is_optimal: gap == Some(0.0) }))
}

/// The cost of the classes that the roots need; None if they form a cycle.
pub(super) fn total_cost(problem: &Problem, selection: &Selection) -> Option<f64> {
    #[derive(Clone, Copy, Default)]
    enum State {
        #[default]
        Unseen,
        Open,
        Done,
    }
    let mut states = SecondaryMap::<_, State>::with_capacity(problem.classes.len());
    let mut stack: Vec<_> = problem.roots.iter().map(|root| (root.class, false)).collect();
    let mut total = 0.0;
    while let Some((class, is_ready)) = stack.pop() {
        match states[class] {
            State::Unseen => {
                states[class] = State::Open;
                stack.push((class, true));
                stack.extend(problem.chosen(selection, class).operands.iter().map(|&operand| (operand, false)));
            }
            State::Open if is_ready => {
                states[class] = State::Done;
                total += problem.cost(class, selection[class]);
            }
            State::Open => return None,
            State::Done => {}
        }
    }
    Some(total)
}
