//! The six register classes, and how types and constants are written.

use crate::ir::{Scalar, sign_extend};
use crate::regalloc::RegisterClass;

pub struct Class {
    pub prefix: &'static str,
    pub declared_type: &'static str,
}

pub const CLASSES: [Class; 6] = [
    Class { prefix: "%p", declared_type: "pred" },
    Class { prefix: "%rh", declared_type: "b16" },
    Class { prefix: "%r", declared_type: "b32" },
    Class { prefix: "%rd", declared_type: "b64" },
    Class { prefix: "%f", declared_type: "f32" },
    Class { prefix: "%fd", declared_type: "f64" },
];

pub fn class_of(ty: Scalar) -> RegisterClass {
    RegisterClass(match ty {
        Scalar::Int(1) => 0,
        Scalar::Int(..=16) | Scalar::Half | Scalar::BFloat => 1,
        Scalar::Int(..=32) => 2,
        Scalar::Int(_) | Scalar::Pointer(_) => 3,
        Scalar::Float => 4,
        Scalar::Double => 5,
    })
}

pub fn describe(class: RegisterClass) -> &'static Class {
    &CLASSES[usize::from(class.0)]
}

/// The type of the register that holds a scalar.
pub fn register_type(ty: Scalar) -> &'static str {
    describe(class_of(ty)).declared_type
}

/// The type that moves so many bits of a register to or from memory. A load fills the rest of a wider register.
pub fn memory_type(register: Scalar, bits: u32, signed: bool) -> String {
    let kind = match register {
        Scalar::Float | Scalar::Double => 'f',
        Scalar::Half | Scalar::BFloat => 'b',
        _ if signed => 's',
        _ => 'u',
    };
    format!("{kind}{bits}")
}

pub fn immediate(bits: u64, ty: Scalar) -> String {
    match ty {
        Scalar::Float => format!("0f{bits:08X}"),
        Scalar::Double => format!("0d{bits:016X}"),
        Scalar::Half | Scalar::BFloat => format!("0x{bits:04X}"),
        Scalar::I1 => bits.to_string(),
        _ => sign_extend(bits.into(), ty.bits()).to_string(),
    }
}
