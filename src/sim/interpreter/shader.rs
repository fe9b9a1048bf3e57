//! Runs a shader's invocations, four at a time, so that a derivative finds its neighbours.
//!
//! A discarded pixel runs on, as it does on a chip. An output that is tainted, or was never set, has no value.

use std::collections::{BTreeMap, BTreeSet};

use super::lane::{Lane, Taint, lane_count};
use super::program::Program;
use super::r600::{ConstantBuffers, float_lane, float_of};
use super::thread::Interpreter;
use super::{Poison, entry};
use crate::ir::{Function, Module, Scalar, ShaderStage, Space};
use crate::sim::shading::{Bindings, Destination, Invocation, REGISTER_COUNT, Shading, neighbours, unbound_constants};
use crate::sim::texture::{Addressing, Lookup};
use crate::sim::{Barrier, BarrierKind, Cause, Fault, Launch, Memory, Outcome, Position, Stop, Thread};

const QUAD: usize = 4;
const STREAM_BUFFER_COUNT: usize = 4;
/// The texture target, in `llvm.AMDGPU.tex`, whose coordinates count texels.
const RECTANGLE_TARGET: usize = 5;

#[derive(Clone, Copy)]
pub enum ShaderIntrinsic {
    Export,
    StreamOut,
    Kill,
    Texture(Lookup),
    /// Takes coordinates, a resource and a target.
    TextureByTarget,
    Derivative {
        is_vertical: bool,
    },
    LoadInput,
    LoadConstant,
    /// The early forms of these two have a result, which means nothing.
    StoreOutput {
        has_result: bool,
    },
    Reserve {
        has_result: bool,
    },
    KeepAlive,
}

impl ShaderIntrinsic {
    /// `shape` counts the lanes of the operands and of the result.
    pub fn named(name: &[&str], shape: (usize, usize)) -> Option<Self> {
        Some(match (name, shape) {
            (["r600", "store", "swizzle"], (6, 0)) => Self::Export,
            (["r600", "store", "stream", "output"], (7, 0)) => Self::StreamOut,
            (["r600" | "AMDGPU", "kill"], (1, 0)) => Self::Kill,
            (["r600", "tex" | "txl" | "txb"], (13, 4)) => Self::Texture(Lookup::Sample),
            (["r600", "texc"], (13, 4)) => Self::Texture(Lookup::Compare(3)),
            (["r600", "txlc" | "txbc"], (13, 4)) => Self::Texture(Lookup::Compare(2)),
            (["r600", "txf"], (13, 4)) => Self::Texture(Lookup::Load),
            (["r600", "txq"], (13, 4)) => Self::Texture(Lookup::Size),
            (["r600", axis @ ("ddx" | "ddy")], (13, 4)) => Self::Derivative { is_vertical: *axis == "ddy" },
            (["AMDGPU", "tex"], (6, 4)) => Self::TextureByTarget,
            (["R600", "load", "input"], (1, 1)) => Self::LoadInput,
            (["AMDGPU", "load", "const"], (1, 1)) => Self::LoadConstant,
            (["AMDGPU", "store", "output"], (2, results @ 0..2)) => Self::StoreOutput { has_result: results == 1 },
            (["AMDGPU", "reserve", "reg"], (1, results @ 0..2)) => Self::Reserve { has_result: results == 1 },
            (["AMDGPU", "export", "reg"], (1, 0)) => Self::KeepAlive,
            _ => return None,
        })
    }
}

/// What one invocation has done so far.
pub struct Shader<'p> {
    bindings: &'p Bindings<'p>,
    number: usize,
    invocation: Invocation,
    /// By index, which is four times the register's number plus the channel.
    stored: BTreeMap<usize, Lane>,
    reserved: BTreeSet<usize>,
    /// The operand of the derivative that it waits at, and whether that is vertical.
    derivative: Option<([Lane; 4], bool)>,
}

fn value(lane: Lane) -> Option<u32> {
    (lane.taint == Taint::None).then_some(lane.bits as u32)
}

fn register_index(index: usize) -> Result<usize, Cause> {
    let beyond = || Cause::invalid(format!("index {index} is beyond the {REGISTER_COUNT} registers"));
    Some(index).filter(|index| index / 4 < REGISTER_COUNT).ok_or_else(beyond)
}

