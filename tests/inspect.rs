//! Tests `--emit`, `--stats` and `coddle explain` through the command line. The inputs are in `tests/inspect/`.

use std::collections::BTreeSet;
use std::fs;
use std::process::{Command, Output};

use egraph_serialize::EGraph;
use serde_json::{Value, json};
use tempfile::TempDir;

const SMALL: &str = "tests/inspect/small.ll";
const NAMES: &str = "tests/inspect/names.ll";
const KERNEL: &str = "benches/kernels/sobel_edges.ll";
const MARGIN: &str = "\t  | ";
const MARKUP: &str = "</script><img src=x onerror=alert(1)>";

fn attempt(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_coddle")).current_dir(env!("CARGO_MANIFEST_DIR")).args(arguments).output().unwrap()
}

/// Standard output and standard error of a run that must succeed.
fn run(arguments: &[&str]) -> (String, String) {
    let Output { status, stdout, stderr } = attempt(arguments);
    let errors = String::from_utf8(stderr).unwrap();
    assert!(status.success(), "{arguments:?}: {errors}");
    (String::from_utf8(stdout).unwrap(), errors)
}

fn emit(input: &str, stage: &str) -> String {
    run(&[input, "--emit", stage]).0
}

fn statistics(arguments: &[&str]) -> Value {
    serde_json::from_str(&run(&[arguments, &["--stats=json", "-filetype=null"]].concat()).1).unwrap()
}

fn rule<'a>(statistics: &'a Value, name: &str) -> &'a Value {
    statistics["rules"].as_array().unwrap().iter().find(|rule| rule["name"] == name).expect(name)
}

fn write(folder: &TempDir, name: &str, text: &str) -> String {
    fs::write(folder.path().join(name), text).unwrap();
    folder.path().join(name).to_str().unwrap().into()
}

/// What `explain` says of the first instruction of a function that starts so.
fn why(function: &str, instruction: &str) -> String {
    let text = run(&["explain", SMALL]).0;
    let body = text.lines().skip_while(|line| !line.ends_with(&format!(" {function}(")));
    let after = body.skip_while(|line| !line.trim_start().starts_with(instruction)).skip(1);
    after.map_while(|line| line.strip_prefix(MARGIN)).collect::<Vec<_>>().join("\n")
}

fn rules_in(explanation: &str) -> Vec<&str> {
    explanation.lines().filter_map(|line| line.strip_prefix("by ")?.split_whitespace().next()).collect()
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no `{part}` in its place in:\n{text}")).1;
    }
}

fn page_data(page: &str) -> Value {
    let data = page.split_once("id=\"data\">").unwrap().1.split_once("</script>").unwrap().0;
    assert!(!data.contains('<'));
    serde_json::from_str(data).unwrap()
}

#[test]
fn each_stage_of_the_ir_shows_its_own_work() {
    assert!(emit(SMALL, "ir").contains("sdiv <2 x i32>"));
    assert_eq!(emit(SMALL, "prepared").matches("sdiv i32").count(), 2);
    assert_eq!(emit(SMALL, "optimized").matches("udiv i32").count(), 3);
}

#[test]
fn the_ir_as_read_compiles_to_the_same_assembly() {
    let folder = TempDir::new().unwrap();
    let copy = write(&folder, "copy.ll", &emit(SMALL, "ir"));
    assert_eq!(run(&[&copy, "-o", "-"]), run(&[SMALL, "-o", "-"]));
}

#[test]
fn the_selection_and_machine_code_list_what_was_chosen() {
    assert_in_order(&emit(SMALL, "selection"), &["function @fused, cost 1\n", "= fma.rn.f32 %a, %b, %c", "; 1 x 1"]);
    assert_in_order(&emit(SMALL, "machine"), &["function @fused\n", "v0 = receive", "v3 = fma.rn.f32 v0, v1, v2\n"]);
    assert_in_order(&emit(SMALL, "allocated"), &["function @fused\n", "= fma.rn.f32 %f"]);
    let spilled = |stage| run(&[KERNEL, "--max-registers=4", "--emit", stage]).0.contains("= reload(slot");
    assert_eq!([spilled("machine"), spilled("allocated")], [false, true]);
}

