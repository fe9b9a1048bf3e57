//! Checks and lowers the intrinsics through which a shader meets its surroundings.

use super::words::{from_word, to_word};
use super::{Frame, Plan, intrinsic_name};
use crate::error::{Error, Result};
use crate::ir::{Access, Opcode};
use crate::ir::{
    Builder, Constant, Function, Instruction, Operands, Operator, Scalar, ShaderStage, Space, Type, Value,
};
use crate::prepare::{result_types, rewrite};
use crate::target::r600::pseudo::{Export, ExportKind, Pseudo, Texture};

/// The texture target, in `llvm.AMDGPU.tex`, whose coordinates count texels.
const RECTANGLE_TARGET: u32 = 5;
const CONSTANT_BUFFER_ZERO: Space = Space(8);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Export,
    StreamOut,
    Kill,
    Cube,
    Texture(&'static str, u8),
    TextureByTarget,
    LoadInput,
    LoadConstant,
    StoreOutput,
    Reserve,
    KeepAlive,
}

/// What an intrinsic is, how many dwords it takes, and how many it may give.
fn recognise(instruction: &Instruction) -> Option<(Kind, usize, &'static [usize])> {
    let texture = |name, code| (Kind::Texture(name, code), 13, [4].as_slice());
    Some(match intrinsic_name(instruction)?.strip_prefix("llvm.")?.trim_end_matches(".f32") {
        "r600.store.swizzle" => (Kind::Export, 6, &[0]),
        "r600.store.stream.output" => (Kind::StreamOut, 7, &[0]),
        "r600.kill" | "AMDGPU.kill" => (Kind::Kill, 1, &[0]),
        "r600.cube" | "AMDGPU.cube" => (Kind::Cube, 4, &[4]),
        "r600.txf" => texture("LD", 0x03),
        "r600.txq" => texture("RESINFO", 0x04),
        "r600.ddx" => texture("GRADIENTS_H", 0x07),
        "r600.ddy" => texture("GRADIENTS_V", 0x08),
        "r600.tex" => texture("SAMPLE", 0x10),
        "r600.txl" => texture("SAMPLE_L", 0x11),
        "r600.txb" => texture("SAMPLE_LB", 0x12),
        "r600.texc" => texture("SAMPLE_C", 0x18),
        "r600.txlc" => texture("SAMPLE_C_L", 0x19),
        "r600.txbc" => texture("SAMPLE_C_LB", 0x1a),
        "AMDGPU.tex" => (Kind::TextureByTarget, 6, &[4]),
        "R600.load.input" => (Kind::LoadInput, 1, &[1]),
        "AMDGPU.load.const" => (Kind::LoadConstant, 1, &[1]),
        // The early forms of these two have a result, which means nothing.
        "AMDGPU.store.output" => (Kind::StoreOutput, 2, &[0, 1]),
        "AMDGPU.reserve.reg" => (Kind::Reserve, 1, &[0, 1]),
        "AMDGPU.export.reg" => (Kind::KeepAlive, 1, &[0]),
        _ => return None,
    })
}

pub fn lower_calls(function: &mut Function, frame: &mut Frame, plan: &mut Plan) -> Result<()> {
    let mut exports = false;
    rewrite(
        function,
        |_, instruction| recognise(instruction).is_some(),
        |builder, instruction| {
            let (kind, takes, gives) = recognise(instruction).expect("it is wanted");
            let (name, results) = (intrinsic_name(instruction).unwrap_or_default(), result_types(&instruction.ty));
            let mut types =
                instruction.operands.iter().map(|&it| builder.function.scalar(it)).chain(results.iter().copied());
            let is_word = |ty| ty == Scalar::I32 || ty == Scalar::Float;
            if instruction.operands.len() != takes || !gives.contains(&results.len()) || !types.all(is_word) {
                return Err(Error::invalid(format!("`{name}` takes {takes} values of 32 bits and gives {}", gives[0])));
            }
            if builder.function.is_kernel && kind != Kind::Cube {
                return Err(Error::invalid(format!("a kernel calls `{name}`, which only a shader can use")));
            }
            exports |= kind == Kind::Export;
            frame.is_register_level |= matches!(kind, Kind::LoadInput | Kind::StoreOutput | Kind::Reserve);
            let words = lower(builder, kind, &instruction.operands, frame, plan)?;
            let result = |(at, ty)| match words.get(at) {
                Some(&word) => from_word(builder, word, ty),
                None => builder.function.constant(Constant::Undefined, ty),
            };
            Ok(results.into_iter().enumerate().map(result).collect())
        },
    )?;
    frame.is_register_level &= !exports;
    Ok(())
}

