//! S-expressions, and the substitution that `for` forms do on them.

use std::borrow::Cow;

use logos::Logos;

use crate::error::{Error, Location, Result};

/// The deepest nesting of lists, which bounds every recursion over a rule.
const DEEPEST_NESTING: usize = 64;

#[derive(Logos)]
#[logos(skip(r"[ \t\r\n]+|;[^\n]*", allow_greedy = true))]
enum Token {
    #[token("(")]
    Open,
    #[token(")")]
    Close,
    #[regex(r#""[^"\r\n]*""#)]
    Text,
    #[regex(r#"[^ \t\r\n();"]+"#)]
    Word,
}

pub struct Syntax<'t> {
    pub location: Location,
    shape: Shape<'t>,
}

enum Shape<'t> {
    Word(&'t str),
    Text(&'t str),
    List(Vec<Syntax<'t>>),
}

pub fn parse(text: &str) -> Result<Vec<Syntax<'_>>> {
    let mut open: Vec<(Location, Vec<Syntax>)> = Vec::new();
    let mut items = Vec::new();
    for (token, span) in Token::lexer(text).spanned() {
        let (mut location, slice) = (Location::new(span.start), &text[span]);
        let shape = match token.map_err(|()| Error::invalid("this string does not end on its line").at(location))? {
            Token::Word => Shape::Word(slice),
            Token::Text => Shape::Text(&slice[1..slice.len() - 1]),
            Token::Open if open.len() == DEEPEST_NESTING => {
                return Err(Error::limit(format!("lists nest more than {DEEPEST_NESTING} deep")).at(location));
            }
            Token::Open => {
                open.push((location, std::mem::take(&mut items)));
                continue;
            }
            Token::Close => {
                let (start, outer) =
                    open.pop().ok_or_else(|| Error::invalid("this `)` closes nothing").at(location))?;
                location = start;
                Shape::List(std::mem::replace(&mut items, outer))
            }
        };
        items.push(Syntax { location, shape });
    }
    open.first().map_or(Ok(items), |(start, _)| Err(Error::invalid("this `(` is never closed").at(*start)))
}

/// What is before a separator and, if there is one, what is after it. On words this short, `split_once` takes five times
/// as long, and rules are read on every run.
pub fn split_at_byte(text: &str, separator: u8) -> (&str, Option<&str>) {
    text.bytes().position(|byte| byte == separator).map_or((text, None), |at| (&text[..at], Some(&text[at + 1..])))
}

/// The words that the enclosing `for` forms have given to their names.
#[derive(Default)]
pub struct Substitution<'t>(pub Vec<(&'t str, Cow<'t, str>)>);

impl<'t> Substitution<'t> {
    /// Replaces each `$NAME`, where a name is a run of capital letters.
    fn apply(&self, text: &'t str, location: Location) -> Result<Cow<'t, str>> {
        let (start, mut remaining) = split_at_byte(text, b'$');
        let mut result = Cow::Borrowed(start);
        while let Some((part, after)) = remaining.map(|text| split_at_byte(text, b'$')) {
            remaining = after;
            let (name, rest) = part.split_at(part.bytes().take_while(u8::is_ascii_uppercase).count());
            let Some((_, word)) = self.0.iter().rfind(|(bound, _)| *bound == name) else {
                return Err(Error::invalid(format!("no enclosing `for` names `${name}`")).at(location));
            };
            if result.is_empty() && rest.is_empty() {
                result = word.clone();
            } else {
                result = Cow::Owned([&*result, word, rest].concat());
            }
        }
        Ok(result)
    }
}

impl<'t> Syntax<'t> {
    pub fn error(&self, message: impl Into<String>) -> Error {
        Error::invalid(message).at(self.location)
    }

    pub fn as_list(&self) -> Option<&[Syntax<'t>]> {
        if let Shape::List(items) = &self.shape { Some(items) } else { None }
    }

    /// A list's items, or anything else as a list of one.
    pub fn items(&self) -> &[Syntax<'t>] {
        self.as_list().unwrap_or(std::slice::from_ref(self))
    }

    /// A word as it was typed.
    pub fn as_keyword(&self) -> Option<&'t str> {
        if let Shape::Word(word) = self.shape { Some(word) } else { None }
    }

    /// A list that starts with a word: that word and the rest.
    pub fn as_form(&self) -> Option<(&'t str, &[Syntax<'t>])> {
        let (head, rest) = self.as_list()?.split_first()?;
        Some((head.as_keyword()?, rest))
    }

    /// A word after substitution, as its name and what follows its colon.
    pub fn typed_word(&self, substitution: &Substitution<'t>) -> Result<(Cow<'t, str>, Option<Cow<'t, str>>)> {
        if let Some((name, Some(ty))) = self.as_keyword().map(|word| split_at_byte(word, b':')) {
            return Ok((substitution.apply(name, self.location)?, Some(substitution.apply(ty, self.location)?)));
        }
        let word = self.word(substitution)?;
        Ok(match split_at_byte(&word, b':') {
            (name, Some(ty)) => (name.to_owned().into(), Some(ty.to_owned().into())),
            _ => (word, None),
        })
    }

    /// A word or a string, after substitution.
    pub fn word(&self, substitution: &Substitution<'t>) -> Result<Cow<'t, str>> {
        match self.shape {
            Shape::Word(text) | Shape::Text(text) => substitution.apply(text, self.location),
            Shape::List(_) => Err(self.error("expected a word or a string, not a list")),
        }
    }
}
