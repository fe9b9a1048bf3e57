//! Each file of `tests/compile/files` says in comments what to do with it:
//!
//! - `; options: FLAGS` compiles it, and the lines that follow speak of that compilation;
//! - `; has: TEXT` and `; lacks: TEXT` look at the assembly, and `; count: N TEXT` counts in it;
//! - `; in the loop: MNEMONIC...` lists what stands between the first label and the next branch;
//! - `; launch: JSON` runs it, and wants the interpreter's results bit for bit, and `; prints: TEXT` gives some;
//! - `; only prints: TEXT` is for code that the interpreter cannot run;
//! - `; refused: FLAGS => TEXT` wants an error.

use crate::{Workspace, modules_in, read};

fn loop_mnemonics(ptx: &str) -> String {
    let body = ptx.lines().skip_while(|line| !line.ends_with(':')).skip(1).take_while(|line| !line.contains("bra"));
    body.filter_map(|line| line.split_whitespace().next()).collect::<Vec<_>>().join(" ")
}

#[test]
fn files_do_what_they_say() {
    for path in modules_in("tests/compile/files") {
        let (text, name) = (read(&path), path.display());
        let workspace = Workspace::with(&[("in.ll", &text)]);
        let (mut options, mut ptx, mut launches) = ("", String::new(), Vec::new());
        let (mut configurations, mut prints) = (Vec::new(), "");
        let is_interpreted = !text.contains("; only prints: ");
        for (directive, argument) in text.lines().filter_map(|line| line.strip_prefix("; ")?.split_once(": ")) {
            let context = format!("{name} with {options}, {directive}: {argument}\n{ptx}");
            match (directive, argument.split_once(' '), argument.split_once(" => ")) {
                ("options", ..) => {
                    (options, ptx) = (argument, workspace.compile(argument));
                    configurations.push(options);
                }
                ("has", ..) => assert!(ptx.contains(argument), "{context}"),
                ("lacks", ..) => assert!(!ptx.is_empty() && !ptx.contains(argument), "{context}"),
                ("count", Some((count, part)), _) => {
                    assert_eq!(ptx.matches(part).count().to_string(), count, "{context}")
                }
                ("in the loop", ..) => assert_eq!(loop_mnemonics(&ptx), argument, "{context}"),
                ("prints" | "only prints", ..) => prints = argument,
                ("launch", ..) => launches.push(argument),
                ("refused", _, Some((flags, wanted))) => workspace.fail(&format!("{flags} in.ll"), 1, wanted),
                _ => assert!(directive.contains(' '), "unknown directive in {context}"),
            }
        }
        std::fs::write(workspace.path("in.json"), format!(r#"{{"launches": [{}]}}"#, launches.join(","))).unwrap();
        for options in configurations.iter().filter(|_| !launches.is_empty()) {
            println!("{name}");
            if is_interpreted {
                workspace.succeed(&format!("run in.ll --launch in.json --check --tolerance 0 {options}"));
            }
            let values = workspace.succeed(&format!("run in.ll --launch in.json {options}"));
            assert!(values.contains(prints), "{values}");
        }
    }
}
