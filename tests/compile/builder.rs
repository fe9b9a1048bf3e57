//! What the builder makes is right, and what would be wrong is refused.

use coddle::build::{Axis, Binary, Body, Coordinate, Module, Target, Type, Unary, Value};
use coddle::run::Launch;
use coddle::{Compiler, ErrorKind, Result};

/// The first buffer after a launch, which compiled code and the interpreter agree on.
fn results(module: &Module, launch: &Launch) -> Vec<i32> {
    let (text, compiler) = (module.to_string(), Compiler::default());
    crate::assert_llvm_accepts(&text);
    let buffers = launch.interpret(&compiler, "built", &text).unwrap();
    assert_eq!(launch.simulate(&compiler.compile("built", &text).unwrap()).unwrap(), buffers);
    buffers.get(0).unwrap()
}

#[test]
fn each_operation_means_what_it_says() {
    use Binary::*;
    let on_both = [Add, Subtract, Multiply, Divide, Remainder, Minimum, Maximum, Equal, NotEqual, Less, LessOrEqual];
    let on_integers = [DivideUnsigned, RemainderUnsigned, And, Or, Xor, ShiftLeft, ShiftRight, ShiftRightUnsigned];
    let mut module = Module::new(Target::Ptx);
    let built = module.kernel("k", &[Type::GlobalPointer, Type::I32, Type::I32], |body, parameters| {
        let &[out, a, b] = parameters else { unreachable!() };
        let (x, y, half) = (body.convert(a, Type::F32)?, body.convert(b, Type::F32)?, body.float(Type::F32, -0.5)?);
        let mut values = Vec::new();
        for operation in on_both {
            values.extend([body.binary(operation, a, b)?, body.binary(operation, x, y)?]);
        }
        for operation in on_integers.into_iter().chain([LessUnsigned, LessOrEqualUnsigned]) {
            values.push(body.binary(operation, a, b)?);
        }
        let (size, nan) = (body.unary(Unary::Absolute, x)?, body.float(Type::F32, f64::NAN)?);
        for (operation, value) in [(Unary::Negate, a), (Unary::Negate, x), (Unary::Absolute, a), (Unary::Not, a)] {
            values.push(body.unary(operation, value)?);
        }
        values.extend([body.unary(Unary::SquareRoot, size)?, body.unary(Unary::Floor, half)?]);
        let (byte, is_unequal) = (body.convert(a, Type::I8)?, body.binary(NotEqual, nan, nan)?);
        values.extend([byte, body.convert_unsigned(byte, Type::I32)?, body.select(is_unequal, a, b)?]);
        values.extend([body.float(Type::F16, 2049.0)?, body.reinterpret(half, Type::I32)?]);
        for (index, value) in (0..).zip(values) {
            let (index, value) = (body.integer(Type::I32, index)?, body.convert(value, Type::I32)?);
            body.store(out, index, value)?;
        }
        Ok(())
    });
    built.unwrap();
    let twice = [-13, -19, -48, -5, -1, -16, 3, 0, 1, 1, 1].map(|value| [value; 2]).concat();
    let integers = [1431655760, 0, 0, -13, -13, -128, -2, 536870910, 0, 0];
    let rest = [16, 16, 16, 15, 4, -1, -16, 240, -16, 2048, (-0.5_f32).to_bits() as i32];
    let launch = Launch::new("k", [1; 3], [1; 3]).buffer(&[9; 43]).value(-16).value(3);
    assert_eq!(results(&module, &launch), [&twice[..], &integers, &rest].concat());
}

#[test]
fn threads_share_memory_and_call_a_function_that_is_added_later() {
    let mut module = Module::new(Target::Ptx);
    let kernel = module.kernel("k", &[Type::GlobalPointer], |body, parameters| {
        body.restrict(parameters[0])?;
        let (shared, one) = (body.shared_array(Type::I32, 4)?, body.integer(Type::I32, 1)?);
        let thread = body.coordinate(Coordinate::Thread, Axis::Y)?;
        let factorial = body.call("factorial", &[thread], Type::I32)?;
        body.store(shared, thread, factorial)?;
        body.barrier()?;
        let neighbour = body.binary(Binary::Xor, thread, one)?;
        let value = body.load(Type::I32, shared, neighbour)?;
        body.atomic_add(parameters[0], thread, value).map(drop)
    });
    let function = module.function("factorial", &[Type::I32], Some(Type::I32), |body, parameters| {
        let (number, one) = (parameters[0], body.integer(Type::I32, 1)?);
        let is_small = body.binary(Binary::LessOrEqual, number, one)?;
        body.either(
            is_small,
            |body| body.finish(Some(one)),
            |body| {
                let less = body.binary(Binary::Subtract, number, one)?;
                let rest = body.call("factorial", &[less], Type::I32)?;
                let product = body.binary(Binary::Multiply, number, rest)?;
                body.finish(Some(product))
            },
        )
    });
    kernel.and(function).unwrap();
    assert_eq!(results(&module, &Launch::new("k", [2, 1, 1], [1, 4, 1]).buffer(&[0; 4])), [2, 2, 12, 4]);
}

