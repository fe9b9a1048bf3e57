//! Sharing-aware extraction, after technology mapping's area flow and exact-area recovery.
//!
//! Area flow gives each class a first choice, with a shared operand's cost divided among its users. Each class is then
//! offered its other candidates, and takes one if counting references shows that the whole answer gets cheaper.

use cranelift_entity::SecondaryMap;

use super::{Class, Problem, Selection};

const RECOVERY_PASSES: usize = 2;
/// How many classes a trial may bring in or let go before it is given up, which keeps long chains linear.
const LARGEST_TRIAL: usize = 48;
/// A gain below this is rounding.
const TOLERANCE: f64 = 1e-9;

pub fn greedy(problem: &Problem) -> Selection {
    let order = acyclic_order(problem);
    let mut rank = SecondaryMap::with_default(usize::MAX);
    order.iter().enumerate().for_each(|(index, &class)| rank[class] = index);
    let mut search = Search { problem, rank, selection: Selection::new(), references: SecondaryMap::new() };

    let mut users = possible_users(problem);
    for _ in 0..2 {
        search.choose_by_area_flow(&order, &users);
        for &class in &order {
            users[class] = (users[class] + 2.0 * f64::from(search.references[class].max(1))) / 3.0;
        }
    }
    for _ in 0..RECOVERY_PASSES {
        if !order.iter().fold(false, |improved, &class| improved | search.improve(class)) {
            break;
        }
    }
    search.selection
}

/// An order in which every class has a candidate whose operands all come before it. Only candidates like that are
/// considered, so no choice makes a cycle, and only a class on a cycle of the e-graph loses any.
pub(super) fn acyclic_order(problem: &Problem) -> Vec<Class> {
    let components = problem.components();
    // A price is not negative, so its bits sort as it does.
    let price = |class: Class, index: usize| problem.classes[class].candidates[index].price.to_bits();
    let order = problem.order_by(|class, index, _| (components[class], price(class, index)));
    order.into_iter().map(|(class, _)| class).collect()
}

/// How many roots and other classes could use each class.
fn possible_users(problem: &Problem) -> SecondaryMap<Class, f64> {
    let (mut users, mut last_user) = (SecondaryMap::<Class, f64>::new(), SecondaryMap::<Class, Option<Class>>::new());
    problem.roots.iter().for_each(|root| users[root.class] += 1.0);
    for (class, info) in problem.classes.iter() {
        for &operand in info.candidates.iter().flat_map(|candidate| &candidate.operands) {
            users[operand] += f64::from(last_user[operand].replace(class) != Some(class));
        }
    }
    users
}

struct Search<'a> {
    problem: &'a Problem<'a>,
    rank: SecondaryMap<Class, usize>,
    selection: Selection,
    /// How many roots and needed classes use each class.
    references: SecondaryMap<Class, u32>,
}

impl Search<'_> {
    fn is_allowed(&self, class: Class, index: usize) -> bool {
        self.problem.classes[class].candidates[index].operands.iter().all(|&each| self.rank[each] < self.rank[class])
    }

    fn choose_by_area_flow(&mut self, order: &[Class], users: &SecondaryMap<Class, f64>) {
        let mut flow = SecondaryMap::<Class, f64>::new();
        for &class in order {
            let mut best = f64::INFINITY;
            for (index, candidate) in self.problem.classes[class].candidates.iter().enumerate() {
                let area =
                    self.problem.cost(class, index) + candidate.operands.iter().map(|&each| flow[each]).sum::<f64>();
                if self.is_allowed(class, index) && (best.is_infinite() || area < best * (1.0 - TOLERANCE)) {
                    (best, self.selection[class]) = (area, index);
                }
            }
            // Kept finite, since a value used twice at each of many levels doubles at each.
            flow[class] = (best / users[class].max(1.0)).min(f64::MAX.sqrt());
        }
        self.references.clear();
        self.problem.roots.iter().for_each(|root| self.references[root.class] += 1);
        for &class in order.iter().rev() {
            if self.references[class] > 0 {
                self.problem
                    .chosen(&self.selection, class)
                    .operands
                    .iter()
                    .for_each(|&each| self.references[each] += 1);
            }
        }
    }

    /// Takes whichever candidate makes the whole answer cheapest; whether that is a change.
    fn improve(&mut self, class: Class) -> bool {
        let (count, before) = (self.problem.classes[class].candidates.len(), self.selection[class]);
        let is_needed = self.references[class] > 0;
        let mut log = Vec::new();
        for index in (0..count).filter(|&index| index != before) {
            let current = self.selection[class];
            if !self.is_allowed(class, index) {
                continue;
            }
            let added = self.count(class, index, 1, &mut log);
            let removed = if is_needed {
                self.count(class, current, -1, &mut log)
            } else {
                // Nothing to give back: compare with what the current choice would add.
                self.undo(&mut log);
                self.count(class, current, 1, &mut log)
            };
            let is_better = added.zip(removed).is_some_and(|(added, removed)| added < removed * (1.0 - TOLERANCE));
            if is_better {
                self.selection[class] = index;
            }
            if is_better && is_needed { log.clear() } else { self.undo(&mut log) }
        }
        is_needed && self.selection[class] != before
    }

    /// Adds or takes away a reference to each operand of a candidate, and so on through the classes that thereby
    /// become needed or cease to be. Gives the cost of all those and of the candidate, or None if they are too many.
    fn count(&mut self, class: Class, index: usize, change: i32, log: &mut Vec<(Class, i32)>) -> Option<f64> {
        let mut pending = smallvec::SmallVec::<[_; 8]>::from_slice(&[(class, index)]);
        let mut total = 0.0;
        for _ in 0..LARGEST_TRIAL {
            let Some((class, index)) = pending.pop() else { return Some(total) };
            total += self.problem.cost(class, index);
            for &operand in &self.problem.classes[class].candidates[index].operands {
                let before = self.references[operand];
                self.references[operand] = before.wrapping_add_signed(change);
                log.push((operand, change));
                if before == 0 || self.references[operand] == 0 {
                    pending.push((operand, self.selection[operand]));
                }
            }
        }
        None
    }

    fn undo(&mut self, log: &mut Vec<(Class, i32)>) {
        for (class, change) in log.drain(..) {
            self.references[class] = self.references[class].wrapping_add_signed(-change);
        }
    }
}
