//! Holds a run to a saved one.
//!
//! Only Coddle's own configurations are held, and only in figures that are the same on every machine. What was saved
//! and is no longer measured is a regression, so the check cannot pass by measuring less.

use super::{Figure, Measurement, Run};
use crate::error::{Error, Result};
use crate::hash::HashMap;

/// The saved results that a run must match.
pub struct Gate {
    saved: Vec<Measurement>,
    tolerance: f64,
}

#[derive(Debug, Default, PartialEq)]
pub struct Verdict {
    /// How many figures were compared.
    pub compared: usize,
    /// How many fell by more than the tolerance.
    pub improved: usize,
    pub regressions: Vec<String>,
}

impl Gate {
    /// `heading` describes the run to come, whose kernels have `only` in their names. A figure may grow by the share
    /// `tolerance`.
    pub fn new(saved: &Run, heading: &Run, only: &str, tolerance: f64) -> Result<Self> {
        if saved.chip != heading.chip {
            return Err(Error::invalid(format!("the saved run is for {}, not {}", saved.chip, heading.chip)));
        }
        if saved.unit != heading.unit {
            return Err(Error::invalid(format!("the saved run counts {}, not {}", saved.unit, heading.unit)));
        }
        let is_held = |result: &&Measurement| {
            let Measurement { kernel, compiler, error, .. } = result;
            error.is_none() && kernel.contains(only) && saved.is_ours(compiler) && heading.is_ours(compiler)
        };
        let saved: Vec<Measurement> = saved.results.iter().filter(is_held).cloned().collect();
        if saved.iter().all(|result| counts(result).next().is_none()) {
            return Err(Error::invalid("the saved run has no figures for these kernels and configurations"));
        }
        Ok(Self { saved, tolerance })
    }

    pub fn judge(&self, run: &Run) -> Verdict {
        let results: HashMap<_, _> = run.results.iter().map(|it| ((&it.kernel, &it.compiler), &it.figures)).collect();
        let mut verdict = Verdict::default();
        for saved @ Measurement { kernel, compiler, .. } in &self.saved {
            for (figure, before) in counts(saved) {
                let change = |now: &str| format!("{kernel}, {compiler}: {} was {before}, and is {now}", figure.key());
                verdict.compared += 1;
                match results.get(&(kernel, compiler)).and_then(|figures| figure.of(figures)) {
                    None => verdict.regressions.push(change("not measured")),
                    Some(now) if now - before > before * self.tolerance => {
                        verdict.regressions.push(change(&now.to_string()));
                    }
                    Some(now) => verdict.improved += usize::from(before - now > before * self.tolerance),
                }
            }
        }
        verdict
    }
}

fn counts(result: &Measurement) -> impl Iterator<Item = (Figure, f64)> {
    let steady = Figure::ALL.into_iter().filter(|figure| !figure.is_time());
    steady.filter_map(|figure| Some((figure, figure.of(&result.figures)?)))
}
