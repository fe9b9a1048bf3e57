//! Explains each instruction of one function: where it came from, the rules that led to it, and what it beat.

use std::ops::Range;

use serde::Serialize;

use super::names::Names;
use super::passes::Passes;
use super::picture::ClassPicture;
use super::rivals::{Bill, Rivals, Verdict};
use super::trace::Trace;
use super::wording::{Rewrite, amount, rewrite};
use crate::egraph::{Cause, Event, Id};
use crate::extract::{Class, Source, Step};
use crate::ir::Opcode;
use crate::machine::{Selected, Span};
use crate::rules::{Form, Role};

/// How far back one instruction's chain is followed.
const MOST_CLAIMS: usize = 256;
/// How many of the candidates that lost are listed for one class, and how many instructions in one bill.
const MOST_LISTED: usize = 5;
/// How many users are asked for the input line of an instruction that has none.
const MOST_USERS: usize = 8;

/// The account of one step, which may have become several lines of assembly.
#[derive(Default, Serialize)]
pub struct Entry {
    /// Bytes of the function's assembly, until the whole is known; then its lines, from 0.
    pub assembly: Range<usize>,
    /// Bytes of the input, until then; then its lines, from 0.
    pub inputs: Vec<usize>,
    pub note: Option<&'static str>,
    pub rewrites: Vec<Rewrite>,
    pub is_partial: bool,
    pub choices: Vec<Choice>,
    /// The e-classes that a picture of it starts from.
    pub classes: Vec<usize>,
    /// The e-class of a skeleton instruction's result.
    pub result: Option<usize>,
}

#[derive(Serialize)]
pub struct Choice {
    pub chosen: String,
    pub lost: Vec<String>,
}

#[derive(Serialize)]
pub struct Explained {
    #[serde(skip)]
    pub assembly: String,
    pub entries: Vec<Entry>,
    pub classes: Vec<ClassPicture>,
}

/// `origins` has the step of each serial number.
pub fn explain(
    names: &Names,
    passes: &Passes,
    trace: &mut Trace,
    listing: (&str, &[Span]),
    origins: &[Option<Step>],
) -> Explained {
    let rivals = Rivals::new(trace.selected);
    let origin = |span: &Span| span.serial.map(|serial| origins[serial as usize]);
    let spans: Vec<&Span> = listing.1.iter().filter(|span| !span.bytes.is_empty()).collect();
    let is_one = |one: &&Span, next: &&Span| origin(one) == origin(next) && one.bytes.end == next.bytes.start;
    let mut entries = Vec::new();
    for run in spans.chunk_by(is_one) {
        let entry = match origin(run[0]) {
            None => Entry { note: Some("added by the register allocator"), ..Entry::default() },
            Some(None) => {
                let inputs = names.function.location.offset().into_iter().collect();
                let classes = names.function.parameters.iter().filter_map(|&each| names.skeleton.classes[each]);
                let classes = classes.map(|id| names.graph.find(id).into()).collect();
                Entry { note: Some("receives the parameters"), inputs, classes, ..Entry::default() }
            }
            Some(Some(step)) => entry(names, passes, trace, &rivals, step),
        };
        entries.push(Entry { assembly: run[0].bytes.start..run[run.len() - 1].bytes.end, ..entry });
    }
    Explained { assembly: listing.0.into(), entries, classes: Vec::new() }
}

