//! Puts events, facts and costs into words.

use serde::Serialize;

use super::names::Names;
use crate::analysis::Facts;
use crate::egraph::{Cause, Event, evaluate};
use crate::rules::{Form, Freedom, OperandKind, Operation, Term, Variable};

/// One application of a rule, on the function's own values.
#[derive(Serialize)]
pub struct Rewrite {
    pub name: String,
    /// The file and line of the rule.
    pub place: String,
    pub text: String,
    /// Why it could be applied.
    pub reasons: Vec<String>,
}

/// A cost, to three decimals at most.
pub fn amount(cost: f64) -> String {
    format!("{cost:.3}").trim_end_matches('0').trim_end_matches('.').into()
}

/// What is known of a value, as the end of a sentence about it; None if nothing is.
pub fn knowledge(facts: &Facts) -> Option<String> {
    if let Some(bits) = facts.as_constant() {
        return Some(format!("is {bits}"));
    }
    let unknown = Facts::unknown(facts.width);
    let by_bits = unknown.with_bits(facts.zeros, facts.ones);
    let (mut parts, mut said) = (Vec::new(), unknown);
    if facts.unsigned != unknown.unsigned && (facts.is_non_negative() || facts.unsigned != by_bits.unsigned) {
        parts.push(format!("is from {} to {}", facts.unsigned.0, facts.unsigned.1));
        said = said.with_unsigned(facts.unsigned.0, facts.unsigned.1);
    }
    if facts.signed != said.signed && facts.signed != by_bits.signed {
        parts.push(format!("is from {} to {} when signed", facts.signed.0, facts.signed.1));
        said = said.with_signed(facts.signed.0, facts.signed.1);
    }
    for (bits, state) in [(facts.zeros & !said.zeros, "clear"), (facts.ones & !said.ones, "set")] {
        parts.extend((bits != 0).then(|| format!("has bits {bits:#x} {state}")));
    }
    (!parts.is_empty()).then(|| parts.join(" and "))
}

/// Prints the terms of one event.
struct Instance<'a> {
    names: &'a Names<'a>,
    event: &'a Event,
    variables: Vec<Variable>,
}

impl Instance<'_> {
    /// The term with its constants in place of their variables. If `folds`, arithmetic on constants alone is done.
    fn settled(&self, term: &Term, folds: bool) -> Term {
        let all = |operands: &[Term]| operands.iter().map(|each| self.settled(each, folds)).collect::<Vec<_>>();
        let constant = || self.facts(term).as_constant().map(Form::Constant);
        let form = match &term.form {
            Form::Variable(_) => constant().unwrap_or_else(|| term.form.clone()),
            Form::Constant(_) => term.form.clone(),
            Form::Apply(operation, operands) => {
                let operands = all(operands);
                let is_fixed = folds && operands.iter().all(|each| matches!(each.form, Form::Constant(_)));
                constant().filter(|_| is_fixed).unwrap_or(Form::Apply(*operation, operands))
            }
            Form::Instruction(id, operands) => Form::Instruction(*id, all(operands)),
        };
        Term { ty: term.ty, form }
    }

    fn facts(&self, term: &Term) -> Facts {
        evaluate(term, &|index| self.event.binding[index].1)
    }

    fn print(&self, term: &Term, folds: bool) -> String {
        self.names.graph.rules.print_term(&self.settled(term, folds), &self.variables)
    }

    /// What is known of each operand of a term that is not written as a constant.
    fn operand_facts(&self, term: &Term) -> Vec<String> {
        let Form::Apply(_, operands) = &self.settled(term, false).form else { return Vec::new() };
        let fact = |each: &Term| Some(format!("{} {}", self.print(each, false), knowledge(&self.facts(each))?));
        operands.iter().filter(|each| !matches!(each.form, Form::Constant(_))).filter_map(fact).collect()
    }

    /// All the conditions in one sentence.
    fn conditions(&self, conditions: &[Term]) -> Option<String> {
        let texts: Vec<String> = conditions.iter().map(|condition| self.print(condition, false)).collect();
        let mut facts: Vec<String> = conditions.iter().flat_map(|condition| self.operand_facts(condition)).collect();
        facts.dedup();
        let grounds = if facts.is_empty() { String::new() } else { format!(", as {}", facts.join(", and ")) };
        (!texts.is_empty()).then(|| texts.join(" and ") + &grounds)
    }

    /// The flags that the pattern asks for.
    fn flags(&self, pattern: &Term) -> Option<String> {
        let asked = std::cell::Cell::new(Freedom::empty());
        pattern.any(&|term| {
            if let Form::Apply(Operation::Operator(_, freedom), _) = term.form {
                asked.set(asked.get() | freedom);
            }
            false
        });
        let asked = (asked.get() - Freedom::LOOSE).to_string().replace('.', " ");
        (!asked.is_empty()).then(|| format!("the IR's flags allow{asked}"))
    }
}

pub fn rewrite(names: &Names, event: &Event) -> Rewrite {
    let (graph, rules) = (names.graph, names.graph.rules);
    let variable = |&(id, _): &(_, Facts)| {
        // A class that has since turned out to be constant is not one in this event.
        let name = if graph.constant_of(id).is_some() { names.class(id) } else { names.operand(id) };
        Variable { name: name.into(), ty: graph.data(id).ty, kind: OperandKind::Register }
    };
    let instance = Instance { names, event, variables: event.binding.iter().map(variable).collect() };
    let conditions = |left: &Term, conditions: &[Term]| {
        instance.flags(left).into_iter().chain(instance.conditions(conditions)).collect()
    };
    let (place, text, reasons) = match (event.cause, event.sides.as_deref()) {
        (Cause::Rule(id), _) => {
            let rule = &rules.rules[id];
            let arrow = if rule.one_way || event.one_way { "->" } else { "=" };
            let text = format!("{} {arrow} {}", instance.print(&rule.left, false), instance.print(&rule.right, true));
            (rules.place_of_rule(id), text, conditions(&rule.left, &rule.conditions))
        }
        (Cause::Meaning(id, result), _) => {
            let (declaration, meaning) = (&rules.declarations[id], &rules.declarations[id].meanings[result]);
            let text = format!("computes {}", instance.print(meaning, false));
            (rules.place_of_declaration(id), text, conditions(meaning, &declaration.conditions))
        }
        (_, Some([left @ Term { form: Form::Apply(..), .. }, right])) => {
            let text = format!("{} = {}", instance.print(left, false), instance.print(right, true));
            (None, text, instance.operand_facts(left))
        }
        // The facts of a whole class met in one value.
        _ => {
            let equation = |&(id, _): &(_, Facts)| format!("{} = {}", names.class(id), names.operand(id));
            (
                None,
                event.binding.iter().map(equation).collect(),
                vec!["its range and known bits leave one value".into()],
            )
        }
    };
    Rewrite { name: event.cause.name(rules).into(), place: place.unwrap_or_else(|| "built in".into()), text, reasons }
}
