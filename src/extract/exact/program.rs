//! One part of a reduced problem as an integer linear program, in the LP file format.
//!
//! The binary `x{class}_{way}` takes a way, and `u{class}`, their sum, says that the class is used. A way makes its
//! operands used. A class on a cycle also has a time `t{class}`, which must exceed the times of its operands in the same
//! strongly connected component (Miller, Tucker and Zemlin's constraints).

use std::collections::{BTreeMap, BTreeSet};

use cranelift_entity::EntityRef;

use super::highs::Solution;
use super::reduce::Reduced;
use crate::extract::Class;
use crate::extract::problem::components;
use crate::hash::HashMap;

/// Costs are scaled so that the start's is about 2 to this power, far above the solver's absolute tolerances.
const MAGNITUDE: f64 = 16.0;

pub struct Program<'a> {
    pub text: String,
    /// The value of every variable in the answer to start from.
    pub start: Vec<(String, usize)>,
    /// Variables are named by position here.
    part: &'a [Class],
    start_cost: f64,
    scale: f64,
}

impl<'a> Program<'a> {
    /// None if the selection costs nothing here, and so cannot be bettered.
    pub fn new(reduced: &Reduced, part: &'a [Class]) -> Option<Self> {
        let positions: HashMap<Class, usize> = part.iter().copied().zip(0..).collect();
        let (mut start, mut start_cost) = (Vec::new(), 0.0);
        let mut is_used: Vec<bool> = part.iter().map(|&class| reduced.is_forced[class]).collect();
        for (position, &class) in part.iter().enumerate().rev() {
            for (number, way) in reduced.ways[class].iter().enumerate() {
                let is_taken = is_used[position] && way.index == reduced.selection[class];
                start.push((taken(position, number), usize::from(is_taken)));
                if is_taken {
                    start_cost += way.cost;
                    way.operands.iter().for_each(|operand| is_used[positions[operand]] = true);
                }
            }
            start.push((format!("u{position}"), usize::from(is_used[position])));
        }
        if start_cost < f64::MIN_POSITIVE.sqrt() {
            return None;
        }
        // A power of two, so that it rounds nothing.
        let scale = (MAGNITUDE - start_cost.log2().round()).exp2();

        let mut sections = Sections::default();
        for (position, &class) in part.iter().enumerate() {
            let ways = &reduced.ways[class];
            for (number, way) in ways.iter().enumerate() {
                // What is dearer than the whole start is never taken, however dear.
                let cost = way.cost.min(2.0 * start_cost) * scale;
                sections.objective.push(format!("+ {cost:e} {}", taken(position, number)));
                sections.binaries.push(taken(position, number));
            }
            sections.rows.push(format!("{} - u{position} = 0", sum(position, 0..ways.len(), 1)));
            sections.bounds.push(format!("{} <= u{position} <= 1", u8::from(reduced.is_forced[class])));
            for (needed, users) in requirements(reduced, class, &positions) {
                sections.rows.push(format!("{} - u{needed} <= 0", sum(position, users, 1)));
            }
        }
        forbid_cycles(reduced, part, &positions, &mut sections, &mut start);

        let Sections { objective, rows, bounds, binaries } = sections;
        let [objective, rows, bounds, binaries] = [objective, rows, bounds, binaries].map(|lines| lines.join("\n"));
        let text = format!("Minimize\n{objective}\nSubject To\n{rows}\nBounds\n{bounds}\nBinary\n{binaries}\nEnd\n");
        Some(Self { text, start, part, start_cost, scale })
    }

    /// Selects the solution's ways if they are cheaper. Gives how far above the optimum the part may still be.
    pub fn apply(&self, solution: &Solution, reduced: &mut Reduced) -> f64 {
        let (mut choices, mut cost, mut floor) = (Vec::new(), 0.0, 0.0);
        for (position, &class) in self.part.iter().enumerate() {
            let ways = &reduced.ways[class];
            if let Some(number) = (0..ways.len()).find(|&number| solution.ones.contains(&taken(position, number))) {
                choices.push((class, ways[number].index));
                cost += ways[number].cost;
            }
            if reduced.is_forced[class] {
                floor += ways.iter().map(|way| way.cost).fold(f64::INFINITY, f64::min);
            }
        }
        if choices.is_empty() || cost >= self.start_cost {
            cost = self.start_cost;
        } else {
            choices.into_iter().for_each(|(class, index)| reduced.selection[class] = index);
        }
        if solution.is_optimal { 0.0 } else { (cost - floor.max(solution.bound / self.scale)).max(0.0) }
    }
}

