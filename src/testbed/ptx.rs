//! Runs one PTX instruction in the simulator, with the registers and the constants that the compiler would give it.

use super::{KERNEL, Records, WORD_BYTES, coordinates, interpreter, refusal};
use crate::error::Source;
use crate::ir::Scalar;
use crate::prove::{Refusal, Row, Testbed};
use crate::rules::{Declaration, Freedom, Role};
use crate::sim;
use crate::target::ptx::{immediate, register_type};

pub struct PtxTestbed;

/// The most threads of a block, and blocks of a grid, along x, y and z.
const LARGEST_BLOCK: [i128; 3] = [1024, 1024, 64];
const LARGEST_GRID: [i128; 3] = [(1 << 31) - 1, 65535, 65535];

/// How registers are given out in one run.
#[derive(Clone, Copy)]
enum Trial {
    /// One for each operand and each result.
    Plain,
    /// The same, with a trap if this operand changes.
    Watch(usize),
    /// The operand is in the result's register.
    Share { operand: usize, result: usize },
}

impl Testbed for PtxTestbed {
    fn simulate(&self, instruction: &Declaration, immediates: &[bool], rows: &[Row]) -> Result<Vec<Row>, Refusal> {
        let operands: Vec<Scalar> = instruction.operands.iter().map(|operand| operand.ty).collect();
        let records = Records { operands: &operands, results: &instruction.results, rows };
        records.refuse_wide_types()?;
        let is_parallel = !immediates.contains(&true);
        let distinct_rows = if is_parallel { &rows[..1] } else { rows };
        let run = |trial| {
            let steps: String =
                distinct_rows.iter().map(|row| step(instruction, &records, immediates, row, trial)).collect();
            let source = Source::new(&instruction.name, &kernel(&records, &steps));
            let program = sim::ptx::read(&source).map_err(|error| refusal("the simulator", &error))?;
            records.run(is_parallel, |launch| sim::ptx::run(&program, launch))
        };
        let results = run(Trial::Plain)?;
        // One statement reads all its operands before it writes. Several may not, and the allocator assumes that they do.
        let has_steps = spell(instruction, |_| String::new()).contains(';');
        let is_exposed = |&index: &usize| has_steps && !immediates[index] && instruction.tied != Some(index);
        for operand in (0..operands.len()).filter(is_exposed) {
            let name = &instruction.operands[operand].name;
            run(Trial::Watch(operand)).map_err(|_| Refusal::Wrong(format!("it overwrites `{name}`")))?;
            let can_share =
                |&result: &usize| register_type(instruction.results[result]) == register_type(operands[operand]);
            for result in (usize::from(instruction.tied.is_some())..instruction.results.len()).filter(can_share) {
                if run(Trial::Share { operand, result })? != results {
                    return Err(Refusal::Wrong(format!("it goes wrong if a result has the register of `{name}`")));
                }
            }
        }
        Ok(results)
    }

    fn interpret(&self, intrinsic: &str, parameters: &[Scalar], result: Scalar, rows: &[Row]) -> Result<Row, Refusal> {
        interpreter::call(intrinsic, parameters, result, rows)
    }

    fn liberties(&self, instruction: &Declaration) -> Freedom {
        let text = spell(instruction, |_| String::new());
        let of_statement = |statement: &str| {
            let opcode = statement.split_whitespace().find(|word| !word.starts_with('@'));
            let parts: Vec<&str> = opcode.unwrap_or_default().split('.').collect();
            let has = |names: &[&str]| parts.iter().any(|part| names.contains(part));
            if has(&["approx", "full"]) {
                Freedom::APPROXIMATE
            } else if has(&["add", "sub", "mul"])
                && has(&["f16", "bf16", "f32", "f64"])
                && !has(&["rn", "rz", "rm", "rp"])
            {
                // With no rounding mode, ptxas may fuse a product with the sum that takes it.
                Freedom::CONTRACT
            } else {
                Freedom::empty()
            }
        };
        text.split([';', '{']).map(of_statement).collect()
    }

    fn extremes(&self, intrinsic: &str) -> Option<(i128, i128)> {
        let register = intrinsic.strip_prefix("llvm.nvvm.read.ptx.sreg.")?;
        let Some((name, axis)) = register.split_once('.') else {
            return (register == "laneid").then_some((0, sim::WARP_SIZE as i128 - 1));
        };
        let axis = ["x", "y", "z"].iter().position(|each| *each == axis)?;
        match name {
            "tid" => Some((0, LARGEST_BLOCK[axis] - 1)),
            "ntid" => Some((1, LARGEST_BLOCK[axis])),
            "ctaid" => Some((0, LARGEST_GRID[axis] - 1)),
            "nctaid" => Some((1, LARGEST_GRID[axis])),
            _ => None,
        }
    }
}

