//! The line table: where in the program's own source each instruction came from.

use crate::error::Location;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// An index into [`Lines::files`].
    pub file: usize,
    pub line: u32,
    pub column: u32,
}

/// It is keyed by an instruction's place in the IR, which every pass hands on, so no pass has to know of it.
#[derive(Clone, Debug, Default)]
pub struct Lines {
    pub files: Vec<String>,
    /// By rising offset.
    pub entries: Vec<(usize, Line)>,
}

impl Lines {
    pub fn at(&self, location: Location) -> Option<Line> {
        let index = self.entries.binary_search_by_key(&location.offset()?, |entry| entry.0).ok()?;
        Some(self.entries[index].1)
    }
}
