//! Promotes each integer of a width that the target does not compute in to the register that holds it.
//!
//! A promoted value's upper bits are arbitrary unless its [`Form`] says otherwise, and it is extended only for a use
//! that depends on them. Equal extensions are left for the e-graph to share. Needs scalars, natural accesses and
//! conversions of regular widths.

mod operators;
mod wishes;

use cranelift_entity::SecondaryMap;

use super::Context;
use super::rewrite::{at_exit, push_giving, push_like, result_types};
use super::split::leaf_count;
use crate::error::Result;
use crate::hash::HashMap;
use crate::ir::{
    Access, Block, Builder, Callee, Constant, Extension, Flow, Function, Instruction, Opcode, Operands, Operator,
    Parameter, Scalar, Type, Value, mask, sign_extend,
};
use wishes::Wishes;

bitflags::bitflags! {
    /// What a register holds above a promoted value. As a request, any one of the flags will do.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    struct Form: u8 {
        const ZERO = 1;
        const SIGN = 2;
    }
}

impl Form {
    const ARBITRARY: Self = Self::empty();

    /// One of the flags, if there is any.
    fn single(self) -> Self {
        if self.is_all() { Self::ZERO } else { self }
    }
}

/// A value in its register.
#[derive(Clone, Copy)]
struct Held {
    value: Value,
    form: Form,
}

impl Held {
    fn arbitrary(value: Value) -> Self {
        Self { value, form: Form::ARBITRARY }
    }

    fn extended(self, builder: &mut Builder, bits: u32, form: Form) -> Value {
        if form.is_empty() || self.form.intersects(form) {
            return self.value;
        }
        if form.contains(Form::ZERO) {
            return builder.apply_constant(Operator::And, self.value, mask(bits) as i128);
        }
        let spare = (builder.function.scalar(self.value).bits() - bits).into();
        let raised = builder.apply_constant(Operator::ShiftLeft, self.value, spare);
        builder.apply_constant(Operator::ShiftRightSigned, raised, spare)
    }
}

/// Which integer widths are promoted, as a bit for each.
#[derive(Clone, Copy)]
struct OddWidths(u128);

impl OddWidths {
    fn new(context: &Context) -> Self {
        let odd = (1..=128).filter(|&bits| context.register(Scalar::int(bits)).bits() != bits);
        Self(odd.fold(0, |widths, bits| widths | 1 << (bits - 1)))
    }

    fn contains(self, ty: &Type) -> bool {
        match ty {
            Type::Scalar(Scalar::Int(bits)) => self.0 >> (bits - 1) & 1 == 1,
            Type::Struct(structure) => structure.fields.iter().any(|field| self.contains(field)),
            _ => false,
        }
    }

    fn touch(self, function: &Function, value: Value) -> bool {
        let instruction = &function[value];
        self.contains(&instruction.ty)
            || instruction.operands.iter().any(|&operand| self.contains(&function[operand].ty))
    }
}

pub fn promote(function: &mut Function, context: &Context) -> Result<()> {
    let odd = OddWidths::new(context);
    let mut held = SecondaryMap::new();
    for index in 0..function.parameters.len() {
        let parameter = function.parameters[index];
        if odd.contains(&function[parameter].ty) {
            context.refuse_if_too_wide(function.scalar(parameter))?;
            let register = context.register(function.scalar(parameter));
            function.parameters[index] = function.values.push(Instruction::new(Opcode::Parameter, &[], register));
            held[parameter] = Some(Held::arbitrary(function.parameters[index]));
        }
    }
    if !function.instructions().any(|value| odd.touch(function, value)) {
        return Ok(());
    }
    let flow = Flow::new(function);
    let wishes = Wishes::new(function, &flow);
    let (builder, replacements) = (Builder::new(function, Block::ENTRY), HashMap::default());
    Promoter { builder, context, odd, wishes, held, replacements, fields: Vec::new() }.run(&flow)
}

