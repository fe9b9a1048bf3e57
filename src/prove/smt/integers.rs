//! Encodes a formula over the integers, where products and quotients are easy and bits are hard.
//!
//! Each node is its unsigned value. It also has a *loose* value, which is congruent to that but not reduced, so that a
//! nest of sums and products is reduced only once. An operator with no encoding here is any value of its type.
//!
//! Solvers are erratic on non-linear division. So where a formula divides, products, quotients and remainders of
//! natural numbers are functions, known only by the laws in [`Encoder::product`] and [`Encoder::divide`].

use super::solver::Script;
use crate::ir::{Operator, Scalar, mask};
use crate::prove::formula::{Formula, Kind, Node};

enum Value {
    Reduced(String),
    Loose(String),
    /// No more than the modulus below zero, and less than it above.
    Signed(String),
}

struct Encoder<'a, 'r> {
    formula: &'a Formula<'r>,
    script: Script,
    /// The unknowns that are declared as two halves, which lets a wide product multiply out.
    halved: Vec<Node>,
    divides: bool,
    divides_signed: bool,
}

/// 2 to a power of at most 128.
fn power(bits: u32) -> String {
    if bits == 128 { format!("(* 2 {})", 1_u128 << 127) } else { (1_u128 << bits).to_string() }
}

pub fn encode(formula: &Formula, goal: Node) -> Script {
    use Operator::*;
    let cone = formula.cone(&[goal]);
    let has = |operators: [Operator; 2]| cone.iter().any(|&it| operators.map(Some).contains(&formula.operator(it)));
    let divides_signed = has([DivideSigned, RemainderSigned]);
    let divides = divides_signed || has([DivideUnsigned, RemainderUnsigned]);
    let halves = cone.iter().filter(|&&node| formula.operator(node) == Some(High));
    let halved = halves.map(|&node| formula.operands(node)[0]).filter(|it| formula.unknowns.contains(it)).collect();
    let mut encoder = Encoder { formula, script: Script::default(), halved, divides, divides_signed };
    for function in ["product", "quotient", "remainder"].into_iter().filter(|_| divides) {
        encoder.script.line(format_args!("(declare-fun {function} (Int Int) Int)"));
    }
    cone.iter().for_each(|&node| encoder.define(node));
    encoder.script.line(format_args!("(assert (= {goal} 1))\n(check-sat)"));
    Script { cone, ..encoder.script }
}

impl Encoder<'_, '_> {
    fn define(&mut self, node: Node) {
        let width = self.formula.ty(node).bits();
        let (modulus, sign) = (power(width), power(width - 1));
        let value = match *self.formula.kind(node) {
            Kind::Constant(bits) => Value::Reduced(bits.to_string()),
            _ if self.halved.contains(&node) => {
                let [low, high] = ["low", "high"].map(|half| self.declare(format!("{half}-{node}"), width / 2));
                Value::Reduced(format!("(+ {low} (* {} {high}))", power(width / 2)))
            }
            _ => self.operation(node).unwrap_or_else(|| Value::Reduced(self.declare(format!("any-{node}"), width))),
        };
        let (reduced, loose) = match value {
            Value::Reduced(value) => (value, node.to_string()),
            Value::Loose(value) => (format!("(mod {value} {modulus})"), value),
            Value::Signed(value) => (format!("(let ((x {value})) (ite (< x 0) (+ x {modulus}) x))"), value),
        };
        let signed = format!("(ite (< {node} {sign}) {node} (- {node} {modulus}))");
        for (view, value) in [("", reduced), ("loose-", loose), ("signed-", signed)] {
            self.script.line(format_args!("(define-fun {view}{node} () Int {value})"));
        }
    }

    fn declare(&mut self, name: String, width: u32) -> String {
        self.script.line(format_args!("(declare-const {name} Int) (assert (<= 0 {name} {}))", mask(width)));
        name
    }

    /// A product commutes, and is zero if a factor is.
    fn product(&mut self, left: &str, right: &str) -> String {
        let product = format!("(product {left} {right})");
        self.script.line(format_args!("(assert (= {product} (product {right} {left})))"));
        self.script.line(format_args!("(assert (=> (or (= {left} 0) (= {right} 0)) (= {product} 0)))"));
        product
    }

    /// The quotient and the remainder, by Euclid's definition and the bounds that follow from it.
    fn divide(&mut self, dividend: &str, divisor: &str) -> (String, String) {
        let [quotient, remainder] = ["quotient", "remainder"].map(|name| format!("({name} {dividend} {divisor})"));
        let laws = [
            format!("(= {dividend} (+ {} {remainder}))", self.product(&quotient, divisor)),
            format!("(<= 0 {remainder} (- {divisor} 1))"),
            format!("(<= 0 {quotient} {dividend})"),
            format!("(=> (> {divisor} 1) (<= (* 2 {quotient}) {dividend}))"),
            format!("(<= {remainder} {dividend})"),
            format!("(= (< {dividend} {divisor}) (= {quotient} 0))"),
        ];
        self.script.line(format_args!("(assert (=> (> {divisor} 0) (and {})))", laws.join(" ")));
        (quotient, remainder)
    }

