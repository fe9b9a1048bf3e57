//! Prices the candidates that lost: what taking one would add and save, if every other class kept its choice.

use cranelift_entity::SecondaryMap;

use crate::extract::{Class, Source, Step};
use crate::hash::{HashMap, HashSet};
use crate::machine::Selected;

/// How many classes one comparison looks at, which keeps a long chain of values linear.
const FARTHEST_LOOK: usize = 512;

/// Some candidates, and their cost.
#[derive(Default)]
pub struct Bill {
    pub items: Vec<(Class, usize)>,
    pub cost: f64,
    /// Whether there were too many to count.
    pub is_partial: bool,
}

pub enum Verdict {
    Priced {
        added: Bill,
        saved: Bill,
    },
    /// One of its operands is computed from the class itself.
    Circular,
}

pub struct Rivals<'a> {
    selected: &'a Selected<'a>,
    /// How many roots and needed classes use each class.
    references: SecondaryMap<Class, i32>,
    /// Each needed class's place in an order that has operands first.
    ranks: SecondaryMap<Class, Option<usize>>,
}

impl<'a> Rivals<'a> {
    pub fn new(selected: &'a Selected<'a>) -> Self {
        let (mut references, mut ranks) = (SecondaryMap::new(), SecondaryMap::new());
        selected.problem.roots.iter().for_each(|root| references[root.class] += 1);
        for (rank, &step) in selected.order.iter().flat_map(|&block| &selected.steps[block]).enumerate() {
            if let Step::Compute(class) = step {
                ranks[class] = Some(rank);
                selected.problem.chosen(selected.selection, class).operands.iter().for_each(|&it| references[it] += 1);
            }
        }
        Self { selected, references, ranks }
    }

    pub fn is_needed(&self, class: Class) -> bool {
        self.ranks[class].is_some()
    }

    /// The candidate that does the work of this one: itself, unless it is an alias.
    pub fn behind_aliases(&self, class: Class, index: usize) -> (Class, usize) {
        let next = |&(class, index): &(Class, usize)| {
            let candidate = &self.selected.problem.classes[class].candidates[index];
            let operand = candidate.operands.first().filter(|_| matches!(candidate.source, Source::Alias))?;
            Some((*operand, self.selected.selection[*operand]))
        };
        std::iter::successors(Some((class, index)), next).take(FARTHEST_LOOK).last().unwrap_or((class, index))
    }

    pub fn judge(&self, class: Class, index: usize) -> Verdict {
        if self.is_circular(class, index) {
            return Verdict::Circular;
        }
        let mut changes = HashMap::default();
        let added = self.count(class, index, 1, &mut changes);
        Verdict::Priced { added, saved: self.count(class, self.selected.selection[class], -1, &mut changes) }
    }

    fn is_circular(&self, class: Class, index: usize) -> bool {
        let Selected { problem, selection, .. } = self.selected;
        let (mut pending, mut seen) = (problem.classes[class].candidates[index].operands.to_vec(), HashSet::default());
        while let Some(operand) = pending.pop().filter(|_| seen.len() < FARTHEST_LOOK) {
            if operand == class {
                return true;
            }
            let is_earlier = self.is_needed(operand) && self.ranks[operand] < self.ranks[class];
            if !is_earlier && seen.insert(operand) {
                pending.extend(&problem.chosen(selection, operand).operands);
            }
        }
        false
    }

    /// Adds or takes away a reference to each operand, and so on through whatever thereby comes or ceases to be needed.
    fn count(&self, class: Class, index: usize, change: i32, changes: &mut HashMap<Class, i32>) -> Bill {
        let (mut bill, mut pending) = (Bill::default(), vec![(class, index)]);
        while let Some((class, index)) = pending.pop() {
            if bill.items.len() == FARTHEST_LOOK {
                return Bill { is_partial: true, ..bill };
            }
            let info = &self.selected.problem.classes[class];
            bill.items.push((class, index));
            bill.cost += self.selected.problem.cost(class, index);
            for &operand in &info.candidates[index].operands {
                let references = changes.entry(operand).or_insert(self.references[operand]);
                *references += change;
                if *references == 0 || *references == change {
                    pending.push((operand, self.selected.selection[operand]));
                }
            }
        }
        bill
    }
}
