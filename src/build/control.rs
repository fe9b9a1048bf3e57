//! Nested control flow.

use super::{Body, Type, Value};
use crate::error::Result;
use crate::ir::{self, Block, Opcode};

impl<'b> Body<'b> {
    /// Runs what `then` builds if a [`Bool`](Type::Bool) is true.
    pub fn when(&mut self, condition: Value<'b>, then: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.either(condition, then, |_| Ok(()))
    }

    /// Runs what `then` builds if a [`Bool`](Type::Bool) is true, and what `otherwise` builds if not.
    pub fn either(
        &mut self,
        condition: Value<'b>,
        then: impl FnOnce(&mut Self) -> Result<()>,
        otherwise: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let condition = self.typed(condition, Type::Bool, "a condition")?;
        let ([if_true, if_false, join], was_reached) = (self.new_blocks(), self.is_reached);
        self.cursor().branch(condition, if_true, if_false);
        self.nest(if_true, join, then)?;
        let is_joined = std::mem::replace(&mut self.is_reached, was_reached);
        self.nest(if_false, join, otherwise)?;
        (self.block, self.is_reached) = (join, self.is_reached || is_joined);
        Ok(())
    }

    /// Runs what `build` builds again and again, until [`Self::break_if`] or [`Self::finish`] leaves it.
    pub fn repeat(&mut self, build: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let [start, exit] = self.new_blocks();
        self.cursor().jump(start);
        self.exits.push((exit, false));
        let built = self.nest(start, start, build);
        (self.block, self.is_reached) = self.exits.pop().unwrap_or((exit, false));
        built
    }

    /// Leaves the innermost [`Self::repeat`] if a [`Bool`](Type::Bool) is true.
    pub fn break_if(&mut self, condition: Value<'b>) -> Result<()> {
        let condition = self.typed(condition, Type::Bool, "a condition")?;
        let Some((exit, is_left)) = self.exits.last_mut() else {
            return Err(self.mistake("`break_if` is outside any loop".into()));
        };
        *is_left |= self.is_reached;
        let (exit, [next]) = (*exit, self.new_blocks());
        self.cursor().branch(condition, exit, next);
        self.block = next;
        Ok(())
    }

    /// Returns from the function or the kernel, with a result if it has one.
    pub fn finish(&mut self, result: Option<Value<'b>>) -> Result<()> {
        let operand = result.map(|value| self.operand(value)).transpose()?;
        let given = operand.map_or(&ir::Type::Void, |value| &self.function[value].ty);
        let wanted = &self.function.signature.result.ty;
        if given != wanted {
            return Err(self.mistake(format!("the result must be `{wanted}`, not `{given}`")));
        }
        self.cursor().push(Opcode::Return, operand.as_slice(), ir::Type::Void);
        ([self.block], self.is_reached) = (self.new_blocks(), false);
        Ok(())
    }

    fn new_blocks<const COUNT: usize>(&mut self) -> [Block; COUNT] {
        std::array::from_fn(|_| self.cursor().new_block())
    }

    /// Builds a scope that starts at `start` and goes on to `next`.
    fn nest(&mut self, start: Block, next: Block, build: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let (outer, inner) = (self.scope, self.scopes.len());
        self.scopes.push(true);
        (self.block, self.scope) = (start, inner);
        let built = build(self);
        (self.scopes[inner], self.scope) = (false, outer);
        self.cursor().jump(next);
        built.inspect_err(|error| self.spoiled_by = Some(error.clone()))
    }
}
