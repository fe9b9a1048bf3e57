//! Flush-to-zero, for a function whose attributes ask for it.

use crate::rules::{Declaration, Form, Operation};

/// `neg` and `abs` are left out, since the rules treat them as changes of one bit.
const FLUSHING: [&str; 15] =
    ["add", "sub", "mul", "fma", "div", "rcp", "sqrt", "rsqrt", "min", "max", "setp", "ex2", "lg2", "sin", "cos"];

/// Adds `.ftz` to an instruction on `float`, unless it stands for an intrinsic, whose name gives its mode.
pub fn add_modifier(text: &mut String, declaration: &Declaration) {
    let is_named = |form: &Form| matches!(form, Form::Apply(Operation::Uninterpreted(_), _));
    let mnemonic = text.split(' ').next().unwrap_or_default();
    let applies = match mnemonic.split('.').next() {
        Some("cvt") => mnemonic.ends_with(".f32") && !mnemonic.contains("bf16") || mnemonic.ends_with(".f32.f64"),
        root => root.is_some_and(|root| FLUSHING.contains(&root)) && mnemonic.ends_with(".f32"),
    };
    if applies && !mnemonic.contains(".ftz") && !declaration.meanings.iter().any(|meaning| is_named(&meaning.form)) {
        let later =
            [".NaN", ".sat", ".f", ".s3", ".s6", ".u3", ".u6"].iter().flat_map(|start| mnemonic.match_indices(start));
        let place = later.map(|(place, _)| place).filter(|&place| !mnemonic[place..].starts_with(".full")).min();
        place.into_iter().for_each(|place| text.insert_str(place, ".ftz"));
    }
}
