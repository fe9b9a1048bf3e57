//! What differs from target to target: how code is run, and what is counted.

use std::path::Path;

use super::hexagon::HexagonPlatform;
use super::ptx::PtxPlatform;
use super::r600::R600Platform;
use super::{Failure, Figures, Kernel};
use crate::error::Result;
use crate::sim::interpreter::{self, Poison, Reference};
use crate::sim::{self, Fault, Launch, Outcome};
use crate::target::Architecture;

pub trait Platform: Sync {
    /// What `executed` and `size` count, with the version of any tool that they depend on.
    fn unit(&self) -> String;

    /// The value of `-filetype`.
    fn file_type(&self) -> &'static str {
        "asm"
    }

    /// What llc needs for its code to run here.
    fn llc_flags(&self) -> &'static [&'static str] {
        &[]
    }

    /// Makes a kernel's module and launches into ones that the interpreter can run.
    fn adapt(&self, _: &mut Kernel) -> Result<()> {
        Ok(())
    }

    /// Counts what is in the file `code`, once it has passed the trial. Other files may be made beside it.
    fn measure(&self, code: &Path, trial: &Trial) -> Result<Figures, Failure>;
}

pub struct Defaults {
    pub chip: &'static str,
    pub folder: &'static str,
}

pub fn defaults(architecture: Architecture) -> Defaults {
    let (chip, folder) = match architecture {
        Architecture::R600 => ("cypress", "benches/kernels/r600"),
        Architecture::Hexagon => ("hexagonv67", "benches/kernels/hexagon"),
        Architecture::Nvptx64 | Architecture::Nvptx => ("sm_90", "benches/kernels"),
    };
    Defaults { chip, folder }
}

pub fn of(architecture: Architecture, chip: &str) -> Result<Box<dyn Platform>> {
    Ok(match architecture {
        Architecture::R600 => Box::new(R600Platform::new(chip)?),
        Architecture::Hexagon => Box::new(HexagonPlatform::new(chip)?),
        Architecture::Nvptx64 | Architecture::Nvptx => Box::new(PtxPlatform::new(chip)?),
    })
}

/// A kernel's launches, with what the interpreter leaves of each.
pub struct Trial<'k> {
    pub kernel: &'k Kernel,
    references: Vec<Reference>,
}

impl<'k> Trial<'k> {
    pub fn new(kernel: &'k Kernel) -> Result<Self, Failure> {
        let interpret = |launch| interpreter::run_as_reference(&kernel.module, launch, Poison::Proceeds);
        let references: Result<_, Fault> = kernel.launches.iter().map(interpret).collect();
        Ok(Self { kernel, references: references.map_err(|fault| format!("the IR cannot be interpreted: {fault}"))? })
    }

    /// Each launch's outcome, if all are right.
    pub fn run(&self, mut run: impl FnMut(&Launch) -> Result<Outcome, Failure>) -> Result<Vec<Outcome>, Failure> {
        let check = |(launch, reference): (&Launch, &Reference)| {
            let mut outcome = run(launch)?;
            reference.excuse(&mut outcome);
            sim::compare(launch, [&reference.outcome, &outcome], None).map_err(|it| format!("wrong result: {it}"))?;
            Ok(outcome)
        };
        self.kernel.launches.iter().zip(&self.references).map(check).collect()
    }
}
