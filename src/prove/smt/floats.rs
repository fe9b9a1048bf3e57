//! Encodes the float operators. SMT-LIB's floats have one NaN, so a value stays a bit-vector and is read as a float only
//! by arithmetic. Sign operations and bitcasts are then exact on NaNs.

use std::fmt::Display;

use super::bit_vectors::{extract, literal};
use super::solver::Script;
use crate::hash::HashSet;
use crate::ir::{FloatPredicate, Operator, Scalar, mask};
use crate::prove::formula::{Formula, Node, format_of, infinity, power_of_two, quiet_nan};

/// A quotient that is rounded to odd in so many bits rounds to any narrower format as the exact one does.
const QUOTIENT_PRECISION: u32 = 55;

fn conversion((exponent, precision): (u32, u32)) -> String {
    format!("(_ to_fp {exponent} {precision})")
}

fn bits_of(ty: Scalar, float: impl Display) -> String {
    format!("(let ((x {float})) (ite (fp.isNaN x) {} (fp.to_ieee_bv x)))", literal(quiet_nan(ty), ty.bits()))
}

fn rounded(ty: Scalar, value: impl Display) -> String {
    bits_of(ty, format!("({} RNE {value})", conversion(format_of(ty))))
}

/// `source` is the type of the last operand.
pub fn operation(operator: Operator, ty: Scalar, source: Scalar, operands: &[Node]) -> String {
    use Operator::*;
    let floats: Vec<String> = operands.iter().map(|it| format!("({} {it})", conversion(format_of(source)))).collect();
    let (first, last) = (operands[0], operands[operands.len() - 1]);
    let (left, right) = (&floats[0], &floats[floats.len() - 1]);
    let top: u128 = 1 << (source.bits() - 1);
    let (sign, magnitude) = (literal(top, source.bits()), literal(top - 1, source.bits()));
    let arithmetic = |name: &str| bits_of(ty, format!("({name} {})", floats.join(" ")));
    let unordered = format!("(or (fp.isNaN {left}) (fp.isNaN {right}))");
    match operator {
        FloatAdd => arithmetic("fp.add RNE"),
        FloatSubtract => arithmetic("fp.sub RNE"),
        FloatMultiply => arithmetic("fp.mul RNE"),
        FloatDivide => arithmetic("fp.div RNE"),
        FusedMultiplyAdd => arithmetic("fp.fma RNE"),
        SquareRoot => arithmetic("fp.sqrt RNE"),
        Floor => arithmetic("fp.roundToIntegral RTN"),
        Ceiling => arithmetic("fp.roundToIntegral RTP"),
        RoundTowardZero => arithmetic("fp.roundToIntegral RTZ"),
        RoundEven => arithmetic("fp.roundToIntegral RNE"),
        RoundAway => arithmetic("fp.roundToIntegral RNA"),
        Canonicalize => bits_of(ty, left),
        FloatNegate => format!("(bvxor {first} {sign})"),
        FloatAbsolute => format!("(bvand {first} {magnitude})"),
        CopySign => format!("(bvor (bvand {first} {magnitude}) (bvand {last} {sign}))"),
        FloatTruncate | FloatExtend => rounded(ty, left),
        SignedToFloat => rounded(ty, format!("((_ sign_extend 1) {first})")),
        UnsignedToFloat => rounded(ty, format!("((_ zero_extend 1) {first})")),
        FloatToSigned | FloatToUnsigned => to_integer(first, source, ty.bits(), operator == FloatToSigned),
        FloatCompare(FloatPredicate(accepted)) => {
            let ordered =
                [(FloatPredicate::EQUAL, "eq"), (FloatPredicate::GREATER, "gt"), (FloatPredicate::LESS, "lt")];
            let tests = ordered.map(|(outcome, name)| (outcome, format!("(fp.{name} {left} {right})")));
            let tests = tests.into_iter().chain([(FloatPredicate::UNORDERED, unordered)]);
            let any: String = tests.filter(|(outcome, _)| accepted & outcome != 0).map(|(_, test)| test).collect();
            format!("(ite (or false {any}) #b1 #b0)")
        }
        Minimum | Maximum | MinimumNumber | MaximumNumber => {
            let is_below = format!("(or (fp.lt {left} {right}) (and (fp.isNegative {left}) (fp.isPositive {right})))");
            let (below, otherwise) =
                if matches!(operator, Minimum | MinimumNumber) { (first, last) } else { (last, first) };
            let with_nan = match operator {
                Minimum | Maximum => literal(quiet_nan(ty), ty.bits()),
                _ => format!("(ite (fp.isNaN {left}) {} {first})", bits_of(ty, right)),
            };
            format!("(ite {unordered} {with_nan} (ite {is_below} {below} {otherwise}))")
        }
        _ => unreachable!("a formula has no `{}` on floats", operator.name()),
    }
}

