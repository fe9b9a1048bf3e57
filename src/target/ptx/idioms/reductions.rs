//! Makes a `redux.sync` of five butterfly shuffles that fold an integer over a whole warp.

use crate::hash::{HashMap, HashSet};
use crate::ir::{Block, Builder, Callee, Function, Opcode, Operator, Scalar, Value};
use crate::optimize::Environment;

const EVERY_LANE: u128 = 0xffff_ffff;
/// The shuffle's last operand when it does not divide the warp, and the sum of the five distances.
const LAST_LANE: u128 = 31;

pub fn combine(function: &mut Function, environment: &Environment) {
    if !function.instructions().any(|value| butterfly(function, value).is_some()) {
        return;
    }
    let mut uses = HashMap::<Value, usize>::default();
    function.instructions().flat_map(|user| &function[user].operands).for_each(|&it| *uses.entry(it).or_default() += 1);
    let (homes, mut replacements, mut dropped) = (function.homes(), HashMap::default(), HashSet::default());
    let mut builder = Builder::new(function, Block::ENTRY);
    for block in builder.function.blocks.keys() {
        for value in builder.reopen(block) {
            let is_private = |part: &Value| homes[*part] == Some(block) && !replacements.contains_key(part);
            let found = reduction(builder.function, value, &uses).filter(|it| it.parts.iter().all(is_private));
            let Some(found) = found.filter(|it| environment.rules.intrinsic(&it.intrinsic).is_some()) else {
                builder.keep(value);
                continue;
            };
            builder.location = builder.function[value].location;
            let lanes = builder.integer(Scalar::I32, EVERY_LANE as i128);
            replacements.insert(value, builder.intrinsic(&found.intrinsic, &[found.input, lanes], Scalar::I32));
            dropped.extend(found.parts);
        }
    }
    function.blocks.values_mut().for_each(|values| values.retain(|value| !dropped.contains(value)));
    function.replace(&replacements);
}

struct Reduction {
    intrinsic: String,
    input: Value,
    /// The shuffles, and the partial results that nothing else uses.
    parts: Vec<Value>,
}

fn reduction(function: &Function, result: Value, uses: &HashMap<Value, usize>) -> Option<Reduction> {
    use Operator::*;
    let name = match function[result].opcode {
        Opcode::Pure(MinimumSigned) => "min",
        Opcode::Pure(MaximumSigned) => "max",
        Opcode::Pure(operator @ (Add | And | Or | Xor | MinimumUnsigned | MaximumUnsigned)) => operator.name(),
        _ => return None,
    };
    let (mut input, mut distances, mut parts) = (result, 0, Vec::new());
    while distances != LAST_LANE {
        let step = Some(&function[input]).filter(|step| step.opcode == function[result].opcode)?;
        let is_own = input == result || uses[&input] == 2;
        let (shuffle, (own, distance)) = [0, 1].into_iter().find_map(|side| {
            let found = butterfly(function, step.operands[side]).filter(|it| it.0 == step.operands[1 - side])?;
            Some((step.operands[side], found))
        })?;
        (is_own && uses[&shuffle] == 1 && distances & distance == 0).then_some(())?;
        parts.extend([input, shuffle].into_iter().filter(|&part| part != result));
        (input, distances) = (own, distances | distance);
    }
    Some(Reduction { intrinsic: format!("llvm.nvvm.redux.sync.{name}"), input, parts })
}

/// What a shuffle exchanges between all lanes that differ in one bit, and that bit.
fn butterfly(function: &Function, value: Value) -> Option<(Value, u128)> {
    let (Opcode::Call(call), &[lanes, input, distance, last]) =
        (&function[value].opcode, function[value].operands.as_slice())
    else {
        return None;
    };
    let is_whole = [lanes, last].map(|it| function.bits_of(it)) == [Some(EVERY_LANE), Some(LAST_LANE)];
    let is_butterfly = matches!(&call.callee, Callee::Intrinsic(name) if &**name == "llvm.nvvm.shfl.sync.bfly.i32");
    let distance = function.bits_of(distance).filter(|it| it.is_power_of_two() && *it < LAST_LANE)?;
    (is_whole && is_butterfly).then_some((input, distance))
}
