//! The compilers that are compared: Coddle's configurations and its peers.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::platform::Platform;
use super::process::{self, Worker};
use super::ptx::Nvrtc;
use super::{Corpus, Failure, Kernel};
use crate::target::Architecture;

/// A way to call Coddle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Configuration {
    pub name: String,
    /// They follow `-O3`, and so may replace it.
    pub flags: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Peer {
    /// LLVM's backend, on the same IR
    Llc,
    /// NVIDIA's compiler, on the .cu file beside the IR
    Nvrtc,
}

pub struct Contender {
    pub name: String,
    kind: Kind,
}

enum Kind {
    /// The command and its flags.
    Coddle(PathBuf, Vec<String>),
    Llc(PathBuf),
    Nvrtc(Nvrtc),
}

impl Peer {
    pub const ALL: [Self; 2] = [Self::Llc, Self::Nvrtc];

    pub fn name(self) -> &'static str {
        match self {
            Self::Llc => "llc",
            Self::Nvrtc => "nvrtc",
        }
    }

    /// The peer and its version, if it is installed and can compile for the architecture.
    pub(super) fn find(self, architecture: Architecture) -> Option<(Contender, String)> {
        let (kind, version) = match self {
            Self::Llc => {
                let path = process::find("LLC", &["llc-22", "llc"])?;
                let banner = process::run(Command::new(&path).arg("--version")).ok()?.output();
                (Kind::Llc(path), banner.split_once("LLVM version")?.1.split_whitespace().next()?.to_owned())
            }
            Self::Nvrtc if architecture == Architecture::Nvptx64 => {
                let library = Nvrtc::find()?;
                let version = library.version().ok()?;
                (Kind::Nvrtc(library), version)
            }
            Self::Nvrtc => return None,
        };
        Some((Contender { name: self.name().into(), kind }, version))
    }
}

impl Contender {
    pub fn coddle(command: &Path, Configuration { name, flags }: &Configuration) -> Self {
        Self { name: name.clone(), kind: Kind::Coddle(command.into(), flags.clone()) }
    }

    pub fn has_input(&self, kernel: &Kernel) -> bool {
        !matches!(self.kind, Kind::Nvrtc(_)) || kernel.path.with_extension("cu").exists()
    }

    /// Writes the file `code`, and gives the processor time that it took.
    pub fn compile(
        &self,
        kernel: &Kernel,
        Corpus { architecture, chip, .. }: &Corpus,
        platform: &dyn Platform,
        code: &Path,
    ) -> Result<Duration, Failure> {
        let (program, flags): (_, Vec<&str>) = match &self.kind {
            Kind::Coddle(program, flags) => (program, flags.iter().map(String::as_str).collect()),
            Kind::Llc(program) => (program, platform.llc_flags().into()),
            Kind::Nvrtc(library) => {
                let source = kernel.path.with_extension("cu");
                return process::time(Worker::ThisProcess, || library.compile(&source, chip, code));
            }
        };
        let mut command = Command::new(program);
        command.arg("-O3").args(flags).arg(format!("-mcpu={chip}")).arg(format!("-filetype={}", platform.file_type()));
        command.args(kernel.module.triple.is_none().then(|| format!("-mtriple={}", architecture.name())));
        process::time(Worker::Children, || process::run(command.arg(&kernel.path).arg("-o").arg(code)).map(drop))
    }
}
