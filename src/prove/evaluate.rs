//! Evaluates a formula on concrete values.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use cranelift_entity::SecondaryMap;
use smallvec::SmallVec;

use super::formula::{Formula, Kind, Node, quiet_nan};
use crate::analysis::fold;
use crate::hash::HashMap;
use crate::ir::{Operator, Scalar, mask};
use crate::rules::Uninterpreted;

pub type Arguments = SmallVec<[u128; 3]>;
pub type Values = SecondaryMap<Node, u128>;

/// A value for each unknown, and a meaning for each uninterpreted function.
#[derive(Clone, Default)]
pub struct Model {
    pub unknowns: Vec<u128>,
    /// Elsewhere a function gives a hash of its arguments and the salt.
    pub calls: HashMap<(Uninterpreted, Arguments), u128>,
    pub salt: u64,
}

pub fn hash(key: impl std::hash::Hash) -> u128 {
    let half = |half: u8| BuildHasherDefault::<DefaultHasher>::new().hash_one((half, &key));
    u128::from(half(0)) << 64 | u128::from(half(1))
}

impl Model {
    /// Sets the value of each node of a cone.
    pub fn evaluate(&self, formula: &Formula, cone: &[Node], values: &mut Values) {
        for &node in cone {
            let arguments = |operands: &[Node]| operands.iter().map(|&operand| values[operand]).collect::<Arguments>();
            values[node] = match formula.kind(node) {
                Kind::Unknown(index) => self.unknowns[*index],
                Kind::Constant(bits) => *bits,
                Kind::Apply(operator, operands) => {
                    compute(*operator, formula.ty(node), formula.ty(operands[operands.len() - 1]), &arguments(operands))
                }
                Kind::Call(function, operands) => self.call(formula, (*function, arguments(operands))),
            };
        }
    }

    pub fn values(&self, formula: &Formula, roots: &[Node]) -> Values {
        let mut values = Values::new();
        self.evaluate(formula, &formula.cone(roots), &mut values);
        values
    }

    fn call(&self, formula: &Formula, call: (Uninterpreted, Arguments)) -> u128 {
        let facts = formula.rules.uninterpreted[call.0].facts;
        self.calls.get(&call).copied().unwrap_or_else(|| {
            let (random, (least, most)) = (hash((&call, self.salt)), facts.signed);
            let offset = random.checked_rem(most.abs_diff(least).wrapping_add(1)).unwrap_or(random);
            (least as u128).wrapping_add(offset) & mask(facts.width)
        })
    }
}

/// Whether the solver knows the operator only as some function. Here it is the host's.
pub fn is_opaque(operator: Operator) -> bool {
    use Operator::*;
    matches!(operator, Exp2 | Log2 | Sine | Cosine | FloatRemainder)
}

pub fn to_double(ty: Scalar, bits: u128) -> f64 {
    fold(Operator::FloatExtend, Scalar::Double, ty, &[bits]).map_or(f64::NAN, |bits| f64::from_bits(bits as u64))
}

pub fn from_double(ty: Scalar, number: f64) -> u128 {
    fold(Operator::FloatTruncate, ty, Scalar::Double, &[number.to_bits().into()]).unwrap_or(quiet_nan(ty))
}

/// What `fold` gives, and the results that it leaves open. `source` is the type of the last operand.
pub fn compute(operator: Operator, result: Scalar, source: Scalar, operands: &[u128]) -> u128 {
    use Operator::*;
    fold(operator, result, source, operands).unwrap_or_else(|| {
        let double = |index: usize| to_double(source, operands[index]);
        let number = match operator {
            MultiplyHighUnsigned | MultiplyHighSigned => {
                return wide_high_product(operands[0], operands[1], result.bits(), operator == MultiplyHighSigned);
            }
            // A double has over twice the precision of the other formats, so rounding twice does no harm.
            SquareRoot => double(0).sqrt(),
            FloatRemainder => double(0) % double(1),
            Exp2 => double(0).exp2(),
            Log2 => double(0).log2(),
            Sine => double(0).sin(),
            Cosine => double(0).cos(),
            _ => f64::NAN,
        };
        from_double(result, number)
    })
}

fn wide_high_product(left: u128, right: u128, width: u32, signed: bool) -> u128 {
    let (low, high) = left.carrying_mul(right, 0);
    let unsigned = high << (128 - width) | low.unbounded_shr(width);
    // A negative factor is 2^width less than its bits, which takes the other factor off the upper half.
    let excess = |one: u128, other: u128| if signed && one >> (width - 1) == 1 { other } else { 0 };
    unsigned.wrapping_sub(excess(left, right)).wrapping_sub(excess(right, left)) & mask(width)
}
