//! Runs a launch: blocks one after another, and a block's wavefronts in turns, so results are the same on every run.

use super::elf::{Function, Object};
use super::local::LocalMemory;
use super::program::Control;
use super::wavefront::{Machine, State, Wavefront};
use super::{arguments, decode, legality, nesting};
use crate::sim::scheduler::coordinates;
use crate::sim::{Cause, Fault, Issued, Launch, Memory, Outcome, Position, Stack};

pub fn run(object: &Object, launch: &Launch) -> Result<Outcome, Fault> {
    let kernel = kernel(object, &launch.kernel)?;
    let program = load(object, kernel).map_err(|fault| suggest_chip(object, fault))?;
    let (mut memory, mut local) = (Memory::new(32), LocalMemory::new(object.chip.local_bytes()));
    local.allocate(kernel.resources.local_bytes)?;
    let arguments = arguments::bind(launch, &mut memory, &mut local)?;
    let mut machine = Machine {
        memory,
        no_stack: Stack::default(),
        local,
        arguments,
        code: &object.text,
        returned: Default::default(),
        issued: Issued::default(),
        steps: 0,
    };
    for block in coordinates(launch.grid) {
        let position = |thread| Position { thread, block, block_size: launch.block, grid_size: launch.grid };
        let positions: Vec<Position> = coordinates(launch.block).map(position).collect();
        let wavefronts = positions.chunks(object.chip.wavefront_size);
        let wavefronts = wavefronts.map(|threads| Wavefront::new(&program, threads, kernel.resources.registers));
        run_block(wavefronts.collect(), &mut machine, launch.step_limit)?;
    }
    Ok(Outcome { issued: Some(machine.issued), ..machine.memory.into_outcome() })
}

fn kernel<'a>(object: &'a Object, name: &str) -> Result<&'a Function, Cause> {
    match object.functions.iter().find(|function| function.name == name) {
        Some(function) if function.resources.is_kernel => Ok(function),
        Some(_) => Err(Cause::unsupported("it is a shader, and only compute kernels are simulated")),
        None => {
            let kernels = object.functions.iter().filter(|function| function.resources.is_kernel);
            let names: Vec<&str> = kernels.map(|function| function.name.as_str()).collect();
            Err(Cause::invalid(format!("there is no such kernel; the object has [{}]", names.join(", "))))
        }
    }
}

fn load(object: &Object, kernel: &Function) -> Result<Vec<Control>, Fault> {
    let program = decode::decode(&object.text[kernel.bytes.clone()], object.chip)?;
    legality::check(&program, object.chip, kernel.resources.registers)?;
    nesting::check(&program, object.chip, kernel.resources.stack_entries)?;
    Ok(program)
}

/// A kernel that is refused may have been compiled for another chip.
fn suggest_chip(object: &Object, mut fault: Fault) -> Fault {
    if let Some(chip) = object.header_chip.filter(|chip| chip.name != object.chip.name)
        && let Cause::Invalid(text) | Cause::Unsupported(text) = &mut fault.cause
    {
        *text = format!("{text}; the object's header suggests -mcpu={}", chip.name).into();
    }
    fault
}

/// A barrier waits for no wavefront that has finished, so it cannot deadlock.
fn run_block(mut wavefronts: Vec<Wavefront>, machine: &mut Machine, step_limit: u64) -> Result<(), Fault> {
    machine.local.start_block();
    machine.returned.clear();
    machine.steps = 0;
    while !wavefronts.is_empty() {
        for wavefront in &mut wavefronts {
            wavefront.take_turn(machine, step_limit)?;
        }
        wavefronts.retain(|wavefront| wavefront.state != State::Finished);
        if wavefronts.iter().all(|wavefront| wavefront.state == State::AtBarrier) {
            wavefronts.iter_mut().for_each(|wavefront| wavefront.state = State::Ready);
        }
    }
    Ok(())
}
