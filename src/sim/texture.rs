//! A launch's textures: one level of four-channel texels, sampled at the nearest.

#[derive(Clone, Debug)]
pub struct Texture<Texels> {
    pub width: usize,
    pub height: usize,
    /// A cube has six faces, in the order +x, -x, +y, -y, +z, -z.
    pub is_cube: bool,
    /// Four words for each, by face and row.
    pub texels: Texels,
}

/// What a texture fetch does with its coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    Sample,
    /// Gives 1 if the coordinate in this channel is at most the texel's x, and otherwise 0.
    Compare(usize),
    /// Takes integers, and gives zeros outside the texture.
    Load,
    /// Gives the width, the height, the faces and the levels as integers.
    Size,
}

/// How the x and y coordinates are read.
#[derive(Clone, Copy, Debug)]
pub struct Addressing {
    /// In half texels, as five bits with a sign.
    pub offsets: [u32; 2],
    pub is_normalised: [bool; 2],
}

impl<Texels> Texture<Texels> {
    pub fn faces(&self) -> usize {
        if self.is_cube { 6 } else { 1 }
    }

    pub fn map<Other>(&self, convert: impl FnOnce(&Texels) -> Other) -> Texture<Other> {
        Texture { width: self.width, height: self.height, is_cube: self.is_cube, texels: convert(&self.texels) }
    }
}

impl Texture<Vec<u32>> {
    /// Asks `coordinate` only for the channels that decide the result.
    pub fn look_up(
        &self,
        lookup: Lookup,
        addressing: Addressing,
        mut coordinate: impl FnMut(usize) -> u32,
    ) -> [u32; 4] {
        if lookup == Lookup::Size {
            return [self.width, self.height, self.faces(), 1].map(|count| count as u32);
        }
        let [column, row] = [(0, self.width), (1, self.height)].map(|(axis, size)| {
            let half_texels = (addressing.offsets[axis] << 27) as i32 >> 27;
            match lookup {
                Lookup::Load => (coordinate(axis) as i32).wrapping_add(half_texels >> 1) as u32 as usize,
                _ => self.nearest(f32::from_bits(coordinate(axis)), size, addressing.is_normalised[axis], half_texels),
            }
        });
        let face = match lookup {
            _ if !self.is_cube => 0,
            Lookup::Load => coordinate(2) as usize,
            _ => (f32::from_bits(coordinate(2)).round() as usize).min(self.faces() - 1),
        };
        if column >= self.width || row >= self.height || face >= self.faces() {
            return [0; 4];
        }
        let texel = self.texels.as_chunks().0[(face * self.height + row) * self.width + column];
        match lookup {
            Lookup::Compare(channel) => {
                [f32::from(f32::from_bits(coordinate(channel)) <= f32::from_bits(texel[0])).to_bits(); 4]
            }
            _ => texel,
        }
    }

    /// A cube's face spans the coordinates from 1 to 2. Other normalised coordinates repeat, and the rest are clamped.
    fn nearest(&self, coordinate: f32, size: usize, is_normalised: bool, half_texels: i32) -> usize {
        let coordinate = f64::from(coordinate) - f64::from(u8::from(self.is_cube));
        let scaled = if is_normalised { coordinate * size as f64 } else { coordinate };
        let texel = (scaled + f64::from(half_texels) / 2.0).floor() as i64;
        let size = size as i64;
        (if is_normalised && !self.is_cube { texel.rem_euclid(size) } else { texel.clamp(0, size - 1) }) as usize
    }
}
