//! Answers `__nvvm_reflect`, with which libdevice asks about the chip and the module's flags.

use super::Subtarget;
use crate::error::{Error, Result};
use crate::hash::HashMap;
use crate::ir::{Callee, Constant, Function, Module, Opcode, Operator, Symbol, Value, mask};

/// How many casts may stand between a call and its string.
const MOST_CASTS: usize = 8;

/// Gives whether any call was answered.
pub fn answer(module: &mut Module, subtarget: &Subtarget) -> bool {
    let mut changed = false;
    for id in module.functions.keys() {
        let function = &module.functions[id];
        let answered = |call| Some((call, answer_to(question(module, function, call)?, module, subtarget)));
        let answers: Vec<(Value, u128)> = function.instructions().filter_map(answered).collect();
        let function = &mut module.functions[id];
        function.is_unoptimised |= !answers.is_empty();
        changed |= !answers.is_empty();
        let constant = |(call, answer): (Value, u128)| {
            let ty = function.scalar(call);
            (call, function.constant(Constant::Bits(answer & mask(ty.bits())), ty))
        };
        let replacements: HashMap<Value, Value> = answers.into_iter().map(constant).collect();
        function.replace(&replacements);
    }
    changed
}

/// Nothing defines the function at run time, so a call that is left could never be linked.
pub fn refuse_unanswered(module: &Module) -> Result<()> {
    for function in module.functions.values() {
        for instruction in function.instructions().map(|value| &function[value]) {
            let is_defined = instruction.direct_callee().is_some_and(|id| !module.functions[id].is_declaration());
            if asks(module, &instruction.opcode) && !is_defined {
                let error = Error::unsupported("`__nvvm_reflect` of anything but a constant string");
                return Err(error.at(instruction.location).at(function.location));
            }
        }
    }
    Ok(())
}

fn asks(module: &Module, opcode: &Opcode) -> bool {
    let Opcode::Call(call) = opcode else { return false };
    match &call.callee {
        Callee::Function(id) => matches!(&*module.functions[*id].name, "__nvvm_reflect" | "__nvvm_reflect_ocl"),
        Callee::Intrinsic(name) => &**name == "llvm.nvvm.reflect",
        _ => false,
    }
}

/// The string that an instruction asks about, if it is such a call.
fn question<'m>(module: &'m Module, function: &Function, value: Value) -> Option<&'m [u8]> {
    let &[argument] = &*function[value].operands else { return None };
    function[value].ty.as_scalar().filter(|ty| asks(module, &function[value].opcode) && ty.is_int())?;
    let source = |&pointer: &Value| {
        let operands = &function[pointer].operands;
        let is_cast = match &function[pointer].opcode {
            Opcode::Pure(Operator::SpaceCast) => true,
            Opcode::ElementAddress(_) => operands[1..].iter().all(|&index| function.bits_of(index) == Some(0)),
            Opcode::Call(call) => matches!(&call.callee, Callee::Intrinsic(name) if name.starts_with("llvm.nvvm.ptr.")),
            _ => false,
        };
        operands.first().copied().filter(|_| is_cast)
    };
    let pointer = std::iter::successors(Some(argument), source).take(MOST_CASTS).last()?;
    let Opcode::Constant(Constant::Address(Symbol::Global(global), 0)) = function[pointer].opcode else { return None };
    let Some(Constant::Bytes(bytes)) = &module.globals[global].initialiser else { return None };
    bytes.split(|&byte| byte == 0).next()
}

fn answer_to(question: &[u8], module: &Module, subtarget: &Subtarget) -> u128 {
    let flushes = module.flag("nvvm-reflect-ftz");
    match question {
        b"__CUDA_ARCH" => u128::from(subtarget.number()) * 10,
        b"__CUDA_FTZ" => flushes.unwrap_or(0),
        // LLVM's frontends set the flag above and expect 0 here. libNVVM's set neither, and expect 1.
        b"__CUDA_PREC_SQRT" => module.flag("nvvm-reflect-prec-sqrt").unwrap_or(flushes.is_none().into()),
        b"__CUDA_PREC_DIV" => module.flag("nvvm-reflect-prec-div").unwrap_or(flushes.is_none().into()),
        _ => 0,
    }
}
