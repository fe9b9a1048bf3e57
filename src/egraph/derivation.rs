//! Finds the events that a node or an equality rests on. Needs a graph with a [`Journal`].
//!
//! egg's explanations give the path of unions between two nodes. They recurse through every operand, and switching
//! them on adds nodes, which would move the budgets. So the unions are replayed in a second e-graph whose nodes have
//! no children, and operands are followed here, with a list.

use egg::{EGraph, Id, Language};

use super::journal::{EventId, Journal, Maker};
use super::{Graph, Head, Node};
use crate::hash::{HashMap, HashSet};
use crate::ir::{Function, Value};

/// egg recurses over the smaller side of a union, so a union of two classes with more nodes than this is not replayed.
const LARGEST_REPLAY: usize = 8192;

/// A node of the graph, without its children.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Point(Id);

impl Language for Point {
    type Discriminant = ();

    fn discriminant(&self) {}

    fn matches(&self, other: &Self) -> bool {
        self == other
    }

    fn children(&self) -> &[Id] {
        &[]
    }

    fn children_mut(&mut self) -> &mut [Id] {
        &mut []
    }
}

/// Something to account for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Claim {
    /// This instruction of the input is used.
    Input(Value),
    /// This node exists.
    Node(Id),
    Equal(Id, Id),
    /// These nodes are equal because their children are.
    Congruent(Id, Id),
    Happened(EventId),
}

/// What some claims rest on.
#[derive(Default)]
pub struct Chain {
    /// In the order in which they happened.
    pub events: Vec<EventId>,
    pub inputs: Vec<Value>,
    /// Whether a limit cut it short.
    pub is_partial: bool,
}

pub struct Derivations<'a> {
    graph: &'a Graph<'a>,
    journal: &'a Journal,
    function: &'a Function,
    replay: EGraph<Point, ()>,
    /// By the lesser end, then the greater.
    reasons: HashMap<(Id, Id), Claim>,
    /// The first node to be added of those that now have this form.
    firsts: HashMap<Node, Id>,
}

impl<'a> Derivations<'a> {
    pub fn new(graph: &'a Graph<'a>, journal: &'a Journal, function: &'a Function) -> Self {
        let mut replay = EGraph::new(()).with_explanations_enabled().without_explanation_length_optimization();
        let (mut reasons, mut firsts) = (HashMap::default(), HashMap::default());
        for id in (0..graph.size()).map(Id::from) {
            replay.add(Point(id));
            firsts.entry(graph.node(id).clone().map_children(|child| graph.find(child))).or_insert(id);
        }
        let congruences = journal.congruences.borrow();
        let congruences = congruences.iter().map(|&(one, other)| (one, other, Claim::Congruent(one, other)));
        let unions = journal.unions.iter().map(|&(one, other, event)| (one, other, Claim::Happened(event)));
        for (one, other, reason) in unions.chain(congruences) {
            let (small, large) = if replay[one].len() <= replay[other].len() { (one, other) } else { (other, one) };
            // egg keeps every distinct reason for ever, in a global table, so it is told only one.
            if replay[small].len() <= LARGEST_REPLAY && replay.union_trusted(small, large, "journal") {
                reasons.insert((one.min(other), one.max(other)), reason);
            }
        }
        Self { graph, journal, function, replay, reasons, firsts }
    }

    /// The number of a node that a class of the rebuilt graph lists.
    pub fn identify(&self, node: &Node) -> Option<Id> {
        self.firsts.get(node).copied()
    }

    /// The node of a class that is a constant or an address.
    pub fn literal(&self, class: Id) -> Option<Id> {
        let is_literal = |node: &&Node| matches!(node.head, Head::Constant(_) | Head::Address(_));
        self.identify(self.graph.nodes(class).iter().find(is_literal)?)
    }

    /// Gives up after looking into `most_claims`, the nearest first.
    pub fn chain(&mut self, claims: impl IntoIterator<Item = Claim>, most_claims: usize) -> Chain {
        let (graph, journal) = (self.graph, self.journal);
        let (mut chain, mut seen) = (Chain::default(), HashSet::default());
        let mut pending: std::collections::VecDeque<Claim> = claims.into_iter().collect();
        let folds = |maker| journal.folds.get(&maker).into_iter().flatten().copied().map(Claim::Happened);
        while let Some(claim) = pending.pop_front() {
            if matches!(claim, Claim::Equal(one, other) if one == other) || !seen.insert(claim) {
                continue;
            }
            if seen.len() > most_claims {
                chain.is_partial = true;
                break;
            }
            match claim {
                Claim::Input(value) => {
                    chain.inputs.push(value);
                    pending.extend(folds(Maker::Input(value)));
                    let is_folded = |operand: &&Value| journal.folds.contains_key(&Maker::Input(**operand));
                    pending.extend(self.function[value].operands.iter().filter(is_folded).copied().map(Claim::Input));
                }
                // These are shared by all who name them, so who came first says nothing.
                Claim::Node(id) if matches!(graph.node(id).head, Head::Constant(_) | Head::Operand(_)) => {}
                Claim::Node(id) => pending.extend(journal.makers[usize::from(id)].map(|maker| match maker {
                    Maker::Input(value) => Claim::Input(value),
                    Maker::Event(event) => Claim::Happened(event),
                })),
                Claim::Equal(one, other) if self.replay.find(one) != self.replay.find(other) => chain.is_partial = true,
                Claim::Equal(one, other) => {
                    let path = self.replay.explain_id_equivalence(one, other).explanation_trees;
                    let ends = path.windows(2).map(|pair| (pair[0].node.0, pair[1].node.0));
                    pending.extend(ends.filter_map(|(one, other)| self.reasons.get(&(one.min(other), one.max(other)))));
                }
                Claim::Congruent(one, other) => {
                    let pairs = graph.node(one).inputs().iter().zip(graph.node(other).inputs());
                    pending.extend(pairs.map(|(&one, &other)| Claim::Equal(one, other)));
                }
                Claim::Happened(id) => {
                    let event = journal.event(id);
                    chain.events.push(id);
                    pending.extend(event.matched.iter().copied().map(Claim::Node));
                    pending.extend(event.equalities.iter().map(|&(one, other)| Claim::Equal(one, other)));
                    pending.extend(folds(Maker::Event(id)));
                    // What made an operand constant is a cause of what it was folded into.
                    let constants = event.binding.iter().filter(|(_, facts)| facts.as_constant().is_some());
                    pending.extend(constants.filter_map(|&(id, _)| Some(Claim::Equal(id, self.literal(id)?))));
                }
            }
        }
        chain.events.sort_unstable();
        chain
    }
}
