//! How a graph writes its [`Journal`]. Without one, everything here costs one test.

use egg::{EGraph, Id};
use smallvec::SmallVec;

use super::{Analysis, Graph};
use crate::analysis::Facts;
use crate::egraph::journal::{Cause, Event, EventId, Journal, Maker};
use crate::egraph::matcher::Match;
use crate::egraph::{Head, Node};
use crate::ir::Value;
use crate::rules::{Form, Term};

type Inner = EGraph<Node, Analysis>;

/// The number of the node itself, where `lookup` gives its class's. Adding what is there changes nothing.
fn identify(graph: &mut Inner, mut node: Node) -> Option<Id> {
    graph.lookup(&mut node).map(|_| graph.add_uncanonical(node))
}

fn with_facts(graph: &Inner, values: &[Id]) -> Vec<(Id, Facts)> {
    values.iter().map(|&value| (value, graph[value].data.facts)).collect()
}

/// An operation as a term over its children.
fn as_term(graph: &Inner, node: &Node) -> Option<Term> {
    let Head::Operation(operation) = node.head else { return None };
    let variable = |(index, &child): (usize, &Id)| Term { ty: graph[child].data.ty, form: Form::Variable(index) };
    Some(Term { ty: node.ty, form: Form::Apply(operation, node.children.iter().enumerate().map(variable).collect()) })
}

/// Runs `fold`, which unites a class with the constant `bits` and gives that constant.
pub(super) fn folding(graph: &mut Inner, class: Id, bits: u128, fold: impl FnOnce(&mut Inner) -> Id) {
    let Some(mut journal) = graph.analysis.journal.take() else {
        fold(graph);
        return;
    };
    // A keyed node takes its class's facts, and so joins a constant's class here rather than where it is attached.
    let attaching = journal.current_event().filter(|_| graph.id_to_node(class).is_keyed());
    let (node, event) = attaching.map_or_else(|| fold_event(graph, &mut journal, class, bits), |event| (class, event));
    let outer = journal.current.replace(Maker::Event(event));
    graph.analysis.journal = Some(journal);
    let constant = fold(graph);
    if let Some(journal) = &mut graph.analysis.journal {
        journal.current = outer;
        journal.unions.push((node, constant, event));
    }
}

/// The node whose facts made a class constant, and the event that says so.
fn fold_event(graph: &mut Inner, journal: &mut Journal, class: Id, bits: u128) -> (Id, EventId) {
    let culprit = journal.constant_node.take().and_then(|node| identify(graph, node));
    let culprit = culprit.filter(|&node| graph.find(node) == graph.find(class));
    let operation = culprit.and_then(|id| {
        let node = graph.id_to_node(id);
        Some((as_term(graph, node)?, with_facts(graph, &node.children)))
    });
    let whole = || (Term { ty: graph[class].data.ty, form: Form::Variable(0) }, with_facts(graph, &[class]));
    let ((left, binding), node) = (operation.unwrap_or_else(whole), culprit.unwrap_or(class));
    (node, journal.fold(Some(node), left, binding, bits))
}

