//! One instruction while it is decoded. Its decoder takes the modifiers that it knows and then the operands in order,
//! each checked against a type; whatever is left over is an error.

use std::collections::VecDeque;

use super::body::{Body, Name};
use super::declaration::space_named;
use super::instructions;
use super::lexer::{Class, Cursor};
use super::program::{ALWAYS, Instruction, Operation, SINK, Slot};
use super::syntax::{Form, Number, Operand, Term, Value};
use super::types::{Kind, Type, ones};
use crate::error::{Error, Result};
use crate::sim::Space;

pub struct Statement<'a, 'module, 'body> {
    pub body: &'body mut Body<'a, 'module>,
    pub opcode: &'a str,
    modifiers: Vec<&'a str>,
    operands: VecDeque<Operand<'a>>,
}

/// A register to write.
#[derive(Clone, Copy, Debug)]
pub struct Output {
    pub slot: Slot,
    pub mask: u64,
}

impl Output {
    pub const NONE: Self = Self { slot: SINK, mask: 0 };

    #[inline]
    pub fn set(self, registers: &mut [u64], bits: u64) {
        registers[self.slot] = bits & self.mask;
    }
}

/// A slot plus an offset, wrapping at the width of the register.
#[derive(Clone, Copy, Debug)]
pub struct Address {
    pub space: Space,
    base: Slot,
    offset: u64,
    mask: u64,
}

impl Address {
    #[inline]
    pub fn get(self, registers: &[u64]) -> u64 {
        registers[self.base].wrapping_add(self.offset) & self.mask
    }
}

/// The state space that an instruction names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StateSpace {
    Memory(Space),
    Parameter,
}

impl<'a, 'module, 'body> Statement<'a, 'module, 'body> {
    pub fn read(body: &'body mut Body<'a, 'module>, cursor: &mut Cursor<'a>) -> Result<Instruction> {
        let line = Some(cursor.peek().line);
        let guard = if cursor.eat("@") { Some(cursor.term()?) } else { None };
        let word = cursor.word()?;
        let mut modifiers: Vec<&str> = word.text.split('.').collect();
        while cursor.peek().class == Class::Directive {
            modifiers.push(&cursor.advance().text[1..]);
        }
        let opcode = modifiers.remove(0);
        let decoder = instructions::decoder(opcode);
        let decoder =
            decoder.ok_or_else(|| Error::unsupported(format!("the instruction `{opcode}`")).at(word.location))?;
        let mut statement = Self { body, opcode, modifiers, operands: cursor.list(";", Cursor::operand)?.into() };
        let (guard, skips_on) = guard.map_or(Ok((ALWAYS, 0)), |term| statement.condition_of(term))?;
        let operation = decoder(&mut statement).and_then(|operation| statement.finish().map(|()| operation));
        Ok(Instruction { operation: operation.map_err(|error| error.at(word.location))?, guard, skips_on, line })
    }

    fn finish(&self) -> Result<()> {
        if let Some(modifier) = self.modifiers.first() {
            return Err(Error::unsupported(format!("the modifier `.{modifier}` on this `{}`", self.opcode)));
        }
        let extra = self.operands.front();
        extra.map_or(Ok(()), |extra| Err(Error::invalid("one operand too many").at(extra.location)))
    }

    /// Takes the first modifier that means something to `meaning`.
    pub fn take<Meaning>(&mut self, meaning: impl Fn(&str) -> Option<Meaning>) -> Option<Meaning> {
        let found = self.modifiers.iter().enumerate().find_map(|(index, modifier)| Some((index, meaning(modifier)?)));
        found.map(|(index, meaning)| {
            self.modifiers.remove(index);
            meaning
        })
    }

    pub fn flag(&mut self, name: &str) -> bool {
        self.choice(&[(name, ())]).is_some()
    }

    pub fn choice<Meaning: Copy>(&mut self, choices: &[(&str, Meaning)]) -> Option<Meaning> {
        self.take(|modifier| choices.iter().find(|(name, _)| *name == modifier).map(|&(_, meaning)| meaning))
    }

    pub fn required<Meaning: Copy>(&mut self, choices: &[(&str, Meaning)]) -> Result<Meaning> {
        self.choice(choices).ok_or_else(|| {
            let names: Vec<String> = choices.iter().map(|(name, _)| format!(".{name}")).collect();
            Error::invalid(format!("this `{}` needs one of {}", self.opcode, names.join(", ")))
        })
    }

    /// Drops the modifiers that change no result.
    pub fn ignore(&mut self, is_hint: impl Fn(&str) -> bool) {
        self.modifiers.retain(|modifier| !is_hint(modifier));
    }

    /// Takes the next type, which must be one of the names in `allowed`.
    pub fn ty(&mut self, allowed: &str) -> Result<Type> {
        let named = |name: &str| Type::from_name(name).map(|ty| (ty, allowed.split(' ').any(|each| each == name)));
        match self.take(named) {
            Some((ty, true)) => Ok(ty),
            _ => Err(Error::invalid(format!("this `{}` needs one of the types {allowed}", self.opcode))),
        }
    }

