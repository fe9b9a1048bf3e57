//! The operations on local memory and the global atomics, by opcode.

use super::Chip;
use super::operations::{LocalAccess, Meaning, Operation, Slots, Update};

/// What is added to a local or a global update's opcode to have the old value back.
pub const RETURNING: u32 = 0x20;

const EXCHANGE: Update = |_, new, _| new;
const COMPARE_EXCHANGE: Update = |old, expected, new| if old == expected { new } else { old };

/// An update by its local-memory opcode, with its number of operands.
fn local_update(code: u32) -> Option<(&'static str, usize, Update)> {
    Some(match code {
        0x00 => ("LDS_ADD", 1, |old, b, _| old.wrapping_add(b)),
        0x01 => ("LDS_SUB", 1, |old, b, _| old.wrapping_sub(b)),
        0x02 => ("LDS_RSUB", 1, |old, b, _| b.wrapping_sub(old)),
        0x03 => ("LDS_INC", 1, |old, b, _| if old >= b { 0 } else { old + 1 }),
        0x04 => ("LDS_DEC", 1, |old, b, _| if old == 0 || old > b { b } else { old - 1 }),
        0x05 => ("LDS_MIN_INT", 1, |old, b, _| (old as i32).min(b as i32) as u32),
        0x06 => ("LDS_MAX_INT", 1, |old, b, _| (old as i32).max(b as i32) as u32),
        0x07 => ("LDS_MIN_UINT", 1, |old, b, _| old.min(b)),
        0x08 => ("LDS_MAX_UINT", 1, |old, b, _| old.max(b)),
        0x09 => ("LDS_AND", 1, |old, b, _| old & b),
        0x0a => ("LDS_OR", 1, |old, b, _| old | b),
        0x0b => ("LDS_XOR", 1, |old, b, _| old ^ b),
        0x0c => ("LDS_MSKOR", 2, |old, b, c| old & !b | c),
        0x0d => ("LDS_WRITE", 1, EXCHANGE),
        0x10 => ("LDS_CMP_STORE", 2, COMPARE_EXCHANGE),
        _ => return None,
    })
}

/// An operation on local memory. Its first operand is the address.
pub fn local(code: u32) -> Option<Operation> {
    let (name, bytes, operands, update) = match code {
        0x0e => ("LDS_WRITE_REL", 4, 2, Some(EXCHANGE)),
        0x12 => ("LDS_BYTE_WRITE", 1, 1, Some(EXCHANGE)),
        0x13 => ("LDS_SHORT_WRITE", 2, 1, Some(EXCHANGE)),
        0x32 => ("LDS_READ_RET", 4, 0, None),
        0x36 => ("LDS_BYTE_READ_RET", 1, 0, None),
        0x37 => ("LDS_UBYTE_READ_RET", 1, 0, None),
        0x38 => ("LDS_SHORT_READ_RET", 2, 0, None),
        0x39 => ("LDS_USHORT_READ_RET", 2, 0, None),
        _ => local_update(code & !RETURNING).map(|(name, operands, update)| (name, 4, operands, Some(update)))?,
    };
    let (is_signed, is_pair) = (matches!(code, 0x36 | 0x38), code == 0x0e);
    let access = LocalAccess { bytes, update, returns: code >= RETURNING, is_signed, is_pair };
    Some(Operation { name, slots: Slots::X, arity: 1 + operands, meaning: Meaning::Local(access) })
}

/// A global atomic by its RAT opcode, with the channels that hold its operands.
pub fn global_update(code: u32, chip: Chip) -> Option<(Update, [usize; 2])> {
    let local_code = match code & !RETURNING {
        2 if code >= RETURNING => return Some((EXCHANGE, [0, 0])),
        4 => return Some((COMPARE_EXCHANGE, [if chip.is_cayman() { 2 } else { 3 }, 0])),
        code @ 7..=9 => code - 7,
        10 => 0x05,
        11 => 0x07,
        12 => 0x06,
        code @ 13..=16 => code - 5,
        code @ 18..=19 => code - 15,
        _ => return None,
    };
    local_update(local_code).map(|(_, _, update)| (update, [0, 0]))
}
