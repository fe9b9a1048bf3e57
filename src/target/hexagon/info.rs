//! The record of one Hexagon function.
//!
//! The skeleton is lowered to placeholders, which `expand` turns into instructions once 64-bit values are split.

use std::ops::Range;

use super::Plan;
use super::convention::{LARGEST_FRAME, Passing, Variadics};
use super::instruction::{Kind, Marks, Opcode};
use super::registers::{ARGUMENT_COUNT, Register};
use crate::error::{Error, Result};
use crate::hash::HashMap;
use crate::ir::{self, FunctionId, Module, Value};
use crate::machine::{self, Function, Label, Lower};
use crate::regalloc::PhysicalRegister;

/// What the stack pointer is always a multiple of.
pub const STACK_ALIGNMENT: u64 = 8;

/// An alloca of fixed size, by its offset among the locals or from the aligned base.
#[derive(Clone, Copy, Debug)]
pub enum FrameObject {
    Local(i32),
    Aligned(i32),
}

/// The register that over-aligned objects are addressed from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AlignedBase {
    Virtual(Register),
    /// Where it is computed. Like any value, it may be spilled afterwards.
    Physical(PhysicalRegister),
}

#[derive(Clone, Debug, PartialEq)]
pub struct VariadicFrame {
    /// The stack bytes of the named arguments, from the first slot to the end of the last. The unnamed follow.
    pub named: Range<i32>,
    /// The registers that may hold unnamed arguments.
    pub registers: Range<u32>,
    /// The locals that those are saved in, such that even registers are aligned as pairs.
    pub save_area: Range<i32>,
}

/// The instructions of the finished code that are issued together.
#[derive(Clone, Debug, PartialEq)]
pub struct Packet {
    pub block: Label,
    pub instructions: Range<usize>,
}

#[derive(Clone)]
pub struct FunctionInfo<'m> {
    pub module: &'m Module,
    pub plan: &'m Plan,
    pub id: FunctionId,
    pub arguments: Passing,
    pub objects: HashMap<Value, FrameObject>,
    pub locals_size: u64,
    pub aligned_size: u64,
    /// The greatest of any over-aligned object.
    pub alignment: u64,
    pub aligned_base: Option<AlignedBase>,
    pub outgoing_size: i32,
    pub variadic: Option<VariadicFrame>,
    /// The register that the address of a struct to return comes in.
    pub struct_return: Option<Register>,
    pub has_dynamic_stack: bool,
    pub clobbers_link_register: bool,
    /// It asks for its frame's address or its return address.
    pub reads_linkage: bool,
    pub has_eh_return: bool,
    /// The even register of each pair that the prologue saves.
    pub saved_pairs: Vec<u32>,
    /// The text of each piece of inline assembly, and of each sequence that is written like one.
    pub assembly: Vec<String>,
    pub packets: Vec<Packet>,
}

impl<'m> FunctionInfo<'m> {
    pub fn new(module: &'m Module, plan: &'m Plan, id: FunctionId, allocas: &[Value]) -> Result<Self> {
        let function = &module.functions[id];
        let mut info = Self {
            module,
            plan,
            id,
            arguments: Passing::of_arguments(&function.signature, plan.variadics, &module.layout)?,
            objects: HashMap::default(),
            locals_size: 0,
            aligned_size: 0,
            alignment: STACK_ALIGNMENT,
            aligned_base: None,
            outgoing_size: 0,
            variadic: None,
            struct_return: None,
            has_dynamic_stack: false,
            clobbers_link_register: false,
            reads_linkage: false,
            has_eh_return: false,
            saved_pairs: Vec::new(),
            assembly: Vec::new(),
            packets: Vec::new(),
        };
        if function.signature.variadic_after.is_some() {
            info.lay_out_variadics();
        }
        // The small ones first, so that most are in reach of a short offset.
        let size = |alloca: Value| function.bits_of(function[alloca].operands[0]).unwrap_or_default() as u64;
        let mut allocas = allocas.to_vec();
        allocas.sort_by_key(|&alloca| size(alloca));
        for alloca in allocas {
            if let ir::Opcode::Alloca { alignment, .. } = function[alloca].opcode {
                let object = info.reserve(size(alloca), alignment).map_err(|it| it.at(function[alloca].location))?;
                info.objects.insert(alloca, object);
            }
        }
        Ok(info)
    }

    fn lay_out_variadics(&mut self) {
        let in_registers = self.plan.variadics == Variadics::InRegisters;
        let first = if in_registers { self.arguments.next_register } else { ARGUMENT_COUNT };
        let start = 4 * (first % 2);
        let end = start + 4 * (ARGUMENT_COUNT - first);
        self.locals_size = end.into();
        self.variadic = Some(VariadicFrame {
            named: 0..self.arguments.stack_size,
            registers: first..ARGUMENT_COUNT,
            save_area: start as i32..end as i32,
        });
    }

    pub fn reserve(&mut self, size: u64, alignment: u64) -> Result<FrameObject> {
        let is_over_aligned = alignment > STACK_ALIGNMENT;
        let end = if is_over_aligned { &mut self.aligned_size } else { &mut self.locals_size };
        let start = end.next_multiple_of(alignment);
        *end = start + size.max(1);
        self.alignment = self.alignment.max(alignment);
        if self.locals_size + self.aligned_size + self.alignment > LARGEST_FRAME {
            return Err(Error::limit(format!("the frame is larger than {LARGEST_FRAME} bytes")));
        }
        Ok(if is_over_aligned { FrameObject::Aligned(start as i32) } else { FrameObject::Local(start as i32) })
    }

    pub fn function(&self) -> &'m ir::Function {
        &self.module.functions[self.id]
    }

    /// Whether the prologue saves the link register and sets the frame pointer.
    pub fn has_frame_pointer(&self) -> bool {
        self.clobbers_link_register
            || self.has_dynamic_stack
            || self.reads_linkage
            || self.has_eh_return
            || self.aligned_base.is_some()
    }
}

fn placeholder(kind: Kind) -> machine::Opcode<Opcode> {
    machine::Opcode::Target(Opcode { kind, sense: None, marks: Marks::default() })
}

impl Lower for FunctionInfo<'_> {
    type Opcode = Opcode;

    fn name(&self, opcode: Opcode) -> String {
        let name = match opcode.kind {
            Kind::Skeleton { value, .. } => self.function()[value].opcode.name().into(),
            // The printer adds the declaration's name.
            Kind::Declared(..) => String::new(),
            Kind::CompareJump(_) => "jump.".into(),
            Kind::Text(text, _) => format!("\"{text}\""),
            Kind::Address(address) => format!("address({:?}{:+})", address.base, address.offset),
            Kind::Load(memory) => format!("load{}({:?}{:+})", memory.size, memory.address.base, memory.address.offset),
            Kind::Store(memory) => {
                format!("store{}({:?}{:+})", memory.size, memory.address.base, memory.address.offset)
            }
            other => format!("{other:?}"),
        };
        let guard = opcode.sense.map_or("", |sense| if sense { "if." } else { "unless." });
        format!("{guard}{}", name.to_lowercase())
    }

    fn enter(function: &mut Function<Self>, parameters: &[Register]) {
        function.push(placeholder(Kind::Enter), parameters, &[]);
    }

    fn lower(
        function: &mut Function<Self>,
        value: Value,
        results: &[Register],
        operands: &[machine::Operand<Register>],
    ) -> Result<()> {
        let has_effect = function.info.function()[value].opcode.has_effect();
        function.push(placeholder(Kind::Skeleton { value, has_effect }), results, operands);
        Ok(())
    }
}
