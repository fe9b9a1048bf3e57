//! The syntax of literals and operands, before names mean anything.

use super::lexer::{Class, Cursor};
use crate::error::{Error, Location, Result};
use crate::sim::WARP_SIZE;

/// A literal's bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Integer(u64),
    Single(u32),
    Double(u64),
}

#[derive(Clone, Copy, Debug)]
pub enum Value<'a> {
    Number(Number),
    /// A name plus a number of bytes.
    Name(&'a str, u64),
    /// `!name`.
    Negated(&'a str),
}

#[derive(Clone, Copy, Debug)]
pub struct Term<'a> {
    pub value: Value<'a>,
    pub location: Location,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One term.
    Plain,
    /// `[term]`.
    Address,
    /// `term|term`.
    Pair,
    /// `{terms}`.
    Vector,
    /// `(terms)`.
    Group,
}

#[derive(Clone, Debug)]
pub struct Operand<'a> {
    pub form: Form,
    pub terms: Vec<Term<'a>>,
    pub location: Location,
}

impl<'a> Cursor<'a> {
    pub fn operand(&mut self) -> Result<Operand<'a>> {
        let location = self.peek().location;
        let (form, terms) = if self.eat("{") {
            (Form::Vector, self.list("}", Self::term)?)
        } else if self.eat("(") {
            (Form::Group, self.list(")", Self::term)?)
        } else if self.eat("[") {
            let term = self.term()?;
            self.expect("]")?;
            (Form::Address, vec![term])
        } else {
            let first = self.term()?;
            if self.eat("|") { (Form::Pair, vec![first, self.term()?]) } else { (Form::Plain, vec![first]) }
        };
        Ok(Operand { form, terms, location })
    }

    pub fn term(&mut self) -> Result<Term<'a>> {
        let token = self.peek();
        let value = if self.eat("!") {
            Value::Negated(self.word()?.text)
        } else if token.class == Class::Word && token.text != "WARP_SZ" {
            Value::Name(self.advance().text, self.offset()?)
        } else {
            Value::Number(match self.number()? {
                Number::Integer(value) => Number::Integer(value.wrapping_add(self.offset()?)),
                float => float,
            })
        };
        Ok(Term { value, location: token.location })
    }

    /// The sum of any `+ N` and `- N` that come next.
    pub fn offset(&mut self) -> Result<u64> {
        let mut sum = 0u64;
        while self.eat("+") || self.peek().text == "-" {
            sum = sum.wrapping_add(self.integer()?);
        }
        Ok(sum)
    }

    pub fn integer(&mut self) -> Result<u64> {
        let location = self.peek().location;
        match self.number()? {
            Number::Integer(value) => Ok(value),
            _ => Err(Error::invalid("expected an integer").at(location)),
        }
    }

    fn number(&mut self) -> Result<Number> {
        let (negative, inverted) = (self.eat("-"), self.eat("~"));
        let token = self.peek();
        let number = match token.class {
            Class::Number => parse_number(token.text),
            _ if token.text == "WARP_SZ" => Some(Number::Integer(WARP_SIZE as u64)),
            _ => return Err(self.expected("a number")),
        };
        self.advance();
        match number {
            Some(Number::Integer(value)) => {
                let value = if inverted { !value } else { value };
                Ok(Number::Integer(if negative { value.wrapping_neg() } else { value }))
            }
            Some(Number::Single(bits)) if !inverted => Ok(Number::Single(bits ^ u32::from(negative) << 31)),
            Some(Number::Double(bits)) if !inverted => Ok(Number::Double(bits ^ u64::from(negative) << 63)),
            _ => Err(Error::invalid(format!("`{}` is not a number of up to 64 bits", token.text)).at(token.location)),
        }
    }
}

fn parse_number(text: &str) -> Option<Number> {
    let integer = |digits: &str, radix| {
        u64::from_str_radix(digits.strip_suffix('U').unwrap_or(digits), radix).ok().map(Number::Integer)
    };
    match text.split_at_checked(2) {
        Some(("0f" | "0F", digits)) if digits.len() == 8 => u32::from_str_radix(digits, 16).ok().map(Number::Single),
        Some(("0d" | "0D", digits)) if digits.len() == 16 => u64::from_str_radix(digits, 16).ok().map(Number::Double),
        Some(("0x" | "0X", digits)) => integer(digits, 16),
        Some(("0b" | "0B", digits)) => integer(digits, 2),
        _ if text.contains(['.', 'e', 'E']) => text.parse().ok().map(f64::to_bits).map(Number::Double),
        _ => integer(text, if text.starts_with('0') { 8 } else { 10 }),
    }
}
