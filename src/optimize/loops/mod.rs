//! The passes that copy loops, and the normal form that all the loop passes need.

mod body;
mod counter;
mod normalise;
mod trips;
mod unroll;
mod unswitch;

pub use counter::{Counter, Test};
pub use normalise::normalise;
pub use unroll::{unroll_partly, unroll_whole};
pub use unswitch::unswitch;

use crate::ir::Function;

/// Copying may add this many instructions to any function, and as many again as it has.
const LEAST_ROOM: usize = 8192;

/// How many more instructions copying may add to a function, which keeps it linear in the input.
pub struct Room(usize);

impl Room {
    pub fn of(function: &Function) -> Self {
        Self(LEAST_ROOM + function.instructions().count())
    }

    /// Whether there was that much.
    fn take(&mut self, instructions: usize) -> bool {
        self.0.checked_sub(instructions).map(|left| self.0 = left).is_some()
    }
}
