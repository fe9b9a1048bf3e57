//! A symbolic checker of allocations, which trusts nothing that the allocator worked out.
//!
//! It runs the original and the allocated code side by side. Its state maps each register and slot to the set of
//! virtual registers whose current value it holds; where paths meet, the sets are intersected, until nothing changes.
//! An allocation is right if every instruction of the original but a copy or a constant is there, in order and the same
//! but for its registers, and each register that it reads holds the virtual register that the original read.

use cranelift_entity::{PrimaryMap, SecondaryMap};
use smallvec::SmallVec;

use super::{Allocation, Constraints, PhysicalRegister, RegisterFile, spill};
use crate::error::{Error, Result};
use crate::hash::HashMap;
use crate::ir::Scalar;
use crate::machine::{Code, Instruction, Opcode, SpillSlot, TargetOpcode, VirtualRegister};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Location {
    Register(PhysicalRegister),
    Slot(SpillSlot),
}

#[derive(Clone, Default)]
struct State(HashMap<Location, SmallVec<[VirtualRegister; 2]>>);

impl State {
    fn holds(&self, location: Location, value: VirtualRegister) -> bool {
        self.0.get(&location).is_some_and(|values| values.contains(&value))
    }

    fn transfer(&mut self, to: Location, from: Location) {
        self.0.insert(to, self.0.get(&from).cloned().unwrap_or_default());
    }

    /// `value` has been written, so what held it is out of date; but for what holds `same_as`, which now holds both.
    fn rewrite(&mut self, value: VirtualRegister, same_as: Option<VirtualRegister>) {
        for values in self.0.values_mut() {
            let is_same = same_as.is_some_and(|other| values.contains(&other));
            values.retain(|held| *held != value);
            values.extend(is_same.then_some(value));
        }
    }

    /// Whether that lost anything.
    fn intersect(&mut self, other: &Self) -> bool {
        self.0.iter_mut().fold(false, |changed, (&location, values)| {
            let before = values.len();
            values.retain(|value| other.holds(location, *value));
            changed || values.len() != before
        })
    }
}

struct Checker<'c, 'a, Target: TargetOpcode> {
    types: &'c PrimaryMap<VirtualRegister, Scalar>,
    constraints: &'c Constraints,
    tuples: SecondaryMap<VirtualRegister, Option<usize>>,
    halves: SecondaryMap<VirtualRegister, Option<[VirtualRegister; 2]>>,
    file: &'c dyn RegisterFile,
    constants: SecondaryMap<VirtualRegister, Option<Instruction<'a, Target, VirtualRegister>>>,
}

pub fn check<'a, Target: TargetOpcode>(
    original: &Code<'a, Target, VirtualRegister>,
    types: &PrimaryMap<VirtualRegister, Scalar>,
    constraints: &Constraints,
    allocation: &Allocation<'a, Target>,
    file: &dyn RegisterFile,
) -> Result<()> {
    let mut tuples = SecondaryMap::new();
    for (index, tuple) in constraints.tuples.iter().enumerate() {
        tuple.iter().for_each(|&member| tuples[member] = Some(index));
    }
    let halves = constraints.halves();
    let checker = Checker { types, constraints, tuples, halves, file, constants: spill::constants(original) };
    let mut entries: Vec<Option<State>> = vec![None; original.blocks.len()];
    entries[0] = Some(State::default());
    let mut pending = std::collections::BTreeSet::from([0]);
    // States only shrink, so a read that fails on the way would fail at the end too.
    while let Some(block) = pending.pop_first() {
        let mut state = entries[block].clone().unwrap_or_default();
        checker
            .block(&original.blocks[block], &allocation.code.blocks[block], &mut state)
            .map_err(|cause| Error::internal(format!("the register allocation is wrong in block {block}: {cause}")))?;
        for successor in original.successors(block) {
            let is_new = entries[successor].is_none();
            if entries[successor].get_or_insert_with(|| state.clone()).intersect(&state) || is_new {
                pending.insert(successor);
            }
        }
    }
    Ok(())
}

/// Whether two instructions are the same but for their registers.
fn is_same<Target: TargetOpcode>(
    before: &Instruction<Target, VirtualRegister>,
    after: &Instruction<Target, PhysicalRegister>,
) -> bool {
    let operands = before.operands.iter().map(|operand| operand.map(|_| ()));
    (before.opcode, before.results.len()) == (after.opcode, after.results.len())
        && operands.eq(after.operands.iter().map(|operand| operand.map(|_| ())))
}

