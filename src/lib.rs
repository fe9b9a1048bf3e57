//! Coddle is a compiler backend that optimises and selects instructions in one e-graph. It reads LLVM IR and writes
//! PTX: start at [`Compiler`].

mod analysis;
mod bench;
pub mod build;
#[doc(hidden)]
pub mod cli;
mod compiler;
mod egraph;
mod error;
mod extract;
mod hash;
mod inspect;
mod ir;
mod llvm;
mod machine;
mod optimize;
mod options;
mod parallel;
mod pipeline;
mod prepare;
mod prove;
mod regalloc;
mod rules;
pub mod run;
mod sim;
mod simplify;
mod statistics;
mod target;
mod testbed;

pub use compiler::{Compiler, Output};
pub use error::{Error, ErrorKind, Result};
pub use extract::{Choice, Choices, CostModel, Extraction, Extractor, FunctionCost, MachineInstruction};
pub use options::{FileType, Level, Options, Relocation, TextFile};
pub use prepare::Contraction;
pub use statistics::{RuleCount, Saturation, Stage, Statistics, Stop};
