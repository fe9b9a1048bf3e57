//! The kernels of `benches/kernels` give the interpreter's results, however they are compiled.

use crate::{Workspace, modules_in, read};

fn check_all(options: &str, edit: impl Fn(String) -> String, holds: impl Fn(&str) -> bool) {
    for path in modules_in("benches/kernels") {
        let workspace =
            Workspace::with(&[("in.ll", &edit(read(&path))), ("in.json", &read(path.with_extension("json")))]);
        let ptx = workspace.compile(options);
        assert!(holds(&ptx), "{}\n{ptx}", path.display());
        workspace.succeed(&format!("run in.ll --launch in.json --check {options}"));
    }
}

/// The count that each `.reg` line declares, with the number of different registers of that class in the code.
fn register_counts(ptx: &str) -> Vec<(usize, usize)> {
    let declarations = ptx.lines().filter_map(|line| line.strip_suffix(">;")?.rsplit_once(' ')?.1.split_once('<'));
    let count = |(prefix, declared): (&str, &str)| {
        let words = ptx.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '%');
        let numbers = words.filter_map(|word| word.strip_prefix(prefix)?.parse::<usize>().ok());
        (declared.parse().unwrap(), numbers.collect::<std::collections::BTreeSet<_>>().len())
    };
    declarations.map(count).collect()
}

#[test]
fn optimised_with_exact_register_counts() {
    check_all("-O3 -mcpu=sm_90", |ir| ir, |ptx| register_counts(ptx).iter().all(|(declared, used)| declared == used));
}

#[test]
fn with_selection_rules_only() {
    check_all("-O0 -mcpu=sm_90", |ir| ir, |ptx| !ptx.contains("fma."));
}

#[test]
fn with_four_registers_a_class() {
    check_all("-O3 -mcpu=sm_90 --max-registers 4", |ir| ir, |ptx| register_counts(ptx).iter().all(|it| it.0 <= 4));
}

#[test]
fn with_32_bit_addresses_on_the_oldest_chip() {
    let without_layout = |ir: String| ir.replace("target datalayout", "; ");
    check_all("-O3 -mcpu=sm_50 -march=nvptx", without_layout, |ptx| ptx.contains(".address_size 32"));
}
