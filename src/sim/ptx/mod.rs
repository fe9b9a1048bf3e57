//! A PTX simulator that works from the text, whichever compiler wrote it.
//!
//! Reading resolves every name to a slot in its function's register file and turns each instruction into a closure, so
//! running looks nothing up. Reading is strict about declarations and operand types, since those show a compiler's
//! mistakes, but does not check that `.target` and `.version` have each instruction.

mod body;
mod declaration;
mod float;
mod instructions;
mod lexer;
mod link;
mod program;
mod reader;
mod statement;
mod syntax;
mod thread;
mod types;

pub use reader::{Signatures, read, read_signatures};
pub use thread::run;