#[test]
fn the_interference_graph_joins_registers_that_are_live_together() {
    let graph = emit(SMALL, "interference");
    let edges: Vec<&str> = graph.lines().filter(|line| line.starts_with("f2_") && line.contains("--")).collect();
    assert_eq!(edges, ["f2_v0 -- f2_v1", "f2_v0 -- f2_v2", "f2_v1 -- f2_v2"]);
    assert!(emit("benches/kernels/gemv_warp.ll", "interference").contains("[style=dashed]"));
}

#[test]
fn the_graphviz_egraph_has_a_cluster_for_each_class_and_no_loose_edge() {
    let graph = emit(SMALL, "egraph");
    let class = graph.split_once("label=\"%q: i32\"").unwrap().1.split_once('}').unwrap().0;
    assert_in_order(class, &["\"udiv\" shape=ellipse", "\"umulh\" shape=ellipse", "\"mul.hi.u32\" shape=box"]);
    let nodes: BTreeSet<&str> = graph.lines().filter_map(|line| Some(line.split_once(" [label=")?.0.trim())).collect();
    let edges: Vec<_> = graph.lines().filter_map(|line| line.split_once(" [")?.0.split_once(" -> ")).collect();
    assert!(edges.len() > 50 && edges.iter().all(|(from, to)| nodes.contains(from) && nodes.contains(to)));
}

#[test]
fn the_gyms_problem_is_ours() {
    for (input, extractor) in [(SMALL, "greedy"), (KERNEL, "greedy"), (KERNEL, "worst")] {
        let text = run(&[input, "--extract", extractor, "--emit", "egraph-json"]).0;
        let graph: EGraph = serde_json::from_str(&text).unwrap();
        assert!(graph.nodes.len() > graph.classes().len());
        assert!(graph.nodes.values().flat_map(|node| &node.children).all(|child| graph.nodes.contains_key(child)));

        let (mut pending, mut seen, mut total) = (graph.root_eclasses.clone(), BTreeSet::new(), 0.0);
        while let Some(class) = pending.pop() {
            let chosen = &graph.nodes[&egraph_serialize::NodeId::from(&graph.class_data[&class].extra["chosen"])];
            assert_eq!(chosen.eclass, class);
            if seen.insert(class) {
                total += chosen.cost.into_inner();
                pending.extend(chosen.children.iter().map(|child| graph.nid_to_cid(child).clone()));
            }
        }
        let costs = &statistics(&[input, "--extract", extractor])["costs"];
        let ours: f64 = costs.as_array().unwrap().iter().map(|function| function["cost"].as_f64().unwrap()).sum();
        assert!(ours > 0.0 && (total - ours).abs() < 1e-6, "{total} against {ours}");
    }
}

#[test]
fn a_dump_needs_no_later_stage_and_a_failure_leaves_the_old_file() {
    let folder = TempDir::new().unwrap();
    let output = write(&folder, "out", "old");
    let flags = [SMALL, "--without-rules", "and.b32", "-o", &output];
    for command in [&["--emit", "selection"][..], &["explain"], &["explain", "--html"]] {
        assert_eq!(attempt(&[command, &flags].concat()).status.code(), Some(1));
        assert_eq!(fs::read_to_string(&output).unwrap(), "old");
    }
    run(&[&["--emit", "egraph"][..], &flags].concat());
    assert_in_order(&fs::read_to_string(&output).unwrap(), &["@seventh", "@pair"]);
    assert_eq!(attempt(&[SMALL, "--emit", "everything"]).status.code(), Some(2));
}

