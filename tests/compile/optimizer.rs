//! The optimiser alone gives LLVM IR that means what its input did.

use coddle::{Compiler, Options, TextFile};

use crate::{Workspace, modules_in, read, rows};

fn optimize(compiler: &Compiler, body: &str) -> String {
    let text = format!("define i32 @f(i32 %x, i32 %y, i1 %c) {{\n{}\n}}", body.replace(';', "\n"));
    let optimized = compiler.optimize("f.ll", &text).unwrap();
    optimized.lines().filter_map(|line| line.strip_prefix("  ")).collect::<Vec<_>>().join("; ")
}

#[test]
fn each_body_becomes_what_the_table_says() {
    let compiler = Compiler::default();
    for (body, wanted) in rows(&read("tests/compile/optimizer.txt")) {
        assert_eq!(optimize(&compiler, body), wanted, "{body}");
    }
}

#[test]
fn a_users_rule_applies_and_what_it_repeats_is_frozen() {
    let mut options = Options::default();
    options.rule_files.push(TextFile::new("my.rules", "(rule halve (sdiv a:i32 2) = (ashr (add a (lshr a 31)) 1))"));
    options.rule_files.push(TextFile::new("more.rules", "(rule parity (urem (mul a:i32 3) 2) = (and (or a a) 1))"));
    let compiler = Compiler::new(options);
    let parity = optimize(&compiler, "%a = mul i32 %x, 3; %r = urem i32 %a, 2; ret i32 %r");
    assert_eq!(parity, "%v3 = and i32 %v0, 1; ret i32 %v3");
    let half = optimize(&compiler, "%r = sdiv i32 %x, 2; ret i32 %r");
    assert!(half.starts_with("%v3 = freeze i32 %v0;") && half.matches("%v0").count() == 1, "{half}");
}

#[test]
fn what_may_synchronise_threads_stays_convergent() {
    let text =
        "define void @f() convergent {\ncall void asm sideeffect \"bar.sync 0;\", \"\"() convergent\nret void\n}";
    let optimized = Compiler::default().optimize("f.ll", text).unwrap();
    assert_eq!(optimized.matches("() convergent").count(), 2, "{optimized}");
    crate::assert_llvm_accepts(&optimized);
}

#[test]
fn the_corpus_keeps_its_results_and_llvm_accepts_it() {
    let compiler = Compiler::default();
    for path in modules_in("benches/kernels") {
        let (text, launches) = (read(&path), read(path.with_extension("json")));
        let optimized = compiler.optimize("in.ll", &text).unwrap();
        let workspace = Workspace::with(&[("in.ll", &text), ("out.ll", &optimized), ("in.json", &launches)]);
        let [before, after] =
            ["in", "out"].map(|it| workspace.succeed(&format!("run {it}.ll --launch in.json --interpret")));
        assert!(before == after, "{}", path.display());
        crate::assert_llvm_accepts(&optimized);
    }
    for path in modules_in("tests/compile/files").into_iter().chain(["tests/reader/shaders.ll".into()]) {
        crate::assert_llvm_accepts(&compiler.optimize("in.ll", &read(&path)).unwrap());
    }
}
