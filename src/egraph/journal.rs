//! A record of how each node and each union came about. It is kept only on request, and changes nothing in the graph.
//!
//! An [`Id`] here names one node as it was added, not its class, and that node's children name nodes in turn.

use std::cell::RefCell;

use egg::Id;
use smallvec::SmallVec;

use super::Node;
use crate::analysis::Facts;
use crate::hash::HashMap;
use crate::ir::Value;
use crate::rules::{DIVISION_BY_CONSTANT, DeclarationId, Form, RuleId, RuleSet, Selector, Term};

/// Events are numbered in the order in which they happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EventId(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    Rule(RuleId),
    /// One result's meaning.
    Meaning(DeclarationId, usize),
    Division,
    /// The facts leave one possible value.
    Folding,
}

impl Cause {
    pub fn name(self, rules: &RuleSet) -> &str {
        match self {
            Self::Rule(rule) => &rules.rules[rule].name,
            Self::Meaning(declaration, _) => &rules.declarations[declaration].name,
            Self::Division => DIVISION_BY_CONSTANT,
            Self::Folding => "constant-folding",
        }
    }
}

impl From<Selector> for Cause {
    fn from(selector: Selector) -> Self {
        match selector {
            Selector::Rule(rule) => Self::Rule(rule),
            Selector::Meaning(declaration, result) => Self::Meaning(declaration, result),
        }
    }
}

/// One application of a rewrite that changed the graph.
#[derive(Clone, Debug)]
pub struct Event {
    pub cause: Cause,
    /// The nodes that the pattern matched, its root first.
    pub matched: SmallVec<[Id; 4]>,
    /// The value of each variable, with what was known of it at the time.
    pub binding: Vec<(Id, Facts)>,
    /// Pairs of nodes that had to be equal already.
    pub equalities: Vec<(Id, Id)>,
    pub one_way: bool,
    /// The two sides of a built-in rewrite, which no file spells.
    pub sides: Option<Box<[Term; 2]>>,
}

/// Whom the graph is working for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Maker {
    Input(Value),
    Event(EventId),
}

#[derive(Default)]
pub struct Journal {
    events: Vec<Event>,
    /// Of each node.
    pub(super) makers: Vec<Option<Maker>>,
    pub(super) current: Option<Maker>,
    /// With the congruences, these make a tree of each class.
    pub(super) unions: Vec<(Id, Id, EventId)>,
    /// egg tells of them through a shared reference.
    pub(super) congruences: RefCell<Vec<(Id, Id)>>,
    /// The operations that were folded before they became nodes.
    pub(super) folds: HashMap<Maker, Vec<EventId>>,
    pub(super) matches: HashMap<Cause, usize>,
    /// The nodes of each match of the latest search.
    pub(super) trails: Vec<SmallVec<[Id; 4]>>,
    /// The node whose facts were last worked out again, if they left one value.
    pub(super) constant_node: Option<Node>,
}

impl Journal {
    pub fn event(&self, id: EventId) -> &Event {
        &self.events[id.0]
    }

    pub(super) fn event_mut(&mut self, id: EventId) -> &mut Event {
        &mut self.events[id.0]
    }

    fn push(&mut self, event: Event) -> EventId {
        self.events.push(event);
        EventId(self.events.len() - 1)
    }

    /// How often each pattern matched with its conditions true. Each iteration finds the earlier matches again.
    pub fn matches(&self) -> impl Iterator<Item = (Cause, usize)> {
        self.matches.iter().map(|(&cause, &count)| (cause, count))
    }

    /// The cause of each node that is not of the input.
    pub fn additions(&self) -> impl Iterator<Item = Cause> {
        self.makers.iter().filter_map(|maker| match maker {
            Some(Maker::Event(event)) => Some(self.event(*event).cause),
            _ => None,
        })
    }

    pub(super) fn current_event(&self) -> Option<EventId> {
        if let Some(Maker::Event(event)) = self.current { Some(event) } else { None }
    }

    pub(super) fn begin(&mut self, event: Event) -> EventId {
        let id = self.push(event);
        self.current = Some(Maker::Event(id));
        id
    }

    /// An event that changed nothing is forgotten, unless a later one refers to it.
    pub(super) fn end(&mut self, event: EventId, is_void: bool) {
        self.current = None;
        if is_void && event.0 + 1 == self.events.len() {
            self.events.pop();
        }
    }

    pub(super) fn count(&mut self, cause: Cause) {
        *self.matches.entry(cause).or_default() += 1;
    }

    /// Records that `left`, a term over `binding`, can only have the value `bits`.
    pub(super) fn fold(&mut self, node: Option<Id>, left: Term, binding: Vec<(Id, Facts)>, bits: u128) -> EventId {
        self.count(Cause::Folding);
        let right = Term { ty: left.ty, form: Form::Constant(bits) };
        let (matched, sides) = (node.into_iter().collect(), Some(Box::new([left, right])));
        self.push(Event { cause: Cause::Folding, matched, binding, equalities: Vec::new(), one_way: false, sides })
    }
}
