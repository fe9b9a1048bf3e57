//! The step that opens a function and calls it. The steps that follow fill it.

use super::pointers::{Pointer, RECORD, RECORD_BYTES};
use super::values::{Value, list};
use super::{Body, Generator};

/// The pointers that every function has, under the same names.
const CONTEXT: &str = "ptr %input, ptr %output, ptr %tallies, ptr %scratch";

fn extension(generator: &mut Generator, value: &Value) -> &'static str {
    let is_narrow = value.ty.as_simple().is_some_and(|ty| ty.is_int() && ty.length.is_none() && ty.lane.bits() < 32);
    if is_narrow { generator.choose(&["", "signext ", "zeroext "]) } else { "" }
}

pub fn call(generator: &mut Generator) {
    let mut callee = Body { pointers: vec![generator.body.pointers[0].clone()], ..Body::default() };
    let (mut parameters, mut arguments, mut values) =
        (vec![CONTEXT.to_string()], vec![CONTEXT.to_string()], Vec::new());
    for _ in 0..generator.random.usize(..=4) {
        let name = generator.name("%parameter");
        let (ty, argument) = if generator.chance(75) {
            let value = generator.any_value();
            values.push(Value { text: name.clone(), ty: value.ty.clone() });
            (format!("{} {}", value.ty, extension(generator, &value)), value.text)
        } else if generator.random.bool() {
            let pointer = generator.pointer(RECORD_BYTES);
            callee.pointers.push(Pointer { text: name.clone(), ..pointer.clone() });
            (format!("{} ", pointer.ty()), pointer.text)
        } else {
            let source = generator.pointer_where(|pointer| pointer.room >= RECORD_BYTES && pointer.alignment >= 8);
            let source = generator.generic(&source);
            let copy = Pointer { text: name.clone(), alignment: 8, room: RECORD_BYTES, may_be_stack: true, ..source };
            callee.pointers.push(copy);
            (format!("ptr byval({RECORD}) align 8 "), source.text)
        };
        parameters.push(format!("{ty}{name}"));
        arguments.push(format!("{ty}{argument}"));
    }

    let caller = std::mem::replace(&mut generator.body, callee);
    values.into_iter().for_each(|value| generator.offer(value));
    generator.run_nested_steps();
    let result = generator.any_value();
    generator.observe_from(0);
    let body = std::mem::replace(&mut generator.body, caller).text();

    let (mut name, head) = (generator.name("@function"), format!("{}{}", extension(generator, &result), result.ty));
    let (linkage, parameters) = (generator.choose(&["", "internal "]), list(parameters));
    let attribute = generator.choose(&["", "noinline "]);
    generator.functions +=
        &format!("\ndefine {linkage}{head} {name}({parameters}) {attribute}{{\nentry:\n{body}  ret {result}\n}}\n");
    if generator.chance(20) {
        // The thread's index is small, which a compiler need not know.
        let thread = generator.define("call i32 @llvm.nvvm.read.ptx.sreg.tid.x()".into());
        let is_small = generator.define(format!("icmp ult i32 {thread}, 100"));
        name = generator.define(format!("select i1 {is_small}, ptr {name}, ptr null"));
    }
    let returned = generator.emit(result.ty, format!("call {head} {name}({})", list(arguments)));
    generator.offer(returned);
}
