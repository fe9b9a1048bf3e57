//! Chooses one machine node for each needed class of a saturated e-graph, then gives each a place in a block.

mod greedy;
mod place;
mod problem;

pub use greedy::greedy;
pub use place::{Step, place};
pub use problem::{Class, Problem, Selection, Source, is_inline};
