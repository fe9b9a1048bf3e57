//! Guesses that steer promotion: the form that a value's users want, and the one that it is likely to come in.
//!
//! A wrong guess costs an extension, never a wrong result.

use cranelift_entity::SecondaryMap;

use super::Form;
use crate::ir::Operator::{self, *};
use crate::ir::{Flags, Flow, Function, Instruction, Opcode, Value};

/// Where users disagree, the later one here wins.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Wish {
    #[default]
    Nothing,
    Either,
    Sign,
    Zero,
}

pub struct Wishes(SecondaryMap<Value, Wish>);

impl Wishes {
    pub fn new(function: &Function, flow: &Flow) -> Self {
        let mut wishes = SecondaryMap::<Value, Wish>::new();
        for &user in flow.order().iter().flat_map(|&block| &function.blocks[block]).rev() {
            let wish = match function[user].opcode {
                Opcode::Phi(_) | Opcode::Pure(Select | And | Or | Xor) => wishes[user],
                Opcode::Pure(Add | Subtract | Multiply) if !function[user].flags.is_empty() => wishes[user],
                Opcode::Pure(Equal | NotEqual | LessUnsigned | LessOrEqualUnsigned) => Wish::Either,
                Opcode::Pure(MinimumUnsigned | MaximumUnsigned) => wishes[user].max(Wish::Either),
                Opcode::Pure(operator) if needed_form(operator) == Form::ZERO => Wish::Zero,
                Opcode::Pure(operator) if needed_form(operator) == Form::SIGN => Wish::Sign,
                _ => continue,
            };
            function[user].operands.iter().for_each(|&operand| wishes[operand] = wishes[operand].max(wish));
        }
        Self(wishes)
    }

    /// The forms that would serve a value's users; none if they do not care.
    pub fn form(&self, value: Value) -> Form {
        match self.0[value] {
            Wish::Nothing => Form::ARBITRARY,
            Wish::Either => Form::all(),
            Wish::Sign => Form::SIGN,
            Wish::Zero => Form::ZERO,
        }
    }

    /// One of the offered forms, if there is any, and a wanted one if possible.
    pub fn choose(&self, value: Value, offered: Form) -> Form {
        if offered.intersects(self.form(value)) { offered & self.form(value) } else { offered }.single()
    }
}

/// The one form in which an operator needs its first operand, if it needs one.
pub fn needed_form(operator: Operator) -> Form {
    match operator {
        DivideUnsigned | RemainderUnsigned | ShiftRightUnsigned | ZeroExtend | LeadingZeros | PopulationCount => {
            Form::ZERO
        }
        AddSaturatingUnsigned | SubtractSaturatingUnsigned | MultiplyHighUnsigned => Form::ZERO,
        DivideSigned | RemainderSigned | ShiftRightSigned | SignExtend | Absolute => Form::SIGN,
        MinimumSigned | MaximumSigned | LessSigned | LessOrEqualSigned => Form::SIGN,
        AddSaturatingSigned | SubtractSaturatingSigned | MultiplyHighSigned => Form::SIGN,
        _ => Form::ARBITRARY,
    }
}

/// The forms that an instruction keeps, by its promise not to wrap.
pub fn unwrapped_forms(flags: Flags) -> Form {
    let mut form = Form::ARBITRARY;
    form.set(Form::ZERO, flags.contains(Flags::NO_UNSIGNED_WRAP));
    form.set(Form::SIGN, flags.contains(Flags::NO_SIGNED_WRAP));
    form
}

/// For a constant, or an instruction that has not been promoted yet.
pub fn likely_form(instruction: &Instruction) -> Form {
    match instruction.opcode {
        Opcode::Constant(_) | Opcode::Load(_) | Opcode::Phi(_) => Form::all(),
        Opcode::Pure(Select | And | Or | Xor | MinimumUnsigned | MaximumUnsigned) => Form::all(),
        Opcode::Pure(Add | Subtract | Multiply | ShiftLeft | Truncate) => unwrapped_forms(instruction.flags),
        Opcode::Pure(operator) => needed_form(operator),
        _ => Form::ARBITRARY,
    }
}
