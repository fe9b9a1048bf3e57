//! What can be known about a prepared function without changing it.

mod alias;
mod conditions;
mod facts;
mod fold;
mod loops;
mod polynomial;
#[cfg(test)]
mod properties;
mod ranges;
mod transfer;

pub use alias::{Object, Objects};
pub use conditions::{Conditions, constrain};
pub use facts::Facts;
pub use fold::{fold, parse_float};
pub use loops::{Loop, Loops};
pub use polynomial::{Atom, Expander, Expansion, Polynomial, View};
pub use ranges::{Promises, Ranges};
pub use transfer::{is_defined, is_partial, transfer};