#[test]
fn statistics_count_matches_nodes_and_uses() {
    let figures = statistics(&[SMALL]);
    assert!(["parse", "saturate", "extract", "emit"].iter().all(|stage| figures["seconds"][stage].is_f64()));
    let fused = json!({"function": "fused", "after_expansion": false, "nodes": [5, 7, 7], "stop": "saturated"});
    assert_eq!(figures["saturations"][1], fused);
    assert_eq!(rule(&figures, "fma.rn.f32"), &json!({"name": "fma.rn.f32", "matches": 1, "nodes": 1, "uses": 1}));
    assert_eq!([&rule(&figures, "fuse-add")["nodes"], &rule(&figures, "fuse-add")["uses"]], [2, 1]);
    assert_eq!(rule(&figures, "division-by-constant")["uses"], 3);
    assert_eq!([&rule(&figures, "div.u32")["matches"], &rule(&figures, "div.u32")["uses"]], [3, 0]);
    assert!(rule(&figures, "constant-folding")["uses"].as_u64() > Some(0));
    let with_dump: Value = serde_json::from_str(&run(&[SMALL, "--emit", "ir", "--stats=json"]).1).unwrap();
    assert_eq!(with_dump["rules"], figures["rules"]);
    assert_eq!(statistics(&[SMALL, "-O0"])["saturations"], json!([]));
}

#[test]
fn a_blow_up_names_its_rule_and_the_budget_that_stopped_it() {
    let explosive = [KERNEL, "--rules", "tests/inspect/explosive.rules"];
    let (assembly, table) = run(&[&explosive[..], &["--stats", "-o", "-"]].concat());
    assert_eq!(assembly, run(&[&explosive[..], &["-o", "-"]].concat()).0);
    assert_in_order(&table, &["stage", "saturate", "total", "sobel_edges", "node-limit"]);
    let first = table.lines().skip_while(|line| !line.starts_with("rule ")).nth(1).unwrap();
    assert!(first.starts_with("explode "), "{table}");

    let brief = &statistics(&[&explosive[..], &["--max-iterations=1"]].concat())["saturations"][0];
    assert_eq!(brief["stop"], "iteration-limit");
    assert_eq!(brief["nodes"].as_array().unwrap().len(), 2);
}

#[test]
fn a_division_is_explained_by_its_rewrite_its_facts_and_the_loser() {
    let text = why("seventh", "mul.hi.u32");
    assert_eq!(rules_in(&text), ["division-by-constant", "mul.hi.u32"]);
    let rewrite = "(udiv %low:i32 7) = (umulh %low:i32 0x24924925)";
    let loser = "over div.u32 %low, 7: would add 25 (div.u32) and save";
    assert_in_order(&text, &["line 5: %q = udiv i32 %low, 7", rewrite, "%low:i32 is from 0 to 65535", loser]);
}

#[test]
fn a_fused_multiply_add_names_both_lines_its_rule_and_its_flag() {
    let text = why("fused", "fma.rn.f32");
    assert_eq!(rules_in(&text), ["fuse-add", "fma.rn.f32"]);
    let loser = "would add 2 (add.f32, mul.f32) and save 1 (fma.rn.f32)";
    assert_in_order(&text, &["line 10: %m", "line 11: %s", "flags allow contract", loser]);

    let line: usize = text.split_once("(rules/float.rules:").unwrap().1.split_once(')').unwrap().0.parse().unwrap();
    assert!(include_str!("../rules/float.rules").lines().nth(line - 1).unwrap().contains("(rule fuse-add "));
}

#[test]
fn a_conditional_rule_gives_the_facts_that_met_its_condition() {
    assert_eq!(rules_in(&why("least", "shl.b32")), ["mul-to-shift", "shl.b32"]);
    let text = why("least", "and.b32");
    assert_eq!(rules_in(&text), ["umin-known", "and.b32"]);
    assert_in_order(
        &text,
        &["because (ule %small:i32 %large:i32), as %small:i32 is from 0 to 255", "%large:i32 has bits 0x100 set"],
    );
}

#[test]
fn a_chain_goes_through_congruence_and_folding() {
    let text = why("cancelled", "xor.b32");
    assert_in_order(&rules_in(&text).join(" "), &["add-then-sub", "sub-self", "constant-folding", "xor.b32"]);
    assert_in_order(&text, &["line 26: %same", "line 29: %zero", "(or 0 3) = 3"]);
}

#[test]
fn a_chain_names_the_passes_that_came_first() {
    assert_in_order(&why("pair", "mul.hi.u32"), &["%signed = sdiv", "optimize (before the e-graph): wrote the `udiv`"]);
}

