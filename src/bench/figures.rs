//! What is measured of one compiler's output for one kernel. Less is better in each.

use serde::{Deserialize, Serialize};

/// A figure is None where the target or the tools at hand do not give it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub executed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub registers: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spills: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub memory: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compile_milliseconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gpu_milliseconds: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Executed,
    Size,
    Registers,
    Spills,
    Memory,
    CompileTime,
    GpuTime,
}

impl Figure {
    pub const ALL: [Self; 7] =
        [Self::Executed, Self::Size, Self::Registers, Self::Spills, Self::Memory, Self::CompileTime, Self::GpuTime];

    /// Its key in JSON, and its column in CSV.
    pub fn key(self) -> &'static str {
        match self {
            Self::Executed => "executed",
            Self::Size => "size",
            Self::Registers => "registers",
            Self::Spills => "spills",
            Self::Memory => "memory",
            Self::CompileTime => "compile_milliseconds",
            Self::GpuTime => "gpu_milliseconds",
        }
    }

    /// For people.
    pub fn title(self) -> &'static str {
        match self {
            Self::CompileTime => "compile ms",
            Self::GpuTime => "GPU ms",
            _ => self.key(),
        }
    }

    /// Whether it differs from run to run and from machine to machine.
    pub fn is_time(self) -> bool {
        matches!(self, Self::CompileTime | Self::GpuTime)
    }

    pub fn of(self, figures: &Figures) -> Option<f64> {
        let count = match self {
            Self::Executed => figures.executed,
            Self::Size => figures.size,
            Self::Registers => figures.registers,
            Self::Spills => figures.spills,
            Self::Memory => figures.memory,
            Self::CompileTime => return figures.compile_milliseconds,
            Self::GpuTime => return figures.gpu_milliseconds,
        };
        count.map(|count| count as f64)
    }
}
