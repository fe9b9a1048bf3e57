//! A decoded program, free of any one generation's bit layout.

use super::operations::{Operation, Update};
use crate::sim::shading::Destination;
use crate::sim::texture::{Addressing, Lookup};

/// The slot after x, y, z and w, which are numbered like their channels.
pub const T_SLOT: usize = 4;
pub const SLOT_NAMES: [char; 5] = ['x', 'y', 'z', 'w', 't'];

/// A control-flow instruction. Its address is its index in the program, and the program ends after the last.
#[derive(Debug)]
pub enum Control {
    Nothing,
    Alu {
        groups: Vec<Group>,
        pushes: bool,
        pops: usize,
    },
    Fetch(Vec<Fetch>),
    Write(Write),
    Export(Export),
    /// Runs the driver's program that loads a vertex's attributes.
    CallFetcher,
    WaitForWrites,
    Push,
    Pop(usize),
    Jump {
        target: usize,
        pops: usize,
    },
    Else {
        target: usize,
        pops: usize,
    },
    LoopStart {
        target: usize,
    },
    LoopEnd {
        target: usize,
    },
    Break {
        target: usize,
    },
    Continue {
        target: usize,
    },
}

/// ALU instructions that are issued together.
#[derive(Debug)]
pub struct Group {
    pub address: usize,
    pub instructions: Vec<Instruction>,
}

#[derive(Debug)]
pub struct Instruction {
    pub operation: Operation,
    pub slot: usize,
    /// As many as the operation reads.
    pub operands: Vec<Operand>,
    /// None when the write is masked.
    pub destination: Option<Register>,
    /// The output modifier's factor.
    pub scale: Option<f32>,
    pub clamps: bool,
    pub bank_swizzle: usize,
    /// The value that a lane's predicate must have for the lane to take part.
    pub predicate: Option<bool>,
    pub updates_predicate: bool,
    pub updates_mask: bool,
    /// For a write of two local dwords, how many dwords the second lies after the first.
    pub local_offset: u32,
}

impl Instruction {
    pub fn sources(&self) -> impl Iterator<Item = Source> {
        self.operands.iter().map(|operand| operand.source)
    }

    /// Those that it reads or writes.
    pub fn registers(&self) -> impl Iterator<Item = Register> {
        let read = |source| if let Source::Register(register) = source { Some(register) } else { None };
        self.sources().filter_map(read).chain(self.destination)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Register {
    pub number: usize,
    pub channel: usize,
    /// Whether AR.x is added to the number.
    pub is_relative: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operand {
    pub source: Source,
    pub absolute: bool,
    pub negated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Register(Register),
    Constant {
        buffer: usize,
        dword: usize,
    },
    /// A literal or an inline constant.
    Immediate(u32),
    /// PV or PS: the previous group's result in a slot.
    Previous(usize),
    /// The oldest result of a local-memory operation.
    Queue {
        pops: bool,
    },
}

#[derive(Debug)]
pub struct Fetch {
    pub address: usize,
    pub origin: Origin,
    /// The register that holds the address or index.
    pub index: Option<Register>,
    pub destination: usize,
    /// What each channel of the destination gets.
    pub selects: [Select; 4],
}

#[derive(Clone, Copy, Debug)]
pub enum Origin {
    Buffer {
        buffer: Buffer,
        offset: u32,
        component_bytes: u32,
        is_signed: bool,
    },
    Scratch(ScratchArray),
    /// The coordinates are selected from the index's register.
    Texture {
        operation: TextureOperation,
        coordinates: [Select; 4],
    },
}

#[derive(Clone, Copy, Debug)]
pub enum TextureOperation {
    Read { resource: usize, lookup: Lookup, addressing: Addressing },
    Derivative { is_vertical: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Buffer {
    Global,
    Code,
    Arguments,
    /// The old values that atomics return.
    Returned,
    /// A shader's constant buffer, whose index counts four dwords.
    Constants(usize),
}

/// In elements of four dwords.
#[derive(Clone, Copy, Debug)]
pub struct ScratchArray {
    pub base: u32,
    pub last_index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Select {
    Component(u32),
    Fixed(u32),
    Unchanged,
}

impl Select {
    pub fn of(self, words: [u32; 4]) -> Option<u32> {
        match self {
            Self::Component(component) => Some(words[component as usize]),
            Self::Fixed(value) => Some(value),
            Self::Unchanged => None,
        }
    }
}

#[derive(Debug)]
pub struct Export {
    /// Each register of the burst, with where it goes.
    pub transfers: Vec<(usize, Destination)>,
    pub selects: [Select; 4],
    /// Whether it says that it is the last of its type.
    pub is_done: bool,
}

#[derive(Debug)]
pub struct Write {
    pub kind: WriteKind,
    pub data: usize,
    /// The register whose x holds the index.
    pub index: Option<usize>,
    /// One bit for each channel of the data.
    pub channels: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum WriteKind {
    Store,
    /// `mem = mem & !w | x`.
    Masked,
    /// The update's operands are in two channels of the data.
    Atomic {
        update: Update,
        operands: [usize; 2],
        returns: bool,
    },
    Scratch(ScratchArray),
}
