//! A small language of array expressions, compiled for an NVIDIA and an AMD chip, and run on both.
//!
//! `cargo run --example arrays -- 'max(a[-1] + a[1], sqrt(b)) / 2'`, where `a` is 0, 1, 2 and so on, and `b` is their
//! squares.

mod syntax;

use std::error::Error;

use coddle::build::{Axis, Binary, Body, Coordinate, Module, Target, Type, Value};
use coddle::run::Launch;
use coddle::{Compiler, FileType, Options};

use self::syntax::Expression;

const CHIPS: [(Target, &str, FileType); 2] =
    [(Target::Ptx, "sm_90", FileType::Assembly), (Target::R600, "cypress", FileType::Object)];
const BLOCK_SIZE: u32 = 64;

/// What one thread works from.
struct Position<'b> {
    index: Value<'b>,
    length: Value<'b>,
    arrays: Vec<Value<'b>>,
}

fn value_of<'b>(body: &mut Body<'b>, expression: &Expression, at: &Position<'b>) -> coddle::Result<Value<'b>> {
    match *expression {
        Expression::Number(number) => body.float(Type::F32, number.into()),
        Expression::Element(array, 0) => body.load(Type::F32, at.arrays[array], at.index),
        Expression::Element(array, offset) => {
            let (offset, zero) = (body.integer(Type::I32, offset.into())?, body.float(Type::F32, 0.0)?);
            let (index, element) = (body.binary(Binary::Add, at.index, offset)?, body.variable(zero)?);
            let is_inside = body.binary(Binary::LessUnsigned, index, at.length)?;
            body.when(is_inside, |body| {
                let loaded = body.load(Type::F32, at.arrays[array], index)?;
                body.set(element, loaded)
            })?;
            body.get(element)
        }
        Expression::Unary(operation, ref operand) => {
            let operand = value_of(body, operand, at)?;
            body.unary(operation, operand)
        }
        Expression::Binary(operation, ref operands) => {
            let (left, right) = (value_of(body, &operands[0], at)?, value_of(body, &operands[1], at)?);
            body.binary(operation, left, right)
        }
    }
}

/// The IR of `evaluate(length, result, arrays...)`.
fn translate(expression: &Expression, array_count: usize, target: Target) -> coddle::Result<String> {
    let mut module = Module::new(target);
    let types = [vec![Type::I32], vec![Type::GlobalPointer; 1 + array_count]].concat();
    module.kernel("evaluate", &types, |body, parameters| {
        parameters[1..].iter().try_for_each(|&array| body.restrict(array))?;
        let block = body.coordinate(Coordinate::Block, Axis::X)?;
        let size = body.coordinate(Coordinate::BlockSize, Axis::X)?;
        let (start, thread) =
            (body.binary(Binary::Multiply, block, size)?, body.coordinate(Coordinate::Thread, Axis::X)?);
        let index = body.binary(Binary::Add, start, thread)?;
        let at = Position { index, length: parameters[0], arrays: parameters[2..].into() };
        let has_work = body.binary(Binary::LessUnsigned, index, at.length)?;
        body.when(has_work, |body| {
            let value = value_of(body, expression, &at)?;
            body.store(parameters[1], index, value)
        })
    })?;
    Ok(module.to_string())
}

/// The expression's value on each chip.
fn evaluate(text: &str, length: u32) -> Result<Vec<Vec<f32>>, Box<dyn Error>> {
    let a: Vec<f32> = (0..length).map(|index| index as f32).collect();
    let b: Vec<f32> = a.iter().map(|number| number * number).collect();
    let expression = syntax::parse(text, &["a", "b"])?;
    let launch = Launch::new("evaluate", [length.div_ceil(BLOCK_SIZE), 1, 1], [BLOCK_SIZE, 1, 1]).value(length);
    let launch = launch.buffer(&vec![0.0_f32; a.len()]).buffer(&a).buffer(&b);
    let run = |(target, chip, file_type): (Target, &str, FileType)| {
        let mut options = Options::default();
        (options.cpu, options.file_type) = (Some(chip.into()), file_type);
        let output = Compiler::new(options).compile(text, &translate(&expression, 2, target)?)?;
        Ok(launch.simulate(&output)?.get(1)?)
    };
    CHIPS.into_iter().map(run).collect()
}

fn main() -> Result<(), String> {
    let text = std::env::args().nth(1).unwrap_or("max(a[-1] + a[1], sqrt(b)) / 2".into());
    for ((_, chip, _), values) in CHIPS.iter().zip(evaluate(&text, 8).map_err(|error| error.to_string())?) {
        println!("{chip:8}{text} = {values:?}");
    }
    Ok(())
}

#[test]
fn both_chips_give_the_right_values() {
    let element = |index: i32| if (0..100).contains(&index) { index as f32 } else { 0.0 };
    for values in evaluate("max(a[-1] + a[2], sqrt(b)) / 2 - -abs(3 - a) * 4", 100).unwrap() {
        assert_eq!(values.len(), 100);
        for (index, value) in (0..).zip(values) {
            let a = element(index);
            let wanted = (element(index - 1) + element(index + 2)).max(a) / 2.0 + (3.0 - a).abs() * 4.0;
            assert!((value - wanted).abs() <= 1e-5 * wanted, "{value} at {index}, not {wanted}");
        }
    }
    assert_eq!(evaluate("a + c", 1).unwrap_err().to_string(), "`c` is no array or number");
}
