//! Constants, arithmetic and conversions.

use rustc_apfloat::ieee::{Double, Half};
use rustc_apfloat::{Float, FloatConvert};

use super::{Body, Type, Value};
use crate::error::Result;
use crate::ir::{Constant, FloatPredicate, Opcode, Operator, Scalar, Shape};

/// An operation on one integer or float.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unary {
    /// `-a`.
    Negate,
    /// `|a|`, with an integer read as signed.
    Absolute,
    /// Of a float.
    SquareRoot,
    /// The greatest whole number that is not above a float.
    Floor,
    /// Each bit of an integer or a [`Bool`](Type::Bool) flipped.
    Not,
}

/// An operation on two values of one type. It takes integers or floats unless it says otherwise, and it reads integers
/// as signed unless its name says otherwise. Integers wrap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Binary {
    /// `a + b`.
    Add,
    /// `a - b`.
    Subtract,
    /// `a * b`.
    Multiply,
    /// `a / b`. Integers round toward zero, and must not overflow or be divided by zero.
    Divide,
    /// The same, of unsigned integers.
    DivideUnsigned,
    /// What that division leaves.
    Remainder,
    /// The same, of unsigned integers.
    RemainderUnsigned,
    /// The lesser. A NaN is passed over.
    Minimum,
    /// The greater. A NaN is passed over.
    Maximum,
    /// `a & b`, of integers or [`Bool`](Type::Bool)s.
    And,
    /// `a | b`, of the same.
    Or,
    /// `a ^ b`, of the same.
    Xor,
    /// `a << b`, of integers. In every shift, `b` must be below the type's width.
    ShiftLeft,
    /// `a >> b`, bringing in copies of the sign.
    ShiftRight,
    /// `a >> b`, bringing in zeros.
    ShiftRightUnsigned,
    /// `a == b`, as a [`Bool`](Type::Bool). Every comparison with a NaN is false, but for `NotEqual`.
    Equal,
    /// `a != b`.
    NotEqual,
    /// `a < b`. For "greater", exchange the operands.
    Less,
    /// `a < b`, of unsigned integers.
    LessUnsigned,
    /// `a <= b`.
    LessOrEqual,
    /// `a <= b`, of unsigned integers.
    LessOrEqualUnsigned,
}

impl Binary {
    /// For integers, and for floats.
    fn operators(self) -> (Operator, Option<Operator>) {
        use {FloatPredicate as Holds, Operator::*};
        let compare = |outcomes| Some(FloatCompare(FloatPredicate(outcomes)));
        match self {
            Self::Add => (Add, Some(FloatAdd)),
            Self::Subtract => (Subtract, Some(FloatSubtract)),
            Self::Multiply => (Multiply, Some(FloatMultiply)),
            Self::Divide => (DivideSigned, Some(FloatDivide)),
            Self::DivideUnsigned => (DivideUnsigned, None),
            Self::Remainder => (RemainderSigned, Some(FloatRemainder)),
            Self::RemainderUnsigned => (RemainderUnsigned, None),
            Self::Minimum => (MinimumSigned, Some(MinimumNumber)),
            Self::Maximum => (MaximumSigned, Some(MaximumNumber)),
            Self::And => (And, None),
            Self::Or => (Or, None),
            Self::Xor => (Xor, None),
            Self::ShiftLeft => (ShiftLeft, None),
            Self::ShiftRight => (ShiftRightSigned, None),
            Self::ShiftRightUnsigned => (ShiftRightUnsigned, None),
            Self::Equal => (Equal, compare(Holds::EQUAL)),
            Self::NotEqual => (NotEqual, compare(Holds::LESS | Holds::GREATER | Holds::UNORDERED)),
            Self::Less => (LessSigned, compare(Holds::LESS)),
            Self::LessUnsigned => (LessUnsigned, None),
            Self::LessOrEqual => (LessOrEqualSigned, compare(Holds::LESS | Holds::EQUAL)),
            Self::LessOrEqualUnsigned => (LessOrEqualUnsigned, None),
        }
    }
}

