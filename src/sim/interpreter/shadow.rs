//! The taint of each byte of memory, by generic address. Only pages with a tainted byte take room.

use super::lane::Taint;
use crate::hash::HashMap;

const PAGE: u64 = 64;

#[derive(Default)]
pub struct Shadow {
    pages: HashMap<u64, [Taint; PAGE as usize]>,
}

/// Cuts a range of addresses at page boundaries: each part's page, its range in that page, and its offset in the whole.
fn parts(address: u64, size: usize) -> impl Iterator<Item = (u64, std::ops::Range<usize>, usize)> {
    let end = address + size as u64;
    (address / PAGE..end.div_ceil(PAGE)).map(move |page| {
        let (first, last) = (address.max(page * PAGE), end.min((page + 1) * PAGE));
        (page, (first - page * PAGE) as usize..(last - page * PAGE) as usize, (first - address) as usize)
    })
}

impl Shadow {
    /// Leaves `taints` with one entry for each byte, or with none if all are clean.
    pub fn read(&self, address: u64, size: usize, taints: &mut Vec<Taint>) {
        taints.clear();
        for (page, range, offset) in parts(address, size) {
            if let Some(page) = self.pages.get(&page) {
                taints.resize(size, Taint::None);
                taints[offset..offset + range.len()].copy_from_slice(&page[range]);
            }
        }
    }

    /// Gives each byte the taint that `taint_at` has for its offset.
    pub fn write(&mut self, address: u64, size: usize, taint_at: impl Fn(usize) -> Taint) {
        for (page, range, offset) in parts(address, size) {
            let taints = (offset..offset + range.len()).map(&taint_at);
            if self.pages.contains_key(&page) || taints.clone().any(|taint| taint != Taint::None) {
                let page = self.pages.entry(page).or_insert([Taint::None; PAGE as usize]);
                page[range].iter_mut().zip(taints).for_each(|(old, new)| *old = new);
            }
        }
    }

    /// The offsets of the tainted bytes in a range, in order.
    pub fn tainted_offsets(&self, address: u64, size: u64) -> Vec<usize> {
        let mut offsets = Vec::new();
        for (page, range, offset) in parts(address, size as usize) {
            let taints = self.pages.get(&page).map_or(&[][..], |page| &page[range]);
            offsets
                .extend((offset..).zip(taints).filter(|(_, taint)| **taint != Taint::None).map(|(offset, _)| offset));
        }
        offsets
    }
}
