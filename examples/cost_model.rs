//! Prices instructions for an imagined chip whose multiplier is slow unless a factor is a small constant, and shows
//! how the code changes. A rule gives the extractor something else to choose.
//!
//! `cargo run --example cost_model`

use std::sync::Arc;

use coddle::{Compiler, CostModel, MachineInstruction, Options, TextFile};

const IR: &str = "define i32 @mix(i32 %x, i32 %y) {
  %small = mul i32 %x, 9
  %large = mul i32 %y, 65537
  %mixed = xor i32 %small, %large
  ret i32 %mixed
}";

const RULE: &str =
    "(rule shift-and-add (mul a:i32 #c) = (add (shl a (cttz (sub #c 1))) a) (if (eq (ctpop (sub #c 1)) 1)))";

struct NarrowMultiplier;

impl CostModel for NarrowMultiplier {
    fn price(&self, instruction: &MachineInstruction) -> f64 {
        let has_small_factor = instruction.constants.iter().take(2).flatten().any(|&factor| factor < 256);
        match instruction.cost_key == "multiply" && !has_small_factor {
            true => 8.0 * instruction.table_price,
            false => instruction.table_price,
        }
    }
}

/// The function's arithmetic.
fn compile(cost_model: Option<Arc<dyn CostModel>>) -> coddle::Result<Vec<String>> {
    let mut options = Options::default();
    options.rule_files.push(TextFile::new("shifts.rules", RULE));
    options.cost_model = cost_model;
    let output = Compiler::new(options).compile("mix.ll", IR)?;
    let lines = output.assembly().lines().filter(|line| line.contains(", %") && !line.contains("param"));
    Ok(lines.map(|line| line.trim().into()).collect())
}

fn main() -> coddle::Result<()> {
    println!("With the built-in prices:\n  {}", compile(None)?.join("\n  "));
    println!("With a narrow multiplier:\n  {}", compile(Some(Arc::new(NarrowMultiplier)))?.join("\n  "));
    Ok(())
}

#[test]
fn only_the_large_product_becomes_a_shift() {
    let products = |model| compile(model).unwrap().into_iter().filter(|it| it.starts_with("mul")).collect::<Vec<_>>();
    assert_eq!(products(None).len(), 2);
    assert!(matches!(&products(Some(Arc::new(NarrowMultiplier)))[..], [only] if only.ends_with(", 9;")));
}