impl<'b> Body<'b> {
    /// A constant of an integer type or [`Bool`](Type::Bool), which must hold it as signed or as unsigned.
    pub fn integer(&mut self, ty: Type, value: i64) -> Result<Value<'b>> {
        let (scalar, value) = (self.module.scalar(ty), i128::from(value));
        if !scalar.is_int() || !(-1 << (scalar.bits() - 1)..1 << scalar.bits()).contains(&value) {
            return Err(self.mistake(format!("{ty:?} cannot hold the integer {value}")));
        }
        let constant = self.cursor().integer(scalar, value);
        Ok(self.wrap(constant, ty))
    }

    /// A constant of a float type, rounded to the nearest.
    pub fn float(&mut self, ty: Type, value: f64) -> Result<Value<'b>> {
        let bits = match ty {
            Type::F16 => {
                FloatConvert::<Half>::convert(Double::from_bits(value.to_bits().into()), &mut false).value.to_bits()
            }
            Type::F32 => (value as f32).to_bits().into(),
            Type::F64 => value.to_bits().into(),
            _ => return Err(self.mistake(format!("{ty:?} cannot hold the float {value}"))),
        };
        let constant = self.function.constant(Constant::Bits(bits), self.module.scalar(ty));
        Ok(self.wrap(constant, ty))
    }

    /// Applies an operation to one value.
    pub fn unary(&mut self, operation: Unary, value: Value<'b>) -> Result<Value<'b>> {
        let (operand, ty) = (self.operand(value)?, value.ty());
        let operator = match (operation, self.module.scalar(ty)) {
            (Unary::Not, Scalar::Int(_)) => {
                return self.integer(ty, -1).and_then(|it| self.binary(Binary::Xor, value, it));
            }
            (Unary::Negate, Scalar::Int(8..)) => {
                return self.integer(ty, 0).and_then(|zero| self.binary(Binary::Subtract, zero, value));
            }
            (Unary::Absolute, Scalar::Int(8..)) => Operator::Absolute,
            (Unary::Negate, scalar) if scalar.is_float() => Operator::FloatNegate,
            (Unary::Absolute, scalar) if scalar.is_float() => Operator::FloatAbsolute,
            (Unary::SquareRoot, scalar) if scalar.is_float() => Operator::SquareRoot,
            (Unary::Floor, scalar) if scalar.is_float() => Operator::Floor,
            _ => return Err(self.mistake(format!("{operation:?} cannot take {ty:?}"))),
        };
        Ok(self.push(Opcode::Pure(operator), &[operand], ty))
    }

    /// Applies an operation to two values of one type.
    pub fn binary(&mut self, operation: Binary, left: Value<'b>, right: Value<'b>) -> Result<Value<'b>> {
        use Binary::{And, Equal, NotEqual, Or, Xor};
        let (on_integers, on_floats) = operation.operators();
        let operator = match self.module.scalar(left.ty()) {
            _ if left.ty() != right.ty() => None,
            Scalar::I1 => matches!(operation, And | Or | Xor | Equal | NotEqual).then_some(on_integers),
            Scalar::Int(_) => Some(on_integers),
            Scalar::Pointer(_) => None,
            _ => on_floats,
        };
        let refusal = || self.mistake(format!("{operation:?} cannot take {:?} and {:?}", left.ty(), right.ty()));
        let (operator, operands) = (operator.ok_or_else(refusal)?, [self.operand(left)?, self.operand(right)?]);
        let ty = if operator.shape() == Shape::Compare { Type::Bool } else { left.ty() };
        Ok(self.push(Opcode::Pure(operator), &operands, ty))
    }

    /// One of two values of one type, by a [`Bool`](Type::Bool).
    pub fn select(&mut self, condition: Value<'b>, if_true: Value<'b>, if_false: Value<'b>) -> Result<Value<'b>> {
        let condition = self.typed(condition, Type::Bool, "a condition")?;
        let operands = [condition, self.operand(if_true)?, self.typed(if_false, if_true.ty(), "the second choice")?];
        Ok(self.push(Opcode::Pure(Operator::Select), &operands, if_true.ty()))
    }

    /// The same number in another integer or float type, with integers read as signed. A [`Bool`](Type::Bool) is 0 or
    /// 1. An integer that is too wide wraps; a float becomes an integer by rounding toward zero, and must then fit.
    pub fn convert(&mut self, value: Value<'b>, ty: Type) -> Result<Value<'b>> {
        self.conversion(value, ty, value.ty() != Type::Bool)
    }

    /// Like [`Self::convert`], with integers read as unsigned.
    pub fn convert_unsigned(&mut self, value: Value<'b>, ty: Type) -> Result<Value<'b>> {
        self.conversion(value, ty, false)
    }

    fn conversion(&mut self, value: Value<'b>, ty: Type, is_signed: bool) -> Result<Value<'b>> {
        use Operator::*;
        let (operand, from, to) = (self.operand(value)?, self.module.scalar(value.ty()), self.module.scalar(ty));
        let [unsigned, signed] = match (from, to) {
            _ if from == to => return Ok(value),
            (Scalar::Pointer(_), _) | (_, Scalar::Pointer(_) | Scalar::I1) => {
                return Err(self.mistake(format!("{:?} cannot be converted to {ty:?}", value.ty())));
            }
            (Scalar::Int(from), Scalar::Int(to)) if from < to => [ZeroExtend, SignExtend],
            (Scalar::Int(_), Scalar::Int(_)) => [Truncate; 2],
            (Scalar::Int(_), _) => [UnsignedToFloat, SignedToFloat],
            (_, Scalar::Int(_)) => [FloatToUnsigned, FloatToSigned],
            _ if from.bits() < to.bits() => [FloatExtend; 2],
            _ => [FloatTruncate; 2],
        };
        Ok(self.push(Opcode::Pure(if is_signed { signed } else { unsigned }), &[operand], ty))
    }

    /// The same bits as another integer or float type of the same width.
    pub fn reinterpret(&mut self, value: Value<'b>, ty: Type) -> Result<Value<'b>> {
        let (operand, from, to) = (self.operand(value)?, self.module.scalar(value.ty()), self.module.scalar(ty));
        if from.bits() != to.bits() || from.space().or(to.space()).is_some() {
            return Err(self.mistake(format!("the bits of {:?} cannot be read as {ty:?}", value.ty())));
        }
        Ok(self.push(Opcode::Pure(Operator::Bitcast), &[operand], ty))
    }
}
