//! Branches, calls, and the instructions that change no result.

use crate::error::{Error, Result};
use crate::sim::Space;
use crate::sim::ptx::body::Name;
use crate::sim::ptx::program::{Operation, Place};
use crate::sim::ptx::statement::Statement;
use crate::sim::ptx::syntax::{Form, Number, Term, Value};
use crate::sim::ptx::types::Type;

pub fn decode(statement: &mut Statement) -> Result<Operation> {
    statement.flag("uni");
    match statement.opcode {
        "bra" => match statement.term()? {
            Term { value: Value::Name(name, 0), location } => {
                Ok(Operation::Branch(statement.body.use_label(name, location)))
            }
            term => Err(Error::invalid("expected a label").at(term.location)),
        },
        "brx" => {
            statement.required(&[("idx", ())])?;
            let (index, list) = (statement.input(Type::U32)?, statement.term()?);
            match statement.name_of(list)? {
                Name::Targets(targets) => Ok(Operation::Switch { index, targets }),
                _ => Err(Error::invalid("expected a `.branchtargets` list").at(list.location)),
            }
        }
        "call" => call(statement),
        "ret" => Ok(Operation::Return),
        "exit" => Ok(Operation::Exit),
        _ => Ok(Operation::Trap),
    }
}

fn call(statement: &mut Statement) -> Result<Operation> {
    let results = places(statement, false)?;
    let target = statement.term()?;
    let arguments = places(statement, true)?;
    let callee = match statement.name_of(target)? {
        Name::Fixed(slot) => slot,
        Name::Register(slot, _) => {
            let prototype = statement.term()?;
            match statement.name_of(prototype)? {
                Name::Prototype | Name::Memory { .. } => slot,
                _ => return Err(Error::invalid("expected a prototype or a list of callees").at(prototype.location)),
            }
        }
        _ => return Err(Error::invalid("expected a function or a register").at(target.location)),
    };
    Ok(Operation::Call { callee, arguments, results })
}

/// Takes a list in `( )`, if one is next.
fn places(statement: &mut Statement, allows_literals: bool) -> Result<Vec<Place>> {
    let terms = if statement.has_form(0, Form::Group) { statement.terms(&[Form::Group])? } else { Vec::new() };
    let place = |term| match term {
        Term { value: Value::Number(number), .. } if allows_literals => Ok(Place::Literal(match number {
            Number::Integer(bits) | Number::Double(bits) => bits,
            Number::Single(bits) => bits.into(),
        })),
        _ => match statement.name_of(term)? {
            Name::Register(slot, ty) => Ok(Place::Register { slot, size: ty.size() }),
            Name::Memory { object, space: Space::Local, is_parameter: true } => Ok(Place::Local(object)),
            _ => Err(Error::invalid("expected a register or a `.param` variable").at(term.location)),
        },
    };
    terms.into_iter().map(place).collect()
}

/// Fences order nothing that is not in order already, and prefetches and sleeps only take time.
pub fn hint(statement: &mut Statement) -> Result<Operation> {
    statement.ignore(|_| true);
    while statement.operands_left() > 0 {
        if let Value::Name(name, _) = statement.terms(&[Form::Plain, Form::Address])?[0].value {
            statement.body.look_up(name)?;
        }
    }
    Ok(Operation::Nothing)
}
