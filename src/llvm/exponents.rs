//! The float intrinsics that take a number apart or raise to a power, built from plain operators.
//!
//! `frexp`, and `ldexp` of a 16-bit float, are worked in doubles, where every narrower float is normal and scales
//! exactly.

use super::body::Body;
use super::constants::splat;
use super::intrinsics::Arguments;
use super::literals;
use crate::ir::{Constant, Flags, FloatPredicate, Opcode, Operator, Scalar, Type, Value, sign_extend};

const FRACTION_BITS: u128 = 52;
const BIAS: i128 = 1023;
const EXPONENT_MASK: u128 = 0x7ff;

fn bias_and_precision(float: Scalar) -> (i128, i128) {
    if float == Scalar::Float { (127, 24) } else { (BIAS, FRACTION_BITS as i128 + 1) }
}

/// Instructions on values with the lanes of one type.
struct Lanes<'b, 'p, 't> {
    body: &'b mut Body<'p, 't>,
    shape: Type,
}

impl Body<'_, '_> {
    /// Gives nothing if the intrinsic is another, or is not one that the flags allow to be approximated.
    pub fn exponent_intrinsic(&mut self, name: &str, arguments: &Arguments) -> Option<Value> {
        let Arguments { values, ty, flags, .. } = *arguments;
        let shape = self.type_of(*values.first()?);
        let float = shape.lane().filter(|lane| lane.is_float())?;
        let is_integers =
            |other: &Type| other.lane().is_some_and(|lane| lane.is_int() && shape.with_lane(lane) == *other);
        let second = values.get(1).map(|&second| self.type_of(second));
        let mut lanes = Lanes { body: self, shape: shape.clone() };
        let parts = match (name, values) {
            ("ldexp", &[value, power]) if is_integers(second.as_ref()?) => return Some(lanes.scale(value, power)),
            ("powi", &[value, power]) => {
                return Some(lanes.power(value, power, second?.as_scalar().filter(|ty| ty.is_int())?));
            }
            ("frexp", &[value]) => lanes.fraction_and_exponent(value, ty.member(1).filter(is_integers)?.lane()?),
            ("modf", &[value]) => lanes.fraction_and_whole(value, float),
            _ if flags.contains(Flags::APPROXIMATE) => return lanes.approximate(name, values, float),
            _ => return None,
        };
        let empty = self.function.constant(Constant::Poison, ty.clone());
        let insert = |tuple, (index, part)| {
            self.push(Opcode::InsertValue([index].as_slice().into()), &[tuple, part], ty.clone())
        };
        Some((0..).zip(parts).fold(empty, insert))
    }
}