impl Shader<'_> {
    fn input(&self, index: usize) -> Lane {
        let (register, channel) = (index / 4, index % 4);
        let lane = Lane::new(self.bindings.input_bits(self.number, register, channel));
        if self.bindings.input(self.number, register, channel).is_some() {
            lane
        } else {
            lane.tainted(Taint::Arbitrary)
        }
    }

    /// The first so many lanes of the registers.
    pub fn inputs(&self, count: usize) -> impl Iterator<Item = Lane> {
        (0..count).map(|index| self.input(index))
    }

    pub fn call(
        &mut self,
        intrinsic: ShaderIntrinsic,
        arguments: &[Lane],
        result: &mut Vec<Lane>,
    ) -> Result<Option<Stop>, Cause> {
        let (number, stage) = (|position: usize| arguments[position].bits as usize, self.bindings.stage);
        let vector = || [0, 1, 2, 3].map(|channel| arguments[channel]);
        match intrinsic {
            ShaderIntrinsic::Export => {
                self.invocation.outputs.insert(Destination::export(number(5), number(4), stage)?, vector().map(value));
            }
            ShaderIntrinsic::StreamOut => {
                let (base, buffer, mask) = (number(4), number(5), number(6));
                if stage != ShaderStage::Vertex || buffer >= STREAM_BUFFER_COUNT {
                    return Err(Cause::invalid(format!("a {stage} shader has no stream buffer {buffer}")));
                }
                let channels = self.invocation.outputs.entry(Destination::Stream { buffer, base }).or_default();
                (0..4).filter(|channel| mask >> channel & 1 == 1).for_each(|at| channels[at] = value(arguments[at]));
            }
            ShaderIntrinsic::Kill if stage == ShaderStage::Pixel => {
                self.invocation.is_discarded |= float_of(&arguments[0]) < 0.0;
            }
            ShaderIntrinsic::Kill => return Err(Cause::invalid("only a pixel shader can discard")),
            ShaderIntrinsic::Texture(lookup) => {
                let offsets = [4, 5].map(|position| number(position) as u32);
                let is_normalised = [9, 10].map(|position| number(position) != 0);
                result.extend(self.look_up(number(7), lookup, Addressing { offsets, is_normalised }, arguments)?);
            }
            ShaderIntrinsic::TextureByTarget => {
                let addressing = Addressing { offsets: [0; 2], is_normalised: [number(5) != RECTANGLE_TARGET; 2] };
                result.extend(self.look_up(number(4), Lookup::Sample, addressing, arguments)?);
            }
            ShaderIntrinsic::Derivative { is_vertical } => {
                self.derivative = Some((vector(), is_vertical));
                let quad = Barrier { number: 0, threads: None, kind: BarrierKind::Wait, vote: false };
                return Ok(Some(Stop::Barrier(quad)));
            }
            ShaderIntrinsic::LoadInput => result.push(self.input(register_index(number(0))?)),
            ShaderIntrinsic::LoadConstant => result.push(self.constant(number(0))?.tainted(arguments[0].taint)),
            ShaderIntrinsic::StoreOutput { has_result } => {
                self.stored.insert(register_index(number(1))?, arguments[0]);
                result.extend(has_result.then_some(Lane::ARBITRARY));
            }
            ShaderIntrinsic::Reserve { has_result } => {
                self.reserved.insert(register_index(number(0))?);
                result.extend(has_result.then_some(Lane::ARBITRARY));
            }
            ShaderIntrinsic::KeepAlive => {}
        }
        Ok(None)
    }

    fn constant(&self, index: usize) -> Result<Lane, Cause> {
        let words = self.bindings.constants.get(&0).ok_or_else(|| unbound_constants(0))?.as_chunks().0;
        let outside = || format!("word {index} of constant buffer 0, which has {}", words.len()).into();
        words.get(index).map(|&word| Lane::new(u32::from_le_bytes(word))).ok_or_else(|| Cause::OutOfBounds(outside()))
    }

    fn look_up(
        &self,
        resource: usize,
        lookup: Lookup,
        addressing: Addressing,
        coordinates: &[Lane],
    ) -> Result<[Lane; 4], Cause> {
        let mut taint = Taint::None;
        let texel = self.bindings.texture(resource)?.look_up(lookup, addressing, |channel| {
            taint = taint.max(coordinates[channel].taint);
            coordinates[channel].bits as u32
        });
        Ok(texel.map(|word| Lane::new(word).tainted(taint)))
    }

    /// A register that is reserved and not stored to keeps what it held on entry.
    fn finish(mut self) -> Invocation {
        if self.invocation.is_discarded {
            return Invocation::DISCARDED;
        }
        let mut invocation = std::mem::take(&mut self.invocation);
        invocation.outputs.extend(self.bindings.outputs(|register, channel| {
            let index = 4 * register + channel;
            value(self.stored.get(&index).copied().or(self.reserved.contains(&index).then(|| self.input(index)))?)
        }));
        invocation
    }
}