#[derive(Default)]
struct Sections {
    objective: Vec<String>,
    rows: Vec<String>,
    bounds: Vec<String>,
    binaries: Vec<String>,
}

fn taken(position: usize, way: usize) -> String {
    format!("x{position}_{way}")
}

fn sum(position: usize, ways: impl IntoIterator<Item = usize>, factor: usize) -> String {
    ways.into_iter().map(|way| format!("+ {factor} {}", taken(position, way))).collect::<Vec<_>>().join(" ")
}

/// The positions of classes, each with the ways of `class` that need it.
///
/// Operands would be enough. But the relaxation could then take half of each of two ways that need the same class
/// further down, and pay for only half of it; so the nearest such classes are listed too.
fn requirements(reduced: &Reduced, class: Class, positions: &HashMap<Class, usize>) -> BTreeMap<usize, Vec<usize>> {
    let ways = &reduced.ways[class];
    let mut users = BTreeMap::<Class, Vec<usize>>::new();
    for (number, way) in ways.iter().enumerate() {
        reduced.needs_of(way).into_iter().for_each(|needed| users.entry(needed).or_default().push(number));
    }
    let is_operand = |needed: Class| ways.iter().any(|way| way.operands.contains(&needed));
    let is_implied = |needed: Class| {
        users.iter().any(|(&other, theirs)| *theirs == users[&needed] && reduced.needs[other].contains(&needed))
    };
    let listed = users.iter().filter(|&(&needed, _)| is_operand(needed) || !is_implied(needed));
    listed.map(|(needed, ways)| (positions[needed], ways.clone())).collect()
}

fn forbid_cycles(
    reduced: &Reduced,
    part: &[Class],
    positions: &HashMap<Class, usize>,
    sections: &mut Sections,
    start: &mut Vec<(String, usize)>,
) {
    let mut edges = BTreeMap::<(usize, usize), BTreeSet<usize>>::new();
    for (position, &class) in part.iter().enumerate() {
        for (number, way) in reduced.ways[class].iter().enumerate() {
            for operand in &way.operands {
                edges.entry((position, positions[operand])).or_default().insert(number);
            }
        }
    }
    let component = components(part.len(), edges.keys().map(|&(from, to)| (Class::new(from), Class::new(to))));
    let component = |position: usize| component[Class::new(position)];
    // The part's order suits the start, so a class starts at its place among its component's.
    let mut sizes = vec![0; part.len()];
    let mut times = Vec::new();
    for position in 0..part.len() {
        times.push(sizes[component(position)]);
        sizes[component(position)] += 1;
    }
    for (position, time) in times.into_iter().enumerate().filter(|&(position, _)| sizes[component(position)] > 1) {
        sections.bounds.push(format!("0 <= t{position} <= {}", sizes[component(position)] - 1));
        start.push((format!("t{position}"), time));
    }
    for (&(user, operand), ways) in edges.iter().filter(|&(&(user, operand), _)| component(user) == component(operand))
    {
        let (size, these) = (sizes[component(user)], ways.iter().copied());
        sections.rows.push(format!("{} + t{operand} - t{user} <= {}", sum(user, these.clone(), size), size - 1));
        // Most cycles have two classes, and this excludes one far more tightly.
        if let Some(back) = edges.get(&(operand, user)).filter(|_| user < operand) {
            let (there, back) = (sum(user, these, 1), sum(operand, back.iter().copied(), 1));
            sections.rows.extend([user, operand].map(|either| format!("{there} {back} - u{either} <= 0")));
        }
    }
}