struct Promoter<'a> {
    builder: Builder<'a>,
    context: &'a Context<'a>,
    odd: OddWidths,
    wishes: Wishes,
    /// For each value of an odd width.
    held: SecondaryMap<Value, Option<Held>>,
    /// For each value of a regular type that was computed from such.
    replacements: HashMap<Value, Value>,
    /// The results of the last instruction that gave several.
    fields: Vec<Held>,
}

impl Promoter<'_> {
    fn run(mut self, flow: &Flow) -> Result<()> {
        let mut phis = Vec::new();
        for &block in flow.order() {
            let mut tuple = None;
            for value in self.builder.reopen(block) {
                let projects = tuple.is_some() && self.builder.function[value].operands.first() == tuple.as_ref();
                if !projects && !self.odd.touch(self.builder.function, value) {
                    self.builder.keep(value);
                    continue;
                }
                let instruction = self.builder.function[value].clone();
                self.builder.location = instruction.location;
                if matches!(instruction.ty, Type::Struct(_)) {
                    tuple = Some(value);
                }
                self.refuse_if_too_wide(&instruction).map_err(|error| error.at(instruction.location))?;
                let Some(result) = self.promote_instruction(value, &instruction) else { continue };
                if matches!(instruction.opcode, Opcode::Phi(_)) {
                    phis.push((value, result));
                }
                if self.is_odd(value) {
                    self.held[value] = Some(result);
                } else {
                    self.replacements.insert(value, result.value);
                }
            }
        }
        for (phi, promoted) in phis {
            self.finish_phi(phi, promoted);
        }
        self.builder.function.replace(&self.replacements);
        Ok(())
    }

    fn refuse_if_too_wide(&self, instruction: &Instruction) -> Result<()> {
        let operands = instruction.operands.iter().filter_map(|&operand| self.builder.function[operand].ty.as_scalar());
        operands.chain(result_types(&instruction.ty)).try_for_each(|ty| self.context.refuse_if_too_wide(ty))
    }

    fn is_odd(&self, value: Value) -> bool {
        self.odd.contains(&self.builder.function[value].ty)
    }

    /// The forms in which a value is to be had for nothing. A constant takes whichever is asked for.
    fn known(&self, value: Value) -> Form {
        self.held[value].map_or(Form::all(), |held| held.form)
    }

    /// A value in its register, in one of the given forms.
    fn get(&mut self, value: Value, form: Form) -> Value {
        let ty = self.builder.function.scalar(value);
        if let Some(held) = self.held[value] {
            return held.extended(&mut self.builder, ty.bits(), form);
        }
        if !self.is_odd(value) {
            return value;
        }
        let register = self.context.register(ty);
        match self.builder.function.bits_of(value) {
            Some(bits) if form.contains(Form::ZERO) => self.builder.integer(register, bits as i128),
            Some(bits) => self.builder.integer(register, sign_extend(bits, ty.bits())),
            None if form.is_empty() => self.builder.function.constant(Constant::Undefined, register),
            None => self.builder.integer(register, 0),
        }
    }

    /// A value at its own width, for an instruction that needs it so.
    fn get_exact(&mut self, value: Value) -> Value {
        let ty = self.builder.function.scalar(value);
        self.held[value].map_or(value, |held| self.builder.resize(held.value, ty, false))
    }

    /// The inverse of [`Self::get_exact`].
    fn hold_exact(&mut self, value: Value) -> Held {
        let register = self.context.register(self.builder.function.scalar(value));
        Held { value: self.builder.resize(value, register, false), form: Form::ZERO }
    }

    fn promote_instruction(&mut self, value: Value, instruction: &Instruction) -> Option<Held> {
        let results = match &instruction.opcode {
            Opcode::Pure(operator) => return Some(self.promote_operator(*operator, value, instruction)),
            Opcode::Phi(_) => return Some(self.start_phi(value, instruction)),
            Opcode::ExtractValue(path) => return Some(self.fields[path[0] as usize]),
            Opcode::Load(access) => return Some(self.promote_load(value, *access, instruction.operands[0])),
            Opcode::Call(call) if matches!(call.callee, Callee::Intrinsic(_) | Callee::Assembly { .. }) => {
                let operands: Operands = instruction.operands.iter().map(|&operand| self.get_exact(operand)).collect();
                let results = push_giving(&mut self.builder, instruction, &operands, &result_types(&instruction.ty));
                results.into_iter().map(|result| self.hold_exact(result)).collect()
            }
            Opcode::Call(call) => self.pass(instruction, &Self::leaf_forms(&call.signature.parameters)),
            Opcode::Return => {
                let forms = Self::leaf_forms(std::slice::from_ref(&self.builder.function.signature.result));
                self.pass(instruction, &forms)
            }
            _ => self.promote_write(instruction),
        };
        if matches!(instruction.ty, Type::Struct(_)) {
            self.fields = results;
            return None;
        }
        results.first().copied()
    }

    /// How each leaf is extended on its way out of a function.
    fn leaf_forms(parameters: &[Parameter]) -> Vec<Form> {
        let forms = parameters.iter().flat_map(|parameter| {
            let form = if parameter.extension == Extension::Sign { Form::SIGN } else { Form::ZERO };
            std::iter::repeat_n(form, leaf_count(&parameter.ty) as usize)
        });
        forms.collect()
    }

    /// Copies an instruction with its operands in the given forms, and its results in arbitrary ones.
    fn pass(&mut self, model: &Instruction, forms: &[Form]) -> Vec<Held> {
        let forms = forms.iter().copied().chain(std::iter::repeat(Form::ARBITRARY));
        let operands: Operands = model.operands.iter().zip(forms).map(|(&value, form)| self.get(value, form)).collect();
        let registers: Vec<Scalar> = result_types(&model.ty).into_iter().map(|ty| self.context.register(ty)).collect();
        push_giving(&mut self.builder, model, &operands, &registers).into_iter().map(Held::arbitrary).collect()
    }

    fn promote_load(&mut self, value: Value, access: Access, address: Value) -> Held {
        let ty = self.builder.function.scalar(value);
        let signed = self.wishes.form(value) == Form::SIGN;
        let access = Access { narrow: Some(ty.bits() as u8), signed, ..access };
        let loaded = self.builder.push(Opcode::Load(access), &[address], self.context.register(ty));
        let range = self.builder.function[value].range.clone();
        self.builder.function[loaded].range = range.filter(|range| !signed && range.start < range.end);
        Held { value: loaded, form: if signed { Form::SIGN } else { Form::ZERO } }
    }

    /// A store or an atomic operation, which looks only at the bits that memory holds.
    fn promote_write(&mut self, instruction: &Instruction) -> Vec<Held> {
        let mut model = instruction.clone();
        if let Opcode::Store(access) | Opcode::Atomic(_, access) | Opcode::CompareExchange(access) = &mut model.opcode {
            access.narrow.get_or_insert(self.builder.function.scalar(instruction.operands[1]).bits() as u8);
        }
        self.pass(&model, &[])
    }

    /// A phi is kept extended where its users want that and its operands seem to come so.
    fn start_phi(&mut self, phi: Value, instruction: &Instruction) -> Held {
        let function = &*self.builder.function;
        let offered = |operand: Value| {
            self.held[operand].map_or_else(|| wishes::likely_form(&function[operand]), |held| held.form)
        };
        let common = instruction.operands.iter().fold(Form::all(), |form, &operand| form & offered(operand));
        let form = self.wishes.choose(phi, common);
        let register = self.context.register(function.scalar(phi));
        let value = push_like(&mut self.builder, instruction, &[], register);
        self.builder.function[value].range = None;
        Held { value, form }
    }

    fn finish_phi(&mut self, phi: Value, promoted: Held) {
        let bits = self.builder.function.scalar(phi).bits();
        self.builder.location = self.builder.function[phi].location;
        for (block, operand) in self.builder.function.incoming(phi).collect::<Vec<_>>() {
            let operand = match self.held[operand] {
                Some(held) => at_exit(&mut self.builder, block, |builder| held.extended(builder, bits, promoted.form)),
                None => self.get(operand, promoted.form),
            };
            self.builder.function[promoted.value].operands.push(operand);
        }
    }
}
