//! R600's intrinsics, and its constant buffers, which are address spaces that each start at zero.

use std::collections::BTreeMap;

use super::floats::narrow;
use super::intrinsics::Intrinsic;
use super::lane::{Lane, lane_count};
use super::shader::ShaderIntrinsic;
use super::thread::Interpreter;
use crate::ir::{self, DataLayout, Parameter, Scalar, Signature};
use crate::sim::shading::{CONSTANT_BUFFER_COUNT, unbound_constants};
use crate::sim::{BarrierKind, Cause, Memory, Space, Special, Stop};

const PARAMETER_SPACE: u16 = 7;
const FIRST_CONSTANT_SPACE: u16 = 8;
const BUFFER_ALIGNMENT: u64 = 256;

#[derive(Default)]
pub struct ConstantBuffers {
    /// Each one's constant address and size, by number. A kernel's buffer 0 is its argument block.
    places: BTreeMap<usize, (u64, u64)>,
    /// Where the arguments that the runtime adds start in buffer 0.
    pub implicit_arguments: u64,
}

impl ConstantBuffers {
    pub fn bind(&mut self, number: usize, bytes: &[u8], memory: &mut Memory) -> Result<(), Cause> {
        let address = memory.allocate(Space::Constant, bytes.len() as u64, BUFFER_ALIGNMENT)?;
        self.places.insert(number, (address, bytes.len() as u64));
        memory.initialise(address, bytes)
    }

    /// The buffer that an address space stands for.
    pub fn number(space: ir::Space) -> Option<usize> {
        let number = if space.0 == PARAMETER_SPACE { 0 } else { space.0.checked_sub(FIRST_CONSTANT_SPACE)? };
        Some(usize::from(number)).filter(|&number| number < CONSTANT_BUFFER_COUNT)
    }

    /// The constant address of a byte of a buffer.
    pub fn address(&self, number: usize, offset: u64) -> Result<u64, Cause> {
        let &(start, size) = self.places.get(&number).ok_or_else(|| unbound_constants(number))?;
        if offset >= size {
            let text = format!("offset {offset} in constant buffer {number}, of {size} bytes");
            return Err(Cause::OutOfBounds(text.into()));
        }
        Ok(start + offset)
    }
}

#[derive(Clone, Copy)]
pub enum R600Intrinsic {
    GlobalSize(usize),
    Arithmetic(fn(&[f32]) -> f32),
    Cube,
    Shader(ShaderIntrinsic),
}

/// What a call does, if the name is R600's and the types suit it. Every operand and result is made of 32-bit lanes.
pub fn named(name: &str, signature: &Signature, layout: &DataLayout, buffers: &ConstantBuffers) -> Option<Intrinsic> {
    let parts: Vec<&str> = name.split('.').collect();
    let parts = parts.strip_suffix(&["f32"]).unwrap_or(&parts);
    let words = |parameter: &Parameter| match parameter.ty.lane() {
        Some(lane) if layout.bits(lane) != 32 => None,
        _ => Some(lane_count(&parameter.ty)),
    };
    let shape = (signature.parameters.iter().map(words).sum::<Option<usize>>()?, words(&signature.result)?);
    let own = |intrinsic| Some(Intrinsic::R600(intrinsic));
    match (parts, shape) {
        (["r600", "read", vector @ .., axis], (0, 1)) => {
            let axis = ["x", "y", "z"].iter().position(|each| each == axis)?;
            let special = match vector {
                ["tidig"] => Special::Thread,
                ["tgid"] => Special::Block,
                ["local", "size"] => Special::BlockSize,
                ["ngroups"] => Special::GridSize,
                ["global", "size"] => return own(R600Intrinsic::GlobalSize(axis)),
                _ => return None,
            };
            Some(Intrinsic::Special(special(axis as u8)))
        }
        (["r600", "implicitarg", "ptr"], (0, 1)) => Some(Intrinsic::Constant(buffers.implicit_arguments)),
        (["r600", "group", "barrier"], (0, 0)) => {
            Some(Intrinsic::Barrier { kind: BarrierKind::Wait, is_numbered: false })
        }
        (["r600" | "AMDGPU", "cube"], (4, 4)) => own(R600Intrinsic::Cube),
        _ => match arithmetic(parts, shape) {
            Some(function) => own(R600Intrinsic::Arithmetic(function)),
            None => own(R600Intrinsic::Shader(ShaderIntrinsic::named(parts, shape)?)),
        },
    }
}

/// Zero times anything is zero.
fn product(left: f32, right: f32) -> f32 {
    if left == 0.0 || right == 0.0 { 0.0 } else { left * right }
}

