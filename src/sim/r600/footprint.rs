//! What an object takes of a chip, whatever it is run on.

use super::decode::decode;
use super::elf::{Object, Stage};
use super::program::Control;
use crate::sim::Fault;

#[derive(Clone, Copy, Debug, Default)]
pub struct Footprint {
    /// In all its functions.
    pub alu_groups: usize,
    /// The most that a function declares.
    pub registers: usize,
}

pub fn footprint(object: &Object) -> Result<Footprint, Fault> {
    let mut footprint = Footprint::default();
    for function in &object.functions {
        let stage = if let Stage::Shader(stage) = function.resources.stage { Some(stage) } else { None };
        for control in decode(&object.text[function.bytes.clone()], object.chip, stage)? {
            if let Control::Alu { groups, .. } = control {
                footprint.alu_groups += groups.len();
            }
        }
        footprint.registers = footprint.registers.max(function.resources.registers);
    }
    Ok(footprint)
}
