//! Lays out a launch's argument block, as LLVM and Mesa do.
//!
//! An object does not record its kernels' parameters, so the layout follows from the sizes of the launch's arguments.

use super::local::LocalMemory;
use crate::sim::{Argument, Cause, KernelParameter, Launch, Memory, Space};

const POINTER_BYTES: u64 = 4;

/// Places the buffers and the `local` arguments, and gives the block: the launch's shape, the arguments, the number of
/// dimensions and the global offset.
pub fn bind(launch: &Launch, memory: &mut Memory, local: &mut LocalMemory) -> Result<Vec<u8>, Cause> {
    if launch.dynamic_shared != 0 {
        return Err(Cause::unsupported("a launch's own `shared_bytes` on R600; pass it as an argument"));
    }
    let parameter = |argument: &Argument| match argument {
        Argument::Value(bytes) => KernelParameter { size: bytes.len() as u64, space: None },
        Argument::Buffer(_) => KernelParameter { size: POINTER_BYTES, space: Some(Space::Global) },
        Argument::Shared(_) => KernelParameter { size: POINTER_BYTES, space: Some(Space::Shared) },
    };
    let mut explicit = Vec::new();
    for (index, argument) in launch.arguments.iter().enumerate() {
        let bytes = match *argument {
            Argument::Shared(size) => local.allocate(size)?.to_le_bytes().to_vec(),
            _ => memory.bind_one(index, argument, parameter(argument))?,
        };
        explicit.resize(explicit.len().next_multiple_of(alignment(bytes.len())), 0);
        explicit.extend(bytes);
    }
    explicit.resize(explicit.len().next_multiple_of(4), 0);
    let threads = [0, 1, 2].map(|axis| launch.grid[axis] * launch.block[axis]);
    let dimensions = threads.iter().rposition(|&count| count > 1).map_or(1, |axis| axis as u32 + 1);
    let shape = [launch.grid, threads, launch.block].into_iter().flatten().flat_map(u32::to_le_bytes);
    Ok(shape.chain(explicit).chain([dimensions, 0, 0, 0].into_iter().flat_map(u32::to_le_bytes)).collect())
}

/// A scalar or a vector is aligned to its size. Any other size is a struct's, whose fields are taken to be dwords at
/// most.
fn alignment(size: usize) -> usize {
    if size.is_power_of_two() { size } else { 1 << (size | 4).trailing_zeros() }
}