fn reciprocal_root(value: f32) -> f32 {
    (1.0 / f64::from(value).sqrt()) as f32
}

fn arithmetic(name: &[&str], shape: (usize, usize)) -> Option<fn(&[f32]) -> f32> {
    Some(match (name, shape) {
        (["r600", "recipsqrt", "ieee"], (1, 1)) => |x| reciprocal_root(x[0]),
        (["r600", "recipsqrt", "clamped"] | ["AMDGPU", "rsq"], (1, 1)) => {
            |x| reciprocal_root(x[0]).clamp(f32::MIN, f32::MAX)
        }
        (["r600", "dot4"] | ["AMDGPU", "dp4"], (8, 1)) => |x| (0..4).map(|lane| product(x[lane], x[4 + lane])).sum(),
        (["amdgcn", "exp2"], (1, 1)) => |x| f64::from(x[0]).exp2() as f32,
        (["AMDGPU", "rcp"], (1, 1)) => |x| 1.0 / x[0],
        (["AMDGPU", "sin"], (1, 1)) => |x| f64::from(x[0]).sin() as f32,
        (["AMDGPU", "cos"], (1, 1)) => |x| f64::from(x[0]).cos() as f32,
        (["AMDGPU", "floor"], (1, 1)) => |x| x[0].floor(),
        (["AMDGPU", "trunc"], (1, 1)) => |x| x[0].trunc(),
        (["AMDGPU", "mul"], (2, 1)) => |x| product(x[0], x[1]),
        (["AMDGPU", "div"], (2, 1)) => |x| product(x[0], 1.0 / x[1]),
        (["AMDGPU", "pow"], (2, 1)) => |x| f64::from(product(x[1], f64::from(x[0]).log2() as f32)).exp2() as f32,
        (["AMDGPU", "seq"], (2, 1)) => |x| f32::from(x[0] == x[1]),
        (["AMDGPU", "sne"], (2, 1)) => |x| f32::from(x[0] != x[1]),
        (["AMDGPU", "sgt"], (2, 1)) => |x| f32::from(x[0] > x[1]),
        (["AMDGPU", "sge"], (2, 1)) => |x| f32::from(x[0] >= x[1]),
        (["AMDGPU", "sle"], (2, 1)) => |x| f32::from(x[0] <= x[1]),
        (["AMDGPU", "cndlt"], (3, 1)) => |x| if x[0] < 0.0 { x[1] } else { x[2] },
        (["AMDGPU", "lrp"], (3, 1)) => |x| product(x[0], x[1]) + product(1.0 - x[0], x[2]),
        _ => return None,
    })
}

/// A direction's t, s, doubled major axis and face. Of equal axes, the later is the major one.
fn cube(direction: &[f32]) -> [f32; 4] {
    let axis = (1..3).fold(0, |major, axis| if direction[axis].abs() >= direction[major].abs() { axis } else { major });
    let face = 2 * axis + usize::from(direction[axis] < 0.0);
    let (x, y, z) = (direction[0], direction[1], direction[2]);
    let (s, t) = [(-z, -y), (z, -y), (x, z), (x, -z), (x, -y), (-x, -y)][face];
    [t, s, 2.0 * direction[axis], face as f32]
}

pub fn float_lane(value: f32, sources: &[Lane]) -> Lane {
    Lane::derived(narrow(value.into(), Scalar::Float), sources)
}

pub fn float_of(lane: &Lane) -> f32 {
    f32::from_bits(lane.bits as u32)
}

impl Interpreter<'_> {
    /// Like [`Self::intrinsic`].
    pub fn r600_intrinsic(
        &mut self,
        intrinsic: R600Intrinsic,
        arguments: &[Lane],
        result: &mut Vec<Lane>,
    ) -> Result<Option<Stop>, Cause> {
        let floats = || arguments.iter().map(float_of).collect::<smallvec::SmallVec<[f32; 8]>>();
        match intrinsic {
            R600Intrinsic::GlobalSize(axis) => {
                result.push(Lane::new(self.position.grid_size[axis] * self.position.block_size[axis]));
            }
            R600Intrinsic::Arithmetic(function) => result.push(float_lane(function(&floats()), arguments)),
            R600Intrinsic::Cube => result.extend(cube(&floats()).map(|value| float_lane(value, &arguments[..3]))),
            R600Intrinsic::Shader(intrinsic) => {
                let outside = || Cause::invalid("a kernel calls an intrinsic that only a shader can use");
                return self.shader.as_mut().ok_or_else(outside)?.call(intrinsic, arguments, result);
            }
        }
        Ok(None)
    }
}
