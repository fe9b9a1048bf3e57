//! Turns LLVM's target-independent intrinsics into opcodes, or into a few instructions that do the same.

use super::body::Body;
use super::constants::splat;
use crate::error::{Error, Result};
use crate::ir::{Access, Flags, Opcode, Operator, Parameter, Scalar, Type, Value, mask};

pub struct Arguments<'a> {
    pub values: &'a [Value],
    pub parameters: &'a [Parameter],
    /// The type of the result.
    pub ty: &'a Type,
    pub flags: Flags,
}

/// An intrinsic's name without `llvm.` and the types at its end.
pub fn generic_name(name: &str) -> Option<&str> {
    let mut name = name.strip_prefix("llvm.")?;
    while let Some((rest, last)) = name.rsplit_once('.') {
        let digits = last.trim_start_matches("bf").trim_start_matches(['i', 'f', 'p', 'v']);
        if last == "fp16" || digits.len() == last.len() || !digits.starts_with(|first: char| first.is_ascii_digit()) {
            break;
        }
        name = rest;
    }
    Some(name)
}

/// Whether a call has no meaning for the code.
pub fn is_marker(name: &str) -> bool {
    ["lifetime.", "dbg.", "invariant."].iter().any(|family| name.starts_with(family))
        || matches!(
            name,
            "experimental.noalias.scope.decl"
                | "sideeffect"
                | "donothing"
                | "prefetch"
                | "var.annotation"
                | "codeview.annotation"
                | "pseudoprobe"
                | "fake.use"
        )
}

fn operator_named(name: &str) -> Option<Operator> {
    Some(match name {
        "trunc" => Operator::RoundTowardZero,
        "rint" | "nearbyint" => Operator::RoundEven,
        "minimumnum" => Operator::MinimumNumber,
        "maximumnum" => Operator::MaximumNumber,
        _ => Operator::from_name(name).filter(|operator| operator.intrinsic_name() == Some(name))?,
    })
}

impl Body<'_, '_> {
    /// Builds a call of the intrinsic with this generic name, unless it must stay a call.
    pub fn generic_intrinsic(&mut self, name: &str, arguments: &Arguments) -> Result<Option<Value>> {
        let Arguments { values, ty, flags, .. } = *arguments;
        let misuse = || Error::invalid(format!("these are not the arguments of `llvm.{name}`"));
        let bits =
            |position: usize| values.get(position).and_then(|&value| self.function.bits_of(value)).ok_or_else(misuse);
        let alignment = |position: usize| arguments.parameters[position].alignment.unwrap_or(1);
        let signed = name.starts_with('s');
        let (opcode, operands) = match name {
            "abs" | "ctlz" | "cttz" => {
                bits(1)?;
                (Opcode::Pure(operator_named(name).ok_or_else(misuse)?), &values[..values.len() - 1])
            }
            "sadd.with.overflow" | "uadd.with.overflow" | "ssub.with.overflow" | "usub.with.overflow"
            | "smul.with.overflow" | "umul.with.overflow" => (
                Opcode::WithOverflow { operator: Operator::from_name(&name[1..4]).ok_or_else(misuse)?, signed },
                values,
            ),
            "scmp" | "ucmp" => (Opcode::ThreeWayCompare { signed }, values),
            "is.fpclass" => (Opcode::FloatClass(bits(1)? as u16), &values[..values.len() - 1]),
            "memcpy" | "memcpy.inline" | "memmove" => {
                let volatile = bits(3)? != 0;
                let access = Access { volatile, ..Access::aligned(alignment(0).min(alignment(1))) };
                (Opcode::MemoryCopy { access, may_overlap: name == "memmove" }, &values[..values.len() - 1])
            }
            "memset" | "memset.inline" => {
                let volatile = bits(3)? != 0;
                (Opcode::MemorySet(Access { volatile, ..Access::aligned(alignment(0)) }), &values[..values.len() - 1])
            }
            "stacksave" => (Opcode::StackSave, values),
            "stackrestore" => (Opcode::StackRestore, values),
            "assume" => (Opcode::Assume, values),
            "trap" | "debugtrap" | "ubsantrap" => (Opcode::Trap, &[][..]),
            "objectsize" => {
                // The size is unknown: no bytes at least, and all bytes at most.
                let size = if bits(1)? != 0 { 0 } else { u128::MAX };
                return self.integer(ty, size).map(Some).ok_or_else(misuse);
            }
            _ if IDENTITIES.contains(&name) => {
                return values
                    .first()
                    .filter(|&&first| self.function[first].ty == *ty)
                    .map(|&first| Some(first))
                    .ok_or_else(misuse);
            }
            "is.constant" | "allow.ubsan.check" | "ptrmask" | "ushl.sat" | "sshl.sat" | "lround" | "llround"
            | "lrint" | "llrint" | "convert.to.fp16" | "convert.from.fp16" | "vector.reverse" => {
                return self.expansion(name, values, ty).map(Some).ok_or_else(misuse);
            }
            _ => {
                let opcode = match name.strip_prefix("vector.reduce.") {
                    Some(name) => Operator::from_reduction_name(name).map(Opcode::Reduce),
                    None => operator_named(name).map(Opcode::Pure),
                };
                let Some(opcode) = opcode else { return Ok(self.exponent_intrinsic(name, arguments)) };
                (opcode, values)
            }
        };
        Ok(Some(self.push_with(opcode, operands, ty.clone(), flags)))
    }