type Mistake = for<'b> fn(&mut Body<'b>, [Value<'b>; 4]) -> Result<()>;

/// Each is given an integer, a float, a condition and a pointer.
const MISTAKES: [(Mistake, &str); 17] = [
    (|body, [i, f, ..]| body.binary(Binary::Add, i, f).map(drop), "in `f`: Add cannot take I32 and F32"),
    (|body, [_, f, ..]| body.binary(Binary::Xor, f, f).map(drop), "Xor cannot take F32 and F32"),
    (|body, [i, ..]| body.unary(Unary::SquareRoot, i).map(drop), "SquareRoot cannot take I32"),
    (|body, _| body.integer(Type::I8, 256).map(drop), "I8 cannot hold the integer 256"),
    (|body, _| body.float(Type::I32, 1.0).map(drop), "I32 cannot hold the float 1"),
    (|body, [i, ..]| body.convert(i, Type::Bool).map(drop), "I32 cannot be converted to Bool"),
    (|body, [i, ..]| body.reinterpret(i, Type::F64).map(drop), "cannot be read as F64"),
    (|body, [i, ..]| body.when(i, |_| Ok(())), "a condition must be Bool, not I32"),
    (|body, [i, f, _, p]| body.store(p, f, i), "a pointer and an integer, not GlobalPointer and F32"),
    (|body, [i, f, ..]| body.variable(i).and_then(|it| body.set(it, f)), "value must be I32, not F32"),
    (|body, [i, ..]| body.restrict(i), "only a pointer parameter"),
    (|body, [_, _, c, _]| body.break_if(c), "outside any loop"),
    (|body, [_, f, ..]| body.finish(Some(f)), "the result must be `i32`, not `float`"),
    (|body, [i, _, c, _]| body.when(c, |body| body.finish(Some(i))), "a path reaches the end without a result"),
    (|body, [i, f, ..]| body.call_void("g", &[i]).and_then(|()| body.call_void("g", &[f])), "`g` has the type"),
    (
        |body, [mut i, _, c, _]| {
            body.when(c, |body| body.unary(Unary::Not, i).map(|inner| i = inner))?;
            body.finish(Some(i))
        },
        "after the closure that made it has ended",
    ),
    (
        |body, [i, f, c, _]| body.when(c, |body| body.finish(Some(f))).or_else(|_| body.finish(Some(i))),
        "the result must be `i32`",
    ),
];

#[test]
fn a_mistake_is_an_error_and_leaves_the_module_as_it_was() {
    let mut module = Module::new(Target::Ptx);
    module.kernel("k", &[], |_, _| Ok(())).unwrap();
    let before = module.to_string();
    for (mistake, wanted) in MISTAKES {
        let types = [Type::I32, Type::F32, Type::Bool, Type::GlobalPointer];
        let built = module.function("f", &types, Some(Type::I32), |body, it| mistake(body, it.try_into().unwrap()));
        let error = built.unwrap_err();
        assert!(error.kind() == ErrorKind::Invalid && error.message().contains(wanted), "{wanted}: {error}");
    }
    for (name, wanted) in [("k", "defined twice"), ("", "cannot be a name"), ("llvm.k", "an intrinsic's name")] {
        assert!(module.kernel(name, &[], |_, _| Ok(())).unwrap_err().message().contains(wanted), "{wanted}");
    }
    let error = module.kernel("other", &[], |body, _| body.call_void("k", &[])).unwrap_err();
    assert_eq!(error.message(), "`k` cannot both be a kernel and be called");
    assert_eq!(module.to_string(), before);
    let error = Module::new(Target::Hexagon).kernel("k", &[], |_, _| Ok(())).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsupported);
}

#[test]
fn a_name_stays_a_name() {
    let (name, mut module) = ("größe\"() {\n", Module::new(Target::R600));
    let built = module.kernel(name, &[Type::GlobalPointer], |body, parameters| {
        let size = body.coordinate(Coordinate::GridSize, Axis::Z)?;
        let size = body.variable(size).and_then(|variable| body.get(variable))?;
        body.store(parameters[0], size, size)
    });
    built.unwrap();
    crate::assert_llvm_accepts(&module.to_string());
    let launch = Launch::new(name, [1, 1, 2], [1; 3]).buffer(&[0; 3]);
    let buffers = launch.interpret(&Compiler::default(), "built", &module.to_string()).unwrap();
    assert_eq!(buffers.get::<i32>(0).unwrap(), [0, 0, 2]);
}
