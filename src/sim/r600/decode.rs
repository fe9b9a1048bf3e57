//! Decodes an Evergreen or Cayman program from its bits.
//!
//! It refuses what has no meaning or is not simulated. Whether the decoded instructions may stand together is left to
//! `legality` and `nesting`.

use super::Chip;
use super::operations::{self, Meaning, RETURNING, Slots};
use super::program::{
    Buffer, Control, Fetch, Group, Instruction, Operand, Origin, Register, ScratchArray, Select, Source, T_SLOT, Write,
    WriteKind,
};
use crate::sim::{Cause, Fault};

/// The most 64-bit units in a program, counting a clause each time that it is started.
const PROGRAM_LIMIT: usize = 1 << 20;

const LITERAL: usize = 253;
const LOCAL_FORM: usize = 0x11;

/// A 64-bit unit. Its second word's bits are numbered from [`HIGH`].
#[derive(Clone, Copy)]
struct Unit(u64);

const HIGH: u32 = 32;

impl Unit {
    fn field(self, lowest: u32, width: u32) -> usize {
        (self.0 >> lowest & ((1 << width) - 1)) as usize
    }

    fn flag(self, bit: u32) -> bool {
        self.field(bit, 1) == 1
    }

    /// Refuses an instruction that sets any of these fields, each a name, a lowest bit and a width.
    fn without(self, fields: &[(&str, u32, u32)]) -> Result<(), Cause> {
        match fields.iter().find(|&&(_, lowest, width)| self.field(lowest, width) != 0) {
            Some((name, ..)) => Err(Cause::unsupported(format!("an instruction that sets {name}"))),
            None => Ok(()),
        }
    }
}

pub fn decode(code: &[u8], chip: Chip) -> Result<Vec<Control>, Fault> {
    let units: Vec<Unit> = code.as_chunks().0.iter().map(|bytes| Unit(u64::from_le_bytes(*bytes))).collect();
    let mut decoder = Decoder { chip, units: &units, address: 0, first_clause: units.len(), size: 0 };
    decoder.program().map_err(|cause| Fault::at(decoder.address, cause))
}

struct Decoder<'a> {
    chip: Chip,
    units: &'a [Unit],
    /// Of the instruction being decoded.
    address: usize,
    first_clause: usize,
    size: usize,
}

impl<'a> Decoder<'a> {
    fn program(&mut self) -> Result<Vec<Control>, Cause> {
        let mut program = Vec::new();
        loop {
            self.address = program.len();
            if self.address >= self.first_clause {
                return Err(Cause::invalid("the control-flow instructions have no end"));
            }
            let unit = self.units[self.address];
            let is_alu = unit.flag(HIGH + 29);
            let is_last = match self.chip.is_cayman() {
                true => unit.field(HIGH + 22, 8) == 0x20,
                false => !is_alu && unit.flag(HIGH + 21),
            };
            self.count(1)?;
            program.push(if is_alu { self.alu_clause(unit)? } else { self.control(unit)? });
            if is_last {
                return Ok(program);
            }
        }
    }

    fn count(&mut self, units: usize) -> Result<(), Cause> {
        self.size += units;
        if self.size > PROGRAM_LIMIT {
            return Err(Cause::Limit(format!("the kernel has more than {PROGRAM_LIMIT} 64-bit units").into()));
        }
        Ok(())
    }

