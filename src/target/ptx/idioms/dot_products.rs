//! Makes a `dp4a` of each four terms of a sum that multiply the matching bytes of two words.

use std::collections::BTreeMap;

use cranelift_entity::SecondaryMap;

use crate::hash::HashMap;
use crate::ir::{Block, Builder, Function, Opcode, Operator, Scalar, Value};
use crate::optimize::Environment;

/// The most shifts, masks and casts between a word and one of its bytes.
const MOST_STEPS: usize = 6;

/// A word, and whether its bytes are signed.
type Bytes = (Value, bool);

pub fn combine(function: &mut Function, environment: &Environment) {
    let is_product = |value| byte_product(function, value).is_some();
    if environment.rules.intrinsic("llvm.nvvm.idp4a.s.s").is_none() || !function.instructions().any(is_product) {
        return;
    }
    let (homes, mut uses) = (function.homes(), SecondaryMap::<Value, u32>::new());
    function.instructions().flat_map(|user| &function[user].operands).for_each(|&operand| uses[operand] += 1);
    let is_sum =
        |value: Value| function[value].opcode == Opcode::Pure(Operator::Add) && function.scalar(value) == Scalar::I32;

    // Users come first, so that a sum is met before the sums that are part of it.
    let (mut sums, mut is_part) = (HashMap::default(), SecondaryMap::<Value, bool>::new());
    for &root in function.blocks.values().flat_map(|values| values.iter().rev()) {
        if !is_sum(root) || is_part[root] {
            continue;
        }
        let (mut pending, mut terms) = (function[root].operands.to_vec(), Vec::new());
        while let Some(term) = pending.pop() {
            is_part[term] = is_sum(term) && uses[term] == 1 && homes[term] == homes[root];
            if is_part[term] { pending.extend(&function[term].operands) } else { terms.push(term) }
        }
        sums.extend(group(function, terms).map(|grouped| (root, grouped)));
    }

    let (mut builder, mut replacements) = (Builder::new(function, Block::ENTRY), HashMap::default());
    for block in builder.function.blocks.keys().filter(|_| !sums.is_empty()) {
        for value in builder.reopen(block) {
            let Some((pairs, others)) = sums.get(&value) else {
                builder.keep(value);
                continue;
            };
            builder.location = builder.function[value].location;
            let zero = builder.integer(Scalar::I32, 0);
            let mut sum = others.iter().fold(zero, |sum, &term| builder.apply(Operator::Add, &[sum, term]));
            for pair in pairs {
                let [first, second] = pair.map(|(_, is_signed)| if is_signed { 's' } else { 'u' });
                sum = builder.intrinsic(
                    &format!("llvm.nvvm.idp4a.{first}.{second}"),
                    &[pair[0].0, pair[1].0, sum],
                    Scalar::I32,
                );
            }
            replacements.insert(value, sum);
        }
    }
    function.replace(&replacements);
}

/// The pairs of words whose four products are all among the terms, if there are any, and the other terms.
fn group(function: &Function, terms: Vec<Value>) -> Option<(Vec<[Bytes; 2]>, Vec<Value>)> {
    let (mut products, mut others) = (BTreeMap::<[Bytes; 2], [Option<Value>; 4]>::new(), Vec::new());
    for term in terms {
        let displaced = byte_product(function, term)
            .map_or(Some(term), |(pair, index)| products.entry(pair).or_default()[index].replace(term));
        others.extend(displaced);
    }
    let (whole, partial): (Vec<_>, Vec<_>) = products.into_iter().partition(|(_, terms)| !terms.contains(&None));
    others.extend(partial.into_iter().flat_map(|(_, terms)| terms).flatten());
    (!whole.is_empty()).then(|| (whole.into_iter().map(|(pair, _)| pair).collect(), others))
}

/// The two words, and which byte of each is multiplied.
fn byte_product(function: &Function, value: Value) -> Option<([Bytes; 2], usize)> {
    let product = Some(&function[value]).filter(|it| it.opcode == Opcode::Pure(Operator::Multiply))?;
    let ((one, index), (other, same)) = (byte(function, product.operands[0])?, byte(function, product.operands[1])?);
    (index == same).then_some(([one.min(other), one.max(other)], index))
}

/// The word that an `i32` is one extended byte of, and which byte.
fn byte(function: &Function, mut value: Value) -> Option<(Bytes, usize)> {
    use Operator::*;
    (function.scalar(value) == Scalar::I32).then_some(())?;
    // For each bit of the original, the bit of `value` that it is; None where it is zero.
    let mut bits: [Option<u32>; 32] = std::array::from_fn(|index| Some(index as u32));
    let mut found = None;
    for _ in 0..MOST_STEPS {
        let instruction = &function[value];
        let (Opcode::Pure(operator), Some(&source)) = (&instruction.opcode, instruction.operands.first()) else {
            break;
        };
        let constant =
            instruction.operands.get(1).and_then(|&it| function.bits_of(it)).and_then(|it| u32::try_from(it).ok());
        let top = function.scalar(source).bits() - 1;
        let origin = |bit: u32| match (operator, constant) {
            (ShiftLeft, Some(amount)) => Some(bit.checked_sub(amount)),
            (ShiftRightUnsigned, Some(amount)) => Some(Some(bit.saturating_add(amount)).filter(|&bit| bit <= top)),
            (ShiftRightSigned, Some(amount)) => Some(Some(bit.saturating_add(amount).min(top))),
            (And, Some(mask)) => Some(Some(bit).filter(|&bit| mask.unbounded_shr(bit) & 1 == 1)),
            (Truncate | ZeroExtend, _) => Some(Some(bit).filter(|&bit| bit <= top)),
            (SignExtend, _) => Some(Some(bit.min(top))),
            _ => None,
        };
        if origin(0).is_none() {
            break;
        }
        (bits, value) = (bits.map(|bit| origin(bit?)?), source);
        let Some(start) = bits[0].filter(|start| start % 8 == 0 && top == 31) else { continue };
        let is_byte =
            |upper| (0..32).all(|index| bits[index as usize] == if index < 8 { Some(start + index) } else { upper });
        let is_signed = [false, true].into_iter().find(|&is_signed| is_byte(is_signed.then_some(start + 7)));
        found = is_signed.map(|is_signed| ((value, is_signed), start as usize / 8)).or(found);
    }
    found
}
