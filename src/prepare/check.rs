//! Checks a module against the contract of `prepare`: by the verifier, and then for what depends on the target.

use super::access::accessed_type;
use super::conversion::integer_side;
use super::rewrite::result_types;
use super::wide_arithmetic::is_expanded;
use super::{Context, Legality};
use crate::error::{Error, Result};
use crate::ir::{
    Access, Call, Callee, Constant, Flow, Form, Function, Instruction, Module, Opcode, Operator, Parameter, Scalar,
    Space, Symbol, Type, Value, verify_function,
};

/// A failure is an internal fault that names the place and the broken rule.
pub fn check(module: &Module, target: &dyn Legality) -> Result<()> {
    let context = Context { layout: &module.layout, target };
    let generic = target.spaces().map(|spaces| spaces.generic);
    require(module.globals.values().all(|global| Some(global.space) != generic), "a global is in the generic space")?;
    for function in module.functions.values() {
        let checked = Checker { module, function, context: &context }.check_function();
        checked.map_err(|error| error.at(function.location).within(&module.source))?;
    }
    Ok(())
}

fn require(holds: bool, broken: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::internal(format!("after `prepare`, {broken}"))) }
}

struct Checker<'a> {
    module: &'a Module,
    function: &'a Function,
    context: &'a Context<'a>,
}

