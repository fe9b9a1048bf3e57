//! The calling convention: where each argument and result goes.

use super::registers::ARGUMENT_COUNT;
use crate::error::{Error, Result};
use crate::ir::{DataLayout, Parameter, Scalar, Signature, Type};

/// The most bytes of a frame, or of the arguments of one call.
pub const LARGEST_FRAME: u64 = 1 << 30;
/// Vectors of so many bits belong to HVX.
const NARROWEST_HVX_VECTOR: u64 = 512;

/// How the unnamed arguments of a variadic function are passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variadics {
    /// Always on the stack, as for `hexagon-unknown-elf`. A `va_list` is one pointer.
    OnStack,
    /// Like the named ones, as for musl. A `va_list` points to the saved registers, their end, and the stack.
    InRegisters,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Location {
    /// The first of as many as it takes.
    Register(u32),
    Stack(i32),
}

/// What one or more neighbouring leaves of a signature travel as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// One leaf, of so many words.
    Words(usize),
    /// So many lanes of so many bits, side by side in a word or a pair.
    Packed { lanes: usize, bits: u32 },
    /// The bytes that one leaf points to.
    Bytes { size: i32, alignment: u64 },
}

#[derive(Clone, Debug, Default)]
pub struct Passing {
    pub parts: Vec<(Shape, Location)>,
    pub next_register: u32,
    pub stack_size: i32,
}

impl Shape {
    pub fn words(self) -> usize {
        match self {
            Self::Words(words) => words,
            Self::Packed { lanes, bits } => lanes * bits as usize / 32,
            Self::Bytes { .. } => 1,
        }
    }

    pub fn leaves(self) -> usize {
        if let Self::Packed { lanes, .. } = self { lanes } else { 1 }
    }
}

impl Passing {
    pub fn of_arguments(signature: &Signature, variadics: Variadics, layout: &DataLayout) -> Result<Self> {
        let next_register = Self::of_result(signature, layout)?.is_none().into();
        let mut passing = Self { next_register, ..Self::default() };
        for (index, parameter) in signature.parameters.iter().enumerate() {
            let is_unnamed = signature.variadic_after.is_some_and(|named| index >= named);
            passing.add(parameter, is_unnamed && variadics == Variadics::OnStack, layout)?;
        }
        Ok(passing)
    }

    /// None for a result that takes more than two registers. The caller passes a pointer for it, before the arguments.
    pub fn of_result(signature: &Signature, layout: &DataLayout) -> Result<Option<Self>> {
        let mut passing = Self::default();
        passing.add(&signature.result, false, layout)?;
        Ok((passing.next_register <= 2).then_some(passing))
    }

    /// For a routine of the run-time library, given the words of each argument.
    pub fn of_words(arguments: impl Iterator<Item = usize>) -> Self {
        let mut passing = Self::default();
        arguments.for_each(|words| passing.place(Shape::Words(words), false));
        passing
    }

    fn add(&mut self, parameter: &Parameter, is_on_stack: bool, layout: &DataLayout) -> Result<()> {
        if let Some(ty) = &parameter.by_value {
            let alignment = parameter.alignment.unwrap_or_else(|| layout.alignment(ty));
            let size = layout.size(ty);
            if size.max(alignment).saturating_add(self.stack_size as u64) > LARGEST_FRAME / 2 {
                return Err(Error::limit(format!("more than {} bytes of arguments", LARGEST_FRAME / 2)));
            }
            self.place(Shape::Bytes { size: size as i32, alignment }, true);
        } else if let Some((shape, count)) = packed(&parameter.ty, layout)? {
            (0..count).for_each(|_| self.place(shape, is_on_stack));
        } else {
            for (_, leaf) in layout.leaves(&parameter.ty) {
                let bits = layout.bits(leaf);
                (0..bits.div_ceil(64))
                    .for_each(|_| self.place(Shape::Words(if bits > 32 { 2 } else { 1 }), is_on_stack));
            }
        }
        Ok(())
    }

    /// A register that is skipped, to align a pair or for want of room, is never filled later.
    fn place(&mut self, shape: Shape, is_on_stack: bool) {
        let words = shape.words() as u32;
        if !is_on_stack {
            let first = self.next_register.next_multiple_of(words);
            self.next_register = (first + words).min(ARGUMENT_COUNT);
            if first + words <= ARGUMENT_COUNT {
                return self.parts.push((shape, Location::Register(first)));
            }
        }
        let (size, alignment) = match shape {
            Shape::Bytes { size, alignment } => ((size as u32).max(8), alignment as u32),
            _ => (4 * words, 4 * words),
        };
        let start = (self.stack_size as u32).next_multiple_of(alignment);
        self.stack_size = (start + size) as i32;
        self.parts.push((shape, Location::Stack(start as i32)));
    }
}

/// A vector of short integers fills one word, or some number of pairs.
fn packed(ty: &Type, layout: &DataLayout) -> Result<Option<(Shape, u64)>> {
    let &Type::Vector(lane, _) = ty else { return Ok(None) };
    let total = 8 * layout.store_size(ty);
    if total >= NARROWEST_HVX_VECTOR {
        return Err(Error::unsupported(format!("passing `{ty}`, which is a vector of HVX")));
    }
    let (bits, unit) = (lane.bits(), total.min(64));
    let fills = matches!(lane, Scalar::I8 | Scalar::I16 | Scalar::I32) && total >= 32 && total.is_power_of_two();
    Ok(fills.then(|| (Shape::Packed { lanes: (unit / u64::from(bits)) as usize, bits }, total / unit)))
}
