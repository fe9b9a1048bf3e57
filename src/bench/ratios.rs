//! One compiler's figures over another's.

use super::{Figure, Measurement, Run};

#[derive(Clone, Copy)]
pub struct Ratios<'r> {
    run: &'r Run,
    pub over: &'r str,
    pub under: &'r str,
}

impl<'r> Ratios<'r> {
    pub fn new(run: &'r Run, over: &'r str, under: &'r str) -> Self {
        Self { run, over, under }
    }

    /// Each configuration over each peer, and over the first configuration.
    pub fn all(run: &'r Run) -> Vec<Self> {
        let pairs = run.configurations.iter().enumerate().flat_map(|(index, over)| {
            let first = run.configurations.first().filter(|_| index > 0).map(|first| &first.name);
            run.peers.keys().chain(first).map(|under| Self::new(run, &over.name, under))
        });
        pairs.filter(|ratios| ratios.by_kernel(Figure::Executed).next().is_some()).collect()
    }

    /// Each kernel's position and ratio. There is none where either has no such figure or has 0.
    pub fn by_kernel(self, figure: Figure) -> impl Iterator<Item = (usize, f64)> {
        self.run.kernels().enumerate().filter_map(move |(index, results)| {
            let value = |compiler: &str| {
                let Measurement { figures, .. } = results.iter().find(|result| result.compiler == compiler)?;
                figure.of(figures).filter(|&value| value > 0.0)
            };
            Some((index, value(self.over)? / value(self.under)?))
        })
    }

    pub fn geometric_mean(self, figure: Figure) -> Option<f64> {
        let logarithms: Vec<f64> = self.by_kernel(figure).map(|(_, ratio)| ratio.ln()).collect();
        (!logarithms.is_empty()).then(|| (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp())
    }

    pub fn worst(self, figure: Figure) -> Option<f64> {
        self.by_kernel(figure).map(|(_, ratio)| ratio).reduce(f64::max)
    }
}
