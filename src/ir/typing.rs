//! The types that each opcode takes and gives, before and after `prepare`.

use smallvec::SmallVec;

use super::verify::{Form, check_object_size, check_value_size};
use super::{
    Access, AtomicOperator, Call, Callee, Function, Instruction, Module, Opcode, Operator, Ordering, Parameter, Scalar,
    Shape, Signature, Type, Value, ValueRange, mask,
};
use crate::error::{Error, Result};

pub(super) struct Typing<'m> {
    pub module: &'m Module,
    pub function: &'m Function,
    pub form: Form,
}

fn is_integer(ty: &Type) -> bool {
    matches!(ty, Type::Scalar(Scalar::Int(_)))
}

fn is_pointer(ty: &Type) -> bool {
    matches!(ty, Type::Scalar(Scalar::Pointer(_)))
}

fn holds_integers(ty: &Type) -> bool {
    ty.lane().is_some_and(Scalar::is_int)
}

fn holds_floats(ty: &Type) -> bool {
    ty.lane().is_some_and(Scalar::is_float)
}

fn is_pair(ty: &Type, first: &Type, second: &Type) -> bool {
    matches!(ty, Type::Struct(pair) if !pair.packed && pair.fields.iter().eq([first, second]))
}

pub(super) fn range_suits(Instruction { range, ty, .. }: &Instruction) -> bool {
    let suits = |range: &ValueRange, lane: Scalar| lane.is_int() && range.start.max(range.end) <= mask(lane.bits());
    range.as_ref().is_none_or(|range| ty.lane().is_some_and(|lane| suits(range, lane)))
}

fn require(holds: bool, message: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::invalid(message)) }
}

const CONDITION: Type = Type::Scalar(Scalar::I1);