    fn clause(&mut self, start: usize, length: usize) -> Result<&'a [Unit], Cause> {
        self.count(length)?;
        self.first_clause = self.first_clause.min(start);
        let units = self.units.get(start..start + length).filter(|_| start > self.address);
        units.ok_or_else(|| Cause::invalid(format!("the clause at {start} is outside the kernel's clauses")))
    }

    fn control(&mut self, unit: Unit) -> Result<Control, Cause> {
        let (code, is_cayman) = (unit.field(HIGH + 22, 8), self.chip.is_cayman());
        if matches!(code, 0x50 | 0x56 | 0x57) {
            unit.without(&[("RW_REL", 22, 1), ("BURST_COUNT", HIGH + 16, 4)])?;
            return Ok(Control::Write(if code == 0x50 { scratch_write(unit)? } else { self.global_write(unit)? }));
        }
        let (target, pops) = (unit.field(0, 24), unit.field(HIGH, 3));
        let control = match code {
            0x00 => Control::Nothing,
            0x01 => self.fetch_clause(unit)?,
            0x02 if !is_cayman => self.fetch_clause(unit)?,
            0x05 => Control::LoopEnd { target },
            0x06 => Control::LoopStart { target },
            0x08 => Control::Continue { target },
            0x09 => Control::Break { target },
            0x0a => Control::Jump { target, pops },
            0x0b => Control::Push,
            0x0d => Control::Else { target, pops },
            0x0e => Control::Pop(pops),
            0x1a => Control::WaitForWrites,
            0x20 if is_cayman => Control::Nothing,
            _ => return Err(self.unknown("control-flow", code)),
        };
        unit.without(&[("COND", HIGH + 8, 2)])?;
        Ok(control)
    }

    fn unknown(&self, form: &str, code: usize) -> Cause {
        Cause::unsupported(format!("{form} opcode {code:#04x} in a kernel for {}", self.chip.name))
    }

    fn global_write(&self, unit: Unit) -> Result<Write, Cause> {
        unit.without(&[("RAT_ID", 0, 4), ("RAT_INDEX_MODE", 11, 2)])?;
        if !unit.flag(13) {
            return Err(Cause::invalid("a global write must be indexed"));
        }
        let (code, store) = (unit.field(4, 6), if self.chip.is_cayman() { 20 } else { 2 });
        let kind = match operations::global_update(code as u32, self.chip) {
            // Only a write that is marked and acknowledged can be waited for.
            Some((update, operands)) => {
                let returns = code as u32 >= RETURNING && unit.flag(14) && unit.flag(HIGH + 30);
                WriteKind::Atomic { update, operands, returns }
            }
            None if code == store => WriteKind::Store,
            None if code == 17 => WriteKind::Masked,
            None => return Err(self.unknown("RAT", code)),
        };
        Ok(write(unit, kind))
    }

    fn fetch_clause(&mut self, unit: Unit) -> Result<Control, Cause> {
        let start = unit.field(0, 24);
        if !start.is_multiple_of(2) {
            return Err(Cause::invalid(format!("a fetch clause starts at the odd address {start}")));
        }
        let pairs = self.clause(start, 2 * (unit.field(HIGH + 10, 6) + 1))?.as_chunks().0;
        let fetches = pairs.iter().enumerate().map(|(index, &pair)| {
            self.address = start + 2 * index;
            self.fetch(pair)
        });
        fetches.collect::<Result<_, _>>().map(Control::Fetch)
    }

    fn fetch(&self, [unit, rest]: [Unit; 2]) -> Result<Fetch, Cause> {
        let code = unit.field(0, 5);
        if code != 0 && code != 2 {
            return Err(self.unknown("fetch", code));
        }
        unit.without(&[("SRC_REL", 23, 1), ("DST_REL", HIGH + 7, 1), ("USE_CONST_FIELDS", HIGH + 21, 1)])?;
        rest.without(&[("ENDIAN_SWAP", 16, 2)])?;
        let is_integer = unit.field(HIGH + 28, 2) == 1;
        let (components, component_bytes) = match unit.field(HIGH + 22, 6) {
            0x01 if is_integer => (1, 1),
            0x05 if is_integer => (1, 2),
            format @ (0x0d | 0x1d | 0x2f | 0x22) if !is_integer => {
                return Err(Cause::unsupported(format!("a fetch that converts data format {format:#04x} to floats")));
            }
            0x0d | 0x0e => (1, 4),
            0x1d | 0x1e => (2, 4),
            0x2f | 0x30 => (3, 4),
            0x22 | 0x23 => (4, 4),
            format => return Err(Cause::unsupported(format!("a fetch of data format {format:#04x}"))),
        };
        let mut selects = [Select::Unchanged; 4];
        for (select, lowest) in selects.iter_mut().zip([9, 12, 15, 18]) {
            *select = match unit.field(HIGH + lowest, 3) as u32 {
                component if component < components => Select::Component(component),
                4 => Select::Fixed(0),
                5 => Select::Fixed(if is_integer { 1 } else { 1f32.to_bits() }),
                7 => Select::Unchanged,
                other => return Err(Cause::invalid(format!("select {other} in a fetch of {components} components"))),
            };
        }
        let index = Register { number: unit.field(16, 7), channel: unit.field(24, 2), is_relative: false };
        let (origin, is_indexed) = if code == 0 {
            rest.without(&[("BUFFER_INDEX_MODE", 21, 2)])?;
            let (buffer, offset, is_signed) =
                (buffer(unit.field(8, 8))?, rest.field(0, 16) as u32, unit.flag(HIGH + 30));
            (Origin::Buffer { buffer, offset, component_bytes, is_signed }, true)
        } else {
            unit.without(&[("MEM_OP", 8, 3), ("BURST_COUNT", 26, 4)])?;
            let array = scratch_array(rest.field(0, 13), rest.field(20, 12), unit.field(5, 2) + 1)?;
            (Origin::Scratch(array), unit.flag(12))
        };
        let (index, destination) = (is_indexed.then_some(index), unit.field(HIGH, 7));
        Ok(Fetch { address: self.address, origin, index, destination, selects })
    }

    fn alu_clause(&mut self, head: Unit) -> Result<Control, Cause> {
        let (pushes, pops) = match head.field(HIGH + 26, 4) {
            0x8 => (false, 0),
            0x9 => (true, 0),
            0xa => (false, 1),
            0xb => (false, 2),
            code => return Err(self.unknown("ALU clause", code)),
        };
        let (start, mut groups) = (head.field(0, 22), Vec::new());
        let units = self.clause(start, head.field(HIGH + 18, 7) + 1)?;
        let mut rest = units;
        while !rest.is_empty() {
            self.address = start + units.len() - rest.len();
            let cut_short = || Cause::invalid("the clause ends in the middle of a group");
            let (members, after) = rest.split_at(rest.iter().position(|unit| unit.flag(31)).ok_or_else(cut_short)? + 1);
            let literal_units = members.iter().map(|&unit| literal_units(unit)).max().unwrap_or(0);
            let (literals, after) = after.split_at_checked(literal_units).ok_or_else(cut_short)?;
            let mut instructions = Vec::new();
            for &unit in members {
                instructions.push(self.instruction(unit, &Surroundings { head, literals, earlier: &instructions })?);
            }
            groups.push(Group { address: self.address, instructions });
            rest = after;
        }
        Ok(Control::Alu { groups, pushes, pops })
    }

    fn instruction(&self, unit: Unit, surroundings: &Surroundings) -> Result<Instruction, Cause> {
        let is_op2 = !is_op3(unit);
        let operation = match unit.field(HIGH + 13, 5) {
            _ if is_op2 => {
                let code = unit.field(HIGH + 7, 11);
                operations::two_source(code as u32, self.chip).ok_or_else(|| self.unknown("OP2", code))?
            }
            LOCAL_FORM => {
                let offset_bits = [HIGH + 27, HIGH + 12, HIGH + 28, HIGH + 31, 12, 25];
                unit.without(&offset_bits.map(|bit| ("an LDS offset", bit, 1)))?;
                let code = unit.field(HIGH + 21, 6);
                operations::local(code as u32).ok_or_else(|| self.unknown("LDS", code))?
            }
            code => operations::three_source(code as u32, self.chip).ok_or_else(|| self.unknown("OP3", code))?,
        };
        let operands = SOURCE_FIELDS.into_iter().zip(0..).take(operation.arity).map(|(lowest, index)| {
            let (absolute, negated) = (is_op2 && unit.flag(HIGH + index), unit.flag(lowest + 12));
            Ok(Operand { source: surroundings.source(unit, lowest)?, absolute, negated })
        });
        let channel = unit.field(HIGH + 29, 2);
        let is_taken = surroundings.earlier.iter().any(|earlier| earlier.slot == channel);
        let writes = if is_op2 { unit.flag(HIGH + 4) } else { !matches!(operation.meaning, Meaning::Local(_)) };
        let destination = Register { number: unit.field(HIGH + 21, 7), channel, is_relative: unit.flag(HIGH + 28) };
        let instruction = Instruction {
            operation,
            slot: if is_taken || operation.slots == Slots::T { T_SLOT } else { channel },
            operands: operands.collect::<Result<_, Cause>>()?,
            destination: (writes && operation.meaning.gives_value() && operation.arity > 0).then_some(destination),
            scale: [None, Some(2.0), Some(4.0), Some(0.5)][unit.field(HIGH + 5, 2)].filter(|_| is_op2),
            clamps: unit.flag(HIGH + 31),
            bank_swizzle: unit.field(HIGH + 18, 3),
            predicate: match unit.field(29, 2) {
                0 => None,
                1 => return Err(Cause::invalid("PRED_SEL 1 is reserved")),
                select => Some(select == 3),
            },
            updates_mask: is_op2 && unit.flag(HIGH + 2),
            updates_predicate: is_op2 && unit.flag(HIGH + 3),
        };
        if instruction.registers().any(|register| register.is_relative) {
            unit.without(&[("INDEX_MODE", 26, 3)])?;
        }
        Ok(instruction)
    }
}

