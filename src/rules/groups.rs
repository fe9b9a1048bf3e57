//! Groups of rules, and switching rules on and off by name.

use std::ops::Range;

use cranelift_entity::{EntityRef, SecondaryMap};

use super::{DeclarationId, Form, RuleId, RuleSet, Selector};
use crate::error::{Error, Result};

/// The name of the one rewrite that is written in Rust and can be switched off.
pub const DIVISION_BY_CONSTANT: &str = "division-by-constant";

/// The rules and declarations of one file, or of one `group` or `optional` form.
#[derive(Clone, Debug)]
pub struct Group {
    pub name: Box<str>,
    pub is_optional: bool,
    pub rules: Range<usize>,
    pub declarations: Range<usize>,
}

/// A file's group is named by its path from `rules/`, or else by its own name, less the extension.
pub(super) fn name_of_file(path: &str) -> &str {
    let name = path.strip_prefix("rules/").or_else(|| path.rsplit(['/', '\\']).next()).unwrap_or(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

impl RuleSet {
    /// Takes out of force the optional groups that are not among `with`, and whatever `without` names.
    pub fn restrict(&mut self, with: &[String], without: &[String]) -> Result<()> {
        let optional = || self.groups.iter().filter(|group| group.is_optional);
        if let Some(name) = with.iter().find(|&name| optional().all(|group| *group.name != **name)) {
            let names: Vec<&str> = optional().map(|group| &*group.name).collect();
            return Err(Error::invalid(format!("`{name}` is not an optional group; those are {}", names.join(", "))));
        }
        let (mut rules_off, mut declarations_off) = (SecondaryMap::new(), SecondaryMap::new());
        let mut switch_off = |group: &Group| {
            group.rules.clone().for_each(|index| rules_off[RuleId::new(index)] = true);
            group.declarations.clone().for_each(|index| declarations_off[DeclarationId::new(index)] = true);
        };
        optional().filter(|group| with.iter().all(|name| **name != *group.name)).for_each(&mut switch_off);
        for name in without {
            let named = self.named(name);
            if named.is_empty() && name != DIVISION_BY_CONSTANT {
                return Err(Error::invalid(format!("no rule, instruction or group for this chip is named `{name}`")));
            }
            named.iter().for_each(&mut switch_off);
        }
        for (id, rule) in self.rules.iter() {
            rules_off[id] |=
                matches!(rule.right.form, Form::Instruction(instruction, _) if declarations_off[instruction]);
        }
        self.keeps_division = without.iter().any(|name| name == DIVISION_BY_CONSTANT);
        for candidates in self.index.values_mut() {
            candidates.algebra.retain(|&rule| !rules_off[rule]);
            candidates.expansions.retain(|&rule| !rules_off[rule]);
            candidates.selectors.retain(|selector| match *selector {
                Selector::Rule(rule) => !rules_off[rule],
                Selector::Meaning(declaration, _) => !declarations_off[declaration],
            });
        }
        Ok(())
    }

    /// The groups of that name, and a group of one for each rule and declaration of that name.
    fn named(&self, name: &str) -> Vec<Group> {
        let group = |rules, declarations| Group { name: name.into(), is_optional: false, rules, declarations };
        let rules = self.rules.iter().filter(|(_, rule)| *rule.name == *name);
        let declarations = self.declarations.iter().filter(|(_, declaration)| *declaration.name == *name);
        let mut named: Vec<Group> = self.groups.iter().filter(|group| *group.name == *name).cloned().collect();
        named.extend(rules.map(|(id, _)| group(id.index()..id.index() + 1, 0..0)));
        named.extend(declarations.map(|(id, _)| group(0..0, id.index()..id.index() + 1)));
        named
    }
}
