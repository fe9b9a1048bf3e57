//! The chips that can be simulated, and how they differ.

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
    pub(super) name: &'static str,
    pub(super) generation: Generation,
    pub(super) wavefront_size: usize,
    pub(super) has_fma: bool,
    /// Whether it loads AR with MOVA_GPR_INT, and needs an idle group after a relative write.
    pub(super) has_early_indexing: bool,
    /// How an ELF header's flags name it.
    number: u32,
}

const fn evergreen(name: &'static str, number: u32) -> Chip {
    Chip {
        name,
        generation: Generation::Evergreen,
        wavefront_size: 64,
        has_fma: false,
        has_early_indexing: false,
        number,
    }
}

const fn early(name: &'static str, number: u32, generation: Generation, wavefront_size: usize) -> Chip {
    Chip { generation, wavefront_size, ..evergreen(name, number) }
}

const CYPRESS: Chip = Chip { has_fma: true, ..evergreen("cypress", 9) };

const CHIPS: [Chip; 16] = [
    Chip { has_early_indexing: true, ..early("r600", 1, Generation::R600, 64) },
    Chip { has_early_indexing: true, ..early("r630", 2, Generation::R600, 32) },
    early("rs880", 3, Generation::R600, 16),
    early("rv670", 4, Generation::R600, 64),
    early("rv710", 5, Generation::R700, 32),
    early("rv730", 6, Generation::R700, 32),
    early("rv770", 7, Generation::R700, 64),
    Chip { wavefront_size: 32, ..evergreen("cedar", 8) },
    CYPRESS,
    evergreen("juniper", 10),
    evergreen("redwood", 11),
    evergreen("sumo", 12),
    evergreen("barts", 13),
    evergreen("caicos", 14),
    evergreen("turks", 16),
    Chip { name: "cayman", generation: Generation::Cayman, number: 15, ..CYPRESS },
];

impl Chip {
    /// Cypress, if no name is given.
    pub fn named(name: Option<&str>) -> Result<Self> {
        let Some(name) = name else { return Ok(CYPRESS) };
        CHIPS.into_iter().find(|chip| chip.name == name).ok_or_else(|| {
            let names = CHIPS.map(|chip| chip.name).join(", ");
            Error::unsupported(format!("running an R600 object on `{name}`; the chips are {names}"))
        })
    }

    pub(super) fn numbered(number: u32) -> Option<Self> {
        CHIPS.into_iter().find(|chip| chip.number == number)
    }

    /// Whether it is from before Evergreen, which renumbered the opcodes and added compute kernels.
    pub(super) fn is_early(self) -> bool {
        self.generation < Generation::Evergreen
    }

    pub(super) fn is_r600(self) -> bool {
        self.generation == Generation::R600
    }

    pub(super) fn is_cayman(self) -> bool {
        self.generation == Generation::Cayman
    }

    /// The most local memory in a block.
    pub(super) fn local_bytes(self) -> u64 {
        4 * if self.is_cayman() { 8160 } else { 8192 }
    }
}