/// The lowest bit of each source's SEL, REL, CHAN and NEG.
const SOURCE_FIELDS: [u32; 3] = [0, 13, HIGH];

fn is_op3(unit: Unit) -> bool {
    unit.field(HIGH + 15, 3) != 0
}

/// How many units of literals an instruction needs. A source that the operation does not read counts too.
fn literal_units(unit: Unit) -> usize {
    let fields = SOURCE_FIELDS.into_iter().take(if is_op3(unit) { 3 } else { 2 });
    let literals = fields.filter(|&lowest| unit.field(lowest, 9) == LITERAL);
    literals.map(|lowest| 1 + unit.field(lowest + 11, 1)).max().unwrap_or(0)
}

/// What an ALU instruction's meaning depends on besides its own bits.
struct Surroundings<'a> {
    /// The control-flow instruction that starts the clause.
    head: Unit,
    literals: &'a [Unit],
    /// In the group.
    earlier: &'a [Instruction],
}

impl Surroundings<'_> {
    fn source(&self, unit: Unit, lowest: u32) -> Result<Source, Cause> {
        let (select, is_relative, channel) = (unit.field(lowest, 9), unit.flag(lowest + 9), unit.field(lowest + 10, 2));
        Ok(match select {
            0..128 => Source::Register(Register { number: select, channel, is_relative }),
            _ if is_relative => return Err(Cause::unsupported("a relative operand that is not a register")),
            128..192 => self.constant((select as u32 - 128) / 32, select % 32, channel)?,
            219 | 221 => Source::Queue { pops: select == 221 },
            248..=252 => Source::Immediate([0, 1f32.to_bits(), 1, u32::MAX, 0.5f32.to_bits()][select - 248]),
            LITERAL => Source::Immediate(self.literals[channel / 2].field(HIGH * (channel as u32 % 2), 32) as u32),
            254 => Source::Previous(channel),
            255 => Source::Previous(T_SLOT),
            _ => return Err(Cause::unsupported(format!("source select {select} in a kernel"))),
        })
    }

    fn constant(&self, window: u32, index: usize, channel: usize) -> Result<Source, Cause> {
        let (buffer, first_line) = (self.head.field(22 + 4 * window, 4), self.head.field(HIGH + 2 + 8 * window, 8));
        match self.head.field(30 + 2 * window, 2) {
            3 => Err(Cause::unsupported("a constant window that the loop counter indexes")),
            lines if index < 16 * lines => {
                Ok(Source::Constant { buffer, dword: 4 * (16 * first_line + index) + channel })
            }
            lines => {
                Err(Cause::invalid(format!("KC{window}[{index}] is outside its window of {} constants", 16 * lines)))
            }
        }
    }
}

fn buffer(number: usize) -> Result<Buffer, Cause> {
    match number {
        1 => Ok(Buffer::Global),
        2 => Ok(Buffer::Code),
        3 => Ok(Buffer::Arguments),
        160 => Ok(Buffer::Returned),
        _ => Err(Cause::invalid(format!("a fetch from buffer {number}, which a launch does not bind"))),
    }
}

fn write(unit: Unit, kind: WriteKind) -> Write {
    let index = unit.flag(13).then_some(unit.field(23, 7));
    Write { kind, data: unit.field(15, 7), index, channels: unit.field(HIGH + 12, 4) }
}

fn scratch_write(unit: Unit) -> Result<Write, Cause> {
    let array = scratch_array(unit.field(0, 13), unit.field(HIGH, 12), unit.field(30, 2) + 1)?;
    Ok(write(unit, WriteKind::Scratch(array)))
}

fn scratch_array(base: usize, last_index: usize, element_dwords: usize) -> Result<ScratchArray, Cause> {
    match element_dwords {
        4 => Ok(ScratchArray { base: base as u32, last_index: last_index as u32 }),
        _ => Err(Cause::unsupported(format!("scratch elements of {element_dwords} dwords"))),
    }
}
