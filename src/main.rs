//! The `coddle` command.

fn main() -> std::process::ExitCode {
    coddle::cli::main()
}
