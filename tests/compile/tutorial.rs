//! Follows `docs/tutorial.md`: saves its files, runs its commands and looks for what it says they print.

use std::process::Command;
use std::{env, fs};

use crate::{Workspace, printed, read};

#[test]
fn the_tutorial_does_what_it_says() {
    let has_solver = Command::new("z3").arg("-version").output().is_ok();
    assert!(has_solver || env::var_os("CI").is_none(), "z3 is not on PATH");
    let (page, workspace) = (read("docs/tutorial.md"), Workspace::with(&[]));
    let parts: Vec<&str> = page.split("```").collect();
    let mut commands = 0;
    for [prose, block] in parts.as_chunks().0 {
        let (language, text) = block.split_once('\n').unwrap();
        if language != "console" {
            fs::write(workspace.path(prose.rsplit('`').nth(1).unwrap()), text).unwrap();
            continue;
        }
        let (arguments, wanted) = text.strip_prefix("$ coddle ").unwrap().split_once('\n').unwrap();
        commands += 1;
        if arguments.starts_with("rules check") && !has_solver {
            eprintln!("skipped `coddle {arguments}`: z3 is not on PATH");
            continue;
        }
        let output = workspace.run(arguments);
        let text = printed(&output);
        assert_eq!(output.status.success(), !wanted.contains("1 failed"), "coddle {arguments}\n{text}");
        wanted.lines().for_each(|line| assert!(text.contains(line), "coddle {arguments} did not print {line}\n{text}"));
    }
    assert_eq!(commands, 5);
}