impl Typing<'_> {
    /// Needs operands that exist.
    pub fn check(&self, instruction: &Instruction) -> Result<()> {
        let Instruction { opcode, ty, .. } = instruction;
        let types: SmallVec<[&Type; 4]> = instruction.operands.iter().map(|&value| &self.function[value].ty).collect();
        self.check_form(instruction, &types)?;
        if types.contains(&&Type::Void) || !self.is_well_typed(instruction, &types)? {
            let operands: Vec<String> = types.iter().map(|ty| format!("`{ty}`")).collect();
            let operands = if operands.is_empty() { "nothing".into() } else { operands.join(", ") };
            let result = if *ty == Type::Void { String::new() } else { format!(" and give `{ty}`") };
            return Err(Error::invalid(format!("`{}` cannot take {operands}{result}", opcode.name())));
        }
        require(range_suits(instruction), "the range does not suit the value's type")?;
        opcode.access().map_or(Ok(()), |access| self.check_access(opcode, access, types.get(1).unwrap_or(&ty)))
    }

    fn check_form(&self, instruction: &Instruction, types: &[&Type]) -> Result<()> {
        use Opcode::*;
        let opcode = &instruction.opcode;
        let is_allowed = match (self.form, opcode) {
            (Form::Unprepared, Pure(operator)) => !operator.is_prepared_only(),
            (Form::Unprepared, AnyOf) => false,
            (Form::Unprepared, _) => true,
            (Form::Prepared, Pure(Operator::FloatRemainder) | Switch { .. } | MemoryCopy { .. } | MemorySet(_)) => {
                false
            }
            (Form::Prepared, WithOverflow { .. } | ThreeWayCompare { .. } | Reduce(_) | FloatClass(_)) => false,
            (Form::Prepared, ElementAddress(_) | ExtractElement | InsertElement | Shuffle(_) | InsertValue(_)) => false,
            (Form::Prepared, _) => true,
        };
        if !is_allowed {
            let when = if self.form == Form::Prepared { "after" } else { "before" };
            return Err(Error::invalid(format!("`{}` cannot occur {when} a function is prepared", opcode.name())));
        }
        if self.form == Form::Prepared {
            let is_scalar = |ty: &Type| ty.as_scalar().is_some();
            let gives_scalars = match &instruction.ty {
                Type::Struct(tuple) => {
                    matches!(opcode, Call(_) | CompareExchange(_) | Load(_)) && tuple.fields.iter().all(is_scalar)
                }
                ty => *ty == Type::Void || is_scalar(ty),
            };
            let takes_scalars = matches!(opcode, ExtractValue(_)) || types.iter().copied().all(is_scalar);
            require(gives_scalars && takes_scalars, "a prepared function holds only scalars")?;
        }
        Ok(())
    }

    /// False if the types are wrong; an error if something else is.
    fn is_well_typed(&self, instruction: &Instruction, types: &[&Type]) -> Result<bool> {
        let ty = &instruction.ty;
        let is_void = *ty == Type::Void;
        Ok(match (&instruction.opcode, types) {
            (Opcode::Pure(operator), _) => types.len() == operator.arity() && self.suits_operator(*operator, types, ty),
            (Opcode::WithOverflow { operator, .. }, &[left, right]) => {
                matches!(operator, Operator::Add | Operator::Subtract | Operator::Multiply)
                    && holds_integers(left)
                    && left == right
                    && is_pair(ty, left, &left.with_lane(Scalar::I1))
            }
            (Opcode::ThreeWayCompare { .. }, &[left, right]) => {
                let suits = |lane: Scalar| lane.is_int() && lane.bits() > 1 && left.with_lane(lane) == *ty;
                holds_integers(left) && left == right && ty.lane().is_some_and(suits)
            }
            (Opcode::Reduce(operator), [start @ .., Type::Vector(lane, _)]) => {
                let has_start = matches!(operator, Operator::FloatAdd | Operator::FloatMultiply);
                operator.reduction_name().is_some()
                    && *ty == (*lane).into()
                    && self.suits_operator(*operator, &[ty, ty], ty)
                    && if has_start { start == [ty] } else { start.is_empty() }
            }
            (Opcode::FloatClass(classes), [float]) => {
                *classes < 1 << 10 && holds_floats(float) && *ty == float.with_lane(Scalar::I1)
            }
            (Opcode::ElementAddress(element), [base, ..]) => {
                self.check_indices(element, &instruction.operands[1..])?;
                let fits =
                    |operand: &&Type| operand.as_scalar().is_some() || operand.member_count() == ty.member_count();
                base.lane().and_then(Scalar::space).is_some()
                    && base.lane() == ty.lane()
                    && types[1..].iter().all(|index| holds_integers(index))
                    && types.iter().all(fits)
                    && (is_pointer(ty) || types.iter().any(|operand| operand.as_scalar().is_none()))
            }
            (Opcode::AnyOf, [_, ..]) => types.iter().all(|each| *each == ty),
            (Opcode::ExtractElement, [Type::Vector(lane, _), index]) => is_integer(index) && *ty == (*lane).into(),
            (Opcode::InsertElement, &[vector @ Type::Vector(lane, _), member, index]) => {
                vector == ty && *member == (*lane).into() && is_integer(index)
            }
            (Opcode::Shuffle(lanes), &[left @ Type::Vector(lane, length), right]) => {
                let exists = |&index: &u32| u64::from(index) < 2 * u64::from(*length);
                require(lanes.iter().flatten().all(exists), "the mask names a lane that neither vector has")?;
                left == right && *ty == Type::Vector(*lane, lanes.len() as u32)
            }
            (Opcode::ExtractValue(path), [whole]) => !path.is_empty() && whole.member_at(path).as_ref() == Some(ty),
            (Opcode::InsertValue(path), &[whole, member]) => {
                !path.is_empty() && whole == ty && whole.member_at(path).as_ref() == Some(member)
            }
            (Opcode::Alloca { element, alignment }, [count]) => {
                check_object_size(self.module, element)?;
                alignment.is_power_of_two() && is_integer(count) && is_pointer(ty)
            }
            (Opcode::StackSave, []) => is_pointer(ty),
            (Opcode::StackRestore, [saved]) => is_pointer(saved) && is_void,
            (Opcode::Load(_), [address]) => is_pointer(address) && !is_void,
            (Opcode::Store(_), [address, first, rest @ ..]) => {
                is_pointer(address) && is_void && rest.iter().all(|each| self.form == Form::Prepared && each == first)
            }
            (Opcode::Atomic(operator, _), &[address, operand]) => {
                let suits = match operator {
                    AtomicOperator::Exchange => ty.as_scalar().is_some(),
                    AtomicOperator::Apply(operator) if operator.shape() == Shape::Float(2) => holds_floats(ty),
                    _ => is_integer(ty),
                };
                operator.name().is_some() && is_pointer(address) && operand == ty && suits
            }
            (Opcode::CompareExchange(_), &[address, expected, replacement]) => {
                is_pointer(address)
                    && (is_integer(expected) || is_pointer(expected))
                    && expected == replacement
                    && is_pair(ty, expected, &CONDITION)
            }
            (Opcode::Fence(fence), []) => {
                require(fence.ordering != Ordering::Relaxed, "a fence must acquire or release")?;
                is_void
            }
            (Opcode::MemoryCopy { .. }, [to, from, length]) => {
                is_pointer(to) && is_pointer(from) && is_integer(length) && is_void
            }
            (Opcode::MemorySet(_), [to, Type::Scalar(Scalar::I8), length]) => {
                is_pointer(to) && is_integer(length) && is_void
            }
            (Opcode::Call(call), _) => self.suits_call(call, types, ty)?,
            (Opcode::Assume | Opcode::Branch(_), &[condition]) => *condition == CONDITION && is_void,
            (Opcode::Trap | Opcode::Jump(_) | Opcode::Unreachable, []) => is_void,
            (Opcode::Phi(blocks), _) => blocks.len() == types.len() && types.iter().all(|each| *each == ty) && !is_void,
            (Opcode::Switch { cases, targets }, [Type::Scalar(Scalar::Int(bits))]) => {
                let mut sorted = cases.clone();
                sorted.sort_unstable();
                require(sorted.windows(2).all(|pair| pair[0] != pair[1]), "the switch has the same case twice")?;
                targets.len() == cases.len() + 1 && sorted.last() <= Some(&mask((*bits).into())) && is_void
            }
            (Opcode::Return, _) => {
                let result = &self.function.signature.result;
                if !self.carries(types.iter().copied(), std::slice::from_ref(result)) {
                    return Err(Error::invalid(format!("this function must return `{}`", result.ty)));
                }
                is_void
            }
            _ => false,
        })
    }

    /// Needs as many types as the operator has operands.
    fn suits_operator(&self, operator: Operator, types: &[&Type], ty: &Type) -> bool {
        let first = types[0];
        let all_are = |wanted: &Type| types.iter().all(|each| *each == wanted);
        match operator.shape() {
            Shape::Integer(_) if operator == Operator::ByteSwap => {
                all_are(ty) && ty.lane().is_some_and(|lane| lane.is_int() && lane.bits() % 16 == 0)
            }
            Shape::Integer(_) => all_are(ty) && holds_integers(ty),
            Shape::Float(_) => all_are(ty) && holds_floats(ty),
            Shape::Compare => {
                let of_floats = matches!(operator, Operator::FloatCompare(_));
                all_are(first)
                    && first.lane().is_some_and(|lane| lane.is_float() == of_floats)
                    && *ty == first.with_lane(Scalar::I1)
            }
            Shape::Select => {
                types[1] == ty && types[2] == ty && (*first == CONDITION || *first == ty.with_lane(Scalar::I1))
            }
            Shape::Same => first == ty,
            Shape::Cast => self.suits_cast(operator, first, ty),
            Shape::Pair => match (first, ty) {
                (Type::Scalar(Scalar::Int(half)), Type::Scalar(Scalar::Int(whole))) => {
                    all_are(first) && half.checked_mul(2) == Some(*whole)
                }
                _ => false,
            },
            Shape::Offset => {
                let width = |pointer| Type::from(self.module.layout.as_number(pointer));
                is_pointer(ty) && first == ty && ty.as_scalar().map(width).as_ref() == Some(types[1])
            }
        }
    }

    fn suits_cast(&self, operator: Operator, source: &Type, target: &Type) -> bool {
        use Operator::*;
        let (Some(from), Some(to)) = (source.lane(), target.lane()) else { return false };
        let (integers, floats) = (from.is_int() && to.is_int(), from.is_float() && to.is_float());
        if operator == Bitcast {
            let bits = |lane: Scalar, ty: &Type| u64::from(lane.bits()) * ty.member_count().max(1);
            return from.space() == to.space() && bits(from, source) == bits(to, target);
        }
        source.with_lane(to) == *target
            && match operator {
                Truncate => integers && from.bits() > to.bits(),
                ZeroExtend | SignExtend => integers && from.bits() < to.bits(),
                Low | High => integers && from.bits() == 2 * to.bits(),
                FloatTruncate => floats && from.bits() > to.bits(),
                FloatExtend => floats && from.bits() < to.bits(),
                UnsignedToFloat | SignedToFloat => from.is_int() && to.is_float(),
                PointerToInteger => from.space().is_some() && to.is_int(),
                IntegerToPointer => from.is_int() && to.space().is_some(),
                SpaceCast => from.space().is_some() && to.space().is_some() && from != to,
                _ => from.is_float() && to.is_int(),
            }
    }

    fn check_indices(&self, element: &Type, indices: &[Value]) -> Result<()> {
        let mut outer = element.clone();
        for &index in indices.iter().skip(1) {
            let position = match (&outer, &self.function[index].opcode) {
                (Type::Struct(_), Opcode::Constant(constant)) => constant.uniform_bits(),
                (Type::Struct(_), _) => None,
                _ => Some(0),
            };
            let position = position.ok_or_else(|| Error::invalid("an index into a struct must be a constant"))?;
            let member = u64::try_from(position).ok().and_then(|position| outer.member(position));
            outer = member.ok_or_else(|| Error::invalid(format!("`{outer}` has no member for this index")))?;
        }
        Ok(())
    }

    fn check_access(&self, opcode: &Opcode, access: &Access, ty: &Type) -> Result<()> {
        require(access.alignment.is_power_of_two(), "an alignment is a power of two")?;
        if let Some(narrow) = access.narrow {
            let register = if let Type::Struct(tuple) = ty { tuple.fields.first().unwrap_or(ty) } else { ty };
            let is_wider = matches!(register, Type::Scalar(Scalar::Int(bits)) if *bits >= narrow);
            require(self.form == Form::Prepared && is_wider, "a narrow access needs a prepared, wider integer")?;
        }
        let Some(atomic) = access.atomic else {
            return require(
                matches!(opcode, Opcode::Load(_) | Opcode::Store(_)),
                "an atomic operation needs an ordering",
            );
        };
        let bits = ty.lane().map_or(0, |lane| u64::from(lane.bits()) * ty.member_count().max(1));
        require(bits >= 8 && bits.is_power_of_two(), "an atomic access is of a power of two of bytes")?;
        match (opcode, atomic.ordering) {
            (Opcode::Load(_), Ordering::Release | Ordering::AcquireRelease) => require(false, "a load cannot release"),
            (Opcode::Store(_), Ordering::Acquire | Ordering::AcquireRelease) => {
                require(false, "a store cannot acquire")
            }
            _ => Ok(()),
        }
    }

    fn suits_call(&self, call: &Call, types: &[&Type], ty: &Type) -> Result<bool> {
        let Call { callee, signature } = call;
        let arguments = match (callee, types) {
            (Callee::Indirect, [arguments @ .., address]) if is_pointer(address) => arguments,
            (Callee::Indirect, _) => return Ok(false),
            _ => types,
        };
        for parameter in signature.parameters.iter().filter(|parameter| parameter.by_value.is_some()) {
            require(is_pointer(&parameter.ty), "only a pointer can be `byval`")?;
            parameter.by_value.as_ref().map_or(Ok(()), check_value_size)?;
        }
        if let Callee::Function(id) = callee {
            let function = self.module.functions.get(*id).ok_or_else(|| Error::invalid("the callee does not exist"))?;
            if self.form == Form::Unprepared && !agrees(signature, &function.signature) {
                let (name, declared) = (&function.name, &function.signature);
                return Err(Error::invalid(format!("`@{name}` is `{declared}`, but is called as `{signature}`")));
            }
        }
        let result = std::slice::from_ref(&signature.result);
        let gives_result = match (self.form, ty) {
            (_, Type::Void) => self.carries([], result),
            (Form::Prepared, Type::Struct(tuple)) => self.carries(&tuple.fields, result),
            _ => self.carries([ty], result),
        };
        Ok(gives_result && self.carries(arguments.iter().copied(), &signature.parameters))
    }

    /// Whether values of these types pass those parameters: one for one or, after `prepare`, leaf by leaf.
    pub fn carries<'t>(&self, types: impl IntoIterator<Item = &'t Type>, parameters: &[Parameter]) -> bool {
        let mut types = types.into_iter();
        let declared = parameters.iter().map(|parameter| &parameter.ty).filter(|ty| **ty != Type::Void);
        if self.form == Form::Unprepared {
            return types.eq(declared);
        }
        let mut leaves = declared.flat_map(|ty| self.module.layout.leaves(ty));
        let all_passed = leaves.all(|(_, leaf)| match (leaf, types.next().and_then(Type::as_scalar)) {
            (Scalar::Int(bits), Some(register @ Scalar::Int(width))) => {
                width >= bits || types.next() == Some(&register.into())
            }
            (Scalar::Pointer(_), Some(Scalar::Pointer(_))) => true,
            (_, register) => register == Some(leaf),
        });
        all_passed && types.next().is_none()
    }
}

/// Whether a call passes what its callee takes.
fn agrees(call: &Signature, callee: &Signature) -> bool {
    let named = call.parameters.iter().take(call.variadic_after.unwrap_or(usize::MAX));
    let passing = |parameter: &'_ Parameter| (parameter.ty.clone(), parameter.by_value.is_some());
    call.result.ty == callee.result.ty
        && call.variadic_after == callee.variadic_after
        && named.map(passing).eq(callee.parameters.iter().map(passing))
}
