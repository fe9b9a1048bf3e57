//! What each target calls the things that the builder offers.

use super::{Body, Type, Value};
use crate::error::{Error, Result};
use crate::ir::Space;

/// The family of chips that a module is for. [`Options::cpu`](crate::Options::cpu) chooses among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// NVIDIA's GPUs, with 64-bit addresses.
    Ptx,
    /// AMD's GPUs from before GCN.
    R600,
    /// Qualcomm's signal processor, which has functions but no kernels.
    Hexagon,
}

/// What a thread can learn of its place in a launch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Coordinate {
    /// Its index in its block.
    Thread,
    /// Its block's index in the grid.
    Block,
    /// How many threads a block has.
    BlockSize,
    /// How many blocks the grid has.
    GridSize,
}

/// A dimension of a launch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// The first.
    X,
    /// The second.
    Y,
    /// The third.
    Z,
}

pub(super) struct Intrinsics {
    /// In the order of [`Coordinate`], without their axes.
    coordinates: [&'static str; 4],
    barrier: &'static str,
}

const PTX: Intrinsics = Intrinsics {
    coordinates: [
        "llvm.nvvm.read.ptx.sreg.tid",
        "llvm.nvvm.read.ptx.sreg.ctaid",
        "llvm.nvvm.read.ptx.sreg.ntid",
        "llvm.nvvm.read.ptx.sreg.nctaid",
    ],
    barrier: "llvm.nvvm.barrier0",
};

const R600: Intrinsics = Intrinsics {
    coordinates: ["llvm.r600.read.tidig", "llvm.r600.read.tgid", "llvm.r600.read.local.size", "llvm.r600.read.ngroups"],
    barrier: "llvm.r600.group.barrier",
};

impl Target {
    pub(super) fn triple(self) -> &'static str {
        match self {
            Self::Ptx => "nvptx64-nvidia-cuda",
            Self::R600 => "r600-unknown-unknown",
            Self::Hexagon => "hexagon-unknown-elf",
        }
    }

    pub(super) fn global_space(self) -> Space {
        if self == Self::Hexagon { Space::DEFAULT } else { Space(1) }
    }

    pub(super) fn pointer_bytes(self) -> u64 {
        if self == Self::Ptx { 8 } else { 4 }
    }

    pub(super) fn stack_space(self) -> Space {
        if self == Self::R600 { Space(5) } else { Space::DEFAULT }
    }

    /// `wanted` is what needs a GPU.
    pub(super) fn gpu(self, wanted: &str) -> Result<&'static Intrinsics> {
        match self {
            Self::Ptx => Ok(&PTX),
            Self::R600 => Ok(&R600),
            Self::Hexagon => Err(Error::unsupported(format!("{wanted} on Hexagon, which is no GPU"))),
        }
    }
}

impl<'b> Body<'b> {
    /// A coordinate of the running thread, as an [`I32`](Type::I32).
    pub fn coordinate(&mut self, coordinate: Coordinate, axis: Axis) -> Result<Value<'b>> {
        let name = self.module.target.gpu("a thread's coordinate")?.coordinates[coordinate as usize];
        self.call(&format!("{name}.{}", ["x", "y", "z"][axis as usize]), &[], Type::I32)
    }

    /// Waits for all the block's threads, and makes each one's writes visible to the rest.
    pub fn barrier(&mut self) -> Result<()> {
        self.call_void(self.module.target.gpu("a barrier")?.barrier, &[])
    }
}
