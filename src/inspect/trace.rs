//! Says what each step of the output has to account for: its own node, and that its users' operands equal it.
//!
//! An alias, a projection and a mode are no instructions. What leads through them to an instruction is that
//! instruction's to account for; what ends in a mode, a constant or a value of the skeleton is its user's.

use std::collections::BTreeMap;

use cranelift_entity::SecondaryMap;

use crate::egraph::{Cause, Chain, Claim, Derivations, Head, Id, Journal, Node};
use crate::extract::{Class, Source, Step, is_inline};
use crate::ir::Value;
use crate::machine::Selected;
use crate::rules::{DeclarationId, OperandKind, Role};
use crate::statistics::RuleCount;

#[derive(Clone, Default)]
pub struct Account {
    pub claims: Vec<Claim>,
    /// The classes whose choices make the step what it is.
    pub classes: Vec<Class>,
    /// The first step that reads its result.
    pub user: Option<Step>,
    is_open: bool,
}

pub struct Trace<'a> {
    pub selected: &'a Selected<'a>,
    pub journal: &'a Journal,
    derivations: Derivations<'a>,
    computed: SecondaryMap<Class, Account>,
    in_place: SecondaryMap<Value, Account>,
}

/// The e-node behind a candidate.
pub fn node_of<'a>(selected: &Selected<'a>, class: Class, index: usize) -> Option<&'a Node> {
    let info = &selected.problem.classes[class];
    let candidate = &info.candidates[index];
    let has_operand = |node: &Node| node.inputs().contains(&selected.problem.classes[candidate.operands[0]].id);
    selected.graph.nodes(info.id).iter().find(|node| match (candidate.source, node.head) {
        (Source::Skeleton(value), Head::Leaf(leaf)) => value == leaf,
        (Source::Alias, Head::Refines | Head::AnyOf) => has_operand(node),
        (Source::Project(result), Head::Project(own)) => result == usize::from(own) && has_operand(node),
        (Source::Declared(id, inputs), Head::Machine(own) | Head::Tuple(own)) => id == own && inputs == node.inputs(),
        _ => false,
    })
}

impl<'a> Trace<'a> {
    /// `steps` has those that made some machine instruction.
    pub fn new(selected: &'a Selected<'a>, journal: &'a Journal, steps: impl Iterator<Item = Step>) -> Self {
        let derivations = Derivations::new(selected.graph, journal, selected.function);
        let mut trace =
            Self { selected, journal, derivations, computed: SecondaryMap::new(), in_place: SecondaryMap::new() };
        steps.for_each(|step| trace.open(step));
        trace
    }

    pub fn account(&self, step: Step) -> &Account {
        match step {
            Step::Compute(class) => &self.computed[class],
            Step::Skeleton(value) => &self.in_place[value],
        }
    }

    fn account_mut(&mut self, step: Step) -> &mut Account {
        match step {
            Step::Compute(class) => &mut self.computed[class],
            Step::Skeleton(value) => &mut self.in_place[value],
        }
    }

    pub fn chain(&mut self, step: Step, most_claims: usize) -> Chain {
        self.derivations.chain(self.account(step).claims.clone(), most_claims)
    }

    /// Adds this function's figures to those of each rule.
    pub fn count(&mut self, counts: &mut BTreeMap<String, RuleCount>) {
        let accounts = self.computed.values().chain(self.in_place.values()).filter(|account| account.is_open);
        let chain = self.derivations.chain(accounts.flat_map(|account| &account.claims).copied(), usize::MAX);
        let mut add = |cause: Cause, change: &dyn Fn(&mut RuleCount)| {
            let name = cause.name(self.selected.graph.rules);
            change(
                counts.entry(name.into()).or_insert_with(|| RuleCount { name: name.into(), ..RuleCount::default() }),
            );
        };
        self.journal.matches().for_each(|(cause, matches)| add(cause, &|count| count.matches += matches));
        self.journal.additions().for_each(|cause| add(cause, &|count| count.nodes += 1));
        chain.events.iter().for_each(|&event| add(self.journal.event(event).cause, &|count| count.uses += 1));
    }

    fn chosen_node(&self, class: Class) -> Option<Id> {
        self.derivations.identify(node_of(self.selected, class, self.selected.selection[class])?)
    }

    fn operands(&self, declaration: DeclarationId, node: Id) -> Vec<(Id, OperandKind)> {
        let kinds = self.selected.graph.rules.declarations[declaration].operands.iter().map(|operand| operand.kind);
        self.selected.graph.node(node).inputs().iter().copied().zip(kinds).collect()
    }

    fn open(&mut self, step: Step) {
        if std::mem::replace(&mut self.account_mut(step).is_open, true) {
            return;
        }
        let Selected { problem, selection, skeleton, .. } = self.selected;
        let mut operands = match step {
            Step::Skeleton(value) => {
                self.in_place[value].claims.push(Claim::Input(value));
                skeleton.uses[value].iter().flatten().filter_map(|each| Some((each.class?, each.kind))).collect()
            }
            Step::Compute(class) => match (problem.chosen(selection, class).source, self.chosen_node(class)) {
                (Source::Declared(declaration, _), Some(node)) => {
                    self.computed[class].claims.push(Claim::Node(node));
                    self.computed[class].classes.push(class);
                    self.operands(declaration, node)
                }
                _ => Vec::new(),
            },
        };
        while let Some((operand, kind)) = operands.pop() {
            if is_inline(self.selected.graph, operand, kind) {
                let literal = self.derivations.literal(operand);
                self.account_mut(step).claims.extend(literal.map(|literal| Claim::Equal(operand, literal)));
            } else {
                operands.extend(self.follow(step, operand));
            }
        }
    }

    /// Follows an operand to what gives it. If that is a mode, gives the mode's own operands.
    fn follow(&mut self, user: Step, mut operand: Id) -> Vec<(Id, OperandKind)> {
        let Selected { problem, selection, graph, .. } = self.selected;
        let (mut claims, mut classes, mut owner, mut further) = (Vec::new(), Vec::new(), user, Vec::new());
        while let Some((class, node)) = problem.class_of(operand).and_then(|it| Some((it, self.chosen_node(it)?))) {
            let candidate = problem.chosen(selection, class);
            claims.push(Claim::Equal(operand, node));
            match candidate.source {
                Source::Skeleton(_) => break,
                Source::Declared(id, _) if graph.rules.declarations[id].role == Role::Instruction => {
                    self.computed[class].user.get_or_insert(user);
                    owner = Step::Compute(class);
                    break;
                }
                _ => {}
            }
            claims.push(Claim::Node(node));
            classes.push(class);
            if let Source::Declared(mode, _) = candidate.source {
                further = self.operands(mode, node);
                break;
            }
            let is_taken = |&&input: &&Id| problem.class_of(input) == Some(candidate.operands[0]);
            let Some(&next) = graph.node(node).inputs().iter().find(is_taken) else { break };
            operand = next;
        }
        let account = self.account_mut(owner);
        account.claims.extend(claims);
        classes.retain(|class| !account.classes.contains(class));
        account.classes.extend(classes);
        further
    }
}
