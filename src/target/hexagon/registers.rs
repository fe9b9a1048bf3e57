//! The register file and its roles.
//!
//! Every register of the passes holds one word or one predicate, and a 64-bit value is two that are tied in a pair. The
//! first [`FIXED`] stand for the machine's own, so the same passes serve before and after allocation.

use cranelift_entity::EntityRef;

pub use crate::machine::VirtualRegister as Register;
use crate::regalloc::{PhysicalRegister, RegisterClass};

pub const GENERAL: RegisterClass = RegisterClass(0);
pub const PREDICATE: RegisterClass = RegisterClass(1);
/// r29 to r31 are never given out.
pub const GENERAL_COUNT: usize = 29;
pub const PREDICATE_COUNT: usize = 4;
pub const ARGUMENT_COUNT: u32 = 6;
pub const CALLEE_SAVED: std::ops::Range<u32> = 16..28;

const FIRST_PREDICATE: u32 = 32;
const FIRST_LOOP: u32 = 36;
pub const FIXED: usize = 38;

/// Caller-saved, and in no calling sequence.
pub const SCRATCH: Register = general(28);
pub const STACK: Register = general(29);
pub const FRAME: Register = general(30);
pub const LINK: Register = general(31);

pub const fn general(number: u32) -> Register {
    Register::numbered(number)
}

pub const fn predicate(number: u32) -> Register {
    Register::numbered(FIRST_PREDICATE + number)
}

/// The count and the start address of a hardware loop, as one.
pub const fn loop_state(level: u8) -> Register {
    Register::numbered(FIRST_LOOP + level as u32)
}

pub fn is_fixed(register: Register) -> bool {
    register.index() < FIXED
}

pub fn caller_saved() -> impl Iterator<Item = Register> {
    (0..CALLEE_SAVED.start).map(general).chain([SCRATCH]).chain((0..PREDICATE_COUNT as u32).map(predicate))
}

/// Needs a general register or a predicate that is fixed.
pub fn physical(register: Register) -> PhysicalRegister {
    match register.as_u32().checked_sub(FIRST_PREDICATE) {
        Some(number) => PhysicalRegister { class: PREDICATE, number },
        None => PhysicalRegister { class: GENERAL, number: register.as_u32() },
    }
}

pub fn fixed(register: PhysicalRegister) -> Register {
    if register.class == PREDICATE { predicate(register.number) } else { general(register.number) }
}

pub fn name(register: PhysicalRegister) -> String {
    format!("{}{}", if register.class == PREDICATE { 'p' } else { 'r' }, register.number)
}
