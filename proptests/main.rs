//! Properties of random kernels. Each run tries the same few; `PROPTEST_CASES` asks for more, and `PROPTEST_RNG_SEED`
//! for others. A failure is shrunk, and printed as IR and a launch file for `coddle run`.

mod generator;
mod graphs;
mod nests;

use std::path::Path;
use std::process::Command;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use generator::Kernel;

const DEFAULT_CASES: u32 = 24;
/// Enough to try dropping each step of the longest program.
const SHRINK_ATTEMPTS: u32 = 256;
const ARCHITECTURES: [&str; 2] = ["nvptx64", "nvptx"];
const OPTIONS: [&str; 5] =
    ["-O0 -mcpu=sm_90", "-O3 -mcpu=sm_90", "-O0 -mcpu=sm_50", "-O3 -mcpu=sm_50", "-O3 -mcpu=sm_90 --max-registers 8"];

fn config() -> Config {
    let default = Config::default();
    Config {
        cases: if std::env::var_os("PROPTEST_CASES").is_some() { default.cases } else { DEFAULT_CASES },
        rng_seed: if default.rng_seed == RngSeed::Random { RngSeed::Fixed(0) } else { default.rng_seed },
        max_shrink_iters: SHRINK_ATTEMPTS,
        failure_persistence: None,
        ..default
    }
}

/// Runs the command in a folder, and gives its output or its complaint.
fn coddle(folder: &Path, arguments: &str) -> std::io::Result<Result<Vec<u8>, String>> {
    let output = Command::new(env!("CARGO_BIN_EXE_coddle")).current_dir(folder).args(arguments.split(' ')).output()?;
    Ok(if output.status.success() { Ok(output.stdout) } else { Err(String::from_utf8_lossy(&output.stderr).into()) })
}

/// The buffers that the folder's launch leaves.
fn run(folder: &Path, arguments: &str) -> Result<Value, TestCaseError> {
    let printed = coddle(folder, &format!("run --launch launch.json --json {arguments}"))?;
    let mut launch = serde_json::from_slice::<Value>(&printed.map_err(TestCaseError::fail)?)?["launches"][0].take();
    prop_assert!(launch["buffers"].is_object(), "{arguments}: {}", launch["error"]);
    Ok(launch["buffers"].take())
}

/// The oldest chip has no `bfloat` instructions and no dynamic stack, so it may refuse those.
fn is_excused(options: &str, message: &str) -> bool {
    let cause = message.lines().next().and_then(|line| line.strip_prefix("error: unsupported: "));
    options.contains("sm_50")
        && cause.is_some_and(|cause| cause.contains("bfloat") || cause.contains("stack that grows"))
}

/// Compiles a kernel for each architecture with each set of options.
fn check(kernel: impl Fn(&str) -> Kernel, option_sets: &[&str]) -> Result<(), TestCaseError> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    for architecture in ARCHITECTURES {
        let kernel = kernel(architecture);
        std::fs::write(folder.join("kernel.ll"), kernel.text)?;
        std::fs::write(folder.join("launch.json"), kernel.launch)?;
        let expected = run(folder, "kernel.ll --interpret")?;
        for options in option_sets {
            match coddle(folder, &format!("{options} --verify kernel.ll -o kernel.ptx"))? {
                Ok(_) => {
                    let found = run(folder, "kernel.ptx")?;
                    prop_assert!(found == expected, "the results differ for {architecture} with {options}");
                }
                Err(message) => prop_assert!(is_excused(options, &message), "{architecture}, {options}: {message}"),
            }
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn optimised_ir_gives_the_results_of_the_original(program in generator::programs()) {
        let (folder, kernel) = (tempfile::tempdir()?, program.kernel(ARCHITECTURES[0]));
        let folder = folder.path();
        std::fs::write(folder.join("optimised.ll"), coddle::Compiler::default().optimize("kernel.ll", &kernel.text)?)?;
        std::fs::write(folder.join("kernel.ll"), kernel.text)?;
        std::fs::write(folder.join("launch.json"), kernel.launch)?;
        prop_assert!(run(folder, "optimised.ll --interpret")? == run(folder, "kernel.ll --interpret")?);
    }

    #[test]
    fn compiled_code_gives_the_results_of_the_interpreter(program in generator::programs()) {
        check(|architecture| program.kernel(architecture), &OPTIONS)?;
    }

    #[test]
    fn any_graph_of_blocks_is_structured_for_r600(graph in graphs::graphs()) {
        let (folder, kernel) = (tempfile::tempdir()?, graph.kernel());
        let folder = folder.path();
        std::fs::write(folder.join("kernel.ll"), kernel.text)?;
        std::fs::write(folder.join("launch.json"), kernel.launch)?;
        let expected = run(folder, "kernel.ll --interpret")?;
        for options in ["-O3 -mcpu=cypress", "-O0 -mcpu=cayman", "-O3 -mcpu=cedar --extract worst --max-registers 6"] {
            prop_assert!(run(folder, &format!("kernel.ll --verify {options}"))? == expected, "with {options}");
        }
    }

    #[test]
    fn loop_nests_give_the_results_of_the_interpreter(nest in nests::nests()) {
        check(|architecture| nest.kernel(architecture), &["-O3 -mcpu=sm_90"])?;
    }
}
