//! What a compilation took.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use crate::extract::FunctionCost;

/// A step of the pipeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Stage {
    /// Reading the rule and cost files, which a compiler does once for each chip.
    Rules,
    /// Reading and verifying the IR.
    Parse,
    /// Splitting what the target cannot hold, and inferring address spaces.
    Prepare,
    /// Rewriting addresses, loops and memory accesses.
    Optimize,
    /// Building the e-graph.
    Load,
    /// Applying the algebraic rules.
    Saturate,
    /// Matching instructions.
    Select,
    /// Choosing among them.
    Extract,
    /// Giving each a block and a place in it.
    Place,
    /// Building the machine function.
    Lower,
    /// Colouring registers.
    Allocate,
    /// Writing assembly.
    Emit,
}

/// Measurements of one compilation.
#[derive(Clone, Debug, Default)]
pub struct Statistics {
    times: BTreeMap<Stage, Duration>,
    pub(crate) costs: Vec<FunctionCost>,
}

impl Statistics {
    /// The time spent in each stage that ran, in the pipeline's order.
    pub fn times(&self) -> impl Iterator<Item = (Stage, Duration)> + '_ {
        self.times.iter().map(|(&stage, &time)| (stage, time))
    }

    /// What the instructions chosen for each function cost, in the module's order.
    pub fn costs(&self) -> &[FunctionCost] {
        &self.costs
    }

    pub(crate) fn time<Output>(&mut self, stage: Stage, work: impl FnOnce() -> Output) -> Output {
        let start = Instant::now();
        let output = work();
        *self.times.entry(stage).or_default() += start.elapsed();
        output
    }
}
