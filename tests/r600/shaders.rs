//! Tests shaders in the interpreter and in the simulator.
//!
//! Each `shaders.CHIP.hex` is llc 22's object for five of the examples, in this order:
//!
//! ```text
//! llvm-link skinning.ll transform.ll lighting.ll texturing.ll discard.ll | llc -mcpu=CHIP -filetype=obj
//! ```

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{assembler, patch};

/// One of each generation.
pub const CHIPS: [&str; 4] = ["r600", "rv770", "cypress", "cayman"];

pub fn example(name: &str, extension: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("examples/shaders/{name}.{extension}"))).unwrap()
}

fn compiled(chip: &str) -> Vec<u8> {
    let text = match chip {
        "r600" | "rv670" => include_str!("shaders.r600.hex"),
        "rv770" | "rv710" => include_str!("shaders.rv770.hex"),
        "cayman" => include_str!("shaders.cayman.hex"),
        _ => include_str!("shaders.cypress.hex"),
    };
    hex::decode(text.split_whitespace().collect::<String>()).unwrap()
}

pub fn command(file: &str, bytes: &[u8], launches: &[u8], options: &[&str]) -> Output {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(file), bytes).unwrap();
    fs::write(folder.path().join("s.json"), launches).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_coddle"));
    command.current_dir(&folder).args(["run", file, "--launch", "s.json"]);
    command.args(options).output().unwrap()
}