    /// The low bits of `value` in every lane of an integer type.
    fn integer(&mut self, ty: &Type, value: u128) -> Option<Value> {
        let lane = ty.lane().filter(|lane| lane.is_int())?;
        Some(self.function.constant(splat(value & mask(lane.bits()), ty), ty.clone()))
    }

    fn apply(&mut self, operator: Operator, operands: &[Value], ty: &Type) -> Value {
        self.push(Opcode::Pure(operator), operands, ty.clone())
    }

    /// Gives nothing if the arguments do not suit the intrinsic.
    fn expansion(&mut self, name: &str, values: &[Value], ty: &Type) -> Option<Value> {
        let first = *values.first()?;
        let first_type = self.type_of(first);
        Some(match (name, values) {
            ("is.constant", _) => self.integer(ty, self.function.bits_of(first).is_some().into())?,
            ("allow.ubsan.check", _) => self.integer(ty, 1)?,
            ("ptrmask", &[pointer, kept]) => {
                // Stepping back from the pointer, rather than making one from an integer, keeps its origin known.
                let integer = self.type_of(kept);
                let address = self.apply(Operator::PointerToInteger, &[pointer], &integer);
                let masked = self.apply(Operator::And, &[address, kept], &integer);
                let distance = self.apply(Operator::Subtract, &[masked, address], &integer);
                self.push(Opcode::ElementAddress(Scalar::I8.into()), &[pointer, distance], ty.clone())
            }
            ("ushl.sat" | "sshl.sat", &[value, amount]) => {
                self.saturating_shift(value, amount, ty, name == "sshl.sat")?
            }
            ("lround" | "llround" | "lrint" | "llrint", [_]) => {
                let rounding = if name.ends_with("round") { Operator::RoundAway } else { Operator::RoundEven };
                let rounded = self.apply(rounding, values, &first_type);
                self.apply(Operator::FloatToSignedSaturating, &[rounded], ty)
            }
            ("convert.to.fp16", [_]) => {
                let half = self.apply(Operator::FloatTruncate, values, &Scalar::Half.into());
                self.apply(Operator::Bitcast, &[half], ty)
            }
            ("convert.from.fp16", [_]) => {
                let half = self.apply(Operator::Bitcast, values, &Scalar::Half.into());
                self.apply(Operator::FloatExtend, &[half], ty)
            }
            ("vector.reverse", [_]) => {
                let Type::Vector(_, length) = first_type else { return None };
                self.push(Opcode::Shuffle((0..length).rev().map(Some).collect()), &[first, first], ty.clone())
            }
            _ => return None,
        })
    }

    /// The shift overflowed if shifting back does not restore the value.
    fn saturating_shift(&mut self, value: Value, amount: Value, ty: &Type, signed: bool) -> Option<Value> {
        let condition = ty.with_lane(Scalar::I1);
        let shifted = self.apply(Operator::ShiftLeft, &[value, amount], ty);
        let back = if signed { Operator::ShiftRightSigned } else { Operator::ShiftRightUnsigned };
        let restored = self.apply(back, &[shifted, amount], ty);
        let fits = self.apply(Operator::Equal, &[restored, value], &condition);
        let mut limit = self.integer(ty, u128::MAX)?;
        if signed {
            let bits = ty.lane()?.bits();
            let (top, greatest) = (self.integer(ty, (bits - 1).into())?, self.integer(ty, mask(bits) >> 1)?);
            let sign = self.apply(Operator::ShiftRightSigned, &[value, top], ty);
            limit = self.apply(Operator::Xor, &[sign, greatest], ty);
        }
        Some(self.apply(Operator::Select, &[fits, shifted, limit], ty))
    }
}

/// The intrinsics that give their first argument.
const IDENTITIES: [&str; 7] = [
    "expect",
    "expect.with.probability",
    "ssa.copy",
    "annotation",
    "ptr.annotation",
    "launder.invariant.group",
    "strip.invariant.group",
];