    fn operation(&mut self, node: Node) -> Option<Value> {
        use Operator::*;
        use Value::{Loose, Reduced, Signed};
        let formula = self.formula;
        let (operator, operands) = (formula.operator(node)?, formula.operands(node));
        let (left, right) = (operands[0], operands[operands.len() - 1]);
        let (ty, source) = (formula.ty(node), formula.ty(right));
        if ty.is_float() || source.is_float() {
            return None;
        }
        let modulus = power(source.bits());
        let both = |name: &str, view: &str| format!("({name} {view}{left} {view}{right})");
        let test = |condition: String| Reduced(format!("(ite {condition} 1 0)"));
        let is_congruent = format!("(= (mod {} {modulus}) 0)", both("-", "loose-"));
        let unsigned = [left, right].map(|operand| operand.to_string());
        let magnitudes = [left, right].map(|operand| format!("(abs signed-{operand})"));
        let (is_negative, differ) =
            (format!("(< signed-{left} 0)"), format!("(xor (< signed-{left} 0) (< signed-{right} 0))"));
        let negated_if = |condition: &str, value: String| format!("(ite {condition} (- {value}) {value})");
        let or_by_zero = |by_zero: &str, value: String| format!("(ite (= {right} 0) {by_zero} {value})");
        let scale = formula.as_constant(right).filter(|&amount| amount < ty.bits().into()).map(|it| power(it as u32));
        Some(match operator {
            Add => Loose(both("+", "loose-")),
            Subtract => Loose(both("-", "loose-")),
            Multiply if self.divides_signed => Loose(negated_if(&differ, self.product(&magnitudes[0], &magnitudes[1]))),
            Multiply if self.divides => Loose(self.product(&unsigned[0], &unsigned[1])),
            Multiply => Loose(both("*", "loose-")),
            MultiplyHighUnsigned => Reduced(format!("(div {} {modulus})", both("*", ""))),
            MultiplyHighSigned => Signed(format!("(div {} {modulus})", both("*", "signed-"))),
            DivideUnsigned => {
                Reduced(or_by_zero(&mask(ty.bits()).to_string(), self.divide(&unsigned[0], &unsigned[1]).0))
            }
            RemainderUnsigned => Reduced(or_by_zero(&unsigned[0], self.divide(&unsigned[0], &unsigned[1]).1)),
            DivideSigned => {
                let quotient = negated_if(&differ, self.divide(&magnitudes[0], &magnitudes[1]).0);
                Signed(or_by_zero(&format!("(ite {is_negative} 1 (- 1))"), quotient))
            }
            RemainderSigned => Signed(or_by_zero(
                &unsigned[0],
                negated_if(&is_negative, self.divide(&magnitudes[0], &magnitudes[1]).1),
            )),
            ShiftLeft => Loose(format!("(* loose-{left} {})", scale?)),
            ShiftRightUnsigned => Reduced(format!("(div {left} {})", scale?)),
            ShiftRightSigned => Signed(format!("(div signed-{left} {})", scale?)),
            And if ty == Scalar::I1 => test(format!("(= {} 2)", both("+", ""))),
            Or if ty == Scalar::I1 => test(format!("(> {} 0)", both("+", ""))),
            Xor if ty == Scalar::I1 => test(both("distinct", "")),
            Xor if formula.as_constant(left) == Some(mask(ty.bits())) => Reduced(both("-", "")),
            Equal => test(is_congruent),
            NotEqual => test(format!("(not {is_congruent})")),
            LessUnsigned => test(both("<", "")),
            LessOrEqualUnsigned => test(both("<=", "")),
            LessSigned => test(both("<", "signed-")),
            LessOrEqualSigned => test(both("<=", "signed-")),
            Select => Reduced(format!("(ite (= {left} 1) {} {right})", operands[1])),
            ZeroExtend => Reduced(left.to_string()),
            SignExtend => Signed(format!("signed-{left}")),
            Low | High if self.halved.contains(&left) => Reduced(format!("{}-{left}", operator.name())),
            Truncate | Low => Reduced(format!("(mod {left} {})", power(ty.bits()))),
            High => Reduced(format!("(div {left} {})", power(ty.bits()))),
            Pair => Loose(format!("(+ {left} (* {modulus} loose-{right}))")),
            _ => return None,
        })
    }
}
