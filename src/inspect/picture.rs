//! One function's e-graph in the form that the page draws parts of.

use serde::Serialize;

use super::names::Names;
use super::rivals::Rivals;
use super::trace::node_of;
use super::wording::{amount, knowledge};
use crate::egraph::{Head, Node};
use crate::machine::Selected;

#[derive(Serialize)]
pub struct ClassPicture {
    id: usize,
    title: String,
    facts: Option<String>,
    nodes: Vec<NodePicture>,
    /// The classes that its chosen candidate needs.
    taken: Vec<usize>,
}

#[derive(Serialize)]
struct NodePicture {
    text: String,
    /// The classes of its operands, but for those that the text spells out.
    operands: Vec<usize>,
    is_machine: bool,
    is_chosen: bool,
    /// Of a candidate that has one.
    price: Option<String>,
}

pub fn classes(names: &Names, selected: &Selected) -> Vec<ClassPicture> {
    let (problem, rivals) = (selected.problem, Rivals::new(selected));
    let picture = |class: &egg::EClass<Node, _>| {
        let own = problem.class_of(class.id);
        let indices =
            own.into_iter().flat_map(|own| (0..problem.classes[own].candidates.len()).map(move |it| (own, it)));
        let candidates: Vec<_> = indices.filter_map(|(own, it)| Some((node_of(selected, own, it)?, own, it))).collect();
        let node = |node: &Node| {
            let mut own = candidates.iter().filter(|candidate| candidate.0 == node).map(|&(_, own, it)| (own, it));
            let is_machine = matches!(node.head, Head::Machine(_) | Head::Tuple(_));
            let price = own.clone().next().map(|(own, index)| amount(problem.classes[own].candidates[index].price));
            NodePicture {
                text: names.node(node),
                operands: node.inputs().iter().filter(|&&it| !names.is_literal(it)).map(|&it| it.into()).collect(),
                is_machine,
                is_chosen: own.any(|(own, index)| rivals.is_needed(own) && selected.selection[own] == index),
                price: price.filter(|_| is_machine),
            }
        };
        let data = names.graph.data(class.id);
        let (title, facts) = (format!("{}: {}", names.class(class.id), data.ty), knowledge(&data.facts));
        let chosen = own.filter(|&own| rivals.is_needed(own)).map(|own| problem.chosen(selected.selection, own));
        let taken = chosen.iter().flat_map(|it| &it.operands).map(|&it| problem.classes[it].id.into()).collect();
        ClassPicture { id: class.id.into(), title, facts, taken, nodes: class.nodes.iter().map(node).collect() }
    };
    names.graph.classes().map(picture).collect()
}
