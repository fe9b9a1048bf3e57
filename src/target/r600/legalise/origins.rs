//! Which memory each address is derived from, followed through integer arithmetic too.
//!
//! An address space does not settle that here. Private arrays lie in different channels; the module's constants are
//! fetched from another buffer than what a kernel is given; and a constant pointer to a struct argument that is indexed
//! at run time points to a private copy.

use cranelift_entity::{PrimaryMap, SecondaryMap};

use crate::error::{Error, Result};
use crate::ir::{Constant, Flow, Function, Global, GlobalId, Opcode, Operator, Scalar, Space, Symbol, Value};
use crate::target::r600::{CONSTANT, GLOBAL, LOCAL, PRIVATE};

#[derive(Clone, Copy, Default, PartialEq)]
enum Arrays {
    #[default]
    None,
    One(Value),
    Several,
}

bitflags::bitflags! {
    /// What an address may point into if it is used as a global pointer, and if it is used as a constant one.
    #[derive(Clone, Copy, Default, PartialEq)]
    struct Homes: u8 {
        const GLOBAL_GIVEN = 1;
        const GLOBAL_MODULE = 1 << 1;
        const CONSTANT_GIVEN = 1 << 2;
        const CONSTANT_MODULE = 1 << 3;
        const CONSTANT_COPY = 1 << 4;
        const GIVEN = Self::GLOBAL_GIVEN.bits() | Self::CONSTANT_GIVEN.bits();
        const MODULE = Self::GLOBAL_MODULE.bits() | Self::CONSTANT_MODULE.bits();
    }
}

impl Homes {
    fn through(space: Option<Space>) -> Self {
        match space {
            Some(GLOBAL | Space::DEFAULT) => Self::GLOBAL_GIVEN | Self::GLOBAL_MODULE,
            Some(CONSTANT) => Self::CONSTANT_GIVEN | Self::CONSTANT_MODULE | Self::CONSTANT_COPY,
            _ => Self::empty(),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Origin {
    arrays: Arrays,
    homes: Homes,
}

impl Origin {
    fn join(self, other: Self) -> Self {
        let arrays = match (self.arrays, other.arrays) {
            (Arrays::None, only) | (only, Arrays::None) => only,
            (one, other) if one == other => one,
            _ => Arrays::Several,
        };
        Self { arrays, homes: self.homes | other.homes }
    }
}

#[derive(Default)]
pub struct Origins {
    origins: SecondaryMap<Value, Origin>,
    /// Of everything that the function stores, and of every value.
    stored: Origin,
    all: Homes,
}

fn space_of(function: &Function, value: Value) -> Option<Space> {
    function[value].ty.as_scalar().and_then(Scalar::space)
}

impl Origins {
    pub fn new(function: &Function, globals: &PrimaryMap<GlobalId, Global>) -> Self {
        let mut found = Self::default();
        for (value, instruction) in function.values.iter() {
            let (origin, homes) = (&mut found.origins[value], Homes::through(space_of(function, value)));
            match instruction.opcode {
                Opcode::Alloca { .. } => origin.arrays = Arrays::One(value),
                Opcode::Constant(Constant::Address(Symbol::Global(id), _)) if globals[id].space != LOCAL => {
                    origin.homes = Homes::through(Some(globals[id].space)) & Homes::MODULE;
                }
                Opcode::Parameter => origin.homes = homes & Homes::GIVEN,
                _ => {}
            }
        }
        let (flow, mut changed) = (Flow::new(function), true);
        while std::mem::take(&mut changed) {
            for &value in flow.order().iter().flat_map(|&block| &function.blocks[block]) {
                let (origin, instruction) =
                    (found.origins[value].join(found.derive(function, value)), &function[value]);
                let written = instruction.operands.iter().skip(1).filter(|_| instruction.opcode.access().is_some());
                let stored = written.fold(found.stored, |all, &each| all.join(found.origins[each]));
                changed |= (origin, stored) != (found.origins[value], found.stored);
                (found.origins[value], found.stored) = (origin, stored);
            }
        }
        found.all = found.origins.values().fold(Homes::empty(), |all, origin| all | origin.homes);
        found
    }

    fn derive(&self, function: &Function, value: Value) -> Origin {
        let (instruction, own) = (&function[value], Homes::through(space_of(function, value)));
        let joined = instruction.operands.iter().fold(Origin::default(), |all, &each| all.join(self.origins[each]));
        let with = |homes| Origin { homes, ..joined };
        match instruction.opcode {
            _ if instruction.ty == Scalar::I1.into() => Origin::default(),
            Opcode::Pure(Operator::SpaceCast) => {
                let kinds = [Homes::GIVEN, Homes::MODULE].into_iter().filter(|&kind| joined.homes.intersects(kind));
                let copy = if joined.arrays == Arrays::None { Homes::empty() } else { Homes::CONSTANT_COPY };
                with(kinds.fold(copy, Homes::union) & own)
            }
            Opcode::Pure(_) | Opcode::Phi(_) | Opcode::AnyOf => joined,
            Opcode::Load(_) | Opcode::ExtractValue(_) if !own.is_empty() => {
                let load = if let Opcode::Load(_) = instruction.opcode { value } else { instruction.operands[0] };
                let address = function[load].operands.first().copied().unwrap_or(load);
                let from = self.origins[address].homes & Homes::through(space_of(function, address));
                let held = match space_of(function, address) {
                    Some(PRIVATE | LOCAL) => self.stored.homes,
                    _ if from.intersects(Homes::MODULE) && !from.intersects(Homes::GIVEN) => Homes::MODULE,
                    _ => self.stored.homes | Homes::GIVEN,
                };
                Origin { arrays: Arrays::None, homes: held & own }
            }
            _ => Origin::default(),
        }
    }

    /// The one `Alloca` that a private pointer points into, if that is known.
    pub fn array(&self, pointer: Value) -> Option<Value> {
        match (self.origins[pointer].arrays, self.stored.arrays) {
            (Arrays::One(array), Arrays::None) => Some(array),
            _ => None,
        }
    }

    /// The space that an access reaches: global for what the kernel is given, and constant for the module's own.
    pub fn space(&self, function: &Function, pointer: Value) -> Result<Space> {
        let space = space_of(function, pointer).unwrap_or_default();
        if !matches!(space, GLOBAL | CONSTANT) {
            return Ok(space);
        }
        // An address of no known origin may be any that the function has.
        let mut choices =
            [self.origins[pointer].homes, self.all].map(|it| it & Homes::through(Some(space))).into_iter();
        match choices.find(|homes| !homes.is_empty()) {
            None | Some(Homes::GLOBAL_GIVEN | Homes::CONSTANT_GIVEN) => Ok(GLOBAL),
            Some(Homes::GLOBAL_MODULE | Homes::CONSTANT_MODULE) => Ok(CONSTANT),
            Some(Homes::CONSTANT_COPY) => Ok(PRIVATE),
            _ => Err(Error::unsupported(
                "a pointer that may be into the module's constants, or an argument's buffer, or a struct argument: \
                 R600 fetches them apart",
            )),
        }
    }
}
