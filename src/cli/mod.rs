//! The command line.

mod run;

use std::process::ExitCode;

use clap::Parser;

use crate::error::Error;

#[derive(Parser)]
#[command(name = "coddle")]
enum Command {
    /// Run kernels
    Run(run::Arguments),
}

pub fn main() -> ExitCode {
    let Command::Run(arguments) = Command::parse();
    run::run(&arguments, &|_| Err(Error::unsupported("compiling"))).unwrap_or_else(|error| {
        eprintln!("{}", error.report());
        ExitCode::FAILURE
    })
}
