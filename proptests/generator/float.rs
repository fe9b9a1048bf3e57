//! Steps on floats: only operations with one right result, and no fast-math flags.

use super::Generator;
use super::types::{I32, Lane};
use super::values::Value;

const ROUNDINGS: [&str; 7] = ["floor", "ceil", "trunc", "rint", "nearbyint", "roundeven", "round"];

pub fn arithmetic(generator: &mut Generator) {
    let first = generator.any_float();
    let ty = first.simple();
    let second = generator.operand(ty);
    let (name, operands) = match generator.random.u8(..16) {
        0..8 => {
            let operator = generator.choose(&["fadd", "fadd", "fsub", "fmul", "fmul", "fdiv", "frem"]);
            let [left, right] = if generator.chance(25) { [&second, &first] } else { [&first, &second] };
            let result = generator.binary(operator, left, right);
            return generator.offer(result);
        }
        8 => {
            let result = generator.emit(ty, format!("fneg {first}"));
            return generator.offer(result);
        }
        9 => (generator.choose(&["fabs", "sqrt"]), vec![first]),
        10 | 11 => (generator.choose(&ROUNDINGS), vec![first]),
        12 | 13 => (generator.choose(&["minimumnum", "maximumnum", "minimum", "maximum"]), vec![first, second]),
        14 => ("copysign", vec![first, generator.settled(&second)]),
        _ => ("fma", vec![first, second, generator.operand(ty)]),
    };
    let result = generator.intrinsic(name, &[ty], ty, &operands.iter().collect::<Vec<_>>());
    generator.offer(result);
}

pub fn compare(generator: &mut Generator) {
    const PREDICATES: [&str; 16] = [
        "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une",
        "true",
    ];
    let left = generator.any_float();
    let ty = left.simple();
    let result = if generator.chance(25) {
        // An operation may or may not quieten a NaN, so both kinds are in the mask or neither.
        let classes = generator.random.u128(..256) << 2 | generator.choose(&[0, 3]);
        generator.intrinsic("is.fpclass", &[ty], ty.with_bits(1), &[&left, &Value::splat(I32, classes)])
    } else {
        let (right, predicate) = (generator.operand(ty), generator.choose(&PREDICATES));
        generator.compare(&format!("fcmp {predicate}"), &left, &right)
    };
    generator.offer(result);
}

pub fn convert(generator: &mut Generator) {
    let signed = generator.random.bool();
    let result = match generator.random.u8(..5) {
        0 | 1 => {
            let (integer, lane) = (generator.any_integer(), generator.float_lane());
            generator.cast(if signed { "sitofp" } else { "uitofp" }, &integer, integer.simple().with_lane(lane))
        }
        2 => {
            let (float, lane) = (generator.any_float(), generator.float_lane());
            change_format(generator, &float, lane)
        }
        _ => to_integer(generator, signed),
    };
    generator.offer(result);
}

fn change_format(generator: &mut Generator, float: &Value, lane: Lane) -> Value {
    let lane = if lane.bits() != float.bits() {
        lane
    } else if lane == Lane::Float {
        Lane::Double
    } else {
        Lane::Float
    };
    generator.cast(if lane.bits() > float.bits() { "fpext" } else { "fptrunc" }, float, float.simple().with_lane(lane))
}

fn to_integer(generator: &mut Generator, signed: bool) -> Value {
    let (float, bits) = (generator.any_float(), generator.integer_lane().bits());
    let (operator, ty) = (if signed { "fptosi" } else { "fptoui" }, float.simple().with_bits(bits));
    if generator.random.bool() {
        return generator.intrinsic(&format!("{operator}.sat"), &[ty, float.simple()], ty, &[&float]);
    }
    let double = if float.bits() == 64 { float.clone() } else { change_format(generator, &float, Lane::Double) };
    let limit = 2_f64.powi(bits as i32 - i32::from(signed));
    let is_below = generator.compare_constant("fcmp olt", &double, limit.to_bits().into());
    let (comparison, lowest) = if signed { ("fcmp oge", -limit) } else { ("fcmp ogt", -1.0) };
    let is_above = generator.compare_constant(comparison, &double, lowest.to_bits().into());
    let fits = generator.binary("and", &is_below, &is_above);
    let (converted, other) = (generator.cast(operator, &float, ty), generator.operand(ty));
    generator.select(&fits, &converted, &other)
}