    /// Whether the next type is a float.
    pub fn is_float(&self) -> bool {
        self.modifiers.iter().find_map(|name| Type::from_name(name)).is_some_and(|ty| ty.format().is_some())
    }

    pub fn state_space(&mut self) -> StateSpace {
        let is_parameter = |name: &str| matches!(name, "param" | "param::entry" | "param::func");
        let named = |name: &str| space_named(name).map(StateSpace::Memory);
        let space = self.take(|name| if is_parameter(name) { Some(StateSpace::Parameter) } else { named(name) });
        space.unwrap_or(StateSpace::Memory(Space::Generic))
    }

    /// Where an address in a state space points, when no variable's name says.
    pub fn home(&self, space: StateSpace) -> Space {
        match space {
            StateSpace::Memory(space) => space,
            StateSpace::Parameter if self.body.function.is_kernel => Space::Constant,
            StateSpace::Parameter => Space::Local,
        }
    }

    pub fn operands_left(&self) -> usize {
        self.operands.len()
    }

    /// One of the operands that are left, without taking it.
    pub fn peek(&self, index: usize) -> Option<&Operand<'a>> {
        self.operands.get(index)
    }

    pub fn has_form(&self, index: usize, form: Form) -> bool {
        self.peek(index).is_some_and(|operand| operand.form == form)
    }

    /// Takes the next operand, which must have one of these forms.
    pub fn terms(&mut self, forms: &[Form]) -> Result<Vec<Term<'a>>> {
        let operand = self.operands.pop_front().ok_or_else(|| Error::invalid("an operand is missing"))?;
        let wanted = match forms[0] {
            _ if forms.contains(&operand.form) => return Ok(operand.terms),
            Form::Plain | Form::Pair => "a single value",
            Form::Address => "an address in `[ ]`",
            Form::Vector => "a vector in `{ }`",
            Form::Group => "a list in `( )`",
        };
        Err(Error::invalid(format!("expected {wanted}")).at(operand.location))
    }

    pub fn term(&mut self) -> Result<Term<'a>> {
        Ok(self.terms(&[Form::Plain])?[0])
    }

    /// Takes a vector of `width` terms, or a plain one if `width` is 1.
    pub fn vector(&mut self, width: usize) -> Result<Vec<Term<'a>>> {
        let terms = self.terms(if width == 1 { &[Form::Plain, Form::Vector] } else { &[Form::Vector] })?;
        if terms.len() == width { Ok(terms) } else { Err(Error::invalid(format!("expected {width} elements"))) }
    }

    pub fn name_of(&mut self, term: Term<'a>) -> Result<Name> {
        match term.value {
            Value::Name(name, 0) => self.body.look_up(name),
            _ => Err(Error::invalid("expected a name alone")),
        }
        .map_err(|error| error.at(term.location))
    }

    /// See [`Type::serves`] for `wider`.
    pub fn output_of(&mut self, term: Term<'a>, ty: Type, wider: bool) -> Result<Output> {
        if matches!(term.value, Value::Name("_", 0)) {
            return Ok(Output::NONE);
        }
        match self.name_of(term)? {
            Name::Register(slot, own) if own.serves(ty, wider) => Ok(Output { slot, mask: ones(own.bits()) }),
            other => Err(mismatch(term, &other, ty)),
        }
    }

    pub fn input_of(&mut self, term: Term<'a>, ty: Type, wider: bool) -> Result<Slot> {
        if let Value::Number(number) = term.value {
            let refuse = || Error::invalid(format!("this number cannot be of type {}", ty.name())).at(term.location);
            return Ok(self.body.literal(ty.literal(number).ok_or_else(refuse)?));
        }
        let is_integer = ty.format().is_none() && ty.bits() <= 64;
        match self.name_of(term)? {
            Name::Register(slot, own) if own.serves(ty, wider) => Ok(slot),
            Name::Fixed(slot) if is_integer => Ok(slot),
            Name::Memory { object, .. } if is_integer && ty.bits() >= 32 => Ok(object.address),
            other => Err(mismatch(term, &other, ty)),
        }
    }

    pub fn output(&mut self, ty: Type) -> Result<Output> {
        let term = self.term()?;
        self.output_of(term, ty, false)
    }

    /// Takes `value` or `value|predicate`.
    pub fn output_pair(&mut self, ty: Type) -> Result<[Output; 2]> {
        let terms = self.terms(&[Form::Plain, Form::Pair])?;
        let second = terms.get(1).map_or(Ok(Output::NONE), |&term| self.output_of(term, Type::PREDICATE, false));
        Ok([self.output_of(terms[0], ty, false)?, second?])
    }

    pub fn input(&mut self, ty: Type) -> Result<Slot> {
        let term = self.term()?;
        self.input_of(term, ty, false)
    }

    pub fn inputs<const COUNT: usize>(&mut self, types: [Type; COUNT]) -> Result<[Slot; COUNT]> {
        let mut slots = [SINK; COUNT];
        for (slot, ty) in slots.iter_mut().zip(types) {
            *slot = self.input(ty)?;
        }
        Ok(slots)
    }

    /// Takes a predicate that may have a `!`, and gives its slot and 1 if it has.
    pub fn condition(&mut self) -> Result<(Slot, u64)> {
        let term = self.term()?;
        self.condition_of(term)
    }

    fn condition_of(&mut self, term: Term<'a>) -> Result<(Slot, u64)> {
        let (value, negated) =
            if let Value::Negated(name) = term.value { (Value::Name(name, 0), 1) } else { (term.value, 0) };
        Ok((self.input_of(Term { value, ..term }, Type::PREDICATE, false)?, negated))
    }

    pub fn integer_literal(&mut self) -> Result<u64> {
        match self.term()? {
            Term { value: Value::Number(Number::Integer(value)), .. } => Ok(value),
            term => Err(Error::invalid("expected an integer").at(term.location)),
        }
    }

    /// Takes a value that may be a variable plus an offset, and gives its slot and that offset.
    pub fn input_with_offset(&mut self, ty: Type) -> Result<(Slot, u64)> {
        let term = self.term()?;
        match term.value {
            Value::Name(name, offset) if !matches!(self.body.look_up(name), Ok(Name::Register(..))) => {
                Ok((self.input_of(Term { value: Value::Name(name, 0), ..term }, ty, false)?, offset))
            }
            _ => Ok((self.input_of(term, ty, false)?, 0)),
        }
    }

    pub fn address(&mut self, named: StateSpace) -> Result<Address> {
        let term = self.terms(&[Form::Address])?[0];
        let (space, mask) = (self.home(named), ones(self.body.module.program.address_bits));
        let refuse = |message: &str| Err(Error::invalid(message).at(term.location));
        let (name, offset) = match term.value {
            Value::Number(Number::Integer(offset)) => {
                return Ok(Address { space, base: self.body.literal(0), offset, mask });
            }
            Value::Name(name, offset) => (name, offset),
            _ => return refuse("expected an address"),
        };
        match self.body.look_up(name).map_err(|error| error.at(term.location))? {
            Name::Register(base, ty) if ty.format().is_none() && matches!(ty.bits(), 32 | 64) => {
                Ok(Address { space, base, offset, mask: mask & ones(ty.bits()) })
            }
            Name::Memory { object, space: own, is_parameter } => {
                let own_name = if is_parameter { StateSpace::Parameter } else { StateSpace::Memory(own) };
                if named != own_name && named != StateSpace::Memory(Space::Generic) {
                    return refuse("this variable is in another state space");
                }
                Ok(Address { space: own, base: object.address, offset, mask })
            }
            _ => refuse("an address needs a variable, or an integer register of 32 or 64 bits"),
        }
    }

    /// Takes a result and its operands, and gives the instruction that applies `function` to them.
    pub fn compute<const COUNT: usize>(
        &mut self,
        result: Type,
        operands: [Type; COUNT],
        function: impl Fn([u64; COUNT]) -> u64 + 'static,
    ) -> Result<Operation> {
        let (output, inputs) = (self.output(result)?, self.inputs(operands)?);
        Ok(computation(move |registers| output.set(registers, function(fetch(registers, &inputs)))))
    }

    /// Like [`Self::compute`] with one type throughout, applied to each lane if that is a packed type.
    pub fn compute_lanes<const COUNT: usize>(
        &mut self,
        ty: Type,
        function: impl Fn([u64; COUNT]) -> u64 + 'static,
    ) -> Result<Operation> {
        if ty.lanes == 1 {
            return self.compute(ty, [ty; COUNT], function);
        }
        let whole = if ty.format().is_some() { ty } else { Type::new(Kind::Bits, ty.bits()) };
        self.compute(whole, [whole; COUNT], move |operands| each_lane(ty, operands, &function))
    }
}

pub fn each_lane<const COUNT: usize>(ty: Type, operands: [u64; COUNT], function: impl Fn([u64; COUNT]) -> u64) -> u64 {
    let mask = ones(ty.lane_bits);
    let lane = |shift: u32| (function(operands.map(|bits| bits >> shift & mask)) & mask) << shift;
    (0..ty.lanes).map(|index| lane(index * ty.lane_bits)).sum()
}

pub fn computation(function: impl Fn(&mut [u64]) + 'static) -> Operation {
    Operation::Compute(Box::new(function))
}

#[inline]
pub fn fetch<const COUNT: usize>(registers: &[u64], slots: &[Slot; COUNT]) -> [u64; COUNT] {
    let mut values = [0; COUNT];
    for index in 0..COUNT {
        values[index] = registers[slots[index]];
    }
    values
}

fn mismatch(term: Term, found: &Name, wanted: Type) -> Error {
    let found = if let Name::Register(_, ty) = found { format!(", not {}", ty.name()) } else { String::new() };
    Error::invalid(format!("expected a register for type {}{found}", wanted.name())).at(term.location)
}