impl Graph<'_> {
    pub fn journal(&self) -> Option<&Journal> {
        self.inner.analysis.journal.as_deref()
    }

    fn journal_mut(&mut self) -> Option<&mut Journal> {
        self.inner.analysis.journal.as_deref_mut()
    }

    /// A node as it was added.
    pub fn node(&self, id: Id) -> &Node {
        self.inner.id_to_node(id)
    }

    /// What is added from now on stands for this value of the input.
    pub(in crate::egraph) fn begin_input(&mut self, value: Value) {
        if let Some(journal) = self.journal_mut() {
            journal.current = Some(Maker::Input(value));
        }
    }

    /// Takes the trails of a search and the cause of each match, before any is applied.
    pub(in crate::egraph) fn end_search(&mut self, trails: Vec<Vec<Node>>, causes: impl Iterator<Item = Cause>) {
        let Some(mut journal) = self.inner.analysis.journal.take() else { return };
        causes.for_each(|cause| journal.count(cause));
        let identified = |trail: Vec<Node>| trail.into_iter().filter_map(|it| identify(&mut self.inner, it)).collect();
        journal.trails = trails.into_iter().map(identified).collect();
        journal.current = None;
        self.inner.analysis.journal = Some(journal);
    }

    /// Applies a match of the latest search: `change` gets the class and the binding, and says whether it did anything.
    pub(in crate::egraph) fn apply(
        &mut self,
        cause: Cause,
        (class, found): (Id, &Match),
        change: impl FnOnce(&mut Self, Id, &[Id]) -> bool,
    ) -> bool {
        let Some(journal) = self.journal() else { return change(self, class, &found.binding) };
        let matched = journal.trails[found.trail as usize].clone();
        let root = matched.first().copied().unwrap_or(class);
        let variables = match cause {
            Cause::Rule(rule) => self.rules.rules[rule].variables.len(),
            Cause::Meaning(declaration, _) => self.rules.declarations[declaration].operands.len(),
            Cause::Division | Cause::Folding => self.node(root).children.len(),
        };

        // The pattern took the nodes that it met in one class to be equal; the first of them stands for the class.
        let mut met: SmallVec<[Id; 8]> = matched.iter().flat_map(|&id| self.node(id).inputs()).copied().collect();
        met.extend(matched.iter().skip(1).copied());
        for index in 0..met.len() {
            let constant = self.nodes(met[index]).iter().find(|node| matches!(node.head, Head::Constant(_))).cloned();
            met.extend(constant.and_then(|node| identify(&mut self.inner, node)));
        }
        let first = |id: Id| met.iter().copied().chain([root]).find(|&it| self.find(it) == self.find(id)).unwrap_or(id);
        let equalities = met.iter().map(|&id| (first(id), id)).filter(|(first, id)| first != id).collect();
        let values: SmallVec<[Id; 8]> = found.binding[..variables].iter().map(|&id| first(id)).collect();

        let binding = with_facts(&self.inner, &values);
        let event = Event { cause, matched, binding, equalities, one_way: found.one_way, sides: None };
        let (size, event) = (self.size(), self.journal_mut().map(|journal| journal.begin(event)));
        let changed = change(self, root, &values);
        let is_void = !changed && self.size() == size;
        self.journal_mut().zip(event).into_iter().for_each(|(journal, event)| journal.end(event, is_void));
        changed
    }

    /// Records that the event in progress rewrites its root to `right`, a term over the root's children.
    pub(in crate::egraph) fn spell_event(&mut self, root: Id, right: &Term) {
        let Some(event) = self.journal().and_then(Journal::current_event) else { return };
        if let (Some(left), Some(journal)) = (as_term(&self.inner, self.node(root)), self.journal_mut()) {
            journal.event_mut(event).sides = Some(Box::new([left, right.clone()]));
        }
    }

    pub(super) fn record_union(&mut self, one: Id, other: Id) {
        if let Some(journal) = self.journal_mut() {
            journal.unions.extend(journal.current_event().map(|event| (one, other, event)));
        }
    }

    /// The node that is already there in place of `wanted`, whose children are therefore equal to its own.
    pub(super) fn record_reuse(&mut self, wanted: Node) -> Id {
        let present = self.inner.add_uncanonical(wanted.clone());
        let pairs = wanted.children.into_iter().zip(self.node(present).children.clone());
        if let Some(journal) = self.journal_mut()
            && let Some(event) = journal.current_event()
        {
            journal.event_mut(event).equalities.extend(pairs.filter(|(one, other)| one != other));
        }
        present
    }

    /// Records that an operation was never added, since it can only be `bits`.
    pub(super) fn record_fold(&mut self, node: &Node, bits: u128) {
        let Some(maker) = self.journal().and_then(|journal| journal.current) else { return };
        // A rule's arithmetic on its own constants is part of the rule.
        if matches!(maker, Maker::Event(_)) && node.children.iter().all(|&child| self.constant_of(child).is_some()) {
            return;
        }
        let (left, binding) = (as_term(&self.inner, node), with_facts(&self.inner, &node.children));
        if let (Some(left), Some(journal)) = (left, self.journal_mut()) {
            let event = journal.fold(None, left, binding, bits);
            journal.folds.entry(maker).or_default().push(event);
        }
    }
}
