//! The dumps that list a function block by block: the selection, and machine code before and after allocation.

use cranelift_entity::{EntityRef, SecondaryMap};

use super::names::Names;
use super::wording::amount;
use crate::extract::{Source, Step};
use crate::machine::{Function, Lower, Printer, Selected, VirtualRegister};
use crate::regalloc::Allocation;
use crate::target::Target;

pub fn selection(names: &Names, selected: &Selected) -> String {
    let Selected { function, skeleton, problem, selection, steps, order, .. } = selected;
    let (mut text, mut total, mut labels) = (String::new(), 0.0, SecondaryMap::new());
    order.iter().enumerate().for_each(|(index, &block)| labels[block] = index);
    for &block in *order {
        text += &format!("label{}:\n", labels[block]);
        for &step in &steps[block] {
            match step {
                Step::Compute(class) => {
                    let (info, candidate) = (&problem.classes[class], problem.chosen(selection, class));
                    if !matches!(candidate.source, Source::Skeleton(_)) {
                        let line = format!("{} = {}", names.class(info.id), names.candidate(selected, candidate));
                        text += &format!("  {line:<48} ; {} x {}\n", amount(candidate.price), amount(info.weight));
                    }
                    total += problem.cost(class, selection[class]);
                }
                Step::Skeleton(value) => {
                    let result = skeleton.classes[value].map_or(String::new(), |id| names.class(id) + " = ");
                    let operands = skeleton.uses[value].iter().flatten().filter_map(|each| each.class);
                    text += &format!("  {result}{}", names.applied(function[value].opcode.name(), operands));
                    text.extend(function[value].opcode.successors().iter().map(|&to| format!(" label{}", labels[to])));
                    text.push('\n');
                }
            }
        }
    }
    format!("function {}, cost {}\n{text}\n", names.title(), amount(total))
}

pub fn machine<Info: Lower>(names: &Names, lowered: &Function<Info>) -> String {
    let register = &|register: VirtualRegister| format!("v{}", register.index());
    let printer = Printer { rules: names.graph.rules, info: &lowered.info, register, place: &|it| names.place(it) };
    format!("function {}\n{}\n", names.title(), printer.code(&lowered.code))
}

pub fn allocated<Info: Lower>(
    names: &Names,
    lowered: &Function<Info>,
    allocation: &Allocation<Info::Opcode>,
    target: &impl Target,
) -> String {
    let register = &|register| target.register_name(register);
    let printer = Printer { rules: names.graph.rules, info: &lowered.info, register, place: &|it| names.place(it) };
    format!("function {}\n{}\n", names.title(), printer.code(&allocation.code))
}
