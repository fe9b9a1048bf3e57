//! Looks intrinsics up in `rules/ptx/families.txt`, and writes each as inline assembly.
//!
//! The table's patterns stand for thousands of names, so a name is matched against them and none is expanded.

use std::sync::Arc;

use super::{result_types, without_pointer};
use crate::error::{Error, Result};
use crate::hash::HashMap;
use crate::ir::{DataLayout, Scalar, Signature, Type};
use crate::target::ptx::memory::StateSpace;
use crate::target::ptx::subtarget::{Subtarget, Version, version_of};

const TABLE: &str = include_str!("../../../../rules/ptx/families.txt");

#[derive(Default)]
pub struct Families {
    found: HashMap<Arc<str>, Option<Row>>,
}

pub struct Row {
    chip: &'static str,
    pub version: Version,
    /// The instruction, with the pattern's choices filled in.
    text: String,
}

impl Families {
    pub fn find(&mut self, name: &Arc<str>) -> Option<&Row> {
        self.found.entry(name.clone()).or_insert_with(|| look_up(without_pointer(name.strip_prefix("llvm.")?))).as_ref()
    }
}

fn look_up(name: &str) -> Option<Row> {
    let (mut needs, mut fields) = (("", ""), Vec::new());
    for line in TABLE.lines() {
        if let Some(heading) = line.strip_prefix('[') {
            needs = heading.trim_end_matches(']').split_once(' ')?;
        } else if line.split(['(', ' ']).next().is_some_and(|start| name.starts_with(start)) {
            let Some((_, text)) = line.split_once(" => ").filter(|it| matches(it.0, name, &mut fields)) else {
                continue;
            };
            let fill = |text: String, (number, field): (usize, &&str)| text.replace(&format!("${number}"), field);
            return Some(Row {
                chip: needs.0,
                version: version_of(needs.1)?,
                text: (1..).zip(&fields).fold(text.into(), fill),
            });
        }
    }
    None
}

/// Whether a pattern stands for a name. If it does, the fields of each choice that was taken are added.
fn matches<'p>(pattern: &'p str, name: &str, fields: &mut Vec<&'p str>) -> bool {
    let Some((before, rest)) = pattern.split_once('(') else { return pattern == name };
    let (Some(name), Some((choices, after))) = (name.strip_prefix(before), rest.split_once(')')) else { return false };
    let count = fields.len();
    choices.split('|').any(|choice| {
        fields.extend(choice.split('/'));
        let fits = name.strip_prefix(fields[count]).is_some_and(|rest| matches(after, rest, fields));
        fields.truncate(if fits { usize::MAX } else { count });
        fits
    })
}

impl Row {
    pub fn is_on(&self, subtarget: &Subtarget) -> bool {
        subtarget.has(0, self.version) && subtarget.is_chip(self.chip)
    }

    /// The template and the constraints for a call.
    pub fn assembly(&self, name: &str, signature: &Signature, layout: &DataLayout) -> Result<(String, String)> {
        let results = result_types(&signature.result.ty);
        let types: Vec<&Type> = results.iter().chain(signature.parameters.iter().map(|it| &it.ty)).collect();
        let pointer = types.iter().find_map(|ty| ty.as_scalar()?.space()).unwrap_or_default();
        let text = self.text.replace("$S", StateSpace::try_from(pointer)?.suffix());
        let text = text.replace("$W", &layout.bits(Scalar::Pointer(pointer)).to_string());
        let misuse = || Error::invalid(format!("these are not the types of `{name}`, which is `{text}`"));

        let (mut template, mut constraints, mut rest) = (String::new(), Vec::new(), text.as_str());
        while let Some((before, (place, after))) =
            rest.split_once('<').and_then(|it| Some((it.0, it.1.split_once('>')?)))
        {
            let is_result = place.starts_with('=');
            let (count, letter) = place.trim_start_matches('=').split_at(place.len() - usize::from(is_result) - 1);
            let mut operands = Vec::new();
            for _ in 0..count.parse().unwrap_or(1) {
                let number = constraints.len();
                let ty = types.get(number).filter(|_| is_result == (number < results.len())).ok_or_else(misuse)?;
                constraints.push(format!(
                    "{}{}",
                    if is_result { "=" } else { "" },
                    constraint(letter, ty, layout).ok_or_else(misuse)?
                ));
                operands.push(format!("${number}"));
            }
            let (open, close) = if count.is_empty() { ("", "") } else { ("{", "}") };
            template.extend([before, open, &operands.join(", "), close]);
            rest = after;
        }
        if constraints.len() < types.len() { Err(misuse()) } else { Ok((template + rest + ";", constraints.join(","))) }
    }
}

/// The constraint for a place in the table, if a value of this type fills it.
fn constraint<'l>(letter: &'l str, ty: &Type, layout: &DataLayout) -> Option<&'l str> {
    let bits = u64::from(layout.bits(ty.lane()?)) * ty.member_count().max(1);
    match (letter, bits, ty.as_scalar()) {
        ("p", 32, Some(Scalar::Pointer(_))) => Some("r"),
        ("p", 64, Some(Scalar::Pointer(_))) => Some("l"),
        ("n", ..=64, Some(Scalar::Int(_))) | ("b", 1, _) | ("h", 16, _) | ("r" | "f", 32, _) | ("l" | "d", 64, _) => {
            Some(letter)
        }
        _ => None,
    }
}
