//! Decodes a program from its bits.
//!
//! It refuses what has no meaning or is not simulated. Whether the decoded instructions may stand together is left to
//! `legality`, `nesting` and `stages`.

mod alu;
mod fetch;
mod write;

use super::Chip;
use super::program::{Control, Select};
use crate::ir::ShaderStage;
use crate::sim::{Cause, Fault};

/// The most 64-bit units in a program, counting a clause each time that it is started.
const PROGRAM_LIMIT: usize = 1 << 20;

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

    /// Four selects in a row, among so many components. `one` is what select 5 gives.
    fn selects(self, lowest: u32, components: u32, one: u32) -> Result<[Select; 4], Cause> {
        let [x, y, z, w] = [0, 3, 6, 9].map(|offset| match self.field(lowest + offset, 3) as u32 {
            component if component < components => Ok(Select::Component(component)),
            4 => Ok(Select::Fixed(0)),
            5 => Ok(Select::Fixed(one)),
            7 => Ok(Select::Unchanged),
            other => Err(Cause::invalid(format!("select {other} among {components} components"))),
        });
        Ok([x?, y?, z?, w?])
    }

    /// Refuses an instruction that sets any of these fields, each a name, a lowest bit and a width.
    fn without(self, fields: &[(&str, u32, u32)]) -> Result<(), Cause> {
        match fields.iter().find(|&&(_, lowest, width)| self.field(lowest, width) != 0) {
            Some((name, ..)) => Err(Cause::unsupported(format!("an instruction that sets {name}"))),
            None => Ok(()),
        }
    }
}

/// A kernel has no stage.
pub fn decode(code: &[u8], chip: Chip, stage: Option<ShaderStage>) -> Result<Vec<Control>, Fault> {
    let units: Vec<Unit> = code.as_chunks().0.iter().map(|bytes| Unit(u64::from_le_bytes(*bytes))).collect();
    let mut decoder =
        Decoder { chip, stage, units: &units, address: 0, first_clause: units.len(), size: 0, extension: None };
    decoder.program().map_err(|cause| Fault::at(decoder.address, cause))
}

struct Decoder<'a> {
    chip: Chip,
    stage: Option<ShaderStage>,
    units: &'a [Unit],
    /// Of the instruction being decoded.
    address: usize,
    first_clause: usize,
    size: usize,
    /// The ALU_EXTENDED that the next clause takes two more windows from.
    extension: Option<Unit>,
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
            if self.extension.is_some() && !is_alu {
                return Err(Cause::invalid("ALU_EXTENDED is not followed by an ALU clause"));
            }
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

    fn own_opcode(&self, unit: Unit) -> usize {
        if self.chip.is_early() { unit.field(HIGH + 23, 7) } else { unit.field(HIGH + 22, 8) }
    }

    fn control(&mut self, unit: Unit) -> Result<Control, Cause> {
        let is_cayman = self.chip.is_cayman();
        // As Evergreen numbers it.
        let code = match self.own_opcode(unit) {
            code if code < 0x20 || !self.chip.is_early() => code,
            code @ 0x20..=0x23 => code + 0x20,
            code @ (0x24 | 0x27 | 0x28) => code + 0x2c,
            code => return Err(self.unknown("control-flow", code)),
        };
        let (target, pops) = (unit.field(0, 24), unit.field(HIGH, 3));
        let control = match code {
            0x00 => Control::Nothing,
            0x01 => self.fetch_clause(unit, true)?,
            0x02 if !is_cayman => self.fetch_clause(unit, false)?,
            0x05 => Control::LoopEnd { target },
            0x06 => Control::LoopStart { target },
            0x08 => Control::Continue { target },
            0x09 => Control::Break { target },
            0x0a => Control::Jump { target, pops },
            0x0b => Control::Push,
            0x0d => Control::Else { target, pops },
            0x0e => Control::Pop(pops),
            0x13 if self.stage == Some(ShaderStage::Vertex) => Control::CallFetcher,
            0x1a if !self.chip.is_r600() => Control::WaitForWrites,
            0x20 if is_cayman => Control::Nothing,
            0x40.. => return self.write(unit, code),
            _ => return Err(self.unknown("control-flow", code)),
        };
        unit.without(&[("COND", HIGH + 8, 2)])?;
        Ok(control)
    }

    fn unknown(&self, form: &str, code: usize) -> Cause {
        let program = self.stage.map_or("kernel".into(), |stage| format!("{stage} shader"));
        Cause::unsupported(format!("{form} opcode {code:#04x} in a {program} for {}", self.chip.name))
    }
}
