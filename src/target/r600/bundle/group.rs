//! Builds one group, an instruction at a time, under the rules for slots, ports, constants and literals.
//!
//! A result whose channel is still open takes no slot until the group is finished, so that it never stands in the way
//! of one that has no choice.

use smallvec::SmallVec;

use super::clause::{Group, Slot, distinct};
use super::ports::{self, Read, Reader};
use crate::target::r600::operation::{Alu, Register, Role, Slots, Source, Sources, T_SLOT, Value, Window};

const MOST_LITERALS: usize = 4;
/// A half is the xy or the zw of a constant.
const MOST_HALVES: usize = 2;
const MOST_WINDOWS: usize = 2;
const ALL_CHANNELS: u8 = 0b1111;

#[derive(Clone)]
pub struct Member {
    pub alu: Alu,
    pub results: SmallVec<[Option<Register>; 4]>,
    pub sources: Sources,
    /// One for each source.
    pub reads: SmallVec<[Read; 3]>,
    /// Of its result, if that is settled.
    pub channel: Option<u8>,
    pub serial: Option<u32>,
}

pub struct Draft {
    has_t_slot: bool,
    members: SmallVec<[Member; 5]>,
    /// Those of the clause, with this group's.
    pub windows: SmallVec<[Window; 4]>,
    in_t: Option<usize>,
    /// One for each member, but four for a joint one.
    swizzles: [u8; 5],
}

fn has_constant_ports(values: impl Iterator<Item = Value> + Clone) -> bool {
    let half = |value| if let Value::Constant { buffer, dword } = value { Some((buffer, dword / 2)) } else { None };
    distinct(values.clone().filter(|value| value.is_literal())).len() <= MOST_LITERALS
        && distinct(values.filter_map(half)).len() <= MOST_HALVES
}

/// Whether an instruction could read these constants, with a group and a clause to itself.
pub fn can_read(alu: &Alu, sources: &[Source]) -> bool {
    let values = sources.iter().map(|source| source.value);
    has_constant_ports(values.clone())
        && (alu.slots != Slots::T || values.filter(|value| value.is_constant()).count() <= 2)
}

impl Member {
    /// The slots that it must have, if it is not in t; none if it can have any one.
    fn demand(&self) -> u8 {
        let own = self.channel.map_or(0, |channel| 1 << channel);
        match self.alu.slots {
            Slots::X => 1,
            Slots::Repeated(count) => ((1 << count) - 1) | own,
            Slots::Joint => ALL_CHANNELS,
            Slots::Any | Slots::Vector | Slots::T => own,
        }
    }

    fn is_relative(&self) -> bool {
        let cells =
            self.sources.iter().filter_map(|it| if let Value::Cell(cell) = it.value { Some(cell) } else { None });
        cells.chain(self.alu.cell).any(|cell| cell.is_relative)
    }

    fn readers(&self, is_in_t: bool) -> impl Iterator<Item = Reader> {
        let (count, size) = if self.alu.slots == Slots::Joint { (4, 2) } else { (1, 3) };
        let read = move |part: usize, at: usize| {
            self.reads.get(size * part + at).filter(|_| at < size).copied().unwrap_or(Read::Nothing)
        };
        (0..count).map(move |part| Reader { reads: [0, 1, 2].map(|at| read(part, at)), is_in_t })
    }
}

