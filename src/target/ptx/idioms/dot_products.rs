//! Makes a `dp4a` of each four terms of a sum that multiply the matching bytes of two words, and a `dp2a` of each
//! two that multiply the halves of one word by the lower or the upper two bytes of another.

use std::collections::BTreeMap;

use cranelift_entity::SecondaryMap;

use crate::hash::HashMap;
use crate::ir::{Block, Builder, Function, Opcode, Operator, Scalar, Value};
use crate::optimize::Environment;

/// The most shifts, masks and casts between a word and one of its parts.
const MOST_STEPS: usize = 6;

/// A word, and whether its parts are signed.
type Word = (Value, bool);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Dot {
    words: [Word; 2],
    /// For a `dp2a`, whether it takes the second word's upper bytes.
    half: Option<bool>,
}

pub fn combine(function: &mut Function, environment: &Environment) {
    let is_product = |value| product(function, value).is_some();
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
            let Some((dots, others)) = sums.get(&value) else {
                builder.keep(value);
                continue;
            };
            builder.location = builder.function[value].location;
            let zero = builder.integer(Scalar::I32, 0);
            let mut sum = others.iter().fold(zero, |sum, &term| builder.apply(Operator::Add, &[sum, term]));
            for Dot { words, half } in dots {
                let [first, second] = words.map(|(_, is_signed)| if is_signed { 's' } else { 'u' });
                let half = half.map(|is_upper| builder.integer(Scalar::I1, is_upper.into()));
                let name = format!("llvm.nvvm.idp{}a.{first}.{second}", if half.is_some() { 2 } else { 4 });
                let operands: Vec<Value> = [words[0].0, words[1].0].into_iter().chain(half).chain([sum]).collect();
                sum = builder.intrinsic(&name, &operands, Scalar::I32);
            }
            replacements.insert(value, sum);
        }
    }
    function.replace(&replacements);
}

/// The dot products whose products are all among the terms, if there are any, and the other terms.
fn group(function: &Function, terms: Vec<Value>) -> Option<(Vec<Dot>, Vec<Value>)> {
    let (mut products, mut others) = (BTreeMap::<Dot, [Option<Value>; 4]>::new(), Vec::new());
    for term in terms {
        let displaced = product(function, term)
            .map_or(Some(term), |(dot, index)| products.entry(dot).or_default()[index].replace(term));
        others.extend(displaced);
    }
    let is_whole =
        |(dot, terms): &(Dot, [Option<Value>; 4])| !terms[..if dot.half.is_some() { 2 } else { 4 }].contains(&None);
    let (whole, partial): (Vec<_>, Vec<_>) = products.into_iter().partition(is_whole);
    others.extend(partial.into_iter().flat_map(|(_, terms)| terms).flatten());
    (!whole.is_empty()).then(|| (whole.into_iter().map(|(dot, _)| dot).collect(), others))
}

/// The dot product that a value could be a term of, and which term.
fn product(function: &Function, value: Value) -> Option<(Dot, usize)> {
    let factors = &Some(&function[value]).filter(|it| it.opcode == Opcode::Pure(Operator::Multiply))?.operands;
    [[factors[0], factors[1]], [factors[1], factors[0]]].into_iter().find_map(|[left, right]| {
        let (other, byte) = part(function, right, 8)?;
        if let Some((one, index)) = part(function, left, 8) {
            return (index == byte).then_some((Dot { words: [one.min(other), one.max(other)], half: None }, index));
        }
        let (one, index) = part(function, left, 16)?;
        (index == byte % 2).then_some((Dot { words: [one, other], half: Some(byte >= 2) }, index))
    })
}

/// The word that an `i32` is one extended part of, of this many bits, and which part.
fn part(function: &Function, mut value: Value, width: u32) -> Option<(Word, usize)> {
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
        let Some(start) = bits[0].filter(|start| start % width == 0 && top == 31) else { continue };
        let is_part = |upper| {
            (0..32).all(|index| bits[index as usize] == if index < width { Some(start + index) } else { upper })
        };
        let is_signed = [false, true].into_iter().find(|&is_signed| is_part(is_signed.then_some(start + width - 1)));
        found = is_signed.map(|is_signed| ((value, is_signed), (start / width) as usize)).or(found);
    }
    found
}
