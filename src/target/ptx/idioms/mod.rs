//! Finds what one instruction can do but no rule can match, because the parts may come in any order or are not pure.

mod dot_products;
mod reductions;

use crate::ir::Function;
use crate::optimize::Environment;

/// Needs a function without dead code, and leaves some.
pub fn combine(function: &mut Function, environment: &Environment) {
    dot_products::combine(function, environment);
    reductions::combine(function, environment);
}
