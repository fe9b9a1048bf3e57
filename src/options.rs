//! What a [`Compiler`](crate::Compiler) is asked to do.

use crate::prepare::Contraction;

/// How hard to optimise. Every level above `O0` gives the same code at present.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Selection rules only: no algebra, and no rewriting of addresses, loops or memory.
    O0,
    /// llc's `-O1`.
    O1,
    /// llc's `-O2`, and its default.
    #[default]
    O2,
    /// llc's `-O3`.
    O3,
}

/// Start from [`Options::default`] and set what you need.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// How hard to optimise.
    pub level: Level,
    /// A target triple or just its architecture, such as `nvptx64`. Without one, the module's own is used.
    pub triple: Option<String>,
    /// The chip, such as `sm_90`. Without one, `sm_75`.
    pub cpu: Option<String>,
    /// Features, as in llc's `-mattr`: `+ptx80` fixes the PTX version.
    pub attributes: Vec<String>,
    /// Where a multiply and an add may fuse.
    pub contraction: Contraction,
    /// The most registers of each class; what does not fit is spilled.
    pub max_registers: Option<usize>,
    /// Whether to verify the IR after optimising and to check each register allocation. On in debug builds.
    pub verify: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            level: Level::default(),
            triple: None,
            cpu: None,
            attributes: Vec::new(),
            contraction: Contraction::default(),
            max_registers: None,
            verify: cfg!(debug_assertions),
        }
    }
}
