//! Property tests of the analyses, against the interpreter, which shares no arithmetic with them.

mod facts;
mod fold;
mod functions;
mod program;
mod transfer;

use proptest::prelude::*;
use proptest::sample::select;

use super::Facts;
use crate::ir::{FloatPredicate, Operator, Scalar, Shape, mask, sign_extend};

const WIDTHS: &[u32] = &[1, 2, 7, 8, 16, 24, 32, 33, 64, 65, 128];
const FLOATS: &[Scalar] = &[Scalar::Half, Scalar::BFloat, Scalar::Float, Scalar::Double];
const INTEGER_OPERATORS: &str = "add sub mul udiv sdiv urem srem and or xor shl lshr ashr umin umax smin smax uadd.sat \
    sadd.sat usub.sat ssub.sat umulh smulh fshl fshr abs ctlz cttz ctpop bswap bitreverse eq ne ult ule slt sle select \
    trunc zext sext pair low high";
const FLOAT_OPERATORS: &str = "fadd fsub fmul fdiv fneg fabs copysign fma minnum maxnum minimum maximum floor ceil \
    ftrunc roundeven round canonicalize fptrunc fpext fptoui fptosi uitofp sitofp bitcast";

fn operators(names: &str) -> Vec<Operator> {
    names.split_whitespace().map(|name| Operator::from_name(name).unwrap()).collect()
}

/// A recipe for a value of any type, which favours the ends of ranges.
#[derive(Clone, Copy, Debug)]
struct Seed {
    kind: u8,
    bits: u128,
    length: u32,
}

fn seeds() -> impl Strategy<Value = Seed> {
    (0..8_u8, any::<u128>(), 0..128_u32).prop_map(|(kind, bits, length)| Seed { kind, bits, length })
}

impl Seed {
    fn integer(self, width: u32) -> u128 {
        let (length, step) = (self.length % width + 1, (self.bits % 5).wrapping_sub(2));
        let bits = match self.kind {
            0 => step,
            1 => step.wrapping_add(1 << (width - 1)),
            2 => step.wrapping_add(1 << (length - 1)),
            3 => length.into(),
            4 => self.bits & mask(length),
            5 => sign_extend(self.bits, length) as u128,
            6 => self.bits << (length - 1),
            _ => self.bits,
        };
        bits & mask(width)
    }

    fn at(self, ty: Scalar) -> u128 {
        let fraction = match ty {
            Scalar::Half => 10,
            Scalar::BFloat => 7,
            Scalar::Float => 23,
            Scalar::Double => 52,
            _ => return self.integer(ty.bits()),
        };
        let all = mask(ty.bits() - 1 - fraction);
        let exponent = match self.length % 6 {
            0 => 0,
            1 => all,
            2 => self.bits >> 100,
            3 => all / 2 + (self.bits >> 100) % 66,
            _ => all / 2 - 2 + (self.bits >> 100) % 6,
        };
        (self.bits >> 127) << (ty.bits() - 1) | (exponent & all) << fraction | self.integer(fraction)
    }
}

/// An operator with the types of its operands and of its result.
#[derive(Clone, Debug)]
struct Signature {
    operator: Operator,
    operands: Vec<Scalar>,
    result: Scalar,
}

impl Signature {
    fn source(&self) -> Scalar {
        self.operands[self.operands.len() - 1]
    }

    fn values(&self, seeds: &[Seed]) -> Vec<u128> {
        self.operands.iter().zip(seeds).map(|(&ty, seed)| seed.at(ty)).collect()
    }

    /// The operator at one type, converting to the other if it converts; None if it has no such form.
    fn new(operator: Operator, one: Scalar, other: Scalar) -> Option<Self> {
        use Operator::*;
        let (integer, half) = (Scalar::int(one.bits()), Scalar::int(one.bits().div_ceil(2)));
        let (source, result) = match operator {
            Truncate | FloatTruncate => (one.bits() > other.bits()).then_some((one, other))?,
            ZeroExtend | SignExtend | FloatExtend => (one.bits() < other.bits()).then_some((one, other))?,
            Pair | Low | High if !one.bits().is_multiple_of(2) => return None,
            ByteSwap if !one.bits().is_multiple_of(16) => return None,
            Pair => (half, one),
            Low | High => (one, half),
            Bitcast => (one, integer),
            FloatToSigned | FloatToUnsigned => (one, other),
            SignedToFloat | UnsignedToFloat => (other, one),
            _ => (one, if operator.shape() == Shape::Compare { Scalar::I1 } else { one }),
        };
        let mut operands = vec![source; operator.arity()];
        if operator == Select {
            operands[0] = Scalar::I1;
        }
        Some(Self { operator, operands, result })
    }
}

fn integer_signatures() -> impl Strategy<Value = Signature> {
    let signature = |(operator, one, other)| Signature::new(operator, Scalar::int(one), Scalar::int(other));
    (select(operators(INTEGER_OPERATORS)), select(WIDTHS), select(WIDTHS)).prop_filter_map("ill typed", signature)
}

fn float_signatures() -> impl Strategy<Value = Signature> {
    let mut all = operators(FLOAT_OPERATORS);
    all.extend((0..16).map(|bits| Operator::FloatCompare(FloatPredicate(bits))));
    let signature = |(operator, one, float, width)| {
        let keeps_float = matches!(operator, Operator::FloatTruncate | Operator::FloatExtend);
        Signature::new(operator, one, if keeps_float { float } else { Scalar::int(width) })
    };
    (select(all), select(FLOATS), select(FLOATS), select(WIDTHS)).prop_filter_map("ill typed", signature)
}

fn holds(facts: &Facts, bits: u128) -> bool {
    let (unsigned, signed) = (facts.unsigned.0..=facts.unsigned.1, facts.signed.0..=facts.signed.1);
    let has_bits = bits & facts.zeros == 0 && bits & facts.ones == facts.ones;
    let is_in_width = (facts.zeros | facts.unsigned.1) <= mask(facts.width);
    is_in_width && has_bits && unsigned.contains(&bits) && signed.contains(&sign_extend(bits, facts.width))
}

/// A recipe for facts that hold of a given value: which of the three descriptions say something, and how much.
#[derive(Clone, Copy, Debug)]
struct Knowledge {
    has: [bool; 3],
    known_bits: Seed,
    distances: [Seed; 4],
}

fn knowledge() -> impl Strategy<Value = Knowledge> {
    (any::<[bool; 3]>(), seeds(), [seeds(), seeds(), seeds(), seeds()])
        .prop_map(|(has, known_bits, distances)| Knowledge { has, known_bits, distances })
}

impl Knowledge {
    fn of(self, width: u32, bits: u128) -> Facts {
        let (known, signed) = (self.known_bits.integer(width), sign_extend(bits, width));
        let [below, above, less, more] = self.distances.map(|seed| seed.integer(width));
        let mut facts = Facts::unknown(width);
        if self.has[0] {
            facts = facts.with_bits(!bits & known, bits & known);
        }
        if self.has[1] {
            facts = facts.with_unsigned(bits.saturating_sub(below), bits.saturating_add(above));
        }
        if self.has[2] {
            facts = facts.with_signed(signed.saturating_sub_unsigned(less), signed.saturating_add_unsigned(more));
        }
        facts
    }
}

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, max_local_rejects: u32::MAX, failure_persistence: None, ..ProptestConfig::default() }
}
