//! What a block is scheduled into.

use smallvec::SmallVec;

use crate::target::r600::operation::{Alu, Operation, Register, Sources, Value, Window};

#[derive(Clone)]
pub enum Item {
    Alu(Clause),
    Fetches(Vec<Operation>),
    Write(Operation),
}

#[derive(Clone, Default)]
pub struct Clause {
    pub groups: Vec<Group>,
    pub windows: SmallVec<[Window; 2]>,
}

/// In the order x, y, z, w, t.
#[derive(Clone, Default)]
pub struct Group(pub SmallVec<[Slot; 5]>);

#[derive(Clone)]
pub struct Slot {
    pub alu: Alu,
    pub slot: u8,
    pub channel: u8,
    /// None if it writes no register.
    pub result: Option<Register>,
    pub sources: Sources,
    pub bank_swizzle: u8,
    pub serial: Option<u32>,
}

impl Group {
    /// One instruction in slot x.
    pub fn alone(alu: Alu, sources: impl IntoIterator<Item = Value>) -> Self {
        let sources = sources.into_iter().map(Into::into).collect();
        Self(
            [Slot { alu, slot: 0, channel: 0, result: None, sources, bank_swizzle: 0, serial: None }]
                .into_iter()
                .collect(),
        )
    }

    pub fn values(&self) -> impl Iterator<Item = Value> {
        self.0.iter().flat_map(|slot| &slot.sources).map(|source| source.value)
    }

    pub fn literals(&self) -> SmallVec<[Value; 4]> {
        distinct(self.values().filter(|value| value.is_literal()))
    }

    /// Its size in 64-bit units.
    pub fn units(&self) -> usize {
        self.0.len() + self.literals().len().div_ceil(2)
    }
}

/// Each once, in order of first appearance.
pub fn distinct<Each: PartialEq>(all: impl Iterator<Item = Each>) -> SmallVec<[Each; 4]> {
    let mut found = SmallVec::new();
    for each in all {
        if !found.contains(&each) {
            found.push(each);
        }
    }
    found
}
