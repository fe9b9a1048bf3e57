//! Turns `getelementptr` into a chain of `Offset`s: one for each variable index, then one for all constant parts.

use crate::ir::{Builder, DataLayout, Flags, Operator, Type, Value, mask, sign_extend};

/// `operands` are a scalar base and scalar indices.
pub fn lower(builder: &mut Builder, layout: &DataLayout, element: &Type, operands: &[Value], flags: Flags) -> Value {
    let number = layout.as_number(builder.function.scalar(operands[0]));
    let flags = if flags.contains(Flags::IN_BOUNDS) { flags | Flags::NO_SIGNED_WRAP } else { flags };
    let wrapping = flags & (Flags::NO_SIGNED_WRAP | Flags::NO_UNSIGNED_WRAP);
    let (mut terms, mut constant, mut is_reordered) = (Vec::new(), 0_i128, false);
    let mut ty = element.clone();
    for (position, &index) in operands[1..].iter().enumerate() {
        let index_bits = builder.function.scalar(index).bits();
        let known = builder.function.bits_of(index).map(|bits| sign_extend(bits, index_bits));
        if position > 0 {
            let field = known.unwrap_or(0) as u64;
            let member = ty.member(field).unwrap_or(Type::Void);
            if let outer @ Type::Struct(_) = std::mem::replace(&mut ty, member) {
                constant = constant.wrapping_add(layout.offset(&outer, field).into());
                continue;
            }
        }
        let stride = i128::from(layout.size(&ty));
        if let Some(known) = known {
            constant = constant.wrapping_add(known.wrapping_mul(stride));
        } else if stride != 0 {
            is_reordered |= constant != 0;
            let mut term = builder.resize(index, number, true);
            if index_bits > number.bits() {
                builder.function[term].flags = wrapping;
            }
            if stride != 1 {
                let stride = builder.integer(number, stride);
                term = builder.apply_with(Operator::Multiply, &[term, stride], wrapping);
            }
            terms.push(term);
        }
    }
    if constant as u128 & mask(number.bits()) != 0 {
        terms.push(builder.integer(number, constant));
    }
    // The promises are about the sums in their written order. They hold in any order when no term is negative.
    let flags = if is_reordered && !flags.contains(Flags::NO_UNSIGNED_WRAP) { Flags::empty() } else { flags };
    terms.into_iter().fold(operands[0], |address, term| builder.apply_with(Operator::Offset, &[address, term], flags))
}
