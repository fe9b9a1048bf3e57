//! Which memory each address is derived from, followed through integer arithmetic too.
//!
//! An address space does not settle that here: private arrays lie in different channels, and the module's constants are
//! fetched from another buffer than the constants that a kernel is given.

use cranelift_entity::{PrimaryMap, SecondaryMap};

use crate::error::{Error, Result};
use crate::ir::{Constant, Flow, Function, Global, GlobalId, Opcode, Scalar, Space, Symbol, Value};
use crate::target::r600::{CONSTANT, LOCAL};

#[derive(Clone, Copy, Default, PartialEq)]
enum Arrays {
    #[default]
    None,
    One(Value),
    Several,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Origin {
    arrays: Arrays,
    /// It may come from one of the module's constants.
    module: bool,
    /// It may come from a pointer that the kernel was given, or from one that it loaded.
    given: bool,
    loaded: bool,
}

impl Origin {
    fn join(self, other: Self) -> Self {
        let arrays = match (self.arrays, other.arrays) {
            (Arrays::None, only) | (only, Arrays::None) => only,
            (one, other) if one == other => one,
            _ => Arrays::Several,
        };
        let Self { module, given, loaded, .. } = other;
        Self { arrays, module: self.module | module, given: self.given | given, loaded: self.loaded | loaded }
    }
}

pub struct Origins {
    origins: SecondaryMap<Value, Origin>,
    /// Of everything that memory may hold.
    stored: Origin,
    has_constant_parameter: bool,
}

impl Origins {
    pub fn new(function: &Function, globals: &PrimaryMap<GlobalId, Global>) -> Self {
        let mut origins = SecondaryMap::<Value, Origin>::new();
        for (value, instruction) in function.values.iter() {
            let is_pointer = instruction.ty.as_scalar().and_then(Scalar::space).is_some();
            match instruction.opcode {
                Opcode::Alloca { .. } => origins[value].arrays = Arrays::One(value),
                Opcode::Constant(Constant::Address(Symbol::Global(id), _)) => {
                    origins[value].module = globals[id].space != LOCAL
                }
                Opcode::Parameter => origins[value].given = is_pointer,
                Opcode::Load(_) | Opcode::ExtractValue(_) => origins[value].loaded = is_pointer,
                _ => {}
            }
        }
        let passes_on = |&value: &Value| {
            matches!(function[value].opcode, Opcode::Pure(_) | Opcode::Phi(_) | Opcode::AnyOf)
                && function[value].ty != Scalar::I1.into()
        };
        let flow = Flow::new(function);
        let derived: Vec<Value> =
            flow.order().iter().flat_map(|&block| &function.blocks[block]).copied().filter(passes_on).collect();
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &value in &derived {
                let origin = function[value].operands.iter().fold(origins[value], |all, &each| all.join(origins[each]));
                changed |= std::mem::replace(&mut origins[value], origin) != origin;
            }
        }
        let accesses = function.instructions().map(|value| &function[value]).filter(|it| it.opcode.access().is_some());
        let mut stored =
            accesses.flat_map(|it| &it.operands[1..]).fold(Origin::default(), |all, &each| all.join(origins[each]));
        let mut held = Vec::new();
        globals
            .values()
            .flat_map(|global| &global.initialiser)
            .for_each(|constant| constant.collect_symbols(&mut held));
        stored.module |= !held.is_empty();
        let has_constant_parameter =
            function.parameters.iter().any(|&it| function.scalar(it).space() == Some(CONSTANT));
        Self { origins, stored, has_constant_parameter }
    }

    /// The one `Alloca` that a private pointer points into, if that is known.
    pub fn array(&self, pointer: Value) -> Option<Value> {
        match (self.origins[pointer].arrays, self.stored.arrays) {
            (Arrays::One(array), Arrays::None) => Some(array),
            _ => None,
        }
    }

    /// Whether a pointer into global or constant memory points at one of the module's constants.
    pub fn is_in_module(&self, pointer: Value, space: Space) -> Result<bool> {
        let Origin { module, given, loaded, .. } = self.origins[pointer];
        let outside = (given || loaded) && (space != CONSTANT || self.has_constant_parameter);
        // Only a constant pointer is taken to have the address of a constant when it comes out of memory.
        let inside = module || space == CONSTANT && !given && self.stored.module;
        if inside && outside {
            return Err(Error::unsupported(
                "a pointer that may be into the module's constants or into an argument's buffer: R600 fetches them apart",
            ));
        }
        Ok(inside)
    }
}
