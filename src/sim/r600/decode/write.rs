//! Decodes exports and memory writes.

use super::{Decoder, HIGH, Unit};
use crate::ir::ShaderStage;
use crate::sim::Cause;
use crate::sim::r600::program::{Control, Export, ScratchArray, Select, Write, WriteKind};
use crate::sim::r600::updates::{self, RETURNING};
use crate::sim::shading::Destination;

impl Decoder<'_> {
    /// `code` is the opcode as Evergreen numbers it.
    pub(super) fn write(&self, unit: Unit, code: usize) -> Result<Control, Cause> {
        unit.without(&[("RW_REL", 22, 1)])?;
        let burst = (if self.chip.is_early() { HIGH + 17 } else { HIGH + 16 }, 4);
        if let (0x53 | 0x54, Some(stage)) = (code, self.stage) {
            return export(unit, unit.field(burst.0, burst.1), code == 0x54, stage).map(Control::Export);
        }
        unit.without(&[("BURST_COUNT", burst.0, burst.1)])?;
        match (code, self.stage) {
            (0x40..=0x43, Some(ShaderStage::Vertex)) => stream_out(unit, code - 0x40).map(Control::Export),
            (0x50, _) if self.chip.is_early() && unit.flag(14) => Err(Cause::unsupported("a MEM_SCRATCH that reads")),
            (0x50, _) => scratch_write(unit).map(Control::Write),
            (0x56 | 0x57, None) => self.global_write(unit).map(Control::Write),
            _ => Err(self.unknown("control-flow", self.own_opcode(unit))),
        }
    }

    fn global_write(&self, unit: Unit) -> Result<Write, Cause> {
        unit.without(&[("RAT_ID", 0, 4), ("RAT_INDEX_MODE", 11, 2)])?;
        if !unit.flag(13) {
            return Err(Cause::invalid("a global write must be indexed"));
        }
        let (code, store) = (unit.field(4, 6), if self.chip.is_cayman() { 20 } else { 2 });
        let kind = match updates::global_update(code as u32, self.chip) {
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
}

fn export(unit: Unit, last: usize, is_done: bool, stage: ShaderStage) -> Result<Export, Cause> {
    if unit.field(30, 2) != 3 {
        return Err(Cause::invalid("an export's ELEM_SIZE must be 3"));
    }
    let transfers = (0..=last).map(|step| {
        Ok((unit.field(15, 7) + step, Destination::export(unit.field(13, 2), unit.field(0, 13) + step, stage)?))
    });
    let selects = unit.selects(HIGH, 4, 1f32.to_bits())?;
    Ok(Export { transfers: transfers.collect::<Result<_, Cause>>()?, selects, is_done })
}

fn stream_out(unit: Unit, buffer: usize) -> Result<Export, Cause> {
    unit.without(&[("TYPE", 13, 2)])?;
    let select = |channel| if unit.flag(HIGH + 12 + channel) { Select::Component(channel) } else { Select::Unchanged };
    let transfers = vec![(unit.field(15, 7), Destination::Stream { buffer, base: unit.field(0, 13) })];
    Ok(Export { transfers, selects: [0, 1, 2, 3].map(select), is_done: false })
}

fn write(unit: Unit, kind: WriteKind) -> Write {
    let index = unit.flag(13).then_some(unit.field(23, 7));
    Write { kind, data: unit.field(15, 7), index, channels: unit.field(HIGH + 12, 4) }
}

fn scratch_write(unit: Unit) -> Result<Write, Cause> {
    let array = scratch_array(unit.field(0, 13), unit.field(HIGH, 12), unit.field(30, 2) + 1)?;
    Ok(write(unit, WriteKind::Scratch(array)))
}

pub(super) fn scratch_array(base: usize, last_index: usize, element_dwords: usize) -> Result<ScratchArray, Cause> {
    match element_dwords {
        4 => Ok(ScratchArray { base: base as u32, last_index: last_index as u32 }),
        _ => Err(Cause::unsupported(format!("scratch elements of {element_dwords} dwords"))),
    }
}
