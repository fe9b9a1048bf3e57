//! Encodes a formula with every value a bit-vector, floats and truth values included.

use super::floats;
use super::solver::Script;
use crate::hash::HashSet;
use crate::ir::{Operator, Shape, mask};
use crate::prove::evaluate::is_opaque;
use crate::prove::formula::{Formula, Kind, Node};

/// Multiplying out comes first, since it shows the laws of a ring, which are hopeless bit by bit.
const CHECK: &str = "(check-sat-using (then simplify propagate-values fpa2bv \
    (using-params simplify :som true :flat true :hoist_mul false :bv_sort_ac true) \
    propagate-values solve-eqs simplify bit-blast aig sat))";

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Exact,
    /// Each hard operator is known only to be a function, and to commute if it does.
    Functions,
    /// A float product or quotient is some value, rounded. See [`floats::round_shared`].
    Unrounded,
}

/// Whether the node's circuit is too deep for a solver to compare with another.
pub fn is_hard(formula: &Formula, node: Node) -> bool {
    use Operator::*;
    formula.operator(node).is_some_and(|operator| {
        matches!(operator, Multiply | MultiplyHighUnsigned | MultiplyHighSigned)
            || matches!(operator, DivideUnsigned | DivideSigned | RemainderUnsigned | RemainderSigned)
            || matches!(
                operator,
                FloatAdd | FloatSubtract | FloatMultiply | FloatDivide | FusedMultiplyAdd | SquareRoot
            )
    })
}

pub fn literal(bits: u128, width: u32) -> String {
    format!("(_ bv{} {width})", bits & mask(width))
}

pub fn extract(value: impl std::fmt::Display, high: u32, low: u32) -> String {
    format!("((_ extract {high} {low}) {value})")
}

pub fn encode(formula: &Formula, goal: Node, detail: Detail) -> Script {
    let cone = formula.cone(&[goal]);
    let mut script = Script::default();
    let (mut applications, mut shared) = (Vec::new(), HashSet::default());
    for &node in &cone {
        let width = formula.ty(node).bits();
        let is_function = |operator| is_opaque(operator) || detail == Detail::Functions && is_hard(formula, node);
        let definition = match *formula.kind(node) {
            Kind::Constant(bits) => Some(literal(bits, width)),
            Kind::Apply(operator, _) if !is_function(operator) => {
                let unrounded = floats::narrow_operands(formula, node).filter(|_| detail == Detail::Unrounded);
                Some(match unrounded {
                    Some(operands) => floats::round_shared(formula, node, operands, &mut shared, &mut script),
                    None => operation(formula, node, operator),
                })
            }
            _ => None,
        };
        match definition {
            Some(definition) => script.line(format_args!("(define-fun {node} () (_ BitVec {width}) {definition})")),
            None => script.line(format_args!("(declare-const {node} (_ BitVec {width}))")),
        }
        if let Kind::Call(function, _) = *formula.kind(node) {
            let (least, most) = formula.rules.uninterpreted[function].facts.signed;
            let (least, most) = (literal(least as u128, width), literal(most as u128, width));
            script.line(format_args!("(assert (and (bvsle {least} {node}) (bvsle {node} {most})))"));
        }
        if matches!(formula.kind(node), Kind::Call(..)) || formula.operator(node).is_some_and(is_function) {
            applications.iter().for_each(|&earlier| congruence(formula, earlier, node, &mut script));
            applications.push(node);
        }
    }
    script.line(format_args!("(assert (= {goal} #b1))\n{CHECK}"));
    Script { cone, ..script }
}

/// States that two applications of one function agree where their operands do (Ackermann's reduction).
fn congruence(formula: &Formula, one: Node, other: Node, script: &mut Script) {
    let commutes = match (formula.kind(one), formula.kind(other)) {
        (Kind::Call(first, _), Kind::Call(second, _)) if first == second => false,
        (Kind::Apply(first, _), Kind::Apply(second, _)) if (first, formula.ty(one)) == (second, formula.ty(other)) => {
            first.commutes()
        }
        _ => return,
    };
    let mut operands = formula.operands(other).to_vec();
    for is_exchanged in [false, true].into_iter().filter(|&is_exchanged| commutes || !is_exchanged) {
        if is_exchanged {
            operands.swap(0, 1);
        }
        let equal: String = formula.operands(one).iter().zip(&operands).map(|(x, y)| format!(" (= {x} {y})")).collect();
        script.line(format_args!("(assert (=> (and true{equal}) (= {one} {other})))"));
    }
}

