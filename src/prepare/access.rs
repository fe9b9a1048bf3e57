//! Splits loads and stores that are under-aligned, of an odd size or wider than a register into aligned integers.
//!
//! An integer that does not fill its last byte is stored with zeros above it.

use super::Context;
use super::bits::{Memory, aligned_pieces, extract, from_integer, integer_of, join, to_integer};
use super::rewrite::rewrite;
use crate::error::Result;
use crate::ir::{Builder, Function, Instruction, Opcode, Operands, Operator, Scalar, Value};

pub fn align(function: &mut Function, context: &Context) -> Result<()> {
    let wanted = |function: &Function, instruction: &Instruction| {
        let (Opcode::Load(access) | Opcode::Store(access)) = instruction.opcode else { return false };
        let ty = accessed_type(function, instruction);
        let bits = context.layout.bits(ty);
        let is_natural = bits >= 8 && bits.is_power_of_two() && access.alignment >= u64::from(bits / 8);
        !is_natural || ty.is_int() && bits > context.widest()
    };
    rewrite(function, wanted, |builder, instruction| {
        let Some(&access) = instruction.opcode.access() else { return Ok(Operands::new()) };
        let memory = Memory { layout: context.layout, address: instruction.operands[0], access };
        let ty = accessed_type(builder.function, instruction);
        context.refuse_if_too_wide(ty)?;
        let words = Words::of(context, ty);
        if let Some(&value) = instruction.operands.get(1) {
            words.store(builder, memory, value);
            return Ok(Operands::new());
        }
        Ok(Operands::from_slice(&[words.load(builder, memory, ty)]))
    })
}

/// The type that a load, a store or an atomic operation moves.
pub fn accessed_type(function: &Function, access: &Instruction) -> Scalar {
    access.ty.as_scalar().unwrap_or_else(|| function.scalar(access.operands[1]))
}

/// The one or two registers in which a value's bytes are gathered.
struct Words {
    ty: Scalar,
    /// Of the value, in bytes.
    size: u64,
}

impl Words {
    fn of(context: &Context, ty: Scalar) -> Self {
        let size = context.layout.store_size(&ty.into());
        Self { ty: Scalar::int((8 * size as u32).next_power_of_two().clamp(32, context.widest())), size }
    }

    fn bytes(&self) -> u64 {
        (self.ty.bits() / 8).into()
    }

    fn load(&self, builder: &mut Builder, memory: Memory, ty: Scalar) -> Value {
        let mut words = [Vec::new(), Vec::new()];
        for (offset, bytes) in aligned_pieces(self.size, memory.access.alignment, self.bytes()) {
            let piece = memory.load(builder, offset, integer_of(bytes));
            words[(offset / self.bytes()) as usize].push((piece, 8 * (offset % self.bytes()) as u32));
        }
        let mut bits = join(builder, &words[0], self.ty);
        if !words[1].is_empty() {
            let high = join(builder, &words[1], self.ty);
            bits = builder.apply(Operator::Pair, &[bits, high]);
        }
        let bits = builder.resize(bits, Scalar::int(memory.layout.bits(ty)), false);
        from_integer(builder, bits, ty)
    }

    fn store(&self, builder: &mut Builder, memory: Memory, value: Value) {
        let bits = to_integer(builder, memory.layout, value);
        let words = if self.size > self.bytes() {
            let wide = builder.resize(bits, Scalar::int(2 * self.ty.bits()), false);
            [Operator::Low, Operator::High].map(|half| builder.cast(half, wide, self.ty))
        } else {
            [extract(builder, bits, 0, self.ty); 2]
        };
        for (offset, bytes) in aligned_pieces(self.size, memory.access.alignment, self.bytes()) {
            let (word, start) = (words[(offset / self.bytes()) as usize], 8 * (offset % self.bytes()) as u32);
            let piece = extract(builder, word, start, integer_of(bytes));
            memory.store(builder, offset, piece);
        }
    }
}
