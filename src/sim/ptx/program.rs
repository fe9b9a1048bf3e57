//! A PTX module, decoded.

use crate::sim::{Cause, KernelParameter, Memory, Reply, Space, Special, Stack, Stop};

/// An index into a function's register file. Literals and addresses have slots too, so every operand is one.
/// A slot's bits above its register's width are zero, and a 128-bit register is two slots in a row.
pub type Slot = usize;

/// Holds 1: the guard of an instruction that has none.
pub const ALWAYS: Slot = 0;
/// Takes the results that nothing wants.
pub const SINK: Slot = 1;
/// The carry flag.
pub const CARRY: Slot = 2;

pub struct Program {
    pub(super) address_bits: u32,
    /// Every function's instructions, one function after another.
    pub(super) code: Vec<Instruction>,
    pub(super) functions: Vec<Function>,
    pub(super) variables: Vec<Variable>,
}

/// Something whose value is fixed when a launch starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Variable(usize),
    Function(usize),
    DynamicSharedSize,
}

#[derive(Default)]
pub struct Function {
    pub name: String,
    pub is_kernel: bool,
    /// Its first instruction; None for a declaration.
    pub entry: Option<usize>,
    /// The function that `.alias` makes this one stand for.
    pub aliased: Option<usize>,
    /// The register file when the function starts, but for the slots in the next three lists.
    pub registers: Vec<u64>,
    pub symbols: Vec<(Slot, Symbol)>,
    pub specials: Vec<(Slot, Special)>,
    /// `.local` variables and, but for a kernel's parameters, `.param` ones.
    pub locals: Vec<Object>,
    pub parameters: Vec<Place>,
    pub results: Vec<Place>,
    /// A kernel's parameters, which live in constant memory.
    pub kernel_parameters: Vec<(Object, KernelParameter)>,
    pub most_threads: Option<u64>,
    pub required_block: Option<[u64; 3]>,
}

/// Memory whose address is in a slot.
#[derive(Clone, Copy, Debug)]
pub struct Object {
    pub address: Slot,
    pub size: u64,
    pub alignment: u64,
}

impl Object {
    /// llc reads an aligned aggregate with a vector load that takes in the padding after it.
    pub fn padded_size(&self) -> u64 {
        self.size.checked_next_multiple_of(self.alignment.clamp(1, 16)).unwrap_or(self.size)
    }
}

/// Where an argument or a result of a call is.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    Register { slot: Slot, size: u64 },
    Local(Object),
    Literal(u64),
}

pub struct Variable {
    pub name: String,
    pub space: Space,
    pub size: u64,
    pub alignment: u64,
    pub is_extern: bool,
    pub initialiser: Initialiser,
}

#[derive(Default)]
pub struct Initialiser {
    /// Runs of bytes by their offsets; the rest are zero.
    pub runs: Vec<(u64, Vec<u8>)>,
    pub relocations: Vec<Relocation>,
}

/// `size` bytes at `offset` that hold `(symbol + addend) >> shift`.
pub struct Relocation {
    pub offset: u64,
    pub size: u64,
    pub symbol: Symbol,
    pub is_generic: bool,
    pub addend: u64,
    pub shift: u32,
}

pub struct Instruction {
    pub operation: Operation,
    /// The instruction is skipped when this slot holds `skips_on`.
    pub guard: Slot,
    pub skips_on: u64,
    /// None for the return that closes each function.
    pub line: Option<usize>,
}

type Computation = dyn Fn(&mut [u64]);
type Access = dyn Fn(&mut [u64], &mut Memory, &mut Stack) -> Result<(), Cause>;
type Request = dyn Fn(&[u64]) -> Stop;
type Completion = dyn Fn(&mut [u64], Reply);
type Question = dyn Fn(&[u64], usize, usize) -> (u64, usize);
type Conclusion = dyn Fn(&mut [u64], (usize, &[u64]), &mut Memory, &mut Stack) -> Result<(), Cause>;

/// An instruction in which each lane of a warp needs values from the others, and gets one in each round.
pub struct Gathering {
    pub rounds: usize,
    /// For a lane and a round, what the lane offers and the lane whose offer it takes.
    pub ask: Box<Question>,
    /// Takes the lane and all that it gathered.
    pub finish: Box<Conclusion>,
}

pub enum Operation {
    Compute(Box<Computation>),
    Access(Box<Access>),
    Wait {
        request: Box<Request>,
        complete: Box<Completion>,
    },
    Gather(Gathering),
    /// Until its function has been read, a target is the number of a use of a label.
    Branch(usize),
    Switch {
        index: Slot,
        targets: Vec<usize>,
    },
    Call {
        callee: Slot,
        arguments: Vec<Place>,
        results: Vec<Place>,
    },
    /// Reads the number of instructions that the thread has run.
    Clock {
        result: Slot,
        mask: u64,
        shift: u32,
    },
    Return,
    Exit,
    Trap,
    Nothing,
}
