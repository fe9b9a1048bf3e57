//! Writes terms and rules as a rule file would, with each variable's kind and type where it first stands.

use super::{Form, OperandKind, Operation, Rule, RuleSet, Term, Variable};
use crate::ir::{Operator, Scalar, Shape, sign_extend};

/// Integers nearer to zero than this are written in decimal.
const DECIMAL_BELOW: u128 = 1 << 12;

struct Printer<'a> {
    set: &'a RuleSet,
    variables: &'a [Variable],
    seen: Vec<bool>,
}

impl RuleSet {
    pub fn print_term(&self, term: &Term, variables: &[Variable]) -> String {
        Printer::new(self, variables).term(term)
    }

    /// The two sides and the conditions.
    pub fn print_rule(&self, rule: &Rule) -> String {
        let mut printer = Printer::new(self, &rule.variables);
        let (left, right) = (printer.term(&rule.left), printer.term(&rule.right));
        let sides = format!("{left} {} {right}", if rule.one_way { "->" } else { "=" });
        if rule.conditions.is_empty() {
            sides
        } else {
            format!("{sides} {}", printer.list("if".into(), &rule.conditions))
        }
    }
}

fn type_name(ty: Scalar) -> String {
    match ty {
        Scalar::BFloat => "bf16".into(),
        _ => format!("{}{}", if ty.is_float() { 'f' } else { 'i' }, ty.bits()),
    }
}

impl<'a> Printer<'a> {
    fn new(set: &'a RuleSet, variables: &'a [Variable]) -> Self {
        Self { set, variables, seen: vec![false; variables.len()] }
    }

    fn term(&mut self, term: &Term) -> String {
        let typed = |name: String| format!("{name}:{}", type_name(term.ty));
        match &term.form {
            &Form::Variable(index) => {
                let Variable { name, kind, .. } = &self.variables[index];
                let name = if *kind == OperandKind::Constant { format!("#{name}") } else { name.to_string() };
                if std::mem::replace(&mut self.seen[index], true) { name } else { typed(name) }
            }
            &Form::Constant(bits) => match sign_extend(bits, term.ty.bits()) {
                _ if term.ty == Scalar::I1 => bits.to_string(),
                number if term.ty.is_int() && number.unsigned_abs() < DECIMAL_BELOW => number.to_string(),
                _ => format!("{bits:#x}"),
            },
            Form::Apply(Operation::Operator(operator, freedom), operands) => {
                let head = match operator {
                    Operator::FloatCompare(predicate) => format!("fcmp.{}{freedom}", predicate.name()),
                    _ => format!("{}{freedom}", operator.name()),
                };
                self.list(if operator.shape() == Shape::Cast { typed(head) } else { head }, operands)
            }
            Form::Apply(Operation::Uninterpreted(function), operands) => {
                self.list(typed(self.set.uninterpreted[*function].name.to_string()), operands)
            }
            Form::Instruction(id, operands) => self.list(format!("%{}", self.set.declarations[*id].name), operands),
        }
    }

    fn list(&mut self, head: String, operands: &[Term]) -> String {
        let items: Vec<String> = std::iter::once(head).chain(operands.iter().map(|each| self.term(each))).collect();
        format!("({})", items.join(" "))
    }
}
