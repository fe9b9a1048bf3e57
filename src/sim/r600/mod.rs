//! A simulator for compute kernels on Evergreen and Cayman that works from an object's bits, whichever compiler wrote
//! them.
//!
//! A launch decodes its kernel, refuses it if any group, clause or control-flow instruction is illegal, reached or not,
//! and then runs it a wavefront at a time. An address counts 64-bit units from the kernel's start, as in llc's listing.

mod alu;
mod arguments;
mod chip;
mod decode;
mod dispatch;
mod elf;
mod legality;
mod local;
mod nesting;
mod operations;
mod program;
mod transfer;
mod wavefront;

pub(super) use arguments::argument_block;
pub use chip::Chip;
pub use dispatch::run;
pub use elf::read;
