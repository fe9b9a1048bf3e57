//! Computes each pure operator in the promoted width, and says in what form that leaves its result.

use super::wishes::{needed_form, unwrapped_forms};
use super::{Form, Held, Promoter};
use crate::ir::Operator::{self, *};
use crate::ir::{Flags, Instruction, Operands, Scalar, Shape, Value, mask};

impl Promoter<'_> {
    pub(super) fn promote_operator(&mut self, operator: Operator, value: Value, instruction: &Instruction) -> Held {
        let (operands, flags) = (instruction.operands.as_slice(), instruction.flags);
        let ty = self.builder.function.scalar(value);
        if operator.shape() == Shape::Cast {
            return self.promote_cast(operator, operands[0], flags, ty);
        }
        let common = operands.iter().fold(Form::all(), |form, &operand| form & self.known(operand));
        let (form, flags) = match operator {
            Add | Subtract | Multiply | ShiftLeft => {
                let offered = if operator == ShiftLeft { self.known(operands[0]) } else { common };
                let form = self.wishes.choose(value, offered & unwrapped_forms(flags));
                (form, unwrapped_flags(form))
            }
            And if self.wishes.choose(value, common) != Form::SIGN => return self.promote_and(operands),
            And | Or | Xor | Select => {
                let form = self.wishes.choose(value, common);
                (form, if form.is_empty() { Flags::empty() } else { flags })
            }
            // Both extensions keep the unsigned order.
            Equal | NotEqual | LessUnsigned | LessOrEqualUnsigned | MinimumUnsigned | MaximumUnsigned => {
                (self.wishes.choose(value, if common.is_empty() { Form::ZERO } else { common }), flags)
            }
            Freeze => (Form::ARBITRARY, flags),
            DivideUnsigned
            | RemainderUnsigned
            | ShiftRightUnsigned
            | SubtractSaturatingUnsigned
            | PopulationCount
            | DivideSigned
            | RemainderSigned
            | ShiftRightSigned
            | MinimumSigned
            | MaximumSigned
            | LessSigned
            | LessOrEqualSigned => (needed_form(operator), flags),
            _ => return self.promote_by_width(operator, operands, ty.bits()),
        };
        let is_shift = matches!(operator, ShiftLeft | ShiftRightUnsigned | ShiftRightSigned);
        // A count that is in range is the same in both forms.
        let operand = |(index, &operand)| self.get(operand, if is_shift && index == 1 { Form::all() } else { form });
        let operands: Operands = operands.iter().enumerate().map(operand).collect();
        Held { value: self.builder.apply_with(operator, &operands, flags), form }
    }

    /// Zeros above either operand clear the result's upper bits.
    fn promote_and(&mut self, operands: &[Value]) -> Held {
        let forms = [0, 1].map(|index| self.known(operands[index]) & Form::ZERO);
        let operands = [0, 1].map(|index| self.get(operands[index], forms[index]));
        Held { value: self.builder.apply(And, &operands), form: forms[0] | forms[1] }
    }

    fn promote_cast(&mut self, operator: Operator, source: Value, flags: Flags, ty: Scalar) -> Held {
        let (needed, form) = match operator {
            Truncate => {
                let form = self.known(source) & unwrapped_forms(flags);
                (form, form)
            }
            ZeroExtend if flags.contains(Flags::NON_NEGATIVE) => (Form::all(), Form::all()),
            ZeroExtend => (Form::ZERO, Form::all()),
            SignExtend => (Form::SIGN, Form::SIGN),
            _ => {
                let exact = self.get_exact(source);
                let converted = self.builder.cast(operator, exact, ty);
                return self.hold_exact(converted);
            }
        };
        let (held, register) = (self.get(source, needed), self.context.register(ty));
        let value = self.builder.resize(held, register, needed == Form::SIGN);
        if register.bits() < self.builder.function.scalar(held).bits() {
            let flags = &mut self.builder.function[value].flags;
            flags.set(Flags::NO_UNSIGNED_WRAP, form.contains(Form::ZERO));
            flags.set(Flags::NO_SIGNED_WRAP, form.contains(Form::SIGN));
        } else if value != held && operator == ZeroExtend {
            let is_non_negative = self.is_odd(source) || needed.is_all();
            self.builder.function[value].flags.set(Flags::NON_NEGATIVE, is_non_negative);
        }
        Held { value, form }
    }

    /// The operators whose meaning depends on the width itself.
    fn promote_by_width(&mut self, operator: Operator, operands: &[Value], bits: u32) -> Held {
        let form = needed_form(operator);
        let first = self.get(operands[0], form);
        let spare = i128::from(self.builder.function.scalar(first).bits() - bits);
        let highest = (mask(bits) >> u32::from(form == Form::SIGN)) as i128;
        let (value, form) = match operator {
            FunnelLeft | FunnelRight => (self.funnel(operator, first, operands, bits), Form::ARBITRARY),
            AddSaturatingUnsigned => {
                let second = self.get(operands[1], form);
                let sum = self.builder.apply(Add, &[first, second]);
                (self.builder.apply_constant(MinimumUnsigned, sum, highest), form)
            }
            AddSaturatingSigned | SubtractSaturatingSigned => {
                let second = self.get(operands[1], form);
                let exact =
                    self.builder.apply(if operator == AddSaturatingSigned { Add } else { Subtract }, &[first, second]);
                let capped = self.builder.apply_constant(MinimumSigned, exact, highest);
                (self.builder.apply_constant(MaximumSigned, capped, -highest - 1), form)
            }
            MultiplyHighUnsigned | MultiplyHighSigned => {
                let (raised, second) =
                    (self.builder.apply_constant(ShiftLeft, first, spare), self.get(operands[1], form));
                (self.builder.apply(operator, &[raised, second]), form)
            }
            LeadingZeros => {
                let zeros = self.builder.apply(operator, &[first]);
                (self.builder.apply_constant(Subtract, zeros, spare), Form::ZERO)
            }
            TrailingZeros => {
                let stopped = self.builder.apply_constant(Or, first, 1 << bits);
                (self.builder.apply(operator, &[stopped]), Form::ZERO)
            }
            ByteSwap | BitReverse => {
                let reversed = self.builder.apply(operator, &[first]);
                (self.builder.apply_constant(ShiftRightUnsigned, reversed, spare), Form::ZERO)
            }
            // The magnitude of the lowest number is its own bits, with zeros above.
            _ => (self.builder.apply(Absolute, &[first]), Form::ZERO),
        };
        Held { value, form }
    }

    /// The register is wider than the value, so a shift by the value's whole width is in range.
    fn funnel(&mut self, operator: Operator, high: Value, operands: &[Value], bits: u32) -> Value {
        let (low, register) = (self.get(operands[1], Form::ZERO), self.builder.function.scalar(high));
        let (count, rest) = if let Some(count) = self.builder.function.bits_of(operands[2]) {
            let count = (count % u128::from(bits)) as i128;
            (self.builder.integer(register, count), self.builder.integer(register, i128::from(bits) - count))
        } else {
            let (reduce, by, form) = if bits.is_power_of_two() {
                (And, bits - 1, Form::ARBITRARY)
            } else {
                (RemainderUnsigned, bits, Form::ZERO)
            };
            let (count, width) = (self.get(operands[2], form), self.builder.integer(register, bits.into()));
            let count = self.builder.apply_constant(reduce, count, by.into());
            (count, self.builder.apply(Subtract, &[width, count]))
        };
        let (left, right) = if operator == FunnelLeft { (count, rest) } else { (rest, count) };
        let parts =
            [self.builder.apply(ShiftLeft, &[high, left]), self.builder.apply(ShiftRightUnsigned, &[low, right])];
        self.builder.apply(Or, &parts)
    }
}

/// What arithmetic that stays in a form promises in the wider register.
fn unwrapped_flags(form: Form) -> Flags {
    match form {
        Form::ZERO => Flags::NO_UNSIGNED_WRAP | Flags::NO_SIGNED_WRAP,
        Form::SIGN => Flags::NO_SIGNED_WRAP,
        _ => Flags::empty(),
    }
}