/// Gives the results as dwords.
fn lower(
    builder: &mut Builder,
    kind: Kind,
    operands: &[Value],
    frame: &mut Frame,
    plan: &mut Plan,
) -> Result<Operands> {
    let (function, stage) = (&*builder.function, builder.function.stage);
    // A constant from `least` to `most`.
    let number = |at: usize, least: i32, most: i32| {
        let given = function.bits_of(operands[at]).map(|bits| bits as i32).filter(|it| (least..=most).contains(it));
        let refusal =
            || Error::invalid(format!("value {} of the arguments must be a constant from {least} to {most}", at + 1));
        given.map(|number| number as u32).ok_or_else(refusal)
    };
    let channel_index = |at| number(at, 0, i32::MAX);
    let (pseudo, takes, gives) = match kind {
        Kind::Export => (Pseudo::Export(export(number(5, 0, 2)?, number(4, 0, 63)? as u16, stage)?), 4, 0),
        Kind::StreamOut if stage == Some(ShaderStage::Vertex) => {
            let (base, buffer, mask) = (number(4, 0, 8191)? as u16, number(5, 0, 3)? as u8, number(6, 1, 15)? as u8);
            (Pseudo::Export(Export::Stream { buffer, base, mask }), 4, 0)
        }
        Kind::StreamOut => return Err(Error::invalid("only a vertex shader can stream out")),
        Kind::Kill if stage == Some(ShaderStage::Pixel) => (Pseudo::Kill, 1, 0),
        Kind::Kill => return Err(Error::invalid("only a pixel shader can discard")),
        Kind::Cube => (Pseudo::Cube, 3, 4),
        Kind::Texture(name, code) => {
            let offsets =
                [number(4, -16, 31)?, number(5, -16, 31)?, number(6, -16, 31)?].map(|offset| offset as u8 & 31);
            let normalised = (0..4).map(|lane| Ok((number(9 + lane, 0, 1)? as u8) << lane)).sum::<Result<u8>>()?;
            let (resource, sampler) = (number(7, 0, 255)? as u8, number(8, 0, 31)? as u8);
            (Pseudo::Texture(Texture { name, code, resource, sampler, offsets, normalised }), 4, 4)
        }
        Kind::TextureByTarget => {
            let (resource, normalised) =
                (number(4, 0, 31)? as u8, if channel_index(5)? == RECTANGLE_TARGET { 0 } else { 15 });
            (
                Pseudo::Texture(Texture {
                    name: "SAMPLE",
                    code: 0x10,
                    resource,
                    sampler: resource,
                    offsets: [0; 3],
                    normalised,
                }),
                4,
                4,
            )
        }
        Kind::LoadInput => (Pseudo::Input(channel_index(0)?), 0, 1),
        Kind::StoreOutput => (Pseudo::Output(channel_index(1)?), 1, 0),
        Kind::Reserve => {
            let index = channel_index(0)?;
            frame.reserved.push(index);
            return frame.fix(index / 4).map(|()| Operands::new());
        }
        Kind::KeepAlive => return Ok(Operands::new()),
        Kind::LoadConstant => {
            let index = to_word(builder, operands[0]);
            let address = builder.apply_constant(Operator::ShiftLeft, index, 2);
            let pointer = from_word(builder, address, Scalar::Pointer(CONSTANT_BUFFER_ZERO));
            return Ok([builder.push(Opcode::Load(Access::aligned(4)), &[pointer], Type::from(Scalar::I32))]
                .into_iter()
                .collect());
        }
    };
    if let Pseudo::Input(index) | Pseudo::Output(index) = pseudo {
        frame.fix(index / 4)?;
    }
    Ok(plan.call(builder, pseudo, &operands[..takes], Scalar::I32, gives))
}

fn export(kind: u32, base: u16, stage: Option<ShaderStage>) -> Result<Export> {
    let kind = [ExportKind::Pixel, ExportKind::Position, ExportKind::Parameter][kind as usize];
    match (stage, kind, base) {
        (Some(ShaderStage::Pixel), ExportKind::Pixel, 0..8 | 61)
        | (Some(ShaderStage::Vertex), ExportKind::Position, 60..64)
        | (Some(ShaderStage::Vertex), ExportKind::Parameter, 0..32) => Ok(Export::To { kind, base }),
        _ => Err(Error::invalid(
            "a vertex shader exports type 1 at 60 to 63 and type 2 at 0 to 31; a pixel shader, type 0 at 0 to 7 and at 61",
        )),
    }
}