/// Truncates and saturates, with zero for a NaN.
fn to_integer(value: Node, ty: Scalar, width: u32, signed: bool) -> String {
    let ((exponent_bits, precision), top) = (format_of(ty), ty.bits() - 1);
    let is_negative = format!("(= {} #b1)", extract(value, top, top));
    let is_at_least = |bits| format!("(bvuge {} {})", extract(value, top - 1, 0), literal(bits, top));
    let room = width + precision + exponent_bits;
    let significand =
        format!("((_ zero_extend {}) (concat #b1 {}))", room - precision, extract(value, precision - 2, 0));
    let exponent = format!(
        "(bvsub {} {})",
        extract(value, top - 1, precision - 1),
        literal(mask(exponent_bits - 1), exponent_bits)
    );
    let shifted = format!("(bvshl {significand} ((_ zero_extend {}) {exponent}))", room - exponent_bits);
    let whole = extract(shifted, width + precision - 2, precision - 1);
    let zero = literal(0, width);
    let (least, most, negative) = match signed {
        true => (1 << (width - 1), (1 << (width - 1)) - 1, format!("(bvneg {whole})")),
        false => (0, u128::MAX, zero.clone()),
    };
    let is_zero = format!("(or {} (not {}))", is_at_least(infinity(ty) + 1), is_at_least(power_of_two(ty, 0)));
    let overflows = is_at_least(power_of_two(ty, width - u32::from(signed)));
    let limit = format!("(ite {is_negative} {} {})", literal(least, width), literal(most, width));
    format!("(ite {is_zero} {zero} (ite {overflows} {limit} (ite {is_negative} {negative} {whole})))")
}

/// The operands of a float product or quotient, as they were before both were extended from one format.
pub fn narrow_operands(formula: &Formula, node: Node) -> Option<[Node; 2]> {
    formula.operator(node).filter(|it| matches!(it, Operator::FloatMultiply | Operator::FloatDivide))?;
    let operands: [Node; 2] = formula.operands(node).try_into().ok()?;
    let before = |it: Node| (formula.operator(it) == Some(Operator::FloatExtend)).then(|| formula.operands(it)[0]);
    Some(match operands.map(before) {
        [Some(left), Some(right)] if formula.ty(left) == formula.ty(right) => [left, right],
        _ => operands,
    })
}

/// A product or a quotient as the rounding of an unknown value, which all formats share for the same operands.
///
/// With `p` bits of precision in the operands, only this is assumed of that value. Two more bits of exponent hold it as
/// a normal number. A product is exact in `2p` bits. A quotient's bits from any place on are a fraction whose
/// denominator is below `2^p`, so they do not start with `p` ones, nor with `p` zeros unless all are zero.
pub fn round_shared(
    formula: &Formula,
    node: Node,
    [left, right]: [Node; 2],
    declared: &mut HashSet<String>,
    script: &mut Script,
) -> String {
    let (exponent, precision) = format_of(formula.ty(left));
    let is_quotient = formula.operator(node) == Some(Operator::FloatDivide);
    let (name, format) = match is_quotient {
        true => (format!("{left}/{right}"), (exponent + 2, QUOTIENT_PRECISION)),
        false => (format!("{}*{}", left.min(right), left.max(right)), (exponent + 2, 2 * precision)),
    };
    if declared.insert(name.clone()) {
        script.line(format_args!("(declare-const {name} (_ BitVec {}))", format.0 + format.1));
        script.line(format_args!("(assert (not (fp.isSubnormal ({} {name}))))", conversion(format)));
        // The lowest bit stands for all that follow it, so no window holds it.
        for low in (1..QUOTIENT_PRECISION - precision).filter(|_| is_quotient) {
            let (window, rest) = (extract(&name, low + precision - 1, low), extract(&name, low - 1, 0));
            script.line(format_args!("(assert (distinct {window} {}))", literal(u128::MAX, precision)));
            script.line(format_args!(
                "(assert (=> (= {window} {}) (= {rest} {})))",
                literal(0, precision),
                literal(0, low)
            ));
        }
    }
    rounded(formula.ty(node), format!("({} {name})", conversion(format)))
}