/// All that was printed, on one line.
pub fn printed(output: Output) -> String {
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn invocations(output: Output) -> Value {
    let mut entry = serde_json::from_slice::<Value>(&output.stdout).unwrap()["launches"][0].take();
    assert!(entry["invocations"].is_array(), "{entry}");
    entry["invocations"].take()
}

/// Whether `found` has the same shape, and floats close to those in `wanted`. A null there stands for any value.
fn agrees(wanted: &Value, found: &Value) -> bool {
    let float = |text: &str| f32::from_bits(u32::from_str_radix(text, 16).unwrap().swap_bytes());
    match (wanted, found) {
        (Value::Null, _) => true,
        (Value::String(wanted), Value::String(found)) => (float(wanted) - float(found)).abs() < 1e-5,
        (Value::Array(wanted), Value::Array(found)) => {
            wanted.len() == found.len() && wanted.iter().zip(found).all(|(wanted, found)| agrees(wanted, found))
        }
        (Value::Object(wanted), Value::Object(found)) => {
            wanted.keys().eq(found.keys()) && wanted.iter().all(|(key, wanted)| agrees(wanted, &found[key]))
        }
        _ => wanted == found,
    }
}

#[test]
fn llcs_shaders_agree_with_the_interpreter() {
    for name in ["transform", "skinning", "lighting", "texturing", "discard"] {
        let launches = example(name, "json");
        let wanted = invocations(command("s.ll", &example(name, "ll"), &launches, &["--interpret", "--json"]));
        for chip in CHIPS.into_iter().chain(["rv710"]) {
            let output = command("s.o", &compiled(chip), &launches, &["--json", "-mcpu", chip]);
            // llc puts a shift in slot x, though R600 has it only in t.
            if (name, chip) == ("skinning", "r600") {
                assert!(printed(output).contains("illegal group: ADD_INT in slot w comes after slot t"));
                continue;
            }
            let found = invocations(output);
            // llc gives R600's SIN turns where it takes radians, but that keeps the sign, which is all `discard` uses.
            assert!(agrees(&wanted, &found), "{name} on {chip}:\n{wanted}\n{found}");
        }
    }
}

#[test]
fn the_examples_give_their_results() {
    for (name, wanted) in [
        ("transform", "invocation 0 position 60: 12.0 26.0 42.0 -3.0 parameter 0: 0.25 0.75 0.0 1.0"),
        ("discard", "pixel 61: 0.5 _ _ _ invocation 1: discarded invocation 2: discarded invocation 3 pixel 0: 1.0"),
        ("swap", "register T0: 1e-45 _ _ _ register T1: 15.0 16.0 17.0 18.0 register T2: 14.0 13.0 12.0 11.0"),
        ("fog", "T1: 1.0 0.0 0.0 1.0 ... T1: 0.25 0.75 0.5 0.5 ... T1: 0.375 0.375 1.0 0.0"),
    ] {
        let text = printed(command("s.ll", &example(name, "ll"), &example(name, "json"), &["--interpret"]));
        assert!(holds(&text, wanted), "{text}");
    }
    let discard = command("s.ll", &example("discard", "ll"), &example("discard", "json"), &["--interpret", "--json"]);
    let pixels = json!({"0": ["0000803f", "00000000", "00000000", "0000803f"], "61": ["0000003f", null, null, null]});
    let wanted = [json!({"discarded": false, "pixel": pixels}), json!({"discarded": true})];
    assert_eq!(invocations(discard).as_array().unwrap()[..2], wanted);
}

/// Whether the text has the parts of `wanted`, which stand between ` ... `, in order.
fn holds(text: &str, wanted: &str) -> bool {
    wanted.split(" ... ").try_fold(text, |rest, part| Some(rest.split_once(part)?.1)).is_some()
}

/// Each row is `case => wanted`.
fn check_table(table: &str, run: impl Fn(&str) -> Output) {
    let rows = table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let wrong = rows.filter_map(|row| {
        let (case, wanted) = row.split_once(" => ").unwrap();
        let text = printed(run(case));
        (!holds(&text, wanted)).then(|| format!("{row}\n    but gave {text}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

/// The launch that the tables' headers describe.
fn launches() -> Vec<u8> {
    let floats = |values: Vec<f32>| json!({"type": "f32", "values": values});
    let counting = |first: u8, count: u8| floats((first..first + count).map(f32::from).collect());
    let places = [[0.25, 0.25, 0.0, 0.0], [0.75, 0.25, 1.0, 9.0], [0.25, 0.75, 2.0, 9.0], [-0.25, 1.75, 5.0, 9.0]];
    let launch = json!({
        "shader": "skinning",
        "invocations": 4,
        "inputs": {"T1": floats(places.concat())},
        "constants": {"0": counting(10, 12), "3": counting(30, 8)},
        "textures": {
            "0": {"width": 2, "height": 2, "texels": counting(0, 16)},
            "1": {"width": 1, "height": 1, "cube": true, "texels": counting(100, 24)},
        },
        "outputs": ["T2"],
    });
    json!({"launches": [launch]}).to_string().into_bytes()
}

#[test]
fn intrinsics_give_their_results_or_fault() {
    check_table(include_str!("shader_intrinsics.txt"), |case| {
        let (stage, body) = case.split_once(' ').unwrap();
        let body = body.replace(" | ", "\n").replace('@', "@llvm.");
        let ending = match body.contains("%r = call float") {
            true => "call void @llvm.AMDGPU.store.output(float %r, i32 8)",
            false if body.contains("%r = ") => "call void @llvm.r600.store.swizzle(v4 %r, i32 0, i32 0)",
            false => "",
        };
        let ir = format!(
            "define amdgpu_{stage} void @skinning(v4 inreg %t0, v4 inreg %t1) {{\n{body}\n{ending}\nret void }}"
        );
        let ir = ir.replace("v4", "<4 x float>").replace("NORMAL", "i32 1, i32 1, i32 1, i32 1");
        command("s.ll", ir.as_bytes(), &launches(), &["--interpret", "--step-limit", "10000"])
    });
}

/// Puts a program in the place of the object's first shader.
fn run_program(case: &str) -> Output {
    let [chip, kind, program] = case.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{case}") };
    let end = if chip == "cayman" { "88000000" } else { "80200000" };
    let resources: u32 = match (kind.starts_with("vs"), assembler::is_early(chip)) {
        (true, true) => 0x28868,
        (false, true) => 0x28850,
        (true, false) => 0x28860,
        (false, false) => 0x28844,
    };
    let mut bytes = compiled(chip);
    patch(&mut bytes, ".text", 0, &assembler::assemble(&format!("{program}; words 0 {end}"), chip));
    patch(&mut bytes, ".AMDGPU.config", 0, &resources.to_le_bytes());
    patch(&mut bytes, ".AMDGPU.config", 4, &[4, u8::from(kind != "vs-stack")]);
    patch(&mut bytes, ".AMDGPU.config", 12, &[if kind == "ps+kill" { 0x40 } else { 0 }]);
    command("s.o", &bytes, &launches(), &["-mcpu", chip])
}

#[test]
fn programs_give_their_results_or_are_refused() {
    check_table(include_str!("shader_programs.txt"), run_program);
}

#[test]
fn wrong_launches_are_refused() {
    check_table(include_str!("shader_launches.txt"), |case| {
        let (chip, keys) = case.split_once(' ').unwrap();
        let launches = format!("{{\"launches\": [{{{keys}}}]}}");
        command("s.o", &compiled("cypress"), launches.as_bytes(), &["-mcpu", chip])
    });
}

#[test]
fn llcs_kernels_are_interpreted() {
    for (launch, wanted) in super::kernel_launches() {
        let launches = json!({"launches": [launch]}).to_string();
        let output = command("k.ll", include_bytes!("kernels.ll"), launches.as_bytes(), &["--interpret", "--json"]);
        let text = printed(output);
        assert!(text.contains(&format!("\"0\":\"{wanted}\"")), "{text}");
    }
}

#[test]
fn an_interpreted_kernel_sees_its_launch_and_its_arguments() {
    let launch = json!({"kernel": "block", "grid": [2, 3, 1], "block": [1, 5, 1], "args": [
        {"type": "u32", "len": 7}, {"type": "u8", "value": 9}, {"value_hex": "0100000007000000"},
    ]});
    let launches = json!({"launches": [launch]}).to_string();
    let text = printed(command("k.ll", include_bytes!("block.ll"), launches.as_bytes(), &["--interpret"]));
    assert!(text.ends_with("0: 3 15 5 2 9 7 7"), "{text}");
}

#[test]
fn a_damaged_shader_never_crashes_the_simulator() {
    let mut random = fastrand::Rng::with_seed(0);
    for round in 0..120 {
        let chip = CHIPS[round % CHIPS.len()];
        let mut bytes = compiled(chip);
        let code = super::section_start(&bytes, ".text");
        (0..2).for_each(|_| bytes[random.usize(code..code + 256)] ^= 1 << random.u8(..8));
        let output =
            command("s.o", &bytes, &example("skinning", "json"), &["--json", "-mcpu", chip, "--step-limit", "100000"]);
        assert!(output.status.success(), "round {round}: {}", printed(output));
    }
}

#[test]
fn the_examples_compile_for_every_generation() {
    for name in ["transform", "skinning", "lighting", "texturing", "discard", "swap", "fog"] {
        for chip in CHIPS.into_iter().chain(["rv670", "cedar"]) {
            for level in ["-O0", "-O3"] {
                let options = ["--check", "-mcpu", chip, level];
                let output = command("s.ll", &example(name, "ll"), &example(name, "json"), &options);
                let (passed, text) = (output.status.success(), printed(output));
                assert!(passed && text.contains("interpreted and compiled"), "{name} on {chip} at {level}: {text}");
            }
        }
    }
}
