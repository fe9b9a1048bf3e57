//! Issues an ALU group: every slot reads, and then every slot writes.

use super::operations::{LocalAccess, Meaning, cube, float, flush};
use super::program::{Group, Instruction, Operand, Register, SLOT_NAMES, Source};
use super::transfer::{extend, read_constants};
use super::wavefront::{JUNK_WORDS, LaneFault, Machine, Mask, State, Wavefront, Words, each_lane, lanes};
use crate::sim::Cause;
use crate::sim::element::little_endian;

const SIGN: u32 = 1 << 31;

/// A slot's operands, and the lanes that take part.
#[derive(Clone, Copy)]
struct Inputs {
    mask: Mask,
    operands: [Words; 3],
}

impl Inputs {
    fn of(&self, lane: usize) -> [u32; 3] {
        self.operands.each_ref().map(|words| words[lane])
    }
}

impl Wavefront<'_> {
    pub fn issue(&mut self, group: &Group, machine: &mut Machine) -> Result<(), LaneFault> {
        self.address = group.address;
        machine.issued.alu_groups += 1;
        let instructions = &group.instructions;
        let inputs = instructions.iter().map(|instruction| self.read(instruction, machine));
        let inputs = inputs.collect::<Result<Vec<Inputs>, _>>()?;
        self.check_aliases(instructions, &inputs)?;
        if instructions.iter().flat_map(Instruction::sources).any(|source| source == Source::Queue { pops: true }) {
            self.clause.queue.pop_front();
        }
        for (instruction, own) in instructions.iter().zip(&inputs) {
            self.act(instruction, own, machine)?;
            each_lane(own.mask, |lane| {
                let result = modify(instruction, evaluate(instruction, own.of(lane), &inputs, lane));
                self.clause.previous[instruction.slot][lane] = result;
                if let Some(register) = instruction.destination {
                    let number = self.resolve(register, lane)?;
                    self.registers[number][register.channel][lane] = result;
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    fn read(&self, instruction: &Instruction, machine: &Machine) -> Result<Inputs, LaneFault> {
        let predicate = self.clause.predicate;
        let chosen = instruction.predicate.map_or(Mask::MAX, |wanted| if wanted { predicate } else { !predicate });
        let mut inputs = Inputs { mask: self.active & chosen, operands: [JUNK_WORDS; 3] };
        for (words, &Operand { source, absolute, negated }) in inputs.operands.iter_mut().zip(&instruction.operands) {
            let (cleared, flipped) = (if absolute { SIGN } else { 0 }, if negated { SIGN } else { 0 });
            each_lane(inputs.mask, |lane| {
                words[lane] = self.value(source, lane, machine)? & !cleared ^ flipped;
                Ok(())
            })?;
        }
        Ok(inputs)
    }

    #[inline]
    fn value(&self, source: Source, lane: usize, machine: &Machine) -> Result<u32, Cause> {
        match source {
            Source::Register(register) => Ok(self.registers[self.resolve(register, lane)?][register.channel][lane]),
            Source::Constant { buffer, dword } => read_constants(machine, buffer, 4 * dword as u32, 4),
            Source::Immediate(value) => Ok(value),
            Source::Previous(slot) => Ok(self.clause.previous[slot][lane]),
            Source::Queue { .. } => Ok(self.clause.queue.front().unwrap_or(&JUNK_WORDS)[lane]),
        }
    }

    /// The number of the register that a lane means.
    #[inline]
    fn resolve(&self, register: Register, lane: usize) -> Result<usize, Cause> {
        if !register.is_relative {
            return Ok(register.number);
        }
        let (number, count) =
            (register.number as i64 + i64::from(self.clause.index[lane] as i32), self.registers.len());
        usize::try_from(number).ok().filter(|&number| number < count).ok_or_else(|| {
            let text = format!("a relative operand is T{number}, but the kernel declares {count} registers");
            Cause::OutOfBounds(text.into())
        })
    }

    /// A relative write must not reach a register that another slot reads or writes.
    fn check_aliases(&self, group: &[Instruction], inputs: &[Inputs]) -> Result<(), LaneFault> {
        for (writer, own) in group.iter().zip(inputs) {
            let Some(written) = writer.destination.filter(|register| register.is_relative) else { continue };
            for (other, theirs) in group.iter().zip(inputs).filter(|(other, _)| other.slot != writer.slot) {
                for rival in other.registers().filter(|rival| rival.channel == written.channel) {
                    each_lane(own.mask & theirs.mask, |lane| {
                        let number = self.resolve(written, lane)?;
                        if number != self.resolve(rival, lane)? {
                            return Ok(());
                        }
                        let (channel, slot) = (SLOT_NAMES[written.channel], SLOT_NAMES[other.slot]);
                        let complaint = format!("a relative write reaches T{number}.{channel}, which slot {slot} uses");
                        Err(Cause::invalid(format!("illegal group: {complaint}")))
                    })?;
                }
            }
        }
        Ok(())
    }

    /// Does whatever an instruction does besides giving a result.
    fn act(&mut self, instruction: &Instruction, inputs: &Inputs, machine: &mut Machine) -> Result<(), LaneFault> {
        let Inputs { mask, operands: [first, second, _] } = inputs;
        match instruction.operation.meaning {
            Meaning::Predicate(test) => {
                let passed = lanes(*mask).filter(|&lane| test(first[lane], second[lane]));
                let passed = passed.fold(0, |passed: Mask, lane| passed | 1 << lane);
                if instruction.updates_predicate {
                    self.clause.predicate = self.clause.predicate & !mask | passed;
                }
                if instruction.updates_mask {
                    self.active = self.active & !mask | passed;
                }
            }
            Meaning::Kill(test) => {
                lanes(*mask).for_each(|lane| self.invocations[lane].is_discarded |= test(first[lane], second[lane]));
            }
            Meaning::SetIndex => lanes(*mask).for_each(|lane| self.clause.index[lane] = first[lane]),
            Meaning::Barrier => self.state = State::AtBarrier,
            Meaning::Local(access) => self.access_local(access, instruction.local_offset, inputs, machine)?,
            _ => {}
        }
        Ok(())
    }

    fn access_local(
        &mut self,
        access: LocalAccess,
        offset: u32,
        inputs: &Inputs,
        machine: &mut Machine,
    ) -> Result<(), LaneFault> {
        let mut old_values = JUNK_WORDS;
        each_lane(inputs.mask, |lane| {
            let [address, first, second] = inputs.of(lane);
            let bytes = machine.local.access(address, access.bytes)?;
            let old = little_endian(bytes) as u32;
            if let Some(update) = access.update {
                bytes.copy_from_slice(&update(old, first, second).to_le_bytes()[..access.bytes]);
            }
            if access.is_pair {
                machine.local.access(address.wrapping_add(4 * offset), 4)?.copy_from_slice(&second.to_le_bytes());
            }
            old_values[lane] = extend(old, access.bytes as u32, access.is_signed);
            Ok(())
        })?;
        if access.returns {
            self.clause.queue.push_back(old_values);
        }
        Ok(())
    }
}

/// `group` starts with the inputs of slots x to w, if the operation takes them all.
#[inline]
fn evaluate(instruction: &Instruction, [a, b, c]: [u32; 3], group: &[Inputs], lane: usize) -> u32 {
    let operand = |slot: usize, index: usize| float(group[slot].operands[index][lane]);
    let value = match instruction.operation.meaning {
        Meaning::Integer(function) | Meaning::Copy(function) => return function(a, b, c),
        Meaning::FromFloat(function) => return function(float(a), float(b)),
        Meaning::Float(function) => function(float(a), float(b), float(c)),
        Meaning::ToFloat(function) => function(a),
        Meaning::Predicate(test) => f32::from(!test(a, b)),
        Meaning::Kill(test) => f32::from(test(a, b)),
        Meaning::Dot(product) => (0..4).map(|slot| product(operand(slot, 0), operand(slot, 1))).sum(),
        // The first operands are the direction's z, z, x and y.
        Meaning::Cube => cube([operand(2, 0), operand(3, 0), operand(0, 0)])[instruction.slot],
        Meaning::SetIndex | Meaning::Barrier | Meaning::Local(_) => 0.0,
    };
    flush(value).to_bits()
}

/// Applies the output modifier and the clamp, which turns a NaN into zero.
#[inline]
fn modify(instruction: &Instruction, result: u32) -> u32 {
    let scaled = instruction.scale.map_or(result, |scale| flush(float(result) * scale).to_bits());
    match float(scaled) {
        _ if !instruction.clamps => scaled,
        value if value > 0.0 => value.min(1.0).to_bits(),
        _ => 0,
    }
}
