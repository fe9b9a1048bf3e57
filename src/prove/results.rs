//! The results that a term may give: the meaning of each flag, as `docs/proofs.md` states it.
//!
//! A term becomes one node, with a fresh unknown for each choice that it leaves open. The side that *gives* a result
//! must be right for every choice; the side that *allows* it needs only one.
//!
//! What `contract`, `reassoc` and `afn` make of an operation depends on its neighbours or on the chip. So the giving
//! side may turn such an operation into anything, and the allowing side accepts that only from an operation that has
//! the same exact result and no more of these licences than its own.

use super::formula::{Formula, Node, Operands, infinity, power_of_two, quiet_nan};
use super::regroup::regroups;
use crate::analysis::is_partial;
use crate::hash::HashMap;
use crate::ir::{FloatPredicate, Operator, Scalar, Shape, mask};
use crate::rules::{Form, Freedom, Operation, Term};

const FLOAT_EQUAL: Operator = Operator::FloatCompare(FloatPredicate(FloatPredicate::EQUAL));

/// An operation of the giving side that could have a licence.
#[derive(Clone)]
struct Step {
    operator: Operator,
    licences: Freedom,
    operands: Operands,
    exact: Node,
    given: Node,
}

pub struct Results<'a, 'r, 't> {
    formula: &'a mut Formula<'r>,
    variables: &'a [Node],
    is_allowing: bool,
    steps: Vec<Step>,
    /// Each subterm of the giving side, with its value.
    pub given: Vec<(&'t Term, Node)>,
    /// A subterm that stands twice in a pattern is one class, so it makes its choices once.
    allowed: HashMap<(&'t Term, bool), Node>,
}

/// Whether the operator is float arithmetic, whose NaN has any sign and payload.
pub fn makes_nan(operator: Operator) -> bool {
    use Operator::*;
    let is_arithmetic = matches!(operator.shape(), Shape::Float(_)) || matches!(operator, FloatExtend | FloatTruncate);
    is_arithmetic && !matches!(operator, FloatNegate | FloatAbsolute | CopySign)
}

/// The licences that mean something for an operator.
pub fn licences_of(operator: Operator) -> Freedom {
    use Operator::*;
    match operator {
        FloatAdd | FloatSubtract | FloatMultiply => Freedom::CONTRACT | Freedom::REASSOCIATE,
        FloatDivide | SquareRoot | Exp2 | Log2 | Sine | Cosine => Freedom::APPROXIMATE,
        _ => Freedom::empty(),
    }
}

impl<'a, 'r, 't> Results<'a, 'r, 't> {
    pub fn new(formula: &'a mut Formula<'r>, variables: &'a [Node]) -> Self {
        let allowed = HashMap::default();
        Self { formula, variables, is_allowing: false, steps: Vec::new(), given: Vec::new(), allowed }
    }

    /// Needs a term that names no instruction, as does [`Self::allow`].
    pub fn give(&mut self, term: &'t Term) -> Node {
        self.value(term, true)
    }

    /// Comes after [`Self::give`]. Also returns the unknowns that stand for this side's choices; with all of them zero,
    /// each operation gives its exact result.
    pub fn allow(&mut self, term: &'t Term) -> (Node, Vec<Node>) {
        let before = self.formula.unknowns.len();
        self.is_allowing = true;
        (self.value(term, true), self.formula.unknowns[before..].to_vec())
    }

    pub fn gave_under_licence(&self) -> bool {
        self.steps.iter().any(|step| !step.licences.is_empty())
    }

    /// `is_seen` says whether a NaN's sign and payload can reach the result. Where they cannot, they are no choice.
    fn value(&mut self, term: &'t Term, is_seen: bool) -> Node {
        if let Some(&known) = self.allowed.get(&(term, is_seen)) {
            return known;
        }
        let value = match &term.form {
            Form::Variable(index) => self.variables[*index],
            Form::Constant(bits) => self.formula.constant(term.ty, *bits),
            Form::Apply(Operation::Uninterpreted(function), operands) => {
                let operands: Operands = operands.iter().map(|operand| self.value(operand, true)).collect();
                self.formula.call(*function, &operands)
            }
            Form::Apply(Operation::Operator(operator, freedom), operands) => {
                self.operation(term, (*operator, *freedom), operands, is_seen)
            }
            Form::Instruction(..) => unreachable!("an instruction is replaced by its meaning first"),
        };
        if self.is_allowing {
            self.allowed.insert((term, is_seen), value);
        } else {
            self.given.push((term, value));
        }
        value
    }

    fn operation(&mut self, term: &'t Term, head: (Operator, Freedom), terms: &'t [Term], is_seen: bool) -> Node {
        use Operator::*;
        let (operator, freedom) = head;
        let mut operands = Operands::new();
        for (position, operand) in terms.iter().enumerate() {
            let shows_nan = match (operator, position) {
                (Bitcast, _) | (CopySign, 1) => true,
                (FloatNegate | FloatAbsolute | CopySign | Select | Freeze, _) => is_seen,
                _ => false,
            };
            let value = self.value(operand, shows_nan || operand.ty.is_int());
            // In a sum or a product, an operand's zero changes no more than the sign of a zero result.
            let matters = !matches!(operator, FloatAdd | FloatSubtract | FloatMultiply | FusedMultiplyAdd);
            operands.push(if matters { self.with_either_zero(value, freedom) } else { value });
        }
        let mut value = self.variants(head, term.ty, &operands);
        if self.is_allowing {
            value = self.fused(value, head, terms, &operands);
            value = self.regrouped(value, term);
        }
        let undefined = self.undefined(head, &operands, value);
        value = self.with_either_zero(value, freedom);
        if is_seen && makes_nan(operator) {
            let (any, quiet) = (self.formula.unknown(term.ty), self.formula.constant(term.ty, quiet_nan(term.ty)));
            let (is_nan, any_is_nan) = (self.formula.is_nan(value), self.formula.is_nan(any));
            let nan = self.formula.select(any_is_nan, any, quiet);
            value = self.formula.select(is_nan, nan, value);
        }
        let Some(undefined) = undefined else { return value };
        let any = self.formula.unknown(term.ty);
        self.perhaps(value, &[undefined], any)
    }

    /// `usual`, or by choice `other` where the conditions hold.
    fn perhaps(&mut self, usual: Node, conditions: &[Node], other: Node) -> Node {
        let choice = self.formula.unknown(Scalar::I1);
        let is_taken = self.formula.all(&[conditions, &[choice]].concat());
        self.formula.select(is_taken, other, usual)
    }

    fn with_either_zero(&mut self, value: Node, freedom: Freedom) -> Node {
        if !freedom.contains(Freedom::NO_SIGNED_ZERO) || !self.formula.ty(value).is_float() {
            return value;
        }
        let is_zero = self.formula.make_with(FLOAT_EQUAL, value, 0);
        let negated = self.formula.make(Operator::FloatNegate, &[value]);
        self.perhaps(value, &[is_zero], negated)
    }

    /// The ways to compute one operation from its own operands.
    fn variants(&mut self, (operator, freedom): (Operator, Freedom), ty: Scalar, operands: &[Node]) -> Node {
        use Operator::*;
        match operator {
            Freeze => operands[0],
            MultiplyAdd => {
                let fused = self.formula.make(FusedMultiplyAdd, operands);
                let product = self.licensed(FloatMultiply, freedom, ty, &operands[..2]);
                let sum = self.licensed(FloatAdd, freedom, ty, &[product, operands[2]]);
                self.perhaps(fused, &[], sum)
            }
            FloatDivide if freedom.contains(Freedom::RECIPROCAL) => {
                let quotient = self.licensed(FloatDivide, freedom, ty, operands);
                let one = self.formula.constant(ty, power_of_two(ty, 0));
                let reciprocal = self.licensed(FloatDivide, freedom, ty, &[one, operands[1]]);
                let product = self.licensed(FloatMultiply, freedom, ty, &[operands[0], reciprocal]);
                self.perhaps(quotient, &[], product)
            }
            _ => self.licensed(operator, freedom, ty, operands),
        }
    }

    fn licensed(&mut self, operator: Operator, freedom: Freedom, ty: Scalar, operands: &[Node]) -> Node {
        let (exact, licences) = (self.formula.apply(operator, ty, operands), freedom & licences_of(operator));
        if !self.is_allowing && !licences_of(operator).is_empty() {
            let given = if licences.is_empty() { exact } else { self.formula.unknown(ty) };
            self.steps.push(Step { operator, licences, operands: operands.into(), exact, given });
            return given;
        }
        let mut value = exact;
        for step in self.steps.clone().into_iter().filter(|step| licences.contains(step.licences)) {
            let wide = self.formula.ty(step.given);
            if wide == ty && !step.licences.is_empty() {
                let is_same = self.formula.same(exact, step.exact);
                value = self.perhaps(value, &[is_same], step.given);
            } else if licences == Freedom::APPROXIMATE && step.operator == operator && wide.bits() > ty.bits() {
                let is_widened = |(&narrow, &other): (&Node, &Node)| {
                    let widened = self.formula.apply(Operator::FloatExtend, wide, &[narrow]);
                    self.formula.same(widened, other)
                };
                let conditions: Operands = operands.iter().zip(&step.operands).map(is_widened).collect();
                let rounded = self.formula.apply(Operator::FloatTruncate, ty, &[step.given]);
                value = self.perhaps(value, &conditions, rounded);
            }
        }
        value
    }

    /// Adds the choices of leaving unrounded a product that a sum or a difference takes, perhaps negated.
    fn fused(&mut self, mut value: Node, head: (Operator, Freedom), terms: &'t [Term], operands: &[Node]) -> Node {
        use Operator::*;
        if !matches!(head.0, FloatAdd | FloatSubtract) || !head.1.contains(Freedom::CONTRACT) {
            return value;
        }
        for (position, mut term) in terms.iter().enumerate() {
            let mut is_negated = head.0 == FloatSubtract && position == 1;
            while let Form::Apply(Operation::Operator(FloatNegate, _), inner) = &term.form {
                (term, is_negated) = (&inner[0], !is_negated);
            }
            if let Form::Apply(Operation::Operator(FloatMultiply, freedom), factors) = &term.form
                && freedom.contains(Freedom::CONTRACT)
            {
                let mut parts =
                    [self.value(&factors[0], false), self.value(&factors[1], false), operands[1 - position]];
                for (index, negates) in [(0, is_negated), (2, head.0 == FloatSubtract && position == 0)] {
                    if negates {
                        parts[index] = self.formula.make(FloatNegate, &[parts[index]]);
                    }
                }
                let fused = self.formula.make(FusedMultiplyAdd, &parts);
                value = self.perhaps(value, &[], fused);
            }
        }
        value
    }

    /// Adds the choice of each subterm of the giving side that is this one regrouped.
    fn regrouped(&mut self, value: Node, term: &Term) -> Node {
        let others: Vec<Node> = self.given.iter().filter(|other| regroups(term, other.0)).map(|it| it.1).collect();
        others.into_iter().fold(value, |value, other| self.perhaps(value, &[], other))
    }

    /// Where the operation may give anything at all; None if nowhere.
    fn undefined(&mut self, (operator, freedom): (Operator, Freedom), operands: &[Node], value: Node) -> Option<Node> {
        let mut cases = Vec::new();
        if freedom.contains(Freedom::LOOSE) && is_partial(operator) {
            let defined = self.defined(operator, operands, self.formula.ty(value).bits());
            cases.push(self.formula.not(defined));
        }
        // A select's flags speak only of the operand that it picks.
        for &float in operands.iter().filter(|_| operator != Operator::Select).chain([&value]) {
            let ty = self.formula.ty(float);
            if ty.is_float() && freedom.contains(Freedom::NO_NAN) {
                cases.push(self.formula.is_nan(float));
            }
            if ty.is_float() && freedom.contains(Freedom::NO_INFINITY) {
                let magnitude = self.formula.make(Operator::FloatAbsolute, &[float]);
                cases.push(self.formula.make_with(FLOAT_EQUAL, magnitude, infinity(ty)));
            }
        }
        cases.into_iter().reduce(|any, one| self.formula.make(Operator::Or, &[any, one]))
    }

    /// Where LLVM defines a partial operator whose result has `width` bits.
    fn defined(&mut self, operator: Operator, operands: &[Node], width: u32) -> Node {
        use Operator::*;
        let formula = &mut *self.formula;
        match operator {
            DivideUnsigned | RemainderUnsigned => formula.make_with(NotEqual, operands[1], 0),
            DivideSigned | RemainderSigned => {
                let is_least = formula.make_with(Equal, operands[0], 1 << (width - 1));
                let is_minus_one = formula.make_with(Equal, operands[1], mask(width));
                let overflows = formula.all(&[is_least, is_minus_one]);
                let conditions = [formula.not(overflows), formula.make_with(NotEqual, operands[1], 0)];
                formula.all(&conditions)
            }
            FloatToSigned | FloatToUnsigned => {
                let compare = |outcomes| FloatCompare(FloatPredicate(outcomes));
                let (ty, signed) = (formula.ty(operands[0]), operator == FloatToSigned);
                let (whole, end) =
                    (formula.make(RoundTowardZero, operands), power_of_two(ty, width - u32::from(signed)));
                // Where the format ends before the integers do, its largest finite number is the bound.
                let magnitude = if signed { end.min(infinity(ty) - 1) } else { 0 };
                let least = magnitude | 1 << (ty.bits() - 1);
                let above = formula.make_with(compare(FloatPredicate::GREATER | FloatPredicate::EQUAL), whole, least);
                let below = formula.make_with(compare(FloatPredicate::LESS), whole, end);
                formula.all(&[above, below])
            }
            _ => formula.make_with(LessUnsigned, operands[1], width.into()),
        }
    }
}
