//! Properties of random kernels. Each run tries the same few; `PROPTEST_CASES` asks for more, and `PROPTEST_RNG_SEED`
//! for others. A failure is shrunk, and printed as IR and a launch file for `coddle run`.

mod generator;

use std::path::Path;
use std::process::Command;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

const DEFAULT_CASES: u32 = 48;
const ARCHITECTURES: [&str; 2] = ["nvptx64", "nvptx"];

fn config() -> Config {
    let default = Config::default();
    Config {
        cases: if std::env::var_os("PROPTEST_CASES").is_some() { default.cases } else { DEFAULT_CASES },
        rng_seed: if default.rng_seed == RngSeed::Random { RngSeed::Fixed(0) } else { default.rng_seed },
        failure_persistence: None,
        ..default
    }
}

/// Runs the command in a folder, and gives what it printed.
fn coddle(folder: &Path, arguments: &[&str]) -> Result<Vec<u8>, TestCaseError> {
    let output = Command::new(env!("CARGO_BIN_EXE_coddle")).current_dir(folder).args(arguments).output()?;
    let message = String::from_utf8_lossy(&output.stderr);
    prop_assert!(output.status.success(), "coddle {}: {message}", arguments.join(" "));
    Ok(output.stdout)
}

/// The buffers that the folder's launch leaves.
fn run(folder: &Path, arguments: &[&str]) -> Result<Value, TestCaseError> {
    let printed = coddle(folder, &[&["run", "--launch", "launch.json", "--json"], arguments].concat())?;
    let mut launch = serde_json::from_slice::<Value>(&printed)?["launches"][0].take();
    prop_assert!(launch["buffers"].is_object(), "{}: {}", arguments.join(" "), launch["error"]);
    Ok(launch["buffers"].take())
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn kernels_are_valid_and_do_not_depend_on_the_pointer_width(program in generator::programs()) {
        let folder = tempfile::tempdir()?;
        let mut results = Vec::new();
        for architecture in ARCHITECTURES {
            let kernel = program.kernel(architecture);
            std::fs::write(folder.path().join("kernel.ll"), kernel.text)?;
            std::fs::write(folder.path().join("launch.json"), kernel.launch)?;
            results.push(run(folder.path(), &["kernel.ll", "--interpret"])?);
        }
        prop_assert!(results[0] == results[1], "the pointer width changes the result");
    }
}
