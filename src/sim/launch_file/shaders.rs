//! Reads the launch of a shader.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Reader;
use crate::error::{Error, Result};
use crate::sim::memory::GLOBAL_LIMIT;
use crate::sim::shading::{CHANNEL_NAMES, CONSTANT_BUFFER_COUNT, REGISTER_COUNT, Shading};
use crate::sim::texture::Texture;
use crate::sim::{Argument, Buffer, Launch};

/// The most vertices or pixels in a launch.
const INVOCATION_LIMIT: usize = 1 << 16;
/// The most bytes in a constant buffer, which is all that a constant window can reach.
const CONSTANT_BUFFER_LIMIT: usize = 1 << 16;
const TEXTURE_COUNT: usize = 256;
/// The bytes in a register or a texel.
const VECTOR_BYTES: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShaderText<'a> {
    shader: String,
    invocations: usize,
    #[serde(borrow, default)]
    inputs: BTreeMap<String, &'a RawValue>,
    #[serde(default)]
    constants: BTreeMap<String, &'a RawValue>,
    #[serde(default)]
    textures: BTreeMap<String, &'a RawValue>,
    #[serde(default)]
    outputs: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a texture: an object with `width`, `height` and `texels`")]
struct TextureText<'a> {
    width: u16,
    height: u16,
    #[serde(default)]
    cube: bool,
    #[serde(borrow)]
    texels: &'a RawValue,
}

impl<'a> Reader<'a> {
    pub(super) fn shader_launch(&self, raw: &'a RawValue) -> Result<Launch> {
        let ShaderText { shader, invocations, inputs, constants, textures, outputs } = self.parse(raw.get())?;
        if invocations == 0 {
            return Err(Error::invalid("a launch has at least one invocation").at(self.place(raw)));
        }
        self.at_most(invocations, INVOCATION_LIMIT, "invocations", raw)?;
        // Each kind of buffer has its own range of seeds, so that no two random ones are alike.
        let shading = Shading {
            invocations,
            inputs: self.numbered(inputs, "T", REGISTER_COUNT, |raw, number| self.vectors(raw, number, invocations))?,
            constants: self.numbered(constants, "", CONSTANT_BUFFER_COUNT, |raw, number| {
                let buffer = self.buffer(raw, REGISTER_COUNT + number)?;
                self.at_most(buffer.size(), CONSTANT_BUFFER_LIMIT, "bytes in a constant buffer", raw).map(|()| buffer)
            })?,
            textures: self.numbered(textures, "", TEXTURE_COUNT, |raw, number| self.texture(raw, number))?,
            outputs: self.outputs(&outputs)?,
        };
        let buffers = shading.inputs.values().chain(shading.textures.values().map(|texture| &texture.texels));
        self.at_most(buffers.map(Buffer::size).sum(), GLOBAL_LIMIT as usize, "bytes of buffers", raw)?;
        Ok(Launch { shading: Some(shading), ..Launch::of(shader) })
    }

    fn at_most(&self, amount: usize, limit: usize, unit: &str, raw: &RawValue) -> Result<()> {
        if amount > limit {
            return Err(Error::limit(format!("{amount} {unit}; the most is {limit}")).at(self.place(raw)));
        }
        Ok(())
    }

    /// Reads an object whose keys are a prefix and a number below `count`.
    fn numbered<Item>(
        &self,
        entries: BTreeMap<String, &'a RawValue>,
        prefix: &str,
        count: usize,
        read: impl Fn(&'a RawValue, usize) -> Result<Item>,
    ) -> Result<BTreeMap<usize, Item>> {
        let entry = |(key, raw): (String, &'a RawValue)| {
            let refuse = || Error::invalid(format!("the key `{key}` is not one of {prefix}0 to {prefix}{}", count - 1));
            let number = number_after(prefix, &key, count).ok_or_else(|| refuse().at(self.place(raw)))?;
            Ok((number, read(raw, number)?))
        };
        entries.into_iter().map(entry).collect()
    }

    fn buffer(&self, raw: &'a RawValue, seed: usize) -> Result<Buffer> {
        match self.argument(raw, seed)? {
            Argument::Buffer(buffer) => Ok(buffer),
            _ => Err(Error::invalid("expected a buffer: `values`, `len` or `buffer_hex`").at(self.place(raw))),
        }
    }

    /// A buffer of just so many times four words.
    fn vectors(&self, raw: &'a RawValue, seed: usize, count: usize) -> Result<Buffer> {
        let buffer = self.buffer(raw, seed)?;
        if buffer.size() != VECTOR_BYTES * count {
            let message = format!("expected {count} times four 32-bit values, but there are {} bytes", buffer.size());
            return Err(Error::invalid(message).at(self.place(raw)));
        }
        Ok(buffer)
    }

    fn texture(&self, raw: &'a RawValue, number: usize) -> Result<Texture<Buffer>> {
        let TextureText { width, height, cube, texels } = self.parse(raw.get())?;
        let shape = Texture { width: width.into(), height: height.into(), is_cube: cube, texels: () };
        match shape.width * shape.height * shape.faces() {
            0 => Err(Error::invalid("a texture has at least one texel").at(self.place(raw))),
            count => self.vectors(texels, TEXTURE_COUNT + number, count).map(|texels| shape.map(|()| texels)),
        }
    }

    fn outputs(&self, names: &[&'a RawValue]) -> Result<BTreeMap<usize, [bool; 4]>> {
        let mut outputs = BTreeMap::<usize, [bool; 4]>::new();
        for raw in names {
            let name: String = self.parse(raw.get())?;
            let (register, channels) = name.split_once('.').unwrap_or((&name, "xyzw"));
            let has_channels = !channels.is_empty() && channels.chars().all(|each| CHANNEL_NAMES.contains(&each));
            let number = number_after("T", register, REGISTER_COUNT).filter(|_| has_channels).ok_or_else(|| {
                Error::invalid("expected a register or some of its channels, such as \"T1\" or \"T2.xy\"")
                    .at(self.place(raw))
            })?;
            for (wanted, channel) in outputs.entry(number).or_default().iter_mut().zip(CHANNEL_NAMES) {
                *wanted |= channels.contains(channel);
            }
        }
        Ok(outputs)
    }
}

/// Each number has one spelling, so that two keys never name the same thing.
fn number_after(prefix: &str, name: &str, count: usize) -> Option<usize> {
    let digits = name.strip_prefix(prefix)?;
    digits.parse().ok().filter(|&number: &usize| number < count && number.to_string() == digits)
}
