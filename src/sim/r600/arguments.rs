//! Lays out a launch's argument block, as LLVM and Mesa do.
//!
//! An object does not record its kernels' parameters, so the layout follows from the sizes of the launch's arguments.

use super::local::LocalMemory;
use crate::sim::{Argument, Cause, KernelParameter, Launch, Memory, Space};

const POINTER_BYTES: u64 = 4;

/// Places the buffers and the `local` arguments, and gives the block.
pub fn bind(launch: &Launch, memory: &mut Memory, local: &mut LocalMemory) -> Result<Vec<u8>, Cause> {
    if launch.dynamic_shared != 0 {
        return Err(Cause::unsupported("a launch's own `shared_bytes` on R600; pass it as an argument"));
    }
    let parameter = |argument: &Argument| match argument {
        Argument::Value(bytes) => KernelParameter { size: bytes.len() as u64, space: None },
        Argument::Buffer(_) => KernelParameter { size: POINTER_BYTES, space: Some(Space::Global) },
        Argument::Shared(_) => KernelParameter { size: POINTER_BYTES, space: Some(Space::Shared) },
    };
    let values = launch.arguments.iter().enumerate().map(|(index, argument)| match *argument {
        Argument::Shared(size) => Ok(local.allocate(size)?.to_le_bytes().to_vec()),
        _ => memory.bind_one(index, argument, parameter(argument)),
    });
    let values = values.collect::<Result<Vec<_>, Cause>>()?;
    Ok(argument_block(launch, values.iter().map(|bytes| (bytes, alignment(bytes.len())))).0)
}

/// From each argument's bytes and alignment, gives the block: the launch's shape, the arguments, the number of
/// dimensions and the global offset. Also gives where the last two start.
pub fn argument_block<'a>(launch: &Launch, arguments: impl Iterator<Item = (&'a Vec<u8>, usize)>) -> (Vec<u8>, usize) {
    let mut explicit = Vec::new();
    for (bytes, alignment) in arguments {
        explicit.resize(explicit.len().next_multiple_of(alignment), 0);
        explicit.extend(bytes);
    }
    explicit.resize(explicit.len().next_multiple_of(4), 0);
    let threads = [0, 1, 2].map(|axis| launch.grid[axis] * launch.block[axis]);
    let dimensions = threads.iter().rposition(|&count| count > 1).map_or(1, |axis| axis as u32 + 1);
    let shape = [launch.grid, threads, launch.block].into_iter().flatten().flat_map(u32::to_le_bytes);
    let mut block: Vec<u8> = shape.chain(explicit).collect();
    let implicit = block.len();
    block.extend([dimensions, 0, 0, 0].into_iter().flat_map(u32::to_le_bytes));
    (block, implicit)
}

/// A scalar or a vector is aligned to its size. Any other size is a struct's, whose fields are taken to be dwords at
/// most.
fn alignment(size: usize) -> usize {
    if size.is_power_of_two() { size } else { 1 << (size | 4).trailing_zeros() }
}
