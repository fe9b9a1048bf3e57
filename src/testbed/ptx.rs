//! Runs one PTX instruction in the simulator, with the registers and the constants that the compiler would give it.

use super::{KERNEL, Records, WORD_BYTES, coordinates, interpreter, refusal};
use crate::error::Source;
use crate::ir::Scalar;
use crate::prove::{Refusal, Row, Testbed};
use crate::rules::{Declaration, Freedom, Piece};
use crate::sim;
use crate::target::ptx::{immediate, register_type};

pub struct PtxTestbed;

impl Testbed for PtxTestbed {
    fn simulate(&self, instruction: &Declaration, immediates: &[bool], rows: &[Row]) -> Result<Vec<Row>, Refusal> {
        let operands: Vec<Scalar> = instruction.operands.iter().map(|operand| operand.ty).collect();
        let records = Records { operands: &operands, results: &instruction.results, rows };
        records.refuse_wide_types()?;
        let is_parallel = !immediates.contains(&true);
        let distinct_rows = if is_parallel { &rows[..1] } else { rows };
        let steps: String = distinct_rows.iter().map(|row| step(instruction, &records, immediates, row)).collect();
        let source = Source::new(&instruction.name, &kernel(&records, &steps));
        let program = sim::ptx::read(&source).map_err(|error| refusal("the simulator", &error))?;
        records.run(is_parallel, |launch| sim::ptx::run(&program, launch))
    }

    fn interpret(&self, intrinsic: &str, parameters: &[Scalar], result: Scalar, rows: &[Row]) -> Result<Row, Refusal> {
        interpreter::call(intrinsic, parameters, result, rows)
    }

    fn liberties(&self, instruction: &Declaration) -> Freedom {
        let text = spell(instruction, |_| String::new());
        let of_statement = |statement: &str| {
            let parts: Vec<&str> = statement.split_whitespace().next().unwrap_or_default().split('.').collect();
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
}

/// `word` gives the text for a word of the record.
fn spell(instruction: &Declaration, word: impl Fn(usize) -> String) -> String {
    let text = |piece: &Piece| match *piece {
        Piece::Text(ref text) => text.to_string(),
        Piece::Operand(index) => word(index),
        Piece::Result(index) => word(instruction.operands.len() + index),
    };
    instruction.spelling.iter().map(text).collect()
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
fn step(instruction: &Declaration, records: &Records, immediates: &[bool], row: &Row) -> String {
    let place = |index: usize| format!("[%record+{}]", index * WORD_BYTES);
    let mut text = String::new();
    for (index, &ty) in records.operands.iter().enumerate().filter(|(index, _)| !immediates[*index]) {
        text += &match ty {
            Scalar::I1 => format!("ld.b32 %flag, {}; setp.ne.b32 %word{index}, %flag, 0;\n", place(index)),
            _ => format!("ld.{} %word{index}, {};\n", register_type(ty), place(index)),
        };
    }
    if let Some(tied) = instruction.tied {
        text += &format!("mov.{} %word{}, %word{tied};\n", register_type(records.operands[tied]), row.len());
    }
    text += &spell(instruction, |index| match immediates.get(index) {
        Some(true) => immediate(row[index] as u64, records.operands[index]),
        _ => format!("%word{}", if instruction.tied == Some(index) { row.len() } else { index }),
    });
    text += ";\n";
    for (index, &ty) in (row.len()..).zip(records.results) {
        text += &match ty {
            Scalar::I1 => format!("selp.b32 %flag, 1, 0, %word{index}; st.b32 {}, %flag;\n", place(index)),
            _ => format!("st.{} {}, %word{index};\n", register_type(ty), place(index)),
        };
    }
    text + &format!("add.s64 %record, %record, {};\n", records.size())
}
