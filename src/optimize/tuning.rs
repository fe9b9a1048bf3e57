//! What the optimiser asks of a target. A size is a number of instructions, as `Environment::weight` estimates it.

use super::Environment;
use crate::ir::{Function, Scalar, Space};
use crate::prepare::Legality;

pub trait Tuning: Legality + Sync {
    /// The bits of an address that an access to this space reads, if fewer than a pointer has.
    fn address_bits(&self, space: Space) -> Option<u32>;

    /// The most bytes, and the most values, that one load or store moves.
    fn widest_access(&self) -> (u64, usize);

    /// The alignment that an access of several values and so many bytes needs.
    fn vector_alignment(&self, bytes: u64) -> u64 {
        bytes
    }

    /// The largest constant that is worth folding into an access.
    fn largest_offset(&self) -> u64;

    /// The type that is so slow to divide that it pays to test whether half as many bits would do.
    fn slow_division(&self) -> Option<Scalar>;

    /// Whether two different address spaces can reach the same memory.
    fn spaces_overlap(&self, _one: Space, _other: Space) -> bool {
        true
    }

    /// The most instructions, selects included, that are worth running needlessly to be rid of a branch.
    fn speculation_budget(&self) -> usize {
        6
    }

    fn unrolling(&self) -> Unrolling {
        Unrolling::default()
    }

    /// An intrinsic that gives an `f32`'s reciprocal to within one unit in the last place, if 32-bit integers are best
    /// divided by way of it.
    fn reciprocal(&self) -> Option<&'static str> {
        None
    }

    /// Whether a loop may end on an address in place of its counter. A hardware loop needs the counter.
    fn replaces_exit_tests(&self) -> bool {
        false
    }

    /// Makes one instruction of several, where no rule can. The control flow must stay as it is.
    fn combine_idioms(&self, _function: &mut Function, _environment: &Environment) {}

    /// Whether an access can add two registers for its address.
    fn has_indexed_addresses(&self) -> bool {
        false
    }

    /// Whether threads run in groups that pay for both ways of a branch on which they disagree.
    fn threads_diverge(&self) -> bool {
        true
    }
}

/// The sizes that a loop may grow to. Zero switches that kind of copying off.
#[derive(Clone, Copy, Debug)]
pub struct Unrolling {
    /// When it is unrolled whole and its trip count is a constant.
    pub whole: usize,
    /// The same, if it indexes an array on the stack, which may then move to registers.
    pub whole_on_stack: usize,
    /// When it is unrolled whole but only a bound on its trip count is known, so that each copy keeps its exit.
    pub bounded: usize,
    /// When it stays a loop, of several copies of its body.
    pub partial: usize,
    /// The most copies in that case: a power of two.
    pub most_copies: usize,
    /// The most loads in those copies. They are issued together, so each holds a register.
    pub most_loads: usize,
    /// Whether that is only for a body of one block, and where the threads agree on the trip count or the step is one.
    /// Threads that disagree pay for both the copies and the rest, which only merged accesses make up for.
    pub is_wary: bool,
    /// When it becomes two loops, one for each way of a branch whose condition does not change.
    pub unswitched: usize,
}

impl Default for Unrolling {
    fn default() -> Self {
        Self {
            whole: 256,
            whole_on_stack: 1024,
            bounded: 0,
            partial: 80,
            most_copies: 4,
            most_loads: usize::MAX,
            is_wary: false,
            unswitched: 120,
        }
    }
}