impl<Target: TargetOpcode> Checker<'_, '_, Target> {
    fn block(
        &self,
        original: &[Instruction<Target, VirtualRegister>],
        allocated: &[Instruction<Target, PhysicalRegister>],
        state: &mut State,
    ) -> Result<(), String> {
        let mut allocated = allocated.iter().peekable();
        for before in original {
            // A spill belongs after the copy that went missing before it, and is as right before it.
            while let Some(added) = allocated.next_if(|each| each.serial.is_none()) {
                self.added(added, state)?;
            }
            match (allocated.next_if(|each| each.serial == before.serial), before.as_copy()) {
                (Some(after), _) => self.kept(before, after, state)?,
                (None, Some((to, from))) => state.rewrite(to, Some(from)),
                (None, None) if before.results.first().is_some_and(|&it| self.constants[it].is_some()) => {}
                (None, None) => return Err(format!("{before:?} is missing")),
            }
        }
        allocated.next().map_or(Ok(()), |extra| Err(format!("{extra:?} is out of place")))
    }

    fn kept(
        &self,
        before: &Instruction<Target, VirtualRegister>,
        after: &Instruction<Target, PhysicalRegister>,
        state: &mut State,
    ) -> Result<(), String> {
        if !is_same(before, after) {
            return Err(format!("{before:?} became {after:?}"));
        }
        self.check_tuples(before.uses().zip(after.uses()))?;
        self.check_tuples(before.results.iter().copied().zip(after.results.iter().copied()))?;
        for (value, register) in before.uses().zip(after.uses()) {
            if !self.may_hold(register, value) && self.constraints.numbers[value].is_some() {
                return Err(format!("{value} is read from {register:?}, and not from its own register"));
            }
            if !state.holds(Location::Register(register), value) {
                return Err(format!("{register:?} does not hold {value} at {after:?}"));
            }
        }
        for (&value, &register) in before.results.iter().zip(after.results) {
            if !self.may_hold(register, value) {
                return Err(format!("{register:?} cannot hold {value}"));
            }
            // A call clobbers its registers even where the function is allowed fewer.
            if self.constraints.numbers[value].is_none() {
                self.check_exists(register)?;
            }
            if let (Some((_, source)), Some((_, from))) = (before.as_copy(), after.as_copy()) {
                state.transfer(Location::Register(register), Location::Register(from));
                state.rewrite(value, Some(source));
            } else {
                state.rewrite(value, None);
                state.0.insert(Location::Register(register), SmallVec::from_elem(value, 1));
            }
        }
        Ok(())
    }

    fn added(&self, instruction: &Instruction<Target, PhysicalRegister>, state: &mut State) -> Result<(), String> {
        instruction.results.iter().try_for_each(|&register| self.check_exists(register))?;
        match (instruction.opcode, instruction.results, instruction.uses().next()) {
            (Opcode::Spill(slot), [], Some(from)) => state.transfer(Location::Slot(slot), Location::Register(from)),
            (Opcode::Reload(slot), &[to], None) => state.transfer(Location::Register(to), Location::Slot(slot)),
            (Opcode::Copy, &[to], Some(from)) => state.transfer(Location::Register(to), Location::Register(from)),
            (_, &[to], None) if instruction.is_constant() => {
                let computes = |&(value, constant): &(VirtualRegister, &Option<_>)| {
                    constant.as_ref().is_some_and(|constant| is_same(constant, instruction)) && self.may_hold(to, value)
                };
                state.0.insert(Location::Register(to), self.constants.iter().filter(computes).map(|it| it.0).collect());
            }
            _ => return Err(format!("{instruction:?} is not in the original")),
        }
        Ok(())
    }

    /// The members of a tuple that one instruction reads, or writes, must have one number, and the halves of a pair
    /// an even one and the next.
    fn check_tuples(&self, held: impl Iterator<Item = (VirtualRegister, PhysicalRegister)>) -> Result<(), String> {
        let (mut numbers, mut previous) = (HashMap::default(), None);
        for (value, register) in held {
            if let Some((low, at)) = previous.replace((value, register.number))
                && self.halves[value] == Some([low, value])
                && (at % 2 == 1 || register.number != at + 1)
            {
                return Err(format!("{register:?} parts {value} from its pair"));
            }
            if self.tuples[value]
                .is_some_and(|tuple| *numbers.entry(tuple).or_insert(register.number) != register.number)
            {
                return Err(format!("{register:?} parts {value} from its tuple"));
            }
        }
        Ok(())
    }

    fn may_hold(&self, register: PhysicalRegister, value: VirtualRegister) -> bool {
        let Constraints { classes, numbers, reserved, .. } = self.constraints;
        register.class == classes[value].unwrap_or_else(|| self.file.class_of(self.types[value]))
            && numbers[value].map_or(!reserved.contains(&register), |number| number == register.number)
    }

    fn check_exists(&self, register: PhysicalRegister) -> Result<(), String> {
        let exists = (register.number as usize) < self.file.capacity(register.class);
        if exists { Ok(()) } else { Err(format!("{register:?} does not exist")) }
    }
}
