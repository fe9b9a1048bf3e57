//! The record of one function, and the lowering of its skeleton.

use super::R600;
use super::bundle::Bundled;
use super::legalise::{Frame, Plan};
use super::pseudo::Pseudo;
use crate::error::{Error, Result};
use crate::ir::{self, Access, Callee, FunctionId, Module, Space, Value};
use crate::machine::{self, Function, Lower, Operand, TargetOpcode, VirtualRegister};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opcode {
    /// An address mode.
    Load(Space, Access),
    Pseudo(Pseudo),
    Return,
    /// Instructions that have been scheduled, as the allocator sees them: all their reads, then all their writes.
    Bundle,
}

impl TargetOpcode for Opcode {
    fn has_effect(&self) -> bool {
        match self {
            Self::Load(_, access) => !access.is_plain(),
            Self::Pseudo(pseudo) => pseudo.has_effect(),
            Self::Return | Self::Bundle => true,
        }
    }

    fn is_constant(&self) -> bool {
        matches!(self, Self::Pseudo(Pseudo::Constant { .. }))
    }
}

#[derive(Clone)]
pub struct FunctionInfo<'m> {
    pub target: &'m R600,
    pub module: &'m Module,
    pub function: &'m ir::Function,
    pub frame: &'m Frame,
    plan: &'m Plan,
    /// Set by allocation.
    pub bundled: Option<Bundled>,
}

impl<'m> FunctionInfo<'m> {
    pub fn new(target: &'m R600, module: &'m Module, plan: &'m Plan, id: FunctionId) -> Self {
        Self { target, module, function: &module.functions[id], frame: &plan.frames[id], plan, bundled: None }
    }
}

impl Lower for FunctionInfo<'_> {
    type Opcode = Opcode;

    fn name(&self, opcode: Opcode) -> String {
        match opcode {
            Opcode::Load(Space(space), _) => format!("fetch.space{space}"),
            Opcode::Pseudo(pseudo) => pseudo.name(),
            Opcode::Return => "return".into(),
            Opcode::Bundle => "bundle".into(),
        }
    }

    /// Legal IR has no parameters.
    fn enter(_: &mut Function<Self>, _: &[VirtualRegister]) {}

    fn lower(
        function: &mut Function<Self>,
        value: Value,
        results: &[VirtualRegister],
        operands: &[Operand<VirtualRegister>],
    ) -> Result<()> {
        let Self { function: source, plan, .. } = function.info;
        let opcode = match &source[value].opcode {
            ir::Opcode::Load(access) => {
                Opcode::Load(source.scalar(source[value].operands[0]).space().unwrap_or_default(), *access)
            }
            ir::Opcode::Call(call) => {
                let name = if let Callee::Intrinsic(name) = &call.callee { &**name } else { "" };
                let refusal = || Error::unsupported("an `effect` in R600's rules, which has no encoding");
                Opcode::Pseudo(*plan.pseudos.get(name).ok_or_else(refusal)?)
            }
            ir::Opcode::Return | ir::Opcode::Unreachable => Opcode::Return,
            // The chip cannot stop a thread, so one that traps runs on to its end.
            ir::Opcode::Trap => return Ok(()),
            opcode => return Err(Error::unsupported(format!("`{}` on R600", opcode.name()))),
        };
        function.push(machine::Opcode::Target(opcode), results, operands);
        Ok(())
    }
}
