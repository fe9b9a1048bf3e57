//! The extraction problem in the form that extraction-gym reads.
//!
//! Each candidate is a node that costs its price times its class's weight, so the gym's DAG cost is the extractors' own
//! objective. Functions share nothing, so a module's cost is the sum of theirs.

use std::collections::BTreeSet;

use egraph_serialize::{ClassData, Cost, EGraph, Node};

use super::names::Names;
use crate::extract::Class;
use crate::machine::Selected;

pub fn add(gym: &mut EGraph, names: &Names, selected: &Selected, number: usize) {
    let problem = selected.problem;
    let class_name = |class: Class| format!("f{number}.c{}", problem.classes[class].id);
    let node_name = |class: Class, index: usize| format!("{}.{index}", class_name(class));
    for (class, info) in problem.classes.iter().filter(|(_, info)| !info.candidates.is_empty()) {
        for (index, candidate) in info.candidates.iter().enumerate() {
            let node = Node {
                op: names.candidate(selected, candidate),
                children: candidate.operands.iter().map(|&operand| node_name(operand, 0).into()).collect(),
                eclass: class_name(class).into(),
                cost: Cost::new(problem.cost(class, index)).unwrap_or_default(),
                subsumed: false,
            };
            gym.add_node(node_name(class, index), node);
        }
        // A second key would be written in an order that differs from run to run.
        let extra = [("chosen".into(), node_name(class, selected.selection[class]))].into();
        let typ = Some(names.graph.data(info.id).ty.to_string());
        gym.class_data.insert(class_name(class).into(), ClassData { typ, extra });
    }
    let roots: BTreeSet<Class> = problem.roots.iter().map(|root| root.class).collect();
    gym.root_eclasses.extend(roots.into_iter().map(|class| class_name(class).into()));
}
