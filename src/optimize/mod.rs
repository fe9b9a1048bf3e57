//! Rewrites of addresses, loops and memory on the prepared IR.
//!
//! These are the rewrites that rest on one instruction's flags or that change the skeleton, which the e-graph's rules
//! cannot do. Where the best form depends on sharing, a pass offers several in an `AnyOf` and extraction chooses.

mod addresses;
mod division;
mod environment;
mod induction;
mod sharpen;
mod spell;
mod vectorize;

pub use environment::{Environment, Tuning};

use crate::analysis::{Loops, Objects, Promises};
use crate::error::Result;
use crate::ir::{Flow, Function, Module, Opcode};
use crate::rules::RuleSet;

pub fn optimize(module: &mut Module, rules: &RuleSet, target: &dyn Tuning) -> Result<()> {
    sharpen::raise_global_alignments(module, target);
    let environment = Environment { layout: &module.layout, globals: &module.globals, rules, target };
    for function in module.functions.values_mut().filter(|function| !function.is_declaration()) {
        division::add_quick_paths(function, &environment)?;
        optimize_function(function, &environment);
    }
    Ok(())
}

fn optimize_function(function: &mut Function, environment: &Environment) {
    let Function { blocks, values, .. } = function;
    blocks.values_mut().for_each(|block| block.retain(|&value| values[value].opcode != Opcode::Assume));
    induction::add_preheaders(function);
    let flow = Flow::new(function);
    let loops = Loops::new(&flow);
    let ranges = environment.ranges(function, &flow, Promises::Trusted);
    let objects = Objects::new(function, &flow, environment.layout);
    sharpen::sharpen(function, environment, &ranges, &objects);
    function.remove_dead_code();
    let sites = addresses::share_bases(function, environment, (&flow, &loops), &ranges, &objects);
    vectorize::vectorize(function, environment, &sites);
    induction::merge_counters(function, &loops);
    function.remove_dead_code();
}
