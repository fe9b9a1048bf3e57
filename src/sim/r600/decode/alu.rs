//! Decodes ALU clauses.

use super::{Decoder, HIGH, Unit};
use crate::sim::Cause;
use crate::sim::r600::operations::{self, Meaning, Slots};
use crate::sim::r600::program::{Control, Group, Instruction, Operand, Register, Source, T_SLOT};
use crate::sim::r600::{Chip, updates};

const LITERAL: usize = 253;
const LOCAL_FORM: usize = 0x11;
/// The bits of a local-memory operation's offset, from its lowest.
const LOCAL_OFFSET_BITS: [u32; 6] = [HIGH + 27, HIGH + 12, HIGH + 28, HIGH + 31, 12, 25];

impl Decoder<'_> {
    pub(super) fn alu_clause(&mut self, head: Unit) -> Result<Control, Cause> {
        let extension = self.extension.take();
        let (pushes, pops) = match head.field(HIGH + 26, 4) {
            0xc if !self.chip.is_early() && extension.is_none() => {
                head.without(&[("KCACHE_BANK_INDEX_MODE", 4, 8)])?;
                self.extension = Some(head);
                return Ok(Control::Nothing);
            }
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
                let heads = [head, extension.unwrap_or(Unit(0))];
                let surroundings = Surroundings { chip: self.chip, heads, literals, earlier: &instructions };
                instructions.push(self.instruction(unit, &surroundings)?);
            }
            groups.push(Group { address: self.address, instructions });
            rest = after;
        }
        Ok(Control::Alu { groups, pushes, pops })
    }

    fn instruction(&self, unit: Unit, surroundings: &Surroundings) -> Result<Instruction, Cause> {
        // R600 has one more bit below OMOD and the opcode.
        let (is_op2, shift) = (!is_op3(unit), u32::from(self.chip.is_r600()));
        let operation = match unit.field(HIGH + 13, 5) {
            _ if is_op2 => {
                unit.without(&[("FOG_MERGE", HIGH + 5, shift)])?;
                let code = unit.field(HIGH + 7 + shift, 11 - shift);
                operations::two_source(code as u32, self.chip).ok_or_else(|| self.unknown("OP2", code))?
            }
            LOCAL_FORM if !self.chip.is_early() => {
                let code = unit.field(HIGH + 21, 6);
                updates::local(code as u32).ok_or_else(|| self.unknown("LDS", code))?
            }
            code => operations::three_source(code as u32, self.chip).ok_or_else(|| self.unknown("OP3", code))?,
        };
        let (unit, local_offset) = match operation.meaning {
            Meaning::Local(access) => take_local_offset(unit, access.is_pair)?,
            _ => (unit, 0),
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
            scale: [None, Some(2.0), Some(4.0), Some(0.5)][unit.field(HIGH + 5 + shift, 2)].filter(|_| is_op2),
            clamps: unit.flag(HIGH + 31),
            bank_swizzle: unit.field(HIGH + 18, 3),
            predicate: match unit.field(29, 2) {
                0 => None,
                1 => return Err(Cause::invalid("PRED_SEL 1 is reserved")),
                select => Some(select == 3),
            },
            updates_mask: is_op2 && unit.flag(HIGH + 2),
            updates_predicate: is_op2 && unit.flag(HIGH + 3),
            local_offset,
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

/// Gives the instruction without its offset, whose bits mean other things in the OP3 form, and the offset.
fn take_local_offset(unit: Unit, is_pair: bool) -> Result<(Unit, u32), Cause> {
    let offset = LOCAL_OFFSET_BITS.into_iter().rev().fold(0, |offset, bit| offset << 1 | u32::from(unit.flag(bit)));
    if offset != 0 && !is_pair {
        return Err(Cause::unsupported("an LDS offset on an operation that has only one address"));
    }
    Ok((Unit(LOCAL_OFFSET_BITS.into_iter().fold(unit.0, |bits, bit| bits & !(1 << bit))), offset))
}

/// How many units of literals an instruction needs. A source that the operation does not read counts too.
fn literal_units(unit: Unit) -> usize {
    let fields = SOURCE_FIELDS.into_iter().take(if is_op3(unit) { 3 } else { 2 });
    let literals = fields.filter(|&lowest| unit.field(lowest, 9) == LITERAL);
    literals.map(|lowest| 1 + unit.field(lowest + 11, 1)).max().unwrap_or(0)
}

/// What an ALU instruction's meaning depends on besides its own bits.
struct Surroundings<'a> {
    chip: Chip,
    /// The control-flow instruction that starts the clause, and its ALU_EXTENDED or zero. Each has two windows.
    heads: [Unit; 2],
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
            256.. if self.chip.is_early() => Source::Constant { buffer: 0, dword: 4 * (select - 256) + channel },
            256..320 => self.constant(2 + (select as u32 - 256) / 32, select % 32, channel)?,
            _ => return Err(Cause::unsupported(format!("source select {select}"))),
        })
    }

    fn constant(&self, window: u32, index: usize, channel: usize) -> Result<Source, Cause> {
        let (head, half) = (self.heads[window as usize / 2], window % 2);
        let (buffer, first_line) = (head.field(22 + 4 * half, 4), head.field(HIGH + 2 + 8 * half, 8));
        match head.field(30 + 2 * half, 2) {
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
