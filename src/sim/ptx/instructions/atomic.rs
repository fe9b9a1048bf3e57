//! `atom` and `red`. A thread is never interrupted inside an instruction, so each is a plain read and write.

use std::cmp::Ordering;

use smallvec::SmallVec;

use super::transfer::{access, input_words, output_words, read_qualifiers, skip_cache_policy};
use crate::error::Result;
use crate::sim::element::little_endian;
use crate::sim::ptx::float::{Format, Mode, NEAREST};
use crate::sim::ptx::program::Operation;
use crate::sim::ptx::statement::{Output, Statement, each_lane};
use crate::sim::ptx::types::Type;
use crate::sim::{Cause, Space};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Update {
    And,
    Or,
    Xor,
    Exchange,
    CompareExchange,
    Add,
    Increment,
    Decrement,
    Extreme(Ordering),
}

/// Each operation and its types. `red` lacks the last two.
const UPDATES: [(&str, (Update, &str)); 10] = [
    ("and", (Update::And, "b32 b64")),
    ("or", (Update::Or, "b32 b64")),
    ("xor", (Update::Xor, "b32 b64")),
    ("add", (Update::Add, "u32 s32 u64 f16 f16x2 bf16 bf16x2 f32 f64")),
    ("inc", (Update::Increment, "u32")),
    ("dec", (Update::Decrement, "u32")),
    ("min", (Update::Extreme(Ordering::Less), "u32 s32 u64 s64 f16 f16x2 bf16 bf16x2")),
    ("max", (Update::Extreme(Ordering::Greater), "u32 s32 u64 s64 f16 f16x2 bf16 bf16x2")),
    ("exch", (Update::Exchange, "b32 b64 b128")),
    ("cas", (Update::CompareExchange, "b16 b32 b64 b128")),
];

pub fn decode(statement: &mut Statement) -> Result<Operation> {
    let has_result = statement.opcode == "atom";
    let (width, space) = (read_qualifiers(statement), statement.state_space());
    let (update, types) = statement.required(&UPDATES[..if has_result { 10 } else { 8 }])?;
    let ty = statement.ty(types)?;
    statement.flag("noftz");
    let results = if has_result { statement.vector(width)? } else { Vec::new() };
    let (outputs, address) = (output_words(statement, &results, ty, false)?, statement.address(space)?);
    let mut operand = || statement.vector(width).and_then(|terms| input_words(statement, &terms, ty, false));
    let expected = if update == Update::CompareExchange { operand()? } else { Vec::new() };
    let operands = operand()?;
    skip_cache_policy(statement)?;
    let (size, word_size) = (ty.size() * width as u64, ty.size().min(8) as usize);
    Ok(access(move |registers, memory, stack| {
        let target = address.get(registers);
        let home = if address.space == Space::Generic { memory.space_of(target) } else { address.space };
        if home == Space::Local {
            return Err(Cause::invalid("an atomic operation on local memory"));
        }
        let bytes = memory.atomic(stack, address.space, target, size, true)?;
        let old: SmallVec<[u64; 8]> = bytes.chunks(word_size).map(little_endian).collect();
        if expected.iter().zip(&old).all(|(&slot, &word)| registers[slot] == word) {
            for ((bytes, &old), &operand) in bytes.chunks_mut(word_size).zip(&old).zip(&operands) {
                let new = update.apply(ty, old, registers[operand], home);
                bytes.copy_from_slice(&new.to_le_bytes()[..word_size]);
            }
        }
        outputs.iter().zip(old).for_each(|(&output, old)| Output::set(output, registers, old));
        Ok(())
    }))
}

impl Update {
    fn apply(self, ty: Type, old: u64, operand: u64, home: Space) -> u64 {
        if let Some(format) = ty.format() {
            // Singles in global memory are added without subnormals.
            let mode = Mode { flushes: format == Format::Single && home == Space::Global, ..Mode::plain(format) };
            return each_lane(ty, [old, operand], |lanes| {
                let [old, operand] = lanes.map(|bits| mode.operand(bits));
                let new = match self {
                    Self::Extreme(wanted) => format.extreme(old, operand, wanted),
                    _ => format.sum(old, operand, NEAREST),
                };
                mode.result(new, &lanes)
            });
        }
        match self {
            Self::And => old & operand,
            Self::Or => old | operand,
            Self::Xor => old ^ operand,
            Self::Add => old.wrapping_add(operand),
            Self::Increment if old >= operand => 0,
            Self::Increment => old + 1,
            Self::Decrement if old != 0 && old <= operand => old - 1,
            Self::Extreme(wanted) if ty.integer(old).cmp(&ty.integer(operand)) == wanted => old,
            Self::Decrement | Self::Extreme(_) | Self::Exchange | Self::CompareExchange => operand,
        }
    }
}
