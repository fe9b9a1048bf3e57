//! The chips, and how they differ.

use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Generation {
    R600,
    R700,
    Evergreen,
    Cayman,
}

#[derive(Clone, Copy, Debug)]
pub struct Chip {
    pub name: &'static str,
    pub generation: Generation,
    pub wavefront_size: u32,
    /// How an ELF header's flags name it.
    pub number: u32,
}

const DEFAULT: &str = "cypress";

/// In the order of their numbers, from 1.
const CHIPS: [(&str, Generation, u32); 16] = {
    use Generation::*;
    [
        ("r600", R600, 64),
        ("r630", R600, 32),
        ("rs880", R600, 16),
        ("rv670", R600, 64),
        ("rv710", R700, 32),
        ("rv730", R700, 32),
        ("rv770", R700, 64),
        ("cedar", Evergreen, 32),
        ("cypress", Evergreen, 64),
        ("juniper", Evergreen, 64),
        ("redwood", Evergreen, 64),
        ("sumo", Evergreen, 64),
        ("barts", Evergreen, 64),
        ("caicos", Evergreen, 64),
        ("cayman", Cayman, 64),
        ("turks", Evergreen, 64),
    ]
};

impl Chip {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..).zip(CHIPS).map(|(number, (name, generation, wavefront_size))| Self {
            name,
            generation,
            wavefront_size,
            number,
        })
    }

    pub fn named(name: Option<&str>) -> Result<Self> {
        let name = name.unwrap_or(DEFAULT);
        Self::all().find(|chip| chip.name == name).ok_or_else(|| {
            Error::unsupported(format!("the chip `{name}`; R600's are {}", CHIPS.map(|chip| chip.0).join(", ")))
        })
    }

    pub fn has_feature(self, name: &str) -> Option<bool> {
        Some(match name {
            "r700" => self.generation >= Generation::R700,
            "before-r700" => self.generation < Generation::R700,
            "evergreen" => !self.is_early(),
            "before-evergreen" => self.is_early(),
            "cayman" => self.is_cayman(),
            "t-slot" => !self.is_cayman(),
            "fma" => matches!(self.name, "cypress" | "cayman"),
            _ => return None,
        })
    }

    /// R600 and R700, which share their encodings and run only shaders.
    pub fn is_early(self) -> bool {
        self.generation < Generation::Evergreen
    }

    pub fn is_cayman(self) -> bool {
        self.generation == Generation::Cayman
    }

    /// How many instructions a group holds.
    pub fn width(self) -> usize {
        if self.is_cayman() { 4 } else { 5 }
    }

    pub fn fetches_in_clause(self) -> usize {
        if self.generation == Generation::R600 { 8 } else { 16 }
    }

    pub fn local_bytes(self) -> u64 {
        if self.is_cayman() { 4 * 8160 } else { 32 << 10 }
    }

    /// Whether it sets its index register from the t slot, and needs an idle group after a relative write.
    pub fn has_early_indexing(self) -> bool {
        matches!(self.name, "r600" | "r630")
    }

    /// Whether an ALU clause can itself push the active mask inside so many loops. Where it cannot, the chip's stack
    /// would be corrupted.
    pub fn can_push_in_clause(self, loops: u32) -> bool {
        match self.generation {
            Generation::Cayman => loops < 2,
            Generation::Evergreen => matches!(self.name, "cypress" | "juniper"),
            Generation::R600 | Generation::R700 => true,
        }
    }

    /// The stack entries that so many open loops and pushes take, by Mesa's rule.
    pub fn stack_entries(self, loops: u32, pushes: u32) -> u32 {
        let for_loop = if self.wavefront_size < 64 { 8 } else { 4 };
        let for_pushes = if pushes == 0 { 0 } else { pushes + 1 + u32::from(self.is_early()) };
        let elements = loops * for_loop + for_pushes;
        (elements + if self.is_cayman() && elements > 0 { 2 } else { 0 }).div_ceil(4)
    }
}
