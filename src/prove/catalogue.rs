//! Finds every instance of every form in some rule files, over all chips, once each.

use super::rule::with_meanings;
use crate::error::{Location, Result, Source};
use crate::hash::HashSet;
use crate::rules::{Context, CostTable, Declaration, Definition, Role, Rule, RuleSet, WIDTH_FEATURES};

/// Whether one chip has a feature; None if the target has no feature of that name.
pub type Features<'a> = Box<dyn Fn(&str) -> Option<bool> + 'a>;

/// The files to read, in order, and how many at the start are there only for the others to name.
pub struct Files<'a> {
    pub sources: &'a [Source],
    pub unchecked: usize,
    pub costs: &'a CostTable,
}

pub enum Subject {
    /// With any instruction replaced by its meaning.
    Rule(Rule),
    Instruction(Declaration),
    Intrinsic(Definition),
}

/// One form at one type.
pub struct Entry {
    /// The rule set that it was read into.
    pub set: usize,
    pub subject: Subject,
    /// `file:line`.
    pub place: String,
    pub name: Box<str>,
    /// What it states.
    pub text: String,
}

#[derive(Default)]
pub struct Catalogue {
    pub sets: Vec<RuleSet>,
    pub entries: Vec<Entry>,
}

impl Catalogue {
    pub fn read<'a>(files: &Files, chips: impl Iterator<Item = Features<'a>>) -> Result<Self> {
        let (mut catalogue, mut seen, mut ordered) = (Self::default(), HashSet::default(), Vec::new());
        // For each reading, the features that the files asked about and the answers. Like answers give a like reading.
        let mut readings: Vec<Vec<(String, Option<bool>)>> = Vec::new();
        for chip in chips {
            if readings.iter().any(|reading| reading.iter().all(|(feature, answer)| chip(feature) == *answer)) {
                continue;
            }
            let asked = std::cell::RefCell::new(Vec::new());
            let has_feature = |feature: &str| {
                // What is written for any width is checked, whichever width the chip has.
                if WIDTH_FEATURES.iter().any(|(name, _)| *name == feature) {
                    return Some(true);
                }
                asked.borrow_mut().push((feature.to_owned(), chip(feature)));
                chip(feature)
            };
            let mut set = RuleSet::default();
            for (file, source) in files.sources.iter().enumerate() {
                let before = [set.rules.len(), set.declarations.len(), set.definitions.len()];
                set.read(source, &Context { has_feature: &has_feature, costs: files.costs })?;
                for (subject, location, name, text) in added(&set, before).filter(|_| file >= files.unchecked) {
                    let offset = location.offset().unwrap_or_default();
                    if seen.insert((file, offset, text.clone())) {
                        let place = format!("{}:{}", source.name(), source.line_and_column(offset).0);
                        ordered.push(((file, offset), Entry { set: readings.len(), subject, place, name, text }));
                    }
                }
            }
            catalogue.sets.push(set);
            readings.push(asked.into_inner());
        }
        ordered.sort_by_key(|(position, _)| *position);
        catalogue.entries = ordered.into_iter().map(|(_, entry)| entry).collect();
        Ok(catalogue)
    }
}

/// The forms that came after so many rules, declarations and definitions, each with its place, name and text.
fn added(set: &RuleSet, before: [usize; 3]) -> impl Iterator<Item = (Subject, Location, Box<str>, String)> {
    let rules = set.rules.values().skip(before[0]).map(|rule| {
        let plain = with_meanings(set, rule);
        let text = set.print_rule(&plain);
        (Subject::Rule(plain), rule.location, rule.name.clone(), text)
    });
    let declarations = set.declarations.values().skip(before[1]).filter(|each| each.role != Role::Effect);
    let declarations = declarations
        .map(|each| (Subject::Instruction(each.clone()), each.location, each.name.clone(), describe(set, each)));
    let definitions = set.definitions[before[2]..].iter().map(|each| {
        let text = set.print_term(&each.meaning, &each.parameters);
        (Subject::Intrinsic(each.clone()), each.location, each.name.clone(), text)
    });
    rules.chain(declarations).chain(definitions)
}

fn describe(set: &RuleSet, declaration: &Declaration) -> String {
    let result = |index| if declaration.results.len() == 1 { "<d>".into() } else { format!("<d{index}>") };
    let spelling = declaration.spell(result, |index| format!("<{}>", declaration.operands[index].name));
    let terms =
        |terms: &[_]| terms.iter().map(|it| format!(" {}", set.print_term(it, &declaration.operands))).collect();
    let (meanings, conditions): (String, String) = (terms(&declaration.meanings), terms(&declaration.conditions));
    let clause = if conditions.is_empty() { conditions } else { format!(" (if{conditions})") };
    format!("\"{spelling}\"{meanings}{clause}")
}
