//! Writes random kernels as LLVM IR text, each with a launch.
//!
//! A kernel is well typed, free of undefined behaviour and of races, and has one right result: no poison, padding or
//! NaN payload reaches memory. Any list of [`Step`]s makes such a kernel, so a failure shrinks by dropping steps. A
//! step has its own seed and picks operands by their keys, so it changes little when others go.

mod calls;
mod compound;
mod control;
mod float;
mod integer;
mod memory;
mod pointers;
mod types;
mod values;

use std::collections::BTreeSet;
use std::fmt;

use fastrand::Rng;
use proptest::prelude::*;
use serde_json::json;

use pointers::{Counter, Pointer};
use types::{Lane, Simple, Type};
use values::{Entry, Value};

const BLOCKS: usize = 2;
const BLOCK_THREADS: usize = 3;
/// The bytes of input, of global scratch and of shared scratch that each thread has to itself.
const REGION: usize = 512;
/// The bytes that all threads update atomically.
const TALLY_BYTES: usize = 64;
const MAX_STEPS: usize = 48;
/// How deeply branches, loops and calls nest.
const MAX_DEPTH: usize = 3;

type Action = fn(&mut Generator);

/// What a step can do, and how often. `None` ends the innermost branch, loop or function.
const ACTIONS: &[(usize, Option<Action>)] = &[
    (10, None),
    (12, Some(integer::arithmetic)),
    (5, Some(integer::promised)),
    (4, Some(integer::shift)),
    (3, Some(integer::divide)),
    (6, Some(integer::intrinsic)),
    (2, Some(integer::overflow)),
    (4, Some(integer::compare)),
    (7, Some(integer::resize)),
    (7, Some(float::arithmetic)),
    (2, Some(float::compare)),
    (5, Some(float::convert)),
    (4, Some(compound::select)),
    (2, Some(compound::bitcast)),
    (4, Some(compound::lanes)),
    (1, Some(compound::reduce)),
    (2, Some(compound::members)),
    (3, Some(pointers::derive)),
    (6, Some(memory::load)),
    (6, Some(memory::store)),
    (1, Some(memory::round_trip)),
    (2, Some(memory::transfer)),
    (2, Some(memory::atomic)),
    (1, Some(memory::tally)),
    (1, Some(memory::exchange)),
    (3, Some(control::branch)),
    (1, Some(control::switch)),
    (4, Some(control::repeat)),
    (2, Some(calls::call)),
];

#[derive(Clone, Copy, Debug)]
struct Step {
    action: Option<Action>,
    seed: u64,
}

/// The recipe for a kernel and its input.
#[derive(Clone)]
pub struct Program {
    steps: Vec<Step>,
    input_seed: u64,
}

pub struct Kernel {
    pub text: String,
    /// A launch file.
    pub launch: String,
}

pub fn programs() -> impl Strategy<Value = Program> {
    let actions: Vec<_> = ACTIONS.iter().flat_map(|&(weight, action)| std::iter::repeat_n(action, weight)).collect();
    let step = (0..actions.len(), any::<u64>()).prop_map(move |(index, seed)| Step { action: actions[index], seed });
    (prop::collection::vec(step.no_shrink(), 1..=MAX_STEPS), any::<u64>().no_shrink())
        .prop_map(|(steps, input_seed)| Program { steps, input_seed })
}

impl fmt::Debug for Program {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let kernel = self.kernel("nvptx64");
        write!(formatter, "\n{}\n{}", kernel.text, kernel.launch)
    }
}

impl Program {
    /// The kernel for an architecture: `nvptx64` or `nvptx`.
    pub fn kernel(&self, architecture: &str) -> Kernel {
        let mut generator = Generator { steps: self.steps.iter().rev().copied().collect(), ..Generator::default() };
        let mut random = Rng::with_seed(self.input_seed);
        let scalars = [Lane::Int(32), Lane::Int(64), Lane::Int(8), Lane::Float].map(Simple::scalar);
        let mut parameters = String::new();
        for (index, scalar) in scalars.into_iter().enumerate() {
            let parameter = Value { text: format!("%scalar{index}"), ty: scalar.into() };
            parameters += &format!(", {parameter}");
            generator.body.values.push(Entry { value: parameter, key: random.u64(..), is_used: true });
        }
        generator.start_kernel();
        while !generator.steps.is_empty() {
            generator.run_steps();
        }
        generator.observe_from(0);

        let threads = BLOCKS * BLOCK_THREADS;
        let output_bytes = generator.output_bytes.next_multiple_of(16).max(16);
        let mut buffer = |bytes| json!({ "buffer_hex": hex::encode(types::edgy_bytes(&mut random, bytes)) });
        let mut arguments = vec![buffer(threads * REGION), buffer(threads * REGION), buffer(TALLY_BYTES)];
        arguments.push(json!({ "type": "u8", "len": threads * output_bytes }));
        let sizes = [pointers::RECORD_BYTES].into_iter().chain(scalars.map(Simple::bytes));
        arguments.extend(sizes.map(|size| json!({ "value_hex": hex::encode(types::edgy_bytes(&mut random, size)) })));
        let launch =
            json!({ "kernel": "main", "grid": [BLOCKS, 1, 1], "block": [BLOCK_THREADS, 1, 1], "args": arguments });
        let text = generator.finish(architecture, &parameters, output_bytes);
        Kernel { text, launch: json!({ "launches": [launch] }).to_string() }
    }
}

