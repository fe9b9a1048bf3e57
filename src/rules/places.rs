//! The file and line of each rule and declaration.

use cranelift_entity::EntityRef;

use super::{DeclarationId, RuleId, RuleSet};
use crate::error::{Location, Source};

/// A file that has been read, with how many rules and declarations came before it.
#[derive(Clone, Debug)]
pub(super) struct File {
    source: Source,
    first_rule: usize,
    first_declaration: usize,
}

impl File {
    fn place(&self, location: Location) -> Option<String> {
        Some(format!("{}:{}", self.source.name(), self.source.line_and_column(location.offset()?).0))
    }
}

impl RuleSet {
    pub(super) fn begin_file(&mut self, source: &Source) {
        let (first_rule, first_declaration) = (self.rules.len(), self.declarations.len());
        self.files.push(File { source: source.clone(), first_rule, first_declaration });
    }

    pub fn place_of_rule(&self, id: RuleId) -> Option<String> {
        self.files.iter().rfind(|file| file.first_rule <= id.index())?.place(self.rules[id].location)
    }

    pub fn place_of_declaration(&self, id: DeclarationId) -> Option<String> {
        self.files.iter().rfind(|file| file.first_declaration <= id.index())?.place(self.declarations[id].location)
    }
}
