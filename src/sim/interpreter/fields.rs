//! Where a value's lanes lie in memory, and the conversion between lanes and bytes.

use super::lane::{Lane, Taint};
use crate::ir::{DataLayout, Type, mask};

#[derive(Default)]
pub struct Fields {
    /// Each lane's first bit and width. A vector's lanes are packed, even those narrower than a byte.
    lanes: Vec<(usize, u32)>,
    /// In bytes.
    pub size: usize,
}

impl Fields {
    pub fn of(ty: &Type, layout: &DataLayout) -> Self {
        let mut fields = Self { lanes: Vec::new(), size: layout.store_size(ty) as usize };
        fields.collect(ty, 0, layout);
        fields
    }

    /// Equal scalars side by side, each in whole bytes.
    pub fn run(count: usize, width: u32) -> Self {
        let stride = width.div_ceil(8) as usize;
        Self { lanes: (0..count).map(|index| (8 * stride * index, width)).collect(), size: stride * count }
    }

    fn collect(&mut self, ty: &Type, start: usize, layout: &DataLayout) {
        if let Some(lane) = ty.lane() {
            let (width, count) = (layout.bits(lane), ty.member_count().max(1) as usize);
            self.lanes.extend((0..count).map(|index| (8 * start + index * width as usize, width)));
            return;
        }
        for index in 0..ty.member_count() {
            if let Some(member) = ty.member(index) {
                self.collect(&member, start + layout.offset(ty, index) as usize, layout);
            }
        }
    }

    /// Appends the lanes that `bytes` hold. `taints` has one entry for each byte, or none if all are clean.
    pub fn decode(&self, bytes: &[u8], taints: &[Taint], lanes: &mut Vec<Lane>) {
        lanes.extend(self.lanes.iter().map(|&(start, width)| {
            let taint = taints.get(covered(start, width)).and_then(|taints| taints.iter().copied().max());
            Lane { bits: read_bits(bytes, start, width), taint: taint.unwrap_or_default() }
        }));
    }

    /// Writes lanes over `bytes`, and gives each byte's taint. Padding keeps its bits but becomes arbitrary.
    pub fn encode(&self, lanes: &[Lane], bytes: &mut [u8], taints: &mut Vec<Taint>) {
        taints.clear();
        taints.resize(self.size, Taint::Arbitrary);
        for &(start, width) in &self.lanes {
            bytes[covered(start, width)].fill(0);
            taints[covered(start, width)].fill(Taint::None);
        }
        for (&(start, width), lane) in self.lanes.iter().zip(lanes) {
            write_bits(bytes, start, width, lane.bits);
            taints[covered(start, width)].iter_mut().for_each(|taint| *taint = lane.taint.max(*taint));
        }
    }
}

fn covered(start: usize, width: u32) -> std::ops::Range<usize> {
    start / 8..(start + width as usize).div_ceil(8)
}

/// The number at a bit position. What lies past the end is zero.
pub fn read_bits(bytes: &[u8], start: usize, width: u32) -> u128 {
    let byte = |index| u128::from(bytes.get(index).copied().unwrap_or(0));
    let range = covered(start, width);
    let rest = (range.start + 1..range.end).rev().fold(0, |rest, index| rest << 8 | byte(index));
    (rest << (8 - start % 8) | byte(range.start) >> (start % 8)) & mask(width)
}

/// Sets the one bits of a number at a bit position.
pub fn write_bits(bytes: &mut [u8], start: usize, width: u32, bits: u128) {
    let (bits, range) = (bits & mask(width), covered(start, width));
    bytes[range.start] |= (bits << (start % 8)) as u8;
    let mut rest = bits >> (8 - start % 8);
    for byte in &mut bytes[range.start + 1..range.end] {
        *byte |= rest as u8;
        rest >>= 8;
    }
}
