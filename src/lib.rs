//! Coddle, a compiler backend.

pub mod cli;
mod error;
mod hash;
mod ir;
mod llvm;
mod prepare;
mod sim;

pub use error::{Error, ErrorKind, Result};
