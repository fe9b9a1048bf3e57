//! What lies outside a function and bears on it: the module's globals, the rules and the target.

use cranelift_entity::PrimaryMap;

use crate::analysis::{Facts, Promises, Ranges};
use crate::ir::{Constant, DataLayout, Flow, Function, Global, GlobalId, Opcode, Scalar, Space, Symbol, Value};
use crate::rules::{Form, Intrinsic, Operation, RuleSet, Term};

/// What the optimiser needs to know of a target.
pub trait Tuning {
    /// The bits of an address that an access to this space reads, if fewer than a pointer has.
    fn address_bits(&self, space: Space) -> Option<u32>;

    /// The most bytes, and the most values, that one load or store moves.
    fn widest_access(&self) -> (u64, usize);

    /// The largest constant that is worth folding into an access.
    fn largest_offset(&self) -> u64;

    /// The type that is so slow to divide that it pays to test whether half as many bits would do.
    fn slow_division(&self) -> Option<Scalar>;
}

pub struct Environment<'a> {
    pub layout: &'a DataLayout,
    pub globals: &'a PrimaryMap<GlobalId, Global>,
    pub rules: &'a RuleSet,
    pub target: &'a dyn Tuning,
}

impl Environment<'_> {
    /// The integer type in which an access to this space takes its address.
    pub fn address_type(&self, space: Space) -> Scalar {
        let pointer = self.layout.bits(Scalar::Pointer(space));
        Scalar::int(self.target.address_bits(space).map_or(pointer, |bits| bits.min(pointer)))
    }

    pub fn alignment_of(&self, symbol: Symbol) -> u64 {
        let Symbol::Global(global) = symbol else { return 1 };
        let global = &self.globals[global];
        global.alignment.unwrap_or_else(|| self.layout.alignment(&global.ty))
    }

    pub fn ranges(&self, function: &Function, flow: &Flow, promises: Promises) -> Ranges {
        Ranges::new(function, flow, self.layout, &|value| self.given(function, value, promises), promises)
    }

    fn given(&self, function: &Function, value: Value, promises: Promises) -> Option<Facts> {
        let width = self.layout.bits(function.scalar(value));
        match &function[value].opcode {
            Opcode::Constant(Constant::Address(symbol, offset)) => {
                let of_offset = 1_u64.checked_shl(offset.trailing_zeros()).unwrap_or(u64::MAX);
                Some(Facts::aligned(width, self.alignment_of(*symbol).min(of_offset)))
            }
            Opcode::Parameter if promises == Promises::Trusted && function.scalar(value).space().is_some() => {
                let parameter = function.pointer_parameters(self.layout).find(|(pointer, _)| *pointer == value)?.1;
                Some(Facts::aligned(width, parameter.alignment?))
            }
            opcode => match self.rules.intrinsic_of(opcode)? {
                Intrinsic::Pure(_, Term { form: Form::Apply(Operation::Uninterpreted(called), _), .. }) => {
                    Some(self.rules.uninterpreted[*called].facts).filter(|facts| facts.width == width)
                }
                _ => None,
            },
        }
    }
}
