//! What a launch leaves: its buffers, or a fault.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::Position;
use super::shading::Invocation;

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// Each buffer's bytes afterwards, by argument index.
    pub buffers: BTreeMap<usize, Vec<u8>>,
    /// What the threads printed, in the order in which they ran.
    pub printed: String,
    /// Shaders only.
    pub invocations: Vec<Invocation>,
    /// PTX only: for each line that was reached, the count of each warp's busiest lane, summed over warps.
    pub line_counts: Option<BTreeMap<usize, u64>>,
    /// R600 only.
    pub issued: Option<Issued>,
    /// A real device only: how long the kernel took.
    pub milliseconds: Option<f32>,
}

/// What the wavefronts issued between them, whether or not a lane was active.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Issued {
    pub alu_groups: u64,
    /// Fetches and memory writes.
    pub memory_operations: u64,
}

/// What went wrong. The texts are boxed to keep a `Result` small on the paths that every instruction takes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("out of bounds: {0}")]
    OutOfBounds(Box<str>),
    #[error("misaligned: {0}")]
    Misaligned(Box<str>),
    #[error("deadlock: {0}")]
    Deadlock(Box<str>),
    #[error("runaway loop: the block has not finished after {0} steps; --step-limit allows more")]
    Runaway(u64),
    #[error("trap")]
    Trap,
    #[error("stack overflow")]
    StackOverflow,
    /// The launch does not fit the kernel, or the program did something else that has no meaning.
    #[error("{0}")]
    Invalid(Box<str>),
    #[error("unsupported: {0}")]
    Unsupported(Box<str>),
    #[error("over a limit: {0}")]
    Limit(Box<str>),
}

impl Cause {
    pub fn invalid(message: impl Into<Box<str>>) -> Self {
        Self::Invalid(message.into())
    }

    pub fn unsupported(message: impl Into<Box<str>>) -> Self {
        Self::Unsupported(message.into())
    }
}

/// Why a launch stopped, and where if a thread was running. Whoever reports it names the kernel.
#[derive(Clone, Debug)]
pub struct Fault {
    pub cause: Cause,
    pub thread: Option<Position>,
    /// In a shader, in place of the thread.
    pub invocation: Option<u32>,
    /// From 1, in the text that was run.
    pub line: Option<usize>,
    /// Of the instruction, in machine code.
    pub address: Option<usize>,
}

impl Fault {
    pub fn at(address: usize, cause: Cause) -> Self {
        Self { address: Some(address), ..cause.into() }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self { cause, thread: None, invocation: None, line: None, address: None }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let separator = if self.line.or(self.address).is_some() { ", " } else { ": " };
        if let Some(invocation) = self.invocation {
            write!(formatter, "invocation {invocation}{separator}")?;
        }
        if let Some(Position { block, thread, .. }) = self.thread {
            write!(formatter, "block {block:?}, thread {thread:?}{separator}")?;
        }
        if let Some(address) = self.address {
            write!(formatter, "address {address}: ")?;
        }
        if let Some(line) = self.line {
            write!(formatter, "line {line}: ")?;
        }
        self.cause.fmt(formatter)
    }
}