/// A function that is being written. Each has `%input`, `%output` and `%tallies`.
#[derive(Default)]
struct Body {
    /// The start of the entry block.
    prologue: Vec<String>,
    lines: Vec<String>,
    /// The current block, if not the entry.
    block: Option<String>,
    /// What is in scope.
    values: Vec<Entry>,
    pointers: Vec<Pointer>,
    counters: Vec<Counter>,
}

impl Body {
    fn text(&self) -> String {
        self.prologue.iter().chain(&self.lines).map(|line| format!("{line}\n")).collect()
    }
}

struct Generator {
    /// The next step is last.
    steps: Vec<Step>,
    random: Rng,
    body: Body,
    functions: String,
    declarations: BTreeSet<String>,
    names: usize,
    /// For each thread.
    output_bytes: usize,
    depth: usize,
    loop_depth: usize,
    has_shared: bool,
}

impl Default for Generator {
    fn default() -> Self {
        Self {
            steps: Vec::new(),
            random: Rng::with_seed(0),
            body: Body::default(),
            functions: String::new(),
            declarations: BTreeSet::new(),
            names: 0,
            output_bytes: 0,
            depth: 0,
            loop_depth: 0,
            has_shared: false,
        }
    }
}

impl Generator {
    /// Runs the steps up to the next end.
    fn run_steps(&mut self) {
        let outer = self.random.clone();
        while let Some(Step { action: Some(action), seed }) = self.steps.pop() {
            self.random = Rng::with_seed(seed);
            action(self);
        }
        self.random = outer;
    }

    /// Runs the steps of a branch, a loop or a function, which has none past the depth limit.
    fn run_nested_steps(&mut self) {
        if self.depth < MAX_DEPTH {
            self.depth += 1;
            self.run_steps();
            self.depth -= 1;
        }
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.random.u32(..100) < percent
    }

    fn choose<Item: Clone>(&mut self, items: &[Item]) -> Item {
        items[self.random.usize(..items.len())].clone()
    }

    fn name(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    fn line(&mut self, instruction: String) {
        self.body.lines.push(format!("  {instruction}"));
    }

    /// Writes an instruction that gives a value, and returns the value's name.
    fn define(&mut self, instruction: String) -> String {
        let name = self.name("%v");
        self.line(format!("{name} = {instruction}"));
        name
    }

    fn emit(&mut self, ty: impl Into<Type>, instruction: String) -> Value {
        Value { text: self.define(instruction), ty: ty.into() }
    }

    fn finish(mut self, architecture: &str, scalars: &str, output_bytes: usize) -> String {
        let (record, shared_bytes) = (pointers::RECORD, BLOCK_THREADS * REGION);
        for register in ["tid", "ctaid"] {
            self.declarations.insert(format!("declare i32 @llvm.nvvm.read.ptx.sreg.{register}.x()\n"));
        }
        let (body, functions) = (self.body.text(), self.functions);
        let declarations: String = self.declarations.into_iter().collect();
        format!(
            "target triple = \"{architecture}-nvidia-cuda\"
@shared = internal addrspace(3) global [{shared_bytes} x i8] undef, align 16
{functions}
define ptx_kernel void @main(ptr noalias readonly %inputs, ptr %scratches, ptr %tallies, ptr %outputs, \
ptr byval({record}) align 8 %record{scalars}) {{
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %first = mul nuw nsw i32 %block, {BLOCK_THREADS}
  %index = add nuw nsw i32 %first, %thread
  %input = getelementptr inbounds [{REGION} x i8], ptr %inputs, i32 %index
  %scratch = getelementptr inbounds [{REGION} x i8], ptr %scratches, i32 %index
  %output = getelementptr inbounds [{output_bytes} x i8], ptr %outputs, i32 %index
{body}  ret void
}}

{declarations}"
        )
    }
}