/// `word` gives the text for a word of the record.
fn spell(instruction: &Declaration, word: impl Fn(usize) -> String) -> String {
    instruction.spell(|index| word(instruction.operands.len() + index), &word)
}

fn kernel(records: &Records, steps: &str) -> String {
    let mut text = format!(
        ".version 8.7\n.target sm_90\n.address_size 64\n.visible .entry {KERNEL}(.param .u64 rows)\n{{\n\
         .reg .b64 %record; .reg .b32 %number, %coordinate, %flag;\nmov.b32 %number, 0;\n"
    );
    for (index, &ty) in records.operands.iter().chain(records.results).enumerate() {
        text += &format!(".reg .{} %word{index};\n", register_type(ty));
    }
    for (register, extent) in coordinates() {
        text += &format!("mov.u32 %coordinate, %{register}; mad.lo.u32 %number, %number, {extent}, %coordinate;\n");
    }
    let size = records.size();
    format!("{text}ld.param.u64 %record, [rows];\nmad.wide.u32 %record, %number, {size}, %record;\n{steps}ret;\n}}\n")
}

/// Loads the operands, runs the instruction, stores its results and moves on to the next record.
fn step(instruction: &Declaration, records: &Records, immediates: &[bool], row: &Row, trial: Trial) -> String {
    let place = |index: usize| format!("[%record+{}]", index * WORD_BYTES);
    let mut text = String::new();
    for (index, &ty) in records.operands.iter().enumerate().filter(|(index, _)| !immediates[*index]) {
        text += &match ty {
            Scalar::I1 => format!("ld.b32 %flag, {}; setp.ne.b32 %word{index}, %flag, 0;\n", place(index)),
            _ => format!("ld.{} %word{index}, {};\n", register_type(ty), place(index)),
        };
    }
    // Each operand that is moved to a result's register, with that register's word.
    let mut moved: Vec<(usize, usize)> = instruction.tied.map(|tied| (tied, row.len())).into_iter().collect();
    if let Trial::Share { operand, result } = trial {
        moved.push((operand, row.len() + result));
    }
    for &(operand, word) in &moved {
        text += &format!("mov.{} %word{word}, %word{operand};\n", register_type(records.operands[operand]));
    }
    let spelt = spell(instruction, |index| match immediates.get(index) {
        Some(true) => immediate(row[index] as u64, records.operands[index]),
        _ => format!("%word{}", moved.iter().find(|it| it.0 == index).map_or(index, |it| it.1)),
    });
    let statements = match instruction.role {
        Role::Mode(_) => value_of_mode(&spelt, records.results[0], &format!("%word{}", row.len())),
        _ => spelt + ";\n",
    };
    text += &match trial {
        Trial::Watch(operand) => watching(&statements, records.operands[operand], &format!("%word{operand}")),
        _ => statements,
    };
    for (index, &ty) in (row.len()..).zip(records.results) {
        text += &match ty {
            Scalar::I1 => format!("selp.b32 %flag, 1, 0, %word{index}; st.b32 {}, %flag;\n", place(index)),
            _ => format!("st.{} {}, %word{index};\n", register_type(ty), place(index)),
        };
    }
    text + &format!("add.s64 %record, %record, {};\n", records.size())
}

/// Statements that put a mode's value in a register. A predicate is written as a guard, and an address as a sum.
fn value_of_mode(text: &str, ty: Scalar, result: &str) -> String {
    if ty == Scalar::I1 {
        return format!("mov.pred {result}, 0;\n@{text} mov.pred {result}, 1;\n");
    }
    let mut terms = text.split('+');
    let first = format!("mov.{} {result}, {};\n", register_type(ty), terms.next().unwrap_or_default());
    terms.fold(first, |text, term| format!("{text}add.s{} {result}, {result}, {term};\n", ty.bits()))
}

/// The statements, then a trap if they changed the register.
fn watching(statements: &str, ty: Scalar, register: &str) -> String {
    let (bits, compare) = match ty {
        Scalar::I1 => ("pred".into(), "xor"),
        _ => (format!("b{}", ty.bits()), "setp.ne"),
    };
    format!(
        "{{\n.reg .{bits} %before; .reg .pred %changed;\nmov.{bits} %before, {register};\n{statements}\
         {compare}.{bits} %changed, %before, {register};\n@%changed trap;\n}}\n"
    )
}
