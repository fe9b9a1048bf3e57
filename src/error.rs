//! The one error type, and the source texts that errors point into.

use std::fmt;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

/// The result of anything in this crate that can fail.
pub type Result<Success, Failure = Error> = std::result::Result<Success, Failure>;

/// Why an input was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input breaks the rules of its format.
    Invalid,
    /// The input is well formed, but Coddle or the chosen chip cannot do what it asks.
    Unsupported,
    /// The input is past a stated limit.
    Limit,
    /// Coddle's own checks caught a fault in Coddle.
    Internal,
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Invalid => "invalid",
            Self::Unsupported => "unsupported",
            Self::Limit => "over a limit",
            Self::Internal => "internal fault",
        })
    }
}

/// A named text. Clones share it.
#[derive(Clone, Debug)]
pub struct Source {
    name: Arc<str>,
    text: Arc<str>,
}

impl Source {
    /// Drops a leading byte-order mark.
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: text.strip_prefix('\u{feff}').unwrap_or(text).into() }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The line and column of a byte offset, both from 1.
    pub fn line_and_column(&self, offset: usize) -> (usize, usize) {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
    }
}

/// A byte offset into a [`Source`], or nowhere for what was built rather than read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Location(Option<u32>);

impl Location {
    pub const NOWHERE: Self = Self(None);

    pub fn new(offset: usize) -> Self {
        Self(u32::try_from(offset).ok())
    }

    pub fn offset(self) -> Option<usize> {
        self.0.map(|offset| offset as usize)
    }
}

/// A refusal: its kind, its cause and, where known, its place in the input.
///
/// ```
/// let error = coddle::Compiler::default().compile("f.ll", "define void @f() {\n  leave\n}").unwrap_err();
/// assert_eq!((error.kind(), error.line_and_column()), (coddle::ErrorKind::Invalid, Some((2, 3))));
/// ```
#[derive(Clone, Debug, thiserror::Error)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    message: String,
    location: Location,
    source: Option<Source>,
}

impl Error {
    fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details { kind, message: message.into(), location: Location::NOWHERE, source: None }))
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub(crate) fn unsupported(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub(crate) fn internal(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Internal, message)
    }

    /// Gives the error a place, unless it has a more exact one already.
    pub(crate) fn at(mut self, location: Location) -> Self {
        if self.0.location == Location::NOWHERE && self.0.source.is_none() {
            self.0.location = location;
        }
        self
    }

    /// Names the text that the error's place is in, unless it has one already.
    pub(crate) fn within(mut self, source: &Source) -> Self {
        self.0.source.get_or_insert_with(|| source.clone());
        self
    }

    /// Whether the input was invalid, unsupported or over a limit.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The name of the text at fault: the module, or a library, a rule file or a cost file.
    pub fn file(&self) -> Option<&str> {
        self.0.source.as_ref().map(Source::name)
    }

    /// The line and column in [`Self::file`], both from 1.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        Some(self.0.source.as_ref()?.line_and_column(self.0.location.offset()?))
    }

    /// The report that the command prints: the cause, the place, and the source line with a mark under it.
    pub fn report(&self) -> String {
        let (Some(source), Some(offset)) = (&self.0.source, self.0.location.offset()) else {
            return format!("error: {self}");
        };
        let start = source.text.floor_char_boundary(offset);
        let length = source.text[start..].find([' ', '\t', '\r', '\n', ',']).unwrap_or(source.text.len() - start);
        let mark = AnnotationKind::Primary.span(start..start + length);
        let snippet = Snippet::source(source.text()).path(source.name()).annotation(mark);
        let title = Level::ERROR.primary_title(format!("{}: {}", self.0.kind, self.0.message));
        Renderer::plain().render(&[title.element(snippet)])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (&self.0.source, self.line_and_column()) {
            (Some(source), Some((line, column))) => write!(formatter, "{}:{line}:{column}: ", source.name)?,
            (Some(source), None) => write!(formatter, "{}: ", source.name)?,
            (None, _) => {}
        }
        write!(formatter, "{}: {}", self.0.kind, self.0.message)
    }
}
