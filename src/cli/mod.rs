//! The command line. Exit status: 0 for success, 1 for an input that is refused, 2 for bad usage.

mod compile;
mod explain;
mod extraction;
mod files;
mod rules;
mod run;
mod shader_outputs;
mod statistics;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::error::Result;

const EXAMPLES: &str = "Examples:
  coddle -O3 -mcpu=sm_90 kernel.ll -o kernel.ptx
  coddle run kernel.ll --launch launches.json --check
  coddle explain kernel.ll --html
  coddle rules check my.rules

llc's flags work with one dash or two.";

/// Compiles LLVM IR to PTX by optimising and selecting instructions in one e-graph
#[derive(Parser)]
#[command(name = "coddle", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, arg_required_else_help = true, args_override_self = true)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    compile: compile::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Show the rules, facts and costs behind each instruction of the output
    Explain {
        #[command(flatten)]
        arguments: explain::Arguments,
        #[command(flatten)]
        flags: compile::Flags,
    },
    /// Run kernels in the simulator, in the IR interpreter or on a GPU
    Run {
        #[command(flatten)]
        arguments: run::Arguments,
        #[command(flatten)]
        flags: compile::Flags,
    },
    /// Check rule files
    #[command(subcommand)]
    Rules(rules::Command),
}

/// Runs the command with this process's arguments.
pub fn main() -> ExitCode {
    let command_line = CommandLine::parse_from(std::env::args_os().map(with_two_dashes));
    dispatch(&command_line).unwrap_or_else(|error| {
        // There is nowhere left to report a failure to report.
        let _ = writeln!(std::io::stderr(), "{}", error.report());
        ExitCode::FAILURE
    })
}

fn dispatch(command_line: &CommandLine) -> Result<ExitCode> {
    match &command_line.command {
        None => compile::run(&command_line.compile).map(|()| ExitCode::SUCCESS),
        Some(Command::Explain { arguments, flags }) => {
            explain::run(arguments, &flags.compiler()?).map(|()| ExitCode::SUCCESS)
        }
        Some(Command::Run { arguments, flags }) => run::run(arguments, &flags.compiler()?),
        Some(Command::Rules(command)) => rules::run(command),
    }
}

/// Any word after one dash is a long flag, as in llc, unless it is `-o` or `-O` with its value attached.
fn with_two_dashes(argument: OsString) -> OsString {
    match matches!(argument.as_encoded_bytes(), [b'-', b'a'..=b'n' | b'p'..=b'z', _, ..]) {
        true => [OsString::from("-"), argument].into_iter().collect(),
        false => argument,
    }
}