#[test]
fn the_explained_assembly_is_the_compiled_one_and_every_instruction_has_an_entry() {
    let inputs = ["nchw_to_nhwc", "sgemm_tiled", "xxhash64_rows"].map(|name| format!("benches/kernels/{name}.ll"));
    for input in inputs.iter().map(String::as_str).chain([SMALL, KERNEL]) {
        for flag in ["-O0", "-O3", "--with-rules=associativity", "--extract=random", "--max-registers=6"] {
            let (text, assembly) = (run(&["explain", input, flag]).0, run(&[input, flag, "-o", "-"]).0);
            assert!(text.lines().filter(|line| !line.starts_with(MARGIN)).eq(assembly.lines()), "{input} {flag}");
        }
        let data = page_data(&run(&["explain", input, "--html", "-o", "-"]).0);
        let entries = data["functions"].as_array().unwrap().iter().flat_map(|it| it["entries"].as_array().unwrap());
        let lines =
            |entry: &Value| entry["assembly"]["start"].as_u64().unwrap()..entry["assembly"]["end"].as_u64().unwrap();
        let covered: Vec<u64> = entries.flat_map(lines).collect();
        let is_instruction = |line: &str| line.starts_with('\t') && !line.starts_with("\t.");
        let assembly = (0..).zip(data["assembly"].as_array().unwrap());
        let instructions: Vec<u64> =
            assembly.filter(|it| is_instruction(it.1.as_str().unwrap())).map(|it| it.0).collect();
        assert_eq!(covered, instructions, "{input}");
    }
}

#[test]
fn explaining_a_deep_function_needs_no_deep_stack() {
    const DEPTH: usize = 20_000;
    // Two chains that become congruent all the way up, once the foot of one is rewritten.
    let mut text = "define i32 @deep(i32 %a0, i32 %y) {\n%sum = add i32 %a0, %y\n%b0 = sub i32 %sum, %y\n".to_owned();
    for (chain, index) in (0..DEPTH).flat_map(|index| [('a', index), ('b', index)]) {
        text += &format!("%{chain}{} = sub i32 %{chain}{index}, %y\n", index + 1);
    }
    text += &format!("%zero = sub i32 %a{DEPTH}, %b{DEPTH}\nret i32 %zero\n}}\n");
    let folder = TempDir::new().unwrap();
    let input = write(&folder, "deep.ll", &text);
    assert_in_order(&run(&["explain", &input]).0, &["the chain is too long to give whole", "sub-self"]);
    assert_eq!(rule(&statistics(&[&input]), "add-then-sub")["uses"], 1);
}

#[test]
fn names_stay_text() {
    let page = run(&["explain", NAMES, "--html", "-o", "-"]).0;
    assert_eq!((page.matches("<script").count(), page.matches("</script>").count()), (2, 2));
    assert!(!page.contains("<img") && !page.contains("<!--"));
    assert!(page_data(&page)["input"][5].as_str().unwrap().contains(MARKUP));

    let graph = emit(NAMES, "egraph");
    assert!(graph.contains(&format!(r#"label="%\"{MARKUP}\": i32""#)), "{graph}");
    assert!(graph.contains(r#"label="@\"\\&amp;lt;\\n""#), "{graph}");

    let gym: EGraph = serde_json::from_str(&emit(NAMES, "egraph-json")).unwrap();
    assert!(gym.nodes.values().any(|node| node.op == format!("add.s32 %\"{MARKUP}\", 1")));
}

#[test]
fn the_page_is_one_file_beside_its_input_whatever_the_line_ends() {
    let folder = TempDir::new().unwrap();
    let text = include_str!("inspect/small.ll");
    let page = |text: &str| {
        run(&["explain", &write(&folder, "in.ll", text), "--html"]);
        fs::read_to_string(folder.path().join("in.html")).unwrap()
    };
    let clean = page(text);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert!(clean.contains("default-src 'none'") && !clean.contains(" src=") && !clean.contains(" href="));
    assert_eq!(page_data(&clean)["functions"][0]["entries"][2]["inputs"], json!([4]));
    assert_eq!(page(&format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"))), clean);
}
