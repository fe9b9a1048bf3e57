//! Edge and random values, the same on every run.

use fastrand::Rng;

use super::evaluate::from_double;
use super::formula::{format_of, infinity, power_of_two, quiet_nan};
use crate::ir::{Scalar, mask, sign_extend};
use crate::rules::{Form, Term};

/// Every combination of edge values is tried first, if there are no more than this.
const MOST_COMBINATIONS: usize = 1000;

/// Draws rows of values of given types.
pub struct Sampler {
    types: Vec<Scalar>,
    edges: Vec<Vec<u128>>,
    /// How many combinations of edge values are still to come.
    combinations: usize,
    /// A row that met the caller's conditions. Rows near it often meet them too.
    kept: Option<Vec<u128>>,
    random: Rng,
}

fn edges(ty: Scalar) -> Vec<u128> {
    let (width, sign) = (ty.bits(), 1 << (ty.bits() - 1));
    let mut edges = if ty.is_float() {
        let (one, least_normal) = (power_of_two(ty, 0), 1 << (format_of(ty).1 - 1));
        let small = [0, 1, least_normal - 1, least_normal, one - least_normal, one, one + 1, from_double(ty, 2.5)];
        let large = [power_of_two(ty, 31), power_of_two(ty, 64), infinity(ty) - 1, infinity(ty)];
        let nans = [quiet_nan(ty), infinity(ty) + 1];
        small.into_iter().chain(large).chain(nans).flat_map(|bits| [bits, bits | sign]).collect()
    } else {
        let (half, width) = (1 << (width / 2), u128::from(width));
        let positive = [0, 1, 2, 3, 7, width - 1, width, width + 1, half / 2, half - 1, half, sign - 1, sign];
        positive.into_iter().flat_map(|bits| [bits, bits.wrapping_neg()]).collect::<Vec<u128>>()
    };
    edges.iter_mut().for_each(|bits| *bits &= mask(width));
    edges.sort_unstable();
    edges.dedup();
    edges
}

fn combinations(edges: &[Vec<u128>]) -> usize {
    let count = edges.iter().fold(1_usize, |count, edges| count.saturating_mul(edges.len()));
    if count <= MOST_COMBINATIONS { count } else { 0 }
}

impl Sampler {
    /// The edge values of the first `leading` types are combined in every way; the rest are random throughout.
    pub fn new(types: Vec<Scalar>, leading: usize) -> Self {
        let edges: Vec<Vec<u128>> = types[..leading].iter().map(|&ty| edges(ty)).collect();
        Self { types, combinations: combinations(&edges), edges, kept: None, random: Rng::with_seed(0) }
    }

    /// Makes edge values of a term's constants and their neighbours.
    pub fn favour_constants(&mut self, term: &Term) {
        match &term.form {
            Form::Constant(bits) => {
                for (edges, ty) in self.edges.iter_mut().zip(&self.types) {
                    edges.extend([-1, 0, 1].map(|step| bits.wrapping_add_signed(step) & mask(ty.bits())));
                    edges.sort_unstable();
                    edges.dedup();
                }
                self.combinations = combinations(&self.edges);
            }
            Form::Apply(_, operands) => operands.iter().for_each(|operand| self.favour_constants(operand)),
            Form::Variable(_) | Form::Instruction(..) => {}
        }
    }

    pub fn keep(&mut self, row: &[u128]) {
        self.kept = Some(row.to_vec());
    }

    pub fn row(&mut self) -> Vec<u128> {
        let mut row: Vec<u128> = (0..self.types.len()).map(|column| self.value(column)).collect();
        if self.combinations > 0 {
            self.combinations -= 1;
            let mut rest = self.combinations;
            for (value, edges) in row.iter_mut().zip(&self.edges) {
                (*value, rest) = (edges[rest % edges.len()], rest / edges.len());
            }
            return row;
        }
        let stays_near = self.random.bool();
        for (column, &ty) in self.types.iter().enumerate() {
            let (other, step) = (self.random.usize(..=column), self.random.i128(-1..=1));
            row[column] = match (&self.kept, self.random.u8(..8)) {
                (Some(kept), 0..3) if stays_near => kept[column],
                (Some(kept), 3) if stays_near => kept[column] ^ 1 << self.random.u32(..ty.bits()),
                (_, 4) if self.types[other] == ty => row[other].wrapping_add_signed(step) & mask(ty.bits()),
                _ => row[column],
            };
        }
        row
    }

    /// A row in which each float is positive or negative and between a sixteenth and four.
    pub fn moderate_row(&mut self) -> Vec<u128> {
        let mut row = self.row();
        for (value, &ty) in row.iter_mut().zip(&self.types).filter(|(_, ty)| ty.is_float()) {
            let sign = if self.random.bool() { 1.0 } else { -1.0 };
            *value = from_double(ty, sign * (6.0 * self.random.f64() - 4.0).exp2());
        }
        row
    }

    fn value(&mut self, column: usize) -> u128 {
        let (ty, random) = (self.types[column], &mut self.random);
        let (bits, length) = (random.u128(..), random.u32(1..=ty.bits()));
        let value = match (random.u8(..8), self.edges.get(column)) {
            (0 | 1, Some(edges)) => edges[random.usize(..edges.len())],
            (2, _) => bits,
            _ if ty.is_float() => float(ty, random),
            (3, _) => (1_u128 << (length - 1)).wrapping_add_signed(random.i128(-1..=1)),
            (4, _) => u128::MAX << (length - 1),
            (5, _) => (length - 1).into(),
            (6, _) => sign_extend(bits, length) as u128,
            _ => bits & mask(length),
        };
        value & mask(ty.bits())
    }
}

/// Mostly of a size at which sums and conversions are interesting, and often short, so that results tie.
fn float(ty: Scalar, random: &mut Rng) -> u128 {
    let (exponent_bits, precision) = format_of(ty);
    let bias = mask(exponent_bits - 1);
    let exponent = match random.u8(..4) {
        0 => random.u128(..=mask(exponent_bits)),
        1 => bias.saturating_sub(26) + random.u128(..92),
        _ => bias - 3 + random.u128(..8),
    };
    let fraction = match random.u8(..4) {
        0 => 0,
        1 => random.u128(..) << random.u32(..precision),
        2 => (random.u128(..) << random.u32(..precision)).wrapping_add_signed(random.i128(-1..=1)),
        _ => random.u128(..),
    };
    let sign = u128::from(random.bool()) << exponent_bits;
    (sign | exponent.min(mask(exponent_bits))) << (precision - 1) | fraction & mask(precision - 1)
}
