//! The extractors that take no account of sharing: the cheapest tree, the dearest tree, and chance.
//!
//! Each settles a class only after the operands of its choice, so none makes a cycle.

use std::cmp::Reverse;

use cranelift_entity::SecondaryMap;

use super::{Class, Problem, Selection};

/// Knuth's generalisation of Dijkstra's algorithm.
pub fn tree(problem: &Problem) -> Selection {
    by_tree_cost(problem, |_, costs| costs)
}

/// A class on a cycle has no dearest tree; it takes the dearest that is ready when its turn comes.
pub fn worst(problem: &Problem) -> Selection {
    let components = problem.components();
    by_tree_cost(problem, |class, costs| (components[class], Reverse(costs)))
}

/// Each class ranks its candidates at random, and gets the first unless a cycle is in the way. Any acyclic choice can
/// come out, since all its candidates may be ranked first.
pub fn random(problem: &Problem, seed: u64) -> Selection {
    let mut generator = fastrand::Rng::with_seed(seed);
    let mut ranks = SecondaryMap::<Class, Vec<usize>>::new();
    for (class, info) in problem.classes.iter() {
        ranks[class] = (0..info.candidates.len()).collect();
        generator.shuffle(&mut ranks[class]);
    }
    let components = problem.components();
    problem
        .order_by(|class, index, _| (components[class], ranks[class][index], generator.u32(..)))
        .into_iter()
        .collect()
}

/// `priority` gets the cost of a candidate's tree, then its own, which decides where a deep tree's has lost precision.
/// Neither is negative, so their bits sort as they do.
fn by_tree_cost<Key: Ord>(problem: &Problem, priority: impl Fn(Class, [u64; 2]) -> Key) -> Selection {
    let mut trees = SecondaryMap::<Class, Vec<f64>>::new();
    problem.classes.iter().for_each(|(class, info)| trees[class] = vec![0.0; info.candidates.len()]);
    let order = problem.order_by(|class, index, settled| {
        let operands = problem.classes[class].candidates[index].operands.iter();
        let own = problem.cost(class, index);
        trees[class][index] = operands.fold(own, |sum, &operand| sum + trees[operand][settled[operand]]);
        priority(class, [trees[class][index].to_bits(), own.to_bits()])
    });
    order.into_iter().collect()
}
