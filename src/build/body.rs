//! A function under construction, its values, and calls.
//!
//! A method checks everything before it adds anything, so the body is as it was after an error.

use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use super::{Module, Type, kernel_called};
use crate::error::{Error, Result};
use crate::ir::{self, Block, Builder, Call, Callee, Function, Opcode};

/// The body of a kernel or a function. Each method adds to its end.
///
/// An error from a nested closure spoils the body, so that half an arm or half a loop is never compiled.
pub struct Body<'b> {
    pub(super) module: &'b mut Module,
    pub(super) function: Function,
    /// Where instructions go.
    pub(super) block: Block,
    /// Whether some path leads there.
    pub(super) is_reached: bool,
    /// For each closure so far, whether it is still running.
    pub(super) scopes: Vec<bool>,
    pub(super) scope: usize,
    /// The exit of each open loop, and whether some path leads there.
    pub(super) exits: Vec<(Block, bool)>,
    pub(super) spoiled_by: Option<Error>,
}

/// A value that never changes. It can be used until the closure that made it ends.
#[derive(Clone, Copy, Debug)]
pub struct Value<'b> {
    value: ir::Value,
    ty: Type,
    scope: usize,
    /// No other body has just this lifetime.
    body: PhantomData<fn(&'b ()) -> &'b ()>,
}

impl Value<'_> {
    /// Its type.
    pub fn ty(self) -> Type {
        self.ty
    }
}

impl<'b> Body<'b> {
    pub(super) fn build(
        module: &'b mut Module,
        mut function: Function,
        types: &[Type],
        build: impl FnOnce(&mut Self, &[Value<'b>]) -> Result<()>,
    ) -> Result<Function> {
        // The entry is kept for the variables.
        let [_, block] = [(); 2].map(|()| function.blocks.push(Vec::new()));
        let (scopes, exits) = (vec![true], Vec::new());
        let mut body = Self { module, function, block, is_reached: true, scopes, scope: 0, exits, spoiled_by: None };
        let parameters = body.function.parameters.iter().zip(types).map(|(&value, &ty)| body.wrap(value, ty));
        let parameters: Vec<Value> = parameters.collect();
        build(&mut body, &parameters)?;
        body.spoiled_by.take().map_or(Ok(()), Err)?;
        if body.is_reached && body.function.signature.result.ty != ir::Type::Void {
            return Err(body.mistake("a path reaches the end without a result".into()));
        }
        let end = if body.is_reached { Opcode::Return } else { Opcode::Unreachable };
        body.cursor().push(end, &[], ir::Type::Void);
        Builder::new(&mut body.function, Block::ENTRY).jump(block);
        Ok(body.function)
    }

    pub(super) fn cursor(&mut self) -> Builder<'_> {
        Builder::new(&mut self.function, self.block)
    }

    pub(super) fn mistake(&self, message: String) -> Error {
        Error::invalid(format!("in `{}`: {message}", self.function.name))
    }

    pub(super) fn wrap(&self, value: ir::Value, ty: Type) -> Value<'b> {
        Value { value, ty, scope: self.scope, body: PhantomData }
    }

    /// The IR's value, if it can be used here.
    pub(super) fn operand(&self, Value { value, scope, .. }: Value<'b>) -> Result<ir::Value> {
        match self.scopes[scope] {
            true => Ok(value),
            false => Err(self.mistake("a value or a variable is used after the closure that made it has ended".into())),
        }
    }

    /// The same, for an operand that must have one type.
    pub(super) fn typed(&self, value: Value<'b>, ty: Type, role: &str) -> Result<ir::Value> {
        match value.ty == ty {
            true => self.operand(value),
            false => Err(self.mistake(format!("{role} must be {ty:?}, not {:?}", value.ty))),
        }
    }

    pub(super) fn push(&mut self, opcode: Opcode, operands: &[ir::Value], ty: Type) -> Value<'b> {
        let scalar = self.module.scalar(ty);
        let value = self.cursor().push(opcode, operands, scalar);
        self.wrap(value, ty)
    }

    /// Promises that no other pointer reaches the same memory as this parameter, unless both only read it.
    pub fn restrict(&mut self, parameter: Value<'b>) -> Result<()> {
        let position = self.function.parameters.iter().position(|&each| each == parameter.value);
        let position = position.filter(|_| self.function.scalar(parameter.value).space().is_some());
        let position = position.ok_or_else(|| self.mistake("only a pointer parameter can be restricted".into()))?;
        self.function.signature.parameters[position].no_alias = true;
        Ok(())
    }

    /// Calls a function by name: one of this module's, before or after it is added, an `llvm.` intrinsic, or one that
    /// is defined elsewhere. Every call of a name must have the same types.
    pub fn call(&mut self, name: &str, arguments: &[Value<'b>], result: Type) -> Result<Value<'b>> {
        self.push_call(name, arguments, Some(result)).map(|value| self.wrap(value, result))
    }

    /// Like [`Self::call`], for a function that has no result.
    pub fn call_void(&mut self, name: &str, arguments: &[Value<'b>]) -> Result<()> {
        self.push_call(name, arguments, None).map(drop)
    }

    fn push_call(&mut self, name: &str, arguments: &[Value<'b>], result: Option<Type>) -> Result<ir::Value> {
        let operands = arguments.iter().map(|&argument| self.operand(argument)).collect::<Result<Vec<_>>>()?;
        let signature = self.module.signature(&arguments.iter().map(|it| it.ty).collect::<Vec<_>>(), result);
        let callee = self.module.declare(name, &signature).map_err(|error| self.mistake(error.message().into()))?;
        if self.module.inner.functions[callee].is_kernel {
            return Err(kernel_called(name));
        }
        let (ty, callee) = (signature.result.ty.clone(), Callee::Function(callee));
        Ok(self.cursor().push(Opcode::Call(Arc::new(Call { callee, signature })), &operands, ty))
    }
}

impl fmt::Debug for Body<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Body").field("name", &self.function.name).finish_non_exhaustive()
    }
}
