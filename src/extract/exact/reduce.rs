//! Shrinks an extraction problem without changing its optimum.
//!
//! | Reduction | Why it is safe |
//! |---|---|
//! | a candidate that needs its own class goes | it could only be chosen on a cycle |
//! | a candidate goes if another is no dearer and has no other operands | exchanging them adds no cost and no edge |
//! | a class that every answer needs is *forced*, and edges to it go, except on a cycle | it is paid for anyway |
//! | a class with one candidate, no operands and one user is charged to that user | nothing else can share it |

use cranelift_entity::SecondaryMap;
use smallvec::SmallVec;

use crate::extract::problem::components;
use crate::extract::{Class, Problem, Selection};

/// Each reduction can enable the others. Stopping early only leaves more to the solver.
const MOST_ROUNDS: usize = 32;
/// How many of the classes that a class surely needs are remembered: the nearest. It keeps long chains linear.
const MOST_NEEDS: usize = 48;

/// What is left of a candidate.
#[derive(Clone)]
pub struct Way {
    /// Its index among the problem's candidates.
    pub index: usize,
    pub cost: f64,
    /// Without repeats.
    pub operands: SmallVec<[Class; 3]>,
}

pub struct Reduced {
    /// The open classes, each after the operands of its selected way.
    pub order: Vec<Class>,
    pub ways: SecondaryMap<Class, Vec<Way>>,
    pub is_forced: SecondaryMap<Class, bool>,
    /// Classes that are computed before each class, whichever way it takes.
    pub needs: SecondaryMap<Class, Vec<Class>>,
    /// Acyclic, no dearer than the start, and final for the classes that are no longer open.
    pub selection: Selection,
    rank: SecondaryMap<Class, usize>,
    class_count: usize,
}

impl Reduced {
    pub fn new(problem: &Problem, start: &Selection) -> Self {
        let component = problem.components();
        let settled = problem.order_by(|class, index, _| (index != start[class], component[class]));
        let order: Vec<Class> = settled.iter().map(|&(class, _)| class).collect();
        let ways_of = |class: Class| {
            let ways = problem.classes[class].candidates.iter().enumerate().map(|(index, candidate)| {
                let mut operands = candidate.operands.clone();
                operands.sort_unstable();
                operands.dedup();
                Way { index, cost: problem.cost(class, index), operands }
            });
            (class, ways.collect())
        };
        let mut reduced = Self {
            ways: order.iter().copied().map(ways_of).collect(),
            is_forced: problem.roots.iter().map(|root| (root.class, true)).collect(),
            needs: SecondaryMap::new(),
            selection: settled.into_iter().collect(),
            rank: order.iter().copied().zip(0..).collect(),
            class_count: problem.classes.len(),
            order,
        };
        for _ in 0..MOST_ROUNDS {
            let before = reduced.size();
            reduced.find_needs();
            reduced.force();
            reduced.simplify_classes();
            reduced.close_classes();
            if reduced.size() == before {
                break;
            }
        }
        reduced.find_needs();
        reduced
    }

    /// Each open class with each operand of each of its ways.
    pub fn edges(&self) -> impl Iterator<Item = (Class, Class)> {
        self.order.iter().flat_map(|&class| self.operands(class).map(move |operand| (class, operand)))
    }

    /// The way's operands, and what they surely need.
    pub fn needs_of(&self, way: &Way) -> Vec<Class> {
        let deeper = way.operands.iter().flat_map(|&operand| &self.needs[operand]);
        let mut needs: Vec<Class> = way.operands.iter().chain(deeper).copied().collect();
        needs.sort_unstable_by_key(|&class| std::cmp::Reverse(self.rank[class]));
        needs.dedup();
        needs
    }

    fn operands(&self, class: Class) -> impl Iterator<Item = Class> {
        self.ways[class].iter().flat_map(|way| way.operands.iter().copied())
    }

    fn size(&self) -> usize {
        self.order.iter().map(|&class| self.ways[class].len()).sum::<usize>() + self.edges().count()
    }

    /// Also drops the ways that need their own class, which the selected one never does.
    fn find_needs(&mut self) {
        self.needs.clear();
        // The second pass sees round cycles, where an operand comes later in the order than its user.
        for &class in self.order.iter().chain(&self.order) {
            let mut common: Option<Vec<Class>> = None;
            let mut ways = std::mem::take(&mut self.ways[class]);
            ways.retain(|way| {
                let needs = self.needs_of(way);
                let is_possible = !needs.contains(&class);
                match &mut common {
                    _ if !is_possible => {}
                    Some(common) => common.retain(|each| needs.contains(each)),
                    None => common = Some(needs),
                }
                is_possible
            });
            self.ways[class] = ways;
            self.needs[class] = common.into_iter().flatten().take(MOST_NEEDS).collect();
        }
    }

    fn force(&mut self) {
        for &class in self.order.iter().rev() {
            // Forcing a class that is free costs nothing.
            self.is_forced[class] |= self.ways[class].iter().any(|way| way.cost == 0.0 && way.operands.is_empty());
            if self.is_forced[class] {
                self.needs[class].iter().for_each(|&needed| self.is_forced[needed] = true);
            }
        }
        let component = components(self.class_count, self.edges());
        for &class in &self.order {
            for way in &mut self.ways[class] {
                way.operands.retain(|&mut operand| !self.is_forced[operand] || component[operand] == component[class]);
            }
        }
    }

    /// Operands come first, so a whole tree collapses in one pass.
    fn simplify_classes(&mut self) {
        let (mut user_counts, mut last_user) = (SecondaryMap::<Class, u32>::new(), SecondaryMap::new());
        for (class, operand) in self.edges() {
            user_counts[operand] += u32::from(Option::replace(&mut last_user[operand], class) != Some(class));
        }
        for &class in &self.order {
            let mut ways = std::mem::take(&mut self.ways[class]);
            for Way { cost, operands, .. } in &mut ways {
                operands.retain(|&mut operand| match &self.ways[operand][..] {
                    [only] if only.operands.is_empty() && user_counts[operand] == 1 && !self.is_forced[operand] => {
                        *cost += only.cost;
                        false
                    }
                    _ => true,
                });
            }
            self.ways[class] = without_dominated(ways, &mut self.selection[class]);
        }
    }

    /// Closes the classes that no forced class can reach, and those that have nothing left to decide.
    fn close_classes(&mut self) {
        let is_decided = |class: Class| matches!(&self.ways[class][..], [only] if only.operands.is_empty());
        let mut pending: Vec<Class> = self.order.clone();
        pending.retain(|&class| self.is_forced[class] && !is_decided(class));
        let mut is_open = SecondaryMap::<Class, bool>::new();
        while let Some(class) = pending.pop() {
            if !std::mem::replace(&mut is_open[class], true) {
                pending.extend(self.operands(class));
            }
        }
        self.order.retain(|&class| is_open[class]);
    }
}

/// If the selected way goes, the one that beats it is selected. Of equal ways, the selected one stays.
fn without_dominated(mut ways: Vec<Way>, selected: &mut usize) -> Vec<Way> {
    // A cost is not negative, so its bits sort as it does.
    ways.sort_by_key(|way| (way.cost.to_bits(), way.operands.len(), way.index != *selected));
    let mut kept: Vec<Way> = Vec::new();
    for way in ways {
        match kept.iter().find(|other| other.operands.iter().all(|operand| way.operands.contains(operand))) {
            Some(better) if way.index == *selected => *selected = better.index,
            Some(_) => {}
            None => kept.push(way),
        }
    }
    kept
}
