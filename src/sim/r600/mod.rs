//! A simulator for shaders on R600, R700, Evergreen and Cayman, and for compute kernels on the last two. It works from
//! an object's bits, whichever compiler wrote them.
//!
//! A launch decodes its kernel, refuses it if any group, clause or control-flow instruction is illegal, reached or not,
//! and then runs it a wavefront at a time. An address counts 64-bit units from the kernel's start, as in llc's listing.

mod alu;
mod arguments;
mod chip;
mod decode;
mod dispatch;
mod elf;
mod footprint;
mod legality;
mod local;
mod nesting;
mod operations;
mod program;
mod shader;
mod stages;
mod transfer;
mod updates;
mod wavefront;

pub(super) use arguments::argument_block;
pub use chip::Chip;
pub use dispatch::{MOST_BLOCKS, run};
pub use elf::{Object, read};
pub use footprint::footprint;
