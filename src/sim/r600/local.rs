//! A block's local memory: the kernel's own part from address 0, then the part of each `local` argument.

use std::ops::Range;

use crate::sim::{Cause, JUNK};

/// The most that any type asks for.
const ARGUMENT_ALIGNMENT: usize = 128;

pub struct LocalMemory {
    limit: u64,
    parts: Vec<Range<usize>>,
    bytes: Vec<u8>,
}

impl LocalMemory {
    pub fn new(limit: u64) -> Self {
        Self { limit, parts: Vec::new(), bytes: Vec::new() }
    }

    /// The new part's address.
    pub fn allocate(&mut self, size: u64) -> Result<u32, Cause> {
        // A type's size is a multiple of its alignment, so a part needs no more alignment than divides its size.
        let alignment = 1 << (size | ARGUMENT_ALIGNMENT as u64).trailing_zeros();
        let start = self.bytes.len().next_multiple_of(alignment.max(4));
        let end = size.saturating_add(start as u64);
        if end > self.limit {
            return Err(Cause::Limit(format!("{end} bytes of local memory; the most is {}", self.limit).into()));
        }
        self.bytes.resize(end as usize, JUNK);
        self.parts.push(start..end as usize);
        Ok(start as u32)
    }

    pub fn start_block(&mut self) {
        self.bytes.fill(JUNK);
    }

    pub fn access(&mut self, address: u32, size: usize) -> Result<&mut [u8], Cause> {
        let (start, total) = (address as usize, self.bytes.len());
        let described =
            || format!("an access of {size} bytes at address {address:#x} of {total} bytes of local memory");
        if !self.parts.iter().any(|part| part.contains(&start) && size <= part.end - start) {
            return Err(Cause::OutOfBounds(described().into()));
        }
        if !start.is_multiple_of(size) {
            return Err(Cause::Misaligned(described().into()));
        }
        Ok(&mut self.bytes[start..start + size])
    }
}