fn entry(names: &Names, passes: &Passes, trace: &mut Trace, rivals: &Rivals, step: Step) -> Entry {
    let (selected, chain) = (trace.selected, trace.chain(step, MOST_CLAIMS));
    let offsets = |values: &[_]| values.iter().filter_map(|&it| names.function[it].location.offset()).collect();
    let mut inputs: Vec<usize> = offsets(&chain.inputs);
    // A constant, or a value that a loop pass made, is there for its user.
    let mut user = trace.account(step).user;
    for _ in 0..MOST_USERS {
        let Some(step) = user.filter(|_| inputs.is_empty()) else { break };
        (inputs, user) = (offsets(&trace.chain(step, MOST_CLAIMS).inputs), trace.account(step).user);
    }
    let owned = &trace.account(step).classes;
    let mut classes: Vec<Id> = owned.iter().map(|&class| selected.problem.classes[class].id).collect();
    let (mut note, mut result) = (None, None);
    if let Step::Skeleton(value) = step {
        result = selected.skeleton.classes[value].map(|id| names.graph.find(id));
        classes.extend(result);
        classes.extend(selected.skeleton.uses[value].iter().flatten().filter_map(|each| each.class));
        let is_phi = matches!(names.function[value].opcode, Opcode::Phi(_));
        note = Some(if is_phi { "a copy for a phi" } else { "stays in the skeleton, so no rule chose it" });
    }
    let events =
        chain.events.iter().map(|&event| trace.journal.event(event)).filter(|event| !is_identity(names, event));
    let mut rewrites = passes.rewrites(names.function, &chain.inputs);
    rewrites.extend(events.map(|event| rewrite(names, event)));
    Entry {
        assembly: 0..0,
        inputs,
        note,
        result: result.map(Id::into),
        rewrites,
        is_partial: chain.is_partial,
        choices: owned.iter().filter_map(|&class| choice(names, selected, rivals, class)).collect(),
        classes: classes.into_iter().map(|id| names.graph.find(id).into()).collect(),
    }
}

/// Whether an event only chose the mode that writes a value as it is.
fn is_identity(names: &Names, event: &Event) -> bool {
    let Cause::Meaning(id, result) = event.cause else { return false };
    let declaration = &names.graph.rules.declarations[id];
    declaration.role != Role::Instruction && matches!(declaration.meanings[result].form, Form::Variable(_))
}

/// None where there is nothing to tell: no cost, and no other candidate.
fn choice(names: &Names, selected: &Selected, rivals: &Rivals, class: Class) -> Option<Choice> {
    let (info, chosen) = (&selected.problem.classes[class], selected.selection[class]);
    let describe = |index| {
        let (class, index) = rivals.behind_aliases(class, index);
        names.candidate(selected, &selected.problem.classes[class].candidates[index])
    };
    let winner = rivals.behind_aliases(class, chosen);
    let others = (0..info.candidates.len()).filter(|&index| rivals.behind_aliases(class, index) != winner);
    let judged = others.map(|index| match rivals.judge(class, index) {
        Verdict::Circular => (f64::INFINITY, format!("{}: needs this value first", describe(index))),
        Verdict::Priced { added, saved } => {
            let (adds, saves) = (bill(selected, &added), bill(selected, &saved));
            (added.cost - saved.cost, format!("{}: would add {adds} and save {saves}", describe(index)))
        }
    });
    let mut lost: Vec<(f64, String)> = judged.collect();
    lost.sort_by(|one, other| one.0.total_cmp(&other.0).then_with(|| one.1.cmp(&other.1)));
    lost.dedup();
    let more = (lost.len() > MOST_LISTED).then(|| format!("{} more, none cheaper", lost.len() - MOST_LISTED));
    let lost: Vec<String> = lost.into_iter().take(MOST_LISTED).map(|(_, text)| text).chain(more).collect();

    let candidate = &info.candidates[chosen];
    let (name, text, price) = (names.class(info.id), names.candidate(selected, candidate), amount(candidate.price));
    let chosen = match candidate.source {
        Source::Declared(..) if info.weight == 1.0 => format!("{name} = {text}, at {price}"),
        Source::Declared(..) => format!("{name} = {text}, at {price} x {} runs", amount(info.weight)),
        _ => format!("{text} for {name}"),
    };
    (candidate.price > 0.0 || !lost.is_empty()).then_some(Choice { chosen, lost })
}

/// A cost, with the instructions that make it up.
fn bill(selected: &Selected, bill: &Bill) -> String {
    let instruction = |&(class, index): &(Class, usize)| {
        let Source::Declared(id, _) = selected.problem.classes[class].candidates[index].source else { return None };
        let declaration = &selected.graph.rules.declarations[id];
        (declaration.role == Role::Instruction).then_some(&*declaration.name)
    };
    let mut names: Vec<&str> = bill.items.iter().filter_map(instruction).take(MOST_LISTED + 1).collect();
    names.iter_mut().skip(MOST_LISTED).for_each(|name| *name = "...");
    let cost = format!("{}{}", if bill.is_partial { "at least " } else { "" }, amount(bill.cost));
    if names.is_empty() { cost } else { format!("{cost} ({})", names.join(", ")) }
}
