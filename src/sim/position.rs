//! Where a thread stands in its launch, and the special registers that tell it.

pub const WARP_SIZE: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub thread: [u32; 3],
    pub block: [u32; 3],
    pub block_size: [u32; 3],
    pub grid_size: [u32; 3],
}

/// A read-only register. The number in the first four is the axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    Thread(u8),
    Block(u8),
    BlockSize(u8),
    GridSize(u8),
    Lane,
    Warp,
    /// The lanes below this one, this one and those above it, each included or not.
    LaneMask([bool; 3]),
    Fixed(u32),
}

impl Special {
    /// Takes PTX's name without its `%`, which is also how `llvm.nvvm.read.ptx.sreg.*` ends.
    ///
    /// The machine has one multiprocessor, and each block is a cluster of its own. Clocks are the engine's business.
    pub fn from_name(name: &str) -> Option<Self> {
        if let Some((vector, axis)) = name.split_once('.') {
            let axis = ["x", "y", "z"].iter().position(|each| *each == axis)? as u8;
            return Some(match vector {
                "tid" => Self::Thread(axis),
                "ctaid" | "clusterid" => Self::Block(axis),
                "ntid" => Self::BlockSize(axis),
                "nctaid" | "nclusterid" => Self::GridSize(axis),
                "cluster_ctaid" => Self::Fixed(0),
                "cluster_nctaid" => Self::Fixed(1),
                _ => return None,
            });
        }
        Some(match name {
            "laneid" => Self::Lane,
            "warpid" => Self::Warp,
            "lanemask_lt" => Self::LaneMask([true, false, false]),
            "lanemask_le" => Self::LaneMask([true, true, false]),
            "lanemask_eq" => Self::LaneMask([false, true, false]),
            "lanemask_ge" => Self::LaneMask([false, true, true]),
            "lanemask_gt" => Self::LaneMask([false, false, true]),
            "warpsize" => Self::Fixed(WARP_SIZE as u32),
            "nwarpid" => Self::Fixed(64),
            "smid" | "cluster_ctarank" | "is_explicit_cluster" => Self::Fixed(0),
            "nsmid" | "gridid" | "cluster_nctarank" => Self::Fixed(1),
            _ if name.starts_with("reserved_smem_offset_") => Self::Fixed(0),
            _ if name.strip_prefix("envreg").is_some_and(|index| matches!(index.parse(), Ok(0..32))) => Self::Fixed(0),
            _ => return None,
        })
    }
}

impl Position {
    /// The thread's number in its block, with x running fastest.
    pub fn index(&self) -> usize {
        let ([x, y, z], [width, height, _]) = (self.thread, self.block_size);
        (x + width * (y + height * z)) as usize
    }

    pub fn read(&self, special: Special) -> u32 {
        match special {
            Special::Thread(axis) => self.thread[usize::from(axis)],
            Special::Block(axis) => self.block[usize::from(axis)],
            Special::BlockSize(axis) => self.block_size[usize::from(axis)],
            Special::GridSize(axis) => self.grid_size[usize::from(axis)],
            Special::Lane => (self.index() % WARP_SIZE) as u32,
            Special::Warp => (self.index() / WARP_SIZE) as u32,
            Special::LaneMask(included) => {
                let own = 1u32 << (self.index() % WARP_SIZE);
                let parts = [own - 1, own, !(own | (own - 1))];
                parts.into_iter().zip(included).map(|(lanes, included)| if included { lanes } else { 0 }).sum()
            }
            Special::Fixed(value) => value,
        }
    }
}