impl Draft {
    pub fn new(has_t_slot: bool, windows: &[Window]) -> Self {
        Self { has_t_slot, members: SmallVec::new(), windows: windows.into(), in_t: None, swizzles: [0; 5] }
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub fn is_full(&self) -> bool {
        let taken = self.members.iter().map(|member| member.demand().count_ones().max(1));
        taken.sum::<u32>() == 4 + u32::from(self.has_t_slot)
    }

    /// Whether it fits.
    pub fn add(&mut self, member: Member) -> bool {
        // A relative access cannot go with a new index, and on the first chips its clause must go on after it.
        let is_barred = |other: &Member| {
            let [is_special, has_special] = [&member, other].map(|each| each.alu.role != Role::Plain);
            is_special && (has_special || other.is_relative()) || has_special && member.is_relative()
        };
        let windows =
            distinct(self.windows.iter().copied().chain(member.sources.iter().filter_map(|it| it.value.window())));
        if windows.len() > MOST_WINDOWS || self.members.iter().any(is_barred) {
            return false;
        }
        self.members.push(member);
        let values = self.members.iter().flat_map(|member| &member.sources).map(|source| source.value);
        if has_constant_ports(values) && self.arrange() {
            self.windows = windows;
            return true;
        }
        self.members.pop();
        false
    }

    fn arrange(&mut self) -> bool {
        let can_be_in_t =
            |&index: &usize| self.has_t_slot && matches!(self.members[index].alu.slots, Slots::Any | Slots::T);
        let mut choices = [None].into_iter().chain((0..self.members.len()).rev().filter(can_be_in_t).map(Some));
        let found = choices.find_map(|in_t| {
            self.taken_slots(in_t)?;
            let readers =
                self.members.iter().enumerate().flat_map(|(index, member)| member.readers(Some(index) == in_t));
            let mut swizzles = [0; 5];
            ports::solve(&readers.collect::<SmallVec<[Reader; 5]>>(), &mut swizzles).then_some((in_t, swizzles))
        });
        found.map(|found| (self.in_t, self.swizzles) = found).is_some()
    }

    /// The slots of the members that have no choice, if all the members fit with that one in t.
    fn taken_slots(&self, in_t: Option<usize>) -> Option<u8> {
        let (mut taken, mut open) = (0, 0);
        for (_, member) in self.members.iter().enumerate().filter(|&(index, _)| Some(index) != in_t) {
            if member.alu.slots == Slots::T || taken & member.demand() != 0 {
                return None;
            }
            taken |= member.demand();
            open += u32::from(member.demand() == 0);
        }
        // The slot is not encoded: what could be anywhere goes to t only because its channel's slot is taken.
        let is_displaced = |member: &Member| {
            member.alu.slots == Slots::T || open > 0 || taken & member.channel.map_or(ALL_CHANNELS, |it| 1 << it) != 0
        };
        (taken.count_ones() + open <= 4 && in_t.is_none_or(|index| is_displaced(&self.members[index]))).then_some(taken)
    }

    /// `choose` picks one of a mask of channels for a result, or for an instruction that has none.
    pub fn finish(mut self, mut choose: impl FnMut(Option<Register>, u8) -> u8) -> Group {
        let mut taken = self.taken_slots(self.in_t).expect("the members were arranged");
        let displaced = self.in_t.map(|index| &self.members[index]).filter(|member| member.alu.slots != Slots::T);
        let mut owed = displaced.and_then(|member| member.channel).map_or(0, |channel| 1 << channel) & !taken;
        let in_t = self.in_t;
        for index in (0..self.members.len()).filter(|&index| Some(index) != in_t).chain(in_t) {
            let member = &mut self.members[index];
            let allowed = match (member.channel, member.alu.slots) {
                (Some(channel), _) => 1 << channel,
                (_, Slots::T) => ALL_CHANNELS,
                _ if Some(index) == in_t => taken,
                _ if member.demand() != 0 => member.demand(),
                _ if owed != 0 => std::mem::take(&mut owed),
                _ => ALL_CHANNELS & !taken,
            };
            let only_result = if let [only] = *member.results { only } else { None };
            let channel = *member.channel.insert(choose(only_result, allowed));
            taken |= 1 << channel;
        }
        let (mut slots, mut swizzles) = (SmallVec::<[Slot; 5]>::new(), self.swizzles.into_iter());
        for (index, member) in self.members.iter().enumerate() {
            let (channel, is_joint) = (member.channel.unwrap_or(0), member.alu.slots == Slots::Joint);
            let (demand, mut bank_swizzle) = (if Some(index) == in_t { 1 << T_SLOT } else { member.demand() }, None);
            for slot in (0..=T_SLOT).filter(|slot| demand >> slot & 1 == 1) {
                let at = usize::from(slot);
                let result = match *member.results {
                    [only] => only.filter(|_| slot == channel || slot == T_SLOT),
                    ref all => all.get(at).copied().flatten(),
                };
                bank_swizzle = bank_swizzle.filter(|_| !is_joint).or_else(|| swizzles.next());
                slots.push(Slot {
                    alu: member.alu,
                    slot,
                    channel: if slot == T_SLOT { channel } else { slot },
                    result,
                    sources: if is_joint { member.sources[2 * at..][..2].into() } else { member.sources.clone() },
                    bank_swizzle: bank_swizzle.unwrap_or(0),
                    serial: member.serial,
                });
            }
        }
        slots.sort_by_key(|slot| slot.slot);
        Group(slots)
    }
}
