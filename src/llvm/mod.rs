//! Reads LLVM IR text into a verified [`Module`].
//!
//! The text is cut into tokens and its top-level entities are indexed, so that anything may be used before it is
//! defined. Generic intrinsics become opcodes, markers and all debug information but lines are dropped, typed pointers lose their
//! pointee, and launch bounds in metadata become attributes.

mod attributes;
mod body;
mod calls;
mod constants;
mod cursor;
mod debug;
mod entities;
mod exponents;
mod instructions;
mod intrinsics;
mod lexer;
mod link;
mod literals;
mod memory;
mod metadata;
mod symbols;
#[cfg(test)]
mod tests;
mod types;
mod wide;

pub use link::link;

use crate::error::{Error, Result, Source};
use crate::ir::{self, Module};

/// The longest input, in bytes.
pub const MAX_INPUT_BYTES: usize = 1 << 30;
/// How deeply types and constants may nest.
pub const MAX_NESTING: usize = 64;
/// The most lanes in a vector.
pub const MAX_VECTOR_LENGTH: u64 = 1 << 12;
/// The most elements in an array.
pub const MAX_ARRAY_LENGTH: u64 = 1 << 32;
/// The most parts in a type once its named structs are written out. Names could otherwise double it at each level.
pub const MAX_TYPE_PARTS: usize = 1 << 16;

/// Reads a module. One that gives no data layout gets the [`standard_layout`] of its triple.
#[cfg(any(test, feature = "cli"))]
pub fn parse(source: &Source) -> Result<Module> {
    parse_with_layout(source, standard_layout)
}

/// Reads a module. If it gives no data layout, `fallback` supplies one from its triple; an empty string is LLVM's
/// default. The layout must be known this early because omitted alignments and constant addresses depend on it.
pub fn parse_with_layout<'l>(source: &Source, fallback: impl FnOnce(Option<&str>) -> &'l str) -> Result<Module> {
    let read = || -> Result<Module> {
        refuse_if_too_long(source)?;
        let module = entities::Parser::new(source).module(fallback)?;
        ir::verify(&module)?;
        Ok(module)
    };
    read().map_err(|error| error.within(source))
}

fn refuse_if_too_long(source: &Source) -> Result<()> {
    if source.text().len() > MAX_INPUT_BYTES {
        return Err(Error::limit(format!("the input is longer than {MAX_INPUT_BYTES} bytes")));
    }
    Ok(())
}

/// The widest integer that a triple's target computes in two registers.
fn widest_scalar(triple: Option<&str>) -> u32 {
    if triple.and_then(|triple| triple.split('-').next()) == Some("r600") { 64 } else { 128 }
}

/// The data layout that LLVM assumes for a triple, or nothing.
pub fn standard_layout(triple: Option<&str>) -> &'static str {
    match triple.and_then(|triple| triple.split('-').next()) {
        Some("nvptx64") => "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64",
        Some("nvptx") => "e-p:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64",
        Some("r600") => {
            "e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
        }
        Some("hexagon") => {
            "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64"
        }
        _ => "",
    }
}
