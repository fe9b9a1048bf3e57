//! Refuses a program that breaks the rules of its stage.
//!
//! A shader with no export and no CALL_FS is in the register-level form, to which a driver adds them.

use super::elf::{Resources, Stage};
use super::legality::{Verdict, illegal, require};
use super::operations::Meaning;
use super::program::{Control, Group};
use crate::ir::ShaderStage;
use crate::sim::shading::Destination;
use crate::sim::{Cause, Fault};

/// The types of export that each stage must make.
const VERTEX_EXPORTS: [&str; 2] = ["position", "parameter"];
const PIXEL_EXPORTS: [&str; 1] = ["pixel"];

pub fn check(program: &[Control], resources: Resources) -> Result<(), Fault> {
    for (address, control) in program.iter().enumerate() {
        match control {
            Control::Alu { groups, .. } => {
                for group in groups {
                    check_group(group, resources).map_err(illegal(group.address, "group"))?;
                }
            }
            Control::CallFetcher => {
                require(address == 0, || "CALL_FS must come first".into()).map_err(illegal(address, "control flow"))?;
            }
            _ => {}
        }
    }
    match resources.stage {
        Stage::Shader(stage) => check_shader(program, stage, resources)
            .map_err(|complaint| Cause::invalid(format!("illegal {stage} shader: {complaint}")).into()),
        _ => Ok(()),
    }
}

fn check_group(group: &Group, Resources { stage, may_discard, .. }: Resources) -> Verdict {
    group.instructions.iter().map(|instruction| instruction.operation).try_for_each(|operation| {
        let name = operation.name;
        match operation.meaning {
            Meaning::Kill(_) if stage == Stage::Shader(ShaderStage::Pixel) => {
                require(may_discard, || format!("{name} needs the KILL bit in .AMDGPU.config"))
            }
            Meaning::Kill(_) => Err(format!("only a pixel shader can use {name}")),
            Meaning::Barrier | Meaning::Local(_) => {
                require(stage == Stage::Compute, || format!("only a kernel can use {name}"))
            }
            _ => Ok(()),
        }
    })
}

fn check_shader(program: &[Control], stage: ShaderStage, resources: Resources) -> Verdict {
    let is_vertex = stage == ShaderStage::Vertex;
    require(!is_vertex || resources.stack_entries > 0, || "it declares no stack entry for CALL_FS".into())?;
    // The type of each export, and whether it says that it is the last.
    let exports = program.iter().filter_map(|control| match control {
        Control::Export(export) => match export.transfers.first()?.1 {
            Destination::Stream { .. } => None,
            destination => Some((destination.names().0, export.is_done)),
        },
        _ => None,
    });
    let exports: Vec<(String, bool)> = exports.collect();
    let calls_fetcher = matches!(program.first(), Some(Control::CallFetcher));
    if exports.is_empty() && !calls_fetcher {
        return Ok(());
    }
    require(calls_fetcher || !is_vertex, || "it has exports, but does not start with CALL_FS".into())?;
    if is_vertex { &VERTEX_EXPORTS[..] } else { &PIXEL_EXPORTS }.iter().try_for_each(|kind| {
        let mut marks = exports.iter().filter(|export| export.0 == *kind).map(|export| export.1);
        let last = marks.next_back().ok_or_else(|| format!("it exports no {kind}, not even a dummy"))?;
        require(last && !marks.any(|is_done| is_done), || {
            format!("its last {kind} export, and no other, must be EXPORT_DONE")
        })
    })
}