impl Lanes<'_, '_, '_> {
    fn lane_of(&self, value: Value) -> Scalar {
        self.body.function.scalar(value)
    }

    fn constant(&mut self, lane: Scalar, bits: u128) -> Value {
        let ty = self.shape.with_lane(lane);
        self.body.function.constant(splat(bits & crate::ir::mask(lane.bits()), &ty), ty)
    }

    fn apply(&mut self, operator: Operator, operands: &[Value], lane: Scalar) -> Value {
        self.body.push(Opcode::Pure(operator), operands, self.shape.with_lane(lane))
    }

    fn with_constant(&mut self, operator: Operator, value: Value, bits: i128) -> Value {
        let lane = self.lane_of(value);
        let constant = self.constant(lane, bits as u128);
        self.apply(operator, &[value, constant], lane)
    }

    /// An integer or a float at another width.
    fn resize(&mut self, value: Value, lane: Scalar) -> Value {
        let operator = match (self.lane_of(value).bits().cmp(&lane.bits()), lane.is_int()) {
            (std::cmp::Ordering::Equal, _) => return value,
            (std::cmp::Ordering::Less, true) => Operator::SignExtend,
            (std::cmp::Ordering::Less, false) => Operator::FloatExtend,
            (std::cmp::Ordering::Greater, true) => Operator::Truncate,
            (std::cmp::Ordering::Greater, false) => Operator::FloatTruncate,
        };
        self.apply(operator, &[value], lane)
    }

    fn clamp(&mut self, value: Value, least: i128, most: i128) -> Value {
        let capped = self.with_constant(Operator::MinimumSigned, value, most);
        self.with_constant(Operator::MaximumSigned, capped, least)
    }

    /// A float or a double times a power of two that is normal in its format.
    fn times_power(&mut self, value: Value, power: Value) -> Value {
        let float = self.lane_of(value);
        let (bias, precision) = bias_and_precision(float);
        let biased = self.with_constant(Operator::Add, power, bias);
        let wide = self.resize(biased, Scalar::int(float.bits()));
        let bits = self.with_constant(Operator::ShiftLeft, wide, precision - 1);
        let factor = self.apply(Operator::Bitcast, &[bits], float);
        self.apply(Operator::FloatMultiply, &[value, factor], float)
    }

    fn scale(&mut self, value: Value, power: Value) -> Value {
        let (float, integer) = (self.lane_of(value), self.lane_of(power).max(Scalar::I32));
        let working = if float == Scalar::Float { float } else { Scalar::Double };
        let (bias, precision) = bias_and_precision(working);
        let (mut scaled, mut rest) = (self.resize(value, working), self.resize(power, integer));
        // It may take three steps. One downwards leaves a whole precision to go, so that only the last can round.
        for _ in 0..if float == working { 2 } else { 0 } {
            let [zero, up, down, lowest] =
                [0, bias, precision + 1 - bias, 1 - bias].map(|it| self.constant(integer, it as u128));
            let is_high = self.apply(Operator::LessSigned, &[up, rest], Scalar::I1);
            let is_low = self.apply(Operator::LessSigned, &[rest, lowest], Scalar::I1);
            let step = self.apply(Operator::Select, &[is_low, down, zero], integer);
            let step = self.apply(Operator::Select, &[is_high, up, step], integer);
            (scaled, rest) = (self.times_power(scaled, step), self.apply(Operator::Subtract, &[rest, step], integer));
        }
        let rest = self.clamp(rest, 1 - bias, bias);
        let scaled = self.times_power(scaled, rest);
        self.resize(scaled, float)
    }

    /// By squaring, as compiler-rt does it. An unknown power takes a step for each of its bits.
    fn power(&mut self, value: Value, power: Value, integer: Scalar) -> Value {
        let float = self.lane_of(value);
        let one = self.constant(float, literals::float("1.0", float).unwrap_or_default());
        let known = self.body.function.bits_of(power).map(|bits| sign_extend(bits, integer.bits()));
        let size = self.body.builder().apply(Operator::Absolute, &[power]);
        let (mut square, mut product) = (value, None);
        for bit in 0..known.map_or(integer.bits(), |known| 128 - known.unsigned_abs().leading_zeros()) {
            if bit > 0 {
                square = self.apply(Operator::FloatMultiply, &[square, square], float);
            }
            let factor = match known {
                Some(known) if known.unsigned_abs() >> bit & 1 == 0 => continue,
                Some(_) => square,
                None => {
                    let masked = self.body.builder().apply_constant(Operator::And, size, 1 << bit);
                    let is_set = self.body.builder().apply_constant(Operator::NotEqual, masked, 0);
                    self.apply(Operator::Select, &[is_set, square, one], float)
                }
            };
            product =
                Some(product.map_or(factor, |product| self.apply(Operator::FloatMultiply, &[product, factor], float)));
        }
        let product = product.unwrap_or(one);
        if known.is_some_and(|known| known >= 0) {
            return product;
        }
        let inverse = self.apply(Operator::FloatDivide, &[one, product], float);
        let is_negative = self.body.builder().apply_constant(Operator::LessSigned, power, 0);
        self.apply(Operator::Select, &[is_negative, inverse, product], float)
    }

    fn fraction_and_exponent(&mut self, value: Value, integer: Scalar) -> [Value; 2] {
        let (float, double) = (self.lane_of(value), self.resize(value, Scalar::Double));
        let size = self.apply(Operator::FloatAbsolute, &[double], Scalar::Double);
        let bounds = [0.0, f64::MIN_POSITIVE, f64::INFINITY];
        let [zero, smallest, infinity] = bounds.map(|bound| self.constant(Scalar::Double, bound.to_bits().into()));
        let less = Operator::FloatCompare(FloatPredicate(FloatPredicate::LESS));
        let [is_positive, is_subnormal, is_finite] =
            [[zero, size], [size, smallest], [size, infinity]].map(|pair| self.apply(less, &pair, Scalar::I1));

        let [none, enough] = [0, 64].map(|power| self.constant(Scalar::I64, power));
        let raised = self.apply(Operator::Select, &[is_subnormal, enough, none], Scalar::I64);
        let normal = self.times_power(double, raised);
        let bits = self.apply(Operator::Bitcast, &[normal], Scalar::I64);
        let rest = self.with_constant(Operator::And, bits, !(EXPONENT_MASK << FRACTION_BITS) as i128);
        let fraction = self.with_constant(Operator::Or, rest, (BIAS - 1) << FRACTION_BITS);
        let fraction = self.apply(Operator::Bitcast, &[fraction], Scalar::Double);
        let field = self.with_constant(Operator::ShiftRightUnsigned, bits, FRACTION_BITS as i128);
        let field = self.with_constant(Operator::And, field, EXPONENT_MASK as i128);
        let exponent = self.with_constant(Operator::Subtract, field, BIAS - 1);
        let exponent = self.apply(Operator::Subtract, &[exponent, raised], Scalar::I64);

        let is_ordinary = self.apply(Operator::And, &[is_positive, is_finite], Scalar::I1);
        let fraction = self.apply(Operator::Select, &[is_ordinary, fraction, double], Scalar::Double);
        let exponent = self.apply(Operator::Select, &[is_ordinary, exponent, none], Scalar::I64);
        [self.resize(fraction, float), self.resize(exponent, integer)]
    }

    fn fraction_and_whole(&mut self, value: Value, float: Scalar) -> [Value; 2] {
        let (whole, zero) = (self.apply(Operator::RoundTowardZero, &[value], float), self.constant(float, 0));
        let is_whole =
            self.apply(Operator::FloatCompare(FloatPredicate(FloatPredicate::EQUAL)), &[value, whole], Scalar::I1);
        let difference = self.apply(Operator::FloatSubtract, &[value, whole], float);
        let size = self.apply(Operator::Select, &[is_whole, zero, difference], float);
        [self.apply(Operator::CopySign, &[size, value], float), whole]
    }

    /// A power or a logarithm in another base, by way of base two.
    fn approximate(&mut self, name: &str, values: &[Value], float: Scalar) -> Option<Value> {
        let (operator, factor) = match name {
            "exp" => (Operator::Exp2, std::f64::consts::LOG2_E),
            "exp10" => (Operator::Exp2, std::f64::consts::LOG2_10),
            "log" => (Operator::Log2, std::f64::consts::LN_2),
            "log10" => (Operator::Log2, std::f64::consts::LOG10_2),
            _ => return None,
        };
        let (&[mut value], factor) = (values, self.constant(float, literals::float(&factor.to_string(), float)?))
        else {
            return None;
        };
        if operator == Operator::Exp2 {
            value = self.apply(Operator::FloatMultiply, &[value, factor], float);
        }
        value = self.body.push_with(Opcode::Pure(operator), &[value], self.shape.clone(), Flags::APPROXIMATE);
        Some(if operator == Operator::Log2 {
            self.apply(Operator::FloatMultiply, &[value, factor], float)
        } else {
            value
        })
    }
}
