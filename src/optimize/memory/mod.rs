//! The passes that remove and move loads and stores.
//!
//! They touch only plain accesses. Anything else that has an effect (a call, a barrier, a fence, an atomic or volatile
//! access) may read and write whatever another thread can reach, so no access crosses it.

mod aliases;
mod carry;
mod dead;
mod forward;
mod invariant;
mod stack;
mod variables;

pub use forward::forward;
pub use invariant::move_out_of_loops;
pub use stack::promote_stack;