fn operation(formula: &Formula, node: Node, operator: Operator) -> String {
    use Operator::*;
    let operands = formula.operands(node);
    let (first, last) = (operands[0], operands[operands.len() - 1]);
    let (width, source) = (formula.ty(node).bits(), formula.ty(last));
    match operator {
        Select => format!("(ite (= {first} #b1) {} {last})", operands[1]),
        Bitcast => first.to_string(),
        _ if source.is_float() || formula.ty(node).is_float() => {
            floats::operation(operator, formula.ty(node), source, operands)
        }
        Truncate | Low => extract(first, width - 1, 0),
        High => extract(first, 2 * width - 1, width),
        ZeroExtend => format!("((_ zero_extend {}) {first})", width - source.bits()),
        SignExtend => format!("((_ sign_extend {}) {first})", width - source.bits()),
        Pair => format!("(concat {last} {first})"),
        FunnelLeft | FunnelRight => {
            let amount = format!("((_ zero_extend {width}) (bvurem {last} {}))", literal(width.into(), width));
            let (shift, low) = if operator == FunnelLeft { ("bvshl", width) } else { ("bvlshr", 0) };
            extract(format!("({shift} (concat {first} {}) {amount})", operands[1]), low + width - 1, low)
        }
        _ if operator.shape() == Shape::Integer(1) => unary(operator, first, width),
        _ => binary(operator, first, last, source.bits()),
    }
}

fn unary(operator: Operator, value: Node, width: u32) -> String {
    let number = |count: u32| literal(count.into(), width);
    let first_one = |position: &dyn Fn(u32) -> u32| {
        (0..width).rfold(number(width), |rest, count| {
            format!("(ite (= {} #b1) {} {rest})", extract(value, position(count), position(count)), number(count))
        })
    };
    let pieces = |size: u32| (0..width / size).map(move |index| extract(value, index * size + size - 1, index * size));
    let join = |name: &str, pieces: Vec<String>| match pieces.as_slice() {
        [one] => one.clone(),
        _ => format!("({name} {})", pieces.join(" ")),
    };
    match operator {
        Operator::Absolute => format!("(ite (bvslt {value} {}) (bvneg {value}) {value})", number(0)),
        Operator::LeadingZeros => first_one(&|count| width - 1 - count),
        Operator::TrailingZeros => first_one(&|count| count),
        Operator::PopulationCount => population(value, 0, width, width),
        Operator::ByteSwap => join("concat", pieces(8).collect()),
        _ => join("concat", pieces(1).collect()),
    }
}

/// The ones among `count` bits from `low` up, as `width` bits. Halves are counted apart, in no more bits than they need.
fn population(value: Node, low: u32, count: u32, width: u32) -> String {
    let (needed, half) = (count.ilog2() + 1, count / 2);
    let sum = match half {
        0 => extract(value, low, low),
        _ => {
            let halves = (population(value, low, half, needed), population(value, low + half, count - half, needed));
            format!("(bvadd {} {})", halves.0, halves.1)
        }
    };
    format!("((_ zero_extend {}) {sum})", width - needed)
}

fn binary(operator: Operator, left: Node, right: Node, width: u32) -> String {
    use Operator::*;
    let plain = |name: &str| format!("({name} {left} {right})");
    let pick = |name: &str, if_true: &dyn std::fmt::Display, if_false: &dyn std::fmt::Display| {
        format!("(ite {} {if_true} {if_false})", plain(name))
    };
    let test = |name| pick(name, &"#b1", &"#b0");
    let widened =
        |name, extension, by| format!("({name} ((_ {extension} {by}) {left}) ((_ {extension} {by}) {right}))");
    let saturated = |name| {
        let (exact, sign) = (widened(name, "sign_extend", 1), 1 << (width - 1));
        let limit = format!(
            "(ite (= {} #b1) {} {})",
            extract(&exact, width, width),
            literal(sign, width),
            literal(sign - 1, width)
        );
        let fits = format!("(= {} {})", extract(&exact, width, width), extract(&exact, width - 1, width - 1));
        format!("(ite {fits} {} {limit})", plain(name))
    };
    match operator {
        Add => plain("bvadd"),
        Subtract => plain("bvsub"),
        Multiply => plain("bvmul"),
        DivideUnsigned => plain("bvudiv"),
        DivideSigned => plain("bvsdiv"),
        RemainderUnsigned => plain("bvurem"),
        RemainderSigned => plain("bvsrem"),
        And => plain("bvand"),
        Or => plain("bvor"),
        Xor => plain("bvxor"),
        ShiftLeft => plain("bvshl"),
        ShiftRightUnsigned => plain("bvlshr"),
        ShiftRightSigned => plain("bvashr"),
        MinimumUnsigned => pick("bvult", &left, &right),
        MaximumUnsigned => pick("bvult", &right, &left),
        MinimumSigned => pick("bvslt", &left, &right),
        MaximumSigned => pick("bvslt", &right, &left),
        AddSaturatingUnsigned => format!("(ite (bvult {0} {left}) {1} {0})", plain("bvadd"), literal(u128::MAX, width)),
        SubtractSaturatingUnsigned => pick("bvult", &literal(0, width), &plain("bvsub")),
        AddSaturatingSigned => saturated("bvadd"),
        SubtractSaturatingSigned => saturated("bvsub"),
        MultiplyHighUnsigned => extract(widened("bvmul", "zero_extend", width), 2 * width - 1, width),
        MultiplyHighSigned => extract(widened("bvmul", "sign_extend", width), 2 * width - 1, width),
        Equal => test("="),
        NotEqual => test("distinct"),
        LessUnsigned => test("bvult"),
        LessOrEqualUnsigned => test("bvule"),
        LessSigned => test("bvslt"),
        LessOrEqualSigned => test("bvsle"),
        _ => unreachable!("the rule language has no `{}` on integers", operator.name()),
    }
}
