//! Reads the declarations of registers, parameters and variables, and variables' initialisers.

use super::lexer::{Class, Cursor, Token};
use super::program::{Initialiser, Relocation, Symbol};
use super::syntax::Value;
use super::types::{Kind, Type};
use crate::error::{Error, Result};
use crate::hash::HashMap;
use crate::sim::Space;

/// What stands between a state space and the names that are declared in it.
#[derive(Clone, Copy, Debug)]
pub struct Attributes {
    pub ty: Type,
    /// 1 unless it is a vector.
    pub width: u64,
    alignment: Option<u64>,
    /// From a kernel parameter's `.ptr`.
    pub points_into: Option<Space>,
}

#[derive(Clone, Debug)]
pub struct Declaration<'a> {
    pub name: Token<'a>,
    pub attributes: Attributes,
    /// The N of `name<N>`.
    pub count: Option<u64>,
    /// The bytes in the whole, then in an element of each dimension. The first is 0 for `name[]`.
    sizes: Vec<u64>,
}

impl Declaration<'_> {
    pub fn size(&self) -> u64 {
        self.sizes[0]
    }

    pub fn alignment(&self) -> u64 {
        let Attributes { ty, width, alignment, .. } = self.attributes;
        alignment.unwrap_or(ty.size() * width)
    }
}

/// The state space that a directive or a modifier names, without its dot.
pub fn space_named(name: &str) -> Option<Space> {
    match name {
        "global" => Some(Space::Global),
        "shared" | "shared::cta" | "shared::cluster" => Some(Space::Shared),
        "const" => Some(Space::Constant),
        "local" => Some(Space::Local),
        _ => None,
    }
}

impl<'a> Cursor<'a> {
    pub fn attributes(&mut self) -> Result<Attributes> {
        let (mut ty, mut width, mut alignment, mut points_into) = (None, 1, None, None);
        while self.peek().class == Class::Directive {
            let token = self.advance();
            match &token.text[1..] {
                "align" => {
                    let value = self.integer()?;
                    if !value.is_power_of_two() {
                        return Err(Error::invalid("an alignment must be a power of two").at(token.location));
                    }
                    // After `.ptr` it describes what is pointed at.
                    alignment = if points_into.is_none() { Some(value) } else { alignment };
                }
                "v2" => width = 2,
                "v4" => width = 4,
                "ptr" => points_into = Some(Space::Generic),
                "attribute" => self.skip_past(")")?,
                name => match (Type::from_name(name), space_named(name)) {
                    (Some(named), _) if ty.is_none() => ty = Some(named),
                    (_, Some(space)) if points_into.is_some() => points_into = Some(space),
                    _ => return Err(Error::unsupported(format!("`.{name}` in a declaration")).at(token.location)),
                },
            }
        }
        Ok(Attributes { ty: ty.ok_or_else(|| self.expected("a type"))?, width, alignment, points_into })
    }

    pub fn declaration(&mut self, attributes: Attributes) -> Result<Declaration<'a>> {
        let name = self.word()?;
        let mut count = None;
        if self.eat("<") {
            count = Some(self.integer()?);
            self.expect(">")?;
        }
        let mut lengths = Vec::new();
        while self.eat("[") {
            lengths.push(if lengths.is_empty() && self.peek().text == "]" { 0 } else { self.integer()? });
            self.expect("]")?;
        }
        lengths.extend((attributes.width > 1).then_some(attributes.width));
        let mut sizes = vec![attributes.ty.size()];
        for length in lengths.into_iter().rev() {
            let size = sizes[sizes.len() - 1].checked_mul(length).filter(|size| size >> 48 == 0);
            sizes.push(size.ok_or_else(|| Error::limit("an array of 2^48 bytes or more").at(name.location))?);
        }
        sizes.reverse();
        Ok(Declaration { name, attributes, count, sizes })
    }

    /// Reads what follows `=`, and gives an array without a length the initialiser's.
    pub fn initialiser(&mut self, declared: &mut Declaration, symbols: &HashMap<&str, Symbol>) -> Result<Initialiser> {
        let (ty, sizes) = (declared.attributes.ty, &mut declared.sizes);
        let mut initialiser = Initialiser::default();
        // Where each open brace's object starts.
        let (mut open, mut offset): (Vec<u64>, u64) = (Vec::new(), 0);
        loop {
            while open.len() + 1 < sizes.len() && self.eat("{") {
                open.push(offset);
            }
            let end = open.last().filter(|_| sizes[open.len() - 1] != 0).map(|start| start + sizes[open.len() - 1]);
            if end.is_some_and(|end| offset >= end) || sizes[0] != 0 && offset >= sizes[0] || offset >> 48 != 0 {
                return Err(Error::invalid("more initial values than the variable holds").at(self.peek().location));
            }
            self.initial_value(ty, offset, symbols, &mut initialiser)?;
            offset += ty.size();
            while let Some(start) = open.pop_if(|_| self.eat("}")) {
                offset = offset.max(start + sizes[open.len()]);
            }
            if open.is_empty() {
                sizes[0] = sizes[0].max(offset);
                return Ok(initialiser);
            }
            self.expect(",")?;
        }
    }

    fn initial_value(
        &mut self,
        ty: Type,
        offset: u64,
        symbols: &HashMap<&str, Symbol>,
        initialiser: &mut Initialiser,
    ) -> Result<()> {
        // `0xff00(value)` is one byte of the value.
        let is_masked = self.peek().class == Class::Number && self.peek_second().text == "(";
        let mut shift = 0;
        if is_masked {
            let location = self.peek().location;
            let mask = self.integer()?;
            let byte = (0..8).find(|byte| mask == 0xff << (8 * byte));
            shift = 8 * byte.ok_or_else(|| Error::invalid("a mask must select one whole byte").at(location))?;
            self.expect("(")?;
        }
        let is_generic = self.peek_second().text == "(" && self.eat("generic") && self.eat("(");
        let term = self.term()?;
        if is_generic {
            self.expect(")")?;
        }
        let size = if is_masked { 1 } else { ty.size() };
        let refuse = || Error::invalid(format!("expected a value of type {}", ty.name())).at(term.location);
        match term.value {
            Value::Number(number) => {
                let is_integer = is_masked || ty.lane_bits == 16 && ty.kind != Kind::Predicate;
                let bits = if is_integer { Type::B64.literal(number) } else { ty.literal(number) };
                let bytes = (bits.ok_or_else(refuse)? >> shift).to_le_bytes().into_iter().take(size as usize);
                match initialiser.runs.last_mut() {
                    Some((start, run)) if *start + run.len() as u64 == offset => run.extend(bytes),
                    _ => initialiser.runs.push((offset, bytes.collect())),
                }
            }
            Value::Name(name, addend) if size <= 8 => {
                let symbol = *symbols.get(name).ok_or_else(|| undeclared(name).at(term.location))?;
                let addend = addend.wrapping_add(self.offset()?);
                initialiser.relocations.push(Relocation { offset, size, symbol, is_generic, addend, shift });
            }
            _ => return Err(refuse()),
        }
        if is_masked { self.expect(")") } else { Ok(()) }
    }
}

pub fn undeclared(name: &str) -> Error {
    Error::invalid(format!("`{name}` is not declared"))
}

pub fn declared_twice(name: Token) -> Error {
    Error::invalid(format!("`{}` is declared twice", name.text)).at(name.location)
}