pub fn run(module: &Module, launch: &Launch, shading: &Shading, poison: Poison) -> Result<Outcome, Fault> {
    let (id, stage) = entry(module, launch, "shader", |function| function.stage)?;
    check_parameters(&module.functions[id], module)?;
    let bindings = Bindings::new(shading, stage);
    let mut memory = Memory::new(module.layout.bits(Scalar::Pointer(Space::DEFAULT)));
    let mut buffers = ConstantBuffers::default();
    bindings.constants.iter().try_for_each(|(&number, bytes)| buffers.bind(number, bytes, &mut memory))?;
    let program = Program::new(module, id, launch, poison, &[], buffers, &mut memory)?;
    let spawn = |number: usize| {
        let position = Position { thread: [0; 3], block: [0; 3], block_size: [1; 3], grid_size: [1; 3] };
        let mut thread = Interpreter::new(&program, position);
        let (invocation, stored, reserved) = Default::default();
        thread.shader =
            Some(Box::new(Shader { bindings: &bindings, number, invocation, stored, reserved, derivative: None }));
        thread
    };
    let mut invocations = Vec::new();
    for first in (0..shading.invocations).step_by(QUAD) {
        program.start_block();
        let mut quad: Vec<Interpreter> = (first..shading.invocations.min(first + QUAD)).map(spawn).collect();
        run_quad(&mut quad, first, &mut memory, launch.step_limit)?;
        invocations.extend(quad.into_iter().filter_map(|thread| Some(thread.shader?.finish())));
    }
    Ok(Outcome { invocations, ..Outcome::default() })
}

fn check_parameters(shader: &Function, module: &Module) -> Result<(), Cause> {
    let is_register = |ty| lane_count(ty) == 4 && module.layout.size(ty) == 16;
    let parameters = &shader.signature.parameters;
    if parameters.len() > REGISTER_COUNT || !parameters.iter().all(|parameter| is_register(&parameter.ty)) {
        return Err(Cause::invalid("a shader's parameters are registers: vectors of four 32-bit values"));
    }
    Ok(())
}

fn run_quad(quad: &mut [Interpreter], first: usize, memory: &mut Memory, step_limit: u64) -> Result<(), Fault> {
    let (mut running, mut steps_left): (Vec<usize>, _) = ((0..quad.len()).collect(), step_limit);
    while !running.is_empty() {
        // By member, the derivative that it waits at: the call, the operand and the direction.
        let mut waiting = BTreeMap::new();
        for member in running {
            let thread = &mut quad[member];
            let derivative = run_to_derivative(thread, memory, &mut steps_left, step_limit);
            let fault =
                |cause| Fault { invocation: Some((first + member) as u32), line: thread.line(), ..Fault::from(cause) };
            if let Some((operand, is_vertical)) = derivative.map_err(fault)? {
                waiting.insert(member, (thread.step(), operand, is_vertical));
            }
        }
        for (&member, &(call, _, is_vertical)) in &waiting {
            // A neighbour that is elsewhere in the shader has no value to give.
            let [from, to] = neighbours(member, is_vertical).map(|neighbour| match waiting.get(&neighbour) {
                Some(&(other, operand, _)) if std::ptr::eq(call, other) => operand,
                _ => [Lane::ARBITRARY; 4],
            });
            let difference = |at: usize| float_lane(float_of(&to[at]) - float_of(&from[at]), &[from[at], to[at]]);
            quad[member].finish(&[0, 1, 2, 3].map(difference));
        }
        running = waiting.into_keys().collect();
    }
    Ok(())
}

/// Gives None if the invocation ends first.
fn run_to_derivative(
    thread: &mut Interpreter,
    memory: &mut Memory,
    steps_left: &mut u64,
    step_limit: u64,
) -> Result<Option<([Lane; 4], bool)>, Cause> {
    loop {
        let allowed = u32::try_from(*steps_left).unwrap_or(u32::MAX);
        let mut steps = allowed;
        let stop = thread.run(memory, &mut steps)?;
        *steps_left -= u64::from(allowed - steps);
        match (stop, thread.shader.as_mut().and_then(|shader| shader.derivative.take())) {
            (Stop::Exit, _) => return Ok(None),
            (Stop::Pause, _) if *steps_left == 0 => return Err(Cause::Runaway(step_limit)),
            (Stop::Pause, _) => {}
            (_, None) => return Err(Cause::invalid("a shader has no threads to wait for")),
            (_, derivative) => return Ok(derivative),
        }
    }
}