impl Checker<'_> {
    fn check_function(&self) -> Result<()> {
        let function = self.function;
        verify_function(self.module, function, Form::Prepared)?;
        let expected = self.leaves(&function.signature.parameters, false)?;
        require(self.types(&function.parameters)? == expected, "the parameters are not the signature's leaves")?;
        if function.is_declaration() {
            return Ok(());
        }
        require(Flow::new(function).order().len() == function.blocks.len(), "a block is not reached")?;
        for values in function.blocks.values() {
            let mut tuple = None;
            for &value in values {
                let instruction = &function[value];
                let checked = if matches!(instruction.opcode, Opcode::ExtractValue(_)) {
                    require(tuple == Some(instruction.operands[0]), "a projection does not follow its tuple")
                } else {
                    tuple = Some(value);
                    self.check_instruction(instruction)
                };
                checked.map_err(|error| error.at(instruction.location))?;
            }
        }
        Ok(())
    }

    fn check_constant(&self, constant: &Constant, ty: &Type) -> Result<()> {
        let space = match constant {
            Constant::Address(Symbol::Global(global), _) => self.module.globals[*global].space,
            Constant::Address(Symbol::Function(_), _) => Space::DEFAULT,
            Constant::Bits(_) | Constant::Undefined | Constant::Poison => return Ok(()),
            _ => return require(false, "a constant is not a scalar"),
        };
        require(*ty == Scalar::Pointer(space).into(), "an address is not in its symbol's space")
    }

    fn types(&self, values: &[Value]) -> Result<Vec<Scalar>> {
        let types = values.iter().map(|&value| self.function[value].ty.as_scalar());
        types.collect::<Option<_>>().ok_or_else(|| Error::internal("an operand is not a scalar"))
    }

    /// The scalars that carry some parameters: at their own widths if `exact`, or else in registers.
    fn leaves(&self, parameters: &[Parameter], exact: bool) -> Result<Vec<Scalar>> {
        let is_plain = parameters.iter().all(|parameter| parameter.by_value.is_none());
        require(is_plain || self.context.target.has_argument_stack(), "a parameter is `by_value`")?;
        let mut scalars = Vec::new();
        for (_, leaf) in parameters.iter().flat_map(|parameter| self.context.layout.leaves(&parameter.ty)) {
            match self.context.register(leaf) {
                _ if exact => scalars.push(leaf),
                register if register == self.context.wide() => scalars.extend([Scalar::int(self.context.widest()); 2]),
                register => scalars.push(register),
            }
        }
        Ok(scalars)
    }

    fn is_held(&self, ty: Scalar) -> bool {
        self.context.register(ty) == ty && ty != self.context.wide()
    }

    fn check_instruction(&self, instruction: &Instruction) -> Result<()> {
        for operand in instruction.operands.iter().map(|&operand| &self.function[operand]) {
            if let Opcode::Constant(constant) = &operand.opcode {
                self.check_constant(constant, &operand.ty)?;
            }
        }
        let (operands, results) = (self.types(&instruction.operands)?, result_types(&instruction.ty));
        require(results.len() > 1 || instruction.ty.member_count() == 0, "a tuple has fewer than two fields")?;
        match &instruction.opcode {
            Opcode::Pure(operator) => return self.check_operator(instruction, *operator, &operands, results[0]),
            Opcode::Call(call) => return self.check_call(call, operands, &results),
            _ => require(operands.iter().chain(&results).all(|&ty| self.is_held(ty)), "no register holds a value")?,
        }
        match &instruction.opcode {
            Opcode::Load(access)
            | Opcode::Store(access)
            | Opcode::Atomic(_, access)
            | Opcode::CompareExchange(access) => self.check_access(instruction, access, &operands),
            Opcode::Alloca { element, .. } => {
                let stack = self.context.target.spaces().map_or(results[0], |spaces| Scalar::Pointer(spaces.stack));
                let counts_bytes = *element == Scalar::I8.into() && operands == [self.context.layout.as_number(stack)];
                require(counts_bytes && results == [stack], "an alloca is not of bytes on the stack")
            }
            Opcode::Branch([if_true, if_false]) => require(if_true != if_false, "a branch has one target twice"),
            Opcode::Return => {
                let expected = self.leaves(std::slice::from_ref(&self.function.signature.result), false)?;
                require(operands == expected, "a return does not give the signature's leaves")
            }
            Opcode::StackSave | Opcode::StackRestore | Opcode::Fence(_) | Opcode::Assume | Opcode::Trap => Ok(()),
            opcode => require(
                matches!(opcode, Opcode::Phi(_) | Opcode::Jump(_) | Opcode::Unreachable),
                "an opcode was not lowered",
            ),
        }
    }

    fn check_call(&self, call: &Call, mut operands: Vec<Scalar>, results: &[Scalar]) -> Result<()> {
        let exact = matches!(call.callee, Callee::Intrinsic(_) | Callee::Assembly { .. });
        if call.callee == Callee::Indirect {
            operands.pop();
        }
        require(
            call.signature.variadic_after.is_none() || self.context.target.has_argument_stack(),
            "a call is variadic",
        )?;
        require(
            operands == self.leaves(&call.signature.parameters, exact)?,
            "arguments are not the signature's leaves",
        )?;
        let expected = self.leaves(std::slice::from_ref(&call.signature.result), exact)?;
        require(results == expected, "a call's results are not the signature's leaves")
    }

    fn check_access(&self, instruction: &Instruction, access: &Access, operands: &[Scalar]) -> Result<()> {
        let (target, register) = (self.context.target, accessed_type(self.function, instruction));
        let ty = access.narrow.map_or(register, Scalar::Int);
        let bits = self.context.layout.bits(ty);
        require(ty == register || register.is_int() && bits < register.bits(), "a narrow access is not narrower")?;
        require(matches!(bits, 8 | 16 | 32 | 64), "an access has an odd size")?;
        require(access.alignment >= u64::from(bits / 8), "an access is under-aligned")?;
        require(operands[1..].iter().all(|&operand| operand == register), "an access is ill typed")?;
        let space = operands[0].space().ok_or_else(|| Error::internal("an address is not a pointer"))?;
        let is_private = target.spaces().is_some_and(|spaces| spaces.stack == space);
        let is_possible = match instruction.opcode {
            Opcode::Atomic(operator, _) => target.has_atomic(operator, ty, space),
            Opcode::CompareExchange(_) => bits >= target.narrowest_exchange(),
            _ => true,
        };
        require(is_possible && !(is_private && access.atomic.is_some()), "the target lacks an atomic operation")
    }

    fn check_operator(
        &self,
        instruction: &Instruction,
        operator: Operator,
        operands: &[Scalar],
        ty: Scalar,
    ) -> Result<()> {
        use Operator::*;
        let (context, wide) = (self.context, self.context.wide());
        let (first, half) = (operands[0], Scalar::int(context.widest()));
        let is_well_typed = match operator {
            Pair => first == half,
            Low | High => ty == half,
            PointerToInteger | IntegerToPointer => context.layout.bits(first) == context.layout.bits(ty),
            SpaceCast => context.target.spaces().is_none_or(|spaces| {
                (first == Scalar::Pointer(spaces.generic)) != (ty == Scalar::Pointer(spaces.generic))
            }),
            _ => true,
        };
        require(is_well_typed, &format!("`{}` is ill typed", operator.name()))?;

        // Only these casts join the exact widths of intrinsics and of 16-bit floats to the rest.
        let is_regular = |ty: Scalar| context.register(ty) == ty;
        let is_held = match operator {
            Truncate | ZeroExtend | Bitcast => is_regular(first) || is_regular(ty),
            _ => is_regular(ty) && operands.iter().all(|&operand| is_regular(operand)),
        };
        require(is_held, "no register holds a value")?;
        let converts = integer_side(self.function, instruction).is_none_or(|side| side != wide && side.bits() >= 32);
        let is_left = operator == FloatRemainder || is_expanded(operator) && (ty == wide || ty == Scalar::I1);
        require(converts && !is_left, &format!("`{}` was not expanded", operator.name()))
    }
}
