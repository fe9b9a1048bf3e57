//! Decodes fetch clauses.

use super::write::scratch_array;
use super::{Decoder, HIGH, Unit};
use crate::sim::Cause;
use crate::sim::r600::chip::Generation;
use crate::sim::r600::program::{Buffer, Control, Fetch, Origin, Register, TextureOperation};
use crate::sim::shading::CONSTANT_BUFFER_COUNT;
use crate::sim::texture::{Addressing, Lookup};

const VERTEX_FETCH: usize = 0;
const SCRATCH_READ: usize = 2;

impl Decoder<'_> {
    /// A VTX clause cannot hold texture fetches.
    pub(super) fn fetch_clause(&mut self, unit: Unit, has_textures: bool) -> Result<Control, Cause> {
        let start = unit.field(0, 24);
        if !start.is_multiple_of(2) {
            return Err(Cause::invalid(format!("a fetch clause starts at the odd address {start}")));
        }
        let last = match self.chip.generation {
            Generation::R600 | Generation::R700 => unit.field(HIGH + 10, 3) | unit.field(HIGH + 19, 1) << 3,
            Generation::Evergreen | Generation::Cayman => unit.field(HIGH + 10, 6),
        };
        let pairs = self.clause(start, 2 * (last + 1))?.as_chunks().0;
        let fetches = pairs.iter().enumerate().map(|(index, &pair)| {
            self.address = start + 2 * index;
            match pair[0].field(0, 5) {
                VERTEX_FETCH => self.memory_fetch(pair),
                SCRATCH_READ if !self.chip.is_r600() => self.memory_fetch(pair),
                _ if has_textures => self.texture_fetch(pair),
                code => Err(Cause::invalid(format!("a VTX clause cannot hold fetch opcode {code:#04x}"))),
            }
        });
        fetches.collect::<Result<_, _>>().map(Control::Fetch)
    }

    fn memory_fetch(&self, [unit, rest]: [Unit; 2]) -> Result<Fetch, Cause> {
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
        let selects = unit.selects(HIGH + 9, components, if is_integer { 1 } else { 1f32.to_bits() })?;
        let index = Register { number: unit.field(16, 7), channel: unit.field(24, 2), is_relative: false };
        let (origin, is_indexed) = if unit.field(0, 5) == VERTEX_FETCH {
            rest.without(&[("BUFFER_INDEX_MODE", 21, 2)])?;
            let (buffer, offset, is_signed) =
                (self.buffer(unit.field(8, 8))?, rest.field(0, 16) as u32, unit.flag(HIGH + 30));
            (Origin::Buffer { buffer, offset, component_bytes, is_signed }, true)
        } else {
            unit.without(&[("MEM_OP", 8, 3), ("BURST_COUNT", 26, 4)])?;
            let array = scratch_array(rest.field(0, 13), rest.field(20, 12), unit.field(5, 2) + 1)?;
            (Origin::Scratch(array), unit.flag(12))
        };
        let (index, destination) = (is_indexed.then_some(index), unit.field(HIGH, 7));
        Ok(Fetch { address: self.address, origin, index, destination, selects })
    }

    fn buffer(&self, number: usize) -> Result<Buffer, Cause> {
        match (self.stage, number) {
            (None, 1) => Ok(Buffer::Global),
            (None, 2) => Ok(Buffer::Code),
            (None, 3) => Ok(Buffer::Arguments),
            (None, 160) => Ok(Buffer::Returned),
            (Some(_), 0..CONSTANT_BUFFER_COUNT) => Ok(Buffer::Constants(number)),
            _ => Err(Cause::invalid(format!("a fetch from buffer {number}, which a launch does not bind"))),
        }
    }

    fn texture_fetch(&self, [unit, rest]: [Unit; 2]) -> Result<Fetch, Cause> {
        let addressing = Addressing {
            offsets: [0, 5].map(|lowest| rest.field(lowest, 5) as u32),
            is_normalised: [28, 29].map(|bit| unit.flag(HIGH + bit)),
        };
        let read = |lookup| TextureOperation::Read { resource: unit.field(8, 8), lookup, addressing };
        let operation = match unit.field(0, 5) {
            code if self.stage.is_none() => return Err(self.unknown("fetch", code)),
            0x03 => read(Lookup::Load),
            0x04 => read(Lookup::Size),
            code @ (0x07 | 0x08) => TextureOperation::Derivative { is_vertical: code == 0x08 },
            0x10..=0x13 => read(Lookup::Sample),
            0x18 | 0x1b => read(Lookup::Compare(3)),
            0x19 | 0x1a => read(Lookup::Compare(2)),
            code => return Err(self.unknown("fetch", code)),
        };
        unit.without(&[("INST_MOD", 5, 2), ("SRC_REL", 23, 1), ("an index mode", 24, 5), ("DST_REL", HIGH + 7, 1)])?;
        let one = 1f32.to_bits();
        Ok(Fetch {
            address: self.address,
            origin: Origin::Texture { operation, coordinates: rest.selects(20, 4, one)? },
            index: Some(Register { number: unit.field(16, 7), channel: 0, is_relative: false }),
            destination: unit.field(HIGH, 7),
            selects: unit.selects(HIGH + 9, 4, one)?,
        })
    }
}
