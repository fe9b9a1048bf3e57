//! Reads a function's body: its nested scopes, the names declared in them, and its labels.
//!
//! A register gets a slot when it is first used, so declaring many costs nothing.

use super::declaration::{Declaration, declared_twice, space_named, undeclared};
use super::lexer::{Class, Cursor, Token};
use super::program::{ALWAYS, Function, Instruction, Object, Operation, Place, Slot, Symbol};
use super::reader::Module;
use super::statement::Statement;
use super::types::{Type, ones};
use crate::error::{Error, Location, Result};
use crate::hash::HashMap;
use crate::sim::{JUNK, KernelParameter, Space, Special};

/// How deep `{ }` may nest.
const NESTING_LIMIT: usize = 256;

/// What a name stands for in a function.
#[derive(Clone, Debug)]
pub enum Name {
    Register(Slot, Type),
    /// A special register or a function's address: a value that cannot be written and has no one type.
    Fixed(Slot),
    Memory {
        object: Object,
        space: Space,
        is_parameter: bool,
    },
    /// A `.branchtargets` list, as numbers of uses of labels.
    Targets(Vec<usize>),
    /// A `.callprototype` or a `.calltargets` list. Sizes are checked against the real callee's instead.
    Prototype,
}

#[derive(Default)]
struct Scope<'a> {
    names: HashMap<&'a str, Name>,
    /// Each `prefix<count>` declaration.
    ranges: HashMap<&'a str, (Type, u64)>,
    labels: HashMap<&'a str, usize>,
    /// The uses of labels here and in closed inner scopes that have found no label yet.
    open_uses: Vec<(usize, &'a str, Location)>,
}

pub struct Body<'a, 'module> {
    pub module: &'module mut Module<'a>,
    pub function: Function,
    /// The outermost holds the parameters, and what the function has used of the module.
    scopes: Vec<Scope<'a>>,
    literals: HashMap<u64, Slot>,
    /// The instruction that each use of a label leads to.
    targets: Vec<usize>,
}

impl<'a, 'module> Body<'a, 'module> {
    pub fn new(module: &'module mut Module<'a>, is_kernel: bool) -> Self {
        let function = Function { is_kernel, registers: vec![1, 0, 0], ..Function::default() };
        Self { module, function, scopes: vec![Scope::default()], literals: HashMap::default(), targets: Vec::new() }
    }

    pub fn parameter(&mut self, cursor: &mut Cursor<'a>) -> Result<Place> {
        let in_register = !self.function.is_kernel && cursor.eat(".reg");
        if !in_register {
            cursor.expect(".param")?;
        }
        let attributes = cursor.attributes()?;
        let declared = cursor.declaration(attributes)?;
        if in_register {
            return Ok(Place::Register { slot: self.declare_register(&declared)?, size: declared.size() });
        }
        if !self.function.is_kernel {
            return self.declare_local(&declared, true).map(Place::Local);
        }
        let object = self.object(declared.size(), declared.alignment());
        self.declare(declared.name, Name::Memory { object, space: Space::Constant, is_parameter: true })?;
        let parameter = KernelParameter { size: object.size, space: attributes.points_into };
        self.function.kernel_parameters.push((object, parameter));
        Ok(Place::Local(object))
    }

    pub fn read(mut self, cursor: &mut Cursor<'a>) -> Result<Function> {
        let entry = self.module.program.code.len();
        cursor.expect("{")?;
        self.scopes.push(Scope::default());
        while self.scopes.len() > 1 {
            self.item(cursor)?;
        }
        if let Some(&(_, name, location)) = self.scope().open_uses.first() {
            return Err(Error::invalid(format!("there is no label `{name}`")).at(location));
        }
        let code = &mut self.module.program.code;
        code.push(Instruction { operation: Operation::Return, guard: ALWAYS, skips_on: 0, line: None });
        for instruction in &mut code[entry..] {
            let targets = match &mut instruction.operation {
                Operation::Branch(target) => std::slice::from_mut(target),
                Operation::Switch { targets, .. } => targets,
                _ => continue,
            };
            targets.iter_mut().for_each(|target| *target = self.targets[*target]);
        }
        Ok(Function { entry: Some(entry), ..self.function })
    }

    fn item(&mut self, cursor: &mut Cursor<'a>) -> Result<()> {
        let token = cursor.peek();
        if cursor.eat("{") {
            if self.scopes.len() > NESTING_LIMIT {
                return Err(Error::limit(format!("scopes nest more than {NESTING_LIMIT} deep")).at(token.location));
            }
            self.scopes.push(Scope::default());
        } else if cursor.eat("}") {
            self.close_scope();
        } else if token.class == Class::Directive {
            self.directive(cursor)?;
        } else if token.class == Class::Word && cursor.peek_second().text == ":" {
            self.label(cursor)?;
        } else if token.class == Class::Word || token.text == "@" {
            let instruction = Statement::read(self, cursor)?;
            self.module.program.code.push(instruction);
        } else if !cursor.eat(";") {
            return Err(cursor.expected("an instruction, a declaration or `}`"));
        }
        Ok(())
    }

    fn close_scope(&mut self) {
        let Some(scope) = self.scopes.pop() else { return };
        for open_use @ (number, name, _) in scope.open_uses {
            match scope.labels.get(name) {
                Some(&target) => self.targets[number] = target,
                None => self.scope().open_uses.push(open_use),
            }
        }
    }

    fn label(&mut self, cursor: &mut Cursor<'a>) -> Result<()> {
        let name = cursor.advance();
        cursor.expect(":")?;
        if cursor.eat(".branchtargets") {
            let labels = cursor.list(";", Cursor::word)?;
            let uses = labels.iter().map(|label| self.use_label(label.text, label.location)).collect();
            return self.declare(name, Name::Targets(uses));
        }
        if cursor.eat(".callprototype") || cursor.eat(".calltargets") {
            cursor.skip_past(";")?;
            return self.declare(name, Name::Prototype);
        }
        let next = self.module.program.code.len();
        self.scope().labels.insert(name.text, next).map_or(Ok(()), |_| Err(declared_twice(name)))
    }

    fn directive(&mut self, cursor: &mut Cursor<'a>) -> Result<()> {
        let directive = &cursor.peek().text[1..];
        match directive {
            "loc" | "file" => {
                cursor.skip_line();
                return Ok(());
            }
            "pragma" => return cursor.skip_past(";"),
            "reg" | "param" => {}
            _ if space_named(directive).is_some() => {}
            _ => return Err(cursor.expected("an instruction or a declaration")),
        }
        cursor.advance();
        let attributes = cursor.attributes()?;
        let declare_one = |cursor: &mut Cursor<'a>| {
            if let Some(space) = space_named(directive).filter(|&space| space != Space::Local) {
                let name = cursor.peek();
                let variable = self.module.variable(cursor, space, attributes, false)?;
                self.module.program.variables.push(variable);
                let meaning = self.import(Symbol::Variable(self.module.program.variables.len() - 1));
                return self.declare(name, meaning);
            }
            let declared = cursor.declaration(attributes)?;
            match (directive, declared.count) {
                ("reg", Some(count)) if attributes.width == 1 => {
                    let earlier = self.scope().ranges.insert(declared.name.text, (attributes.ty, count));
                    earlier.map_or(Ok(()), |_| Err(declared_twice(declared.name)))
                }
                ("reg", _) => self.declare_register(&declared).map(drop),
                _ => self.declare_local(&declared, directive == "param").map(drop),
            }
        };
        cursor.list(";", declare_one).map(drop)
    }

    fn scope(&mut self) -> &mut Scope<'a> {
        let innermost = self.scopes.len() - 1;
        &mut self.scopes[innermost]
    }

    fn declare(&mut self, name: Token<'a>, meaning: Name) -> Result<()> {
        self.scope().names.insert(name.text, meaning).map_or(Ok(()), |_| Err(declared_twice(name)))
    }

    fn declare_register(&mut self, declared: &Declaration<'a>) -> Result<Slot> {
        let ty = declared.attributes.ty;
        if declared.size() != ty.size() {
            return Err(Error::unsupported("a register that is a vector or an array").at(declared.name.location));
        }
        let slot = self.register(ty);
        self.declare(declared.name, Name::Register(slot, ty))?;
        Ok(slot)
    }

    fn declare_local(&mut self, declared: &Declaration<'a>, is_parameter: bool) -> Result<Object> {
        let object = self.object(declared.size(), declared.alignment());
        self.function.locals.push(object);
        self.declare(declared.name, Name::Memory { object, space: Space::Local, is_parameter })?;
        Ok(object)
    }

    fn slot(&mut self, first_value: u64) -> Slot {
        self.function.registers.push(first_value);
        self.function.registers.len() - 1
    }

    fn register(&mut self, ty: Type) -> Slot {
        let junk = u64::from_ne_bytes([JUNK; 8]) & ones(ty.bits());
        let slot = self.slot(junk);
        if ty.bits() == 128 {
            self.slot(junk);
        }
        slot
    }

    fn object(&mut self, size: u64, alignment: u64) -> Object {
        Object { address: self.slot(0), size, alignment }
    }

    pub fn literal(&mut self, bits: u64) -> Slot {
        let registers = &mut self.function.registers;
        *self.literals.entry(bits).or_insert_with(|| {
            registers.push(bits);
            registers.len() - 1
        })
    }

    /// The number of a new use of a label, which may come later in this scope or in one around it.
    pub fn use_label(&mut self, name: &'a str, location: Location) -> usize {
        let number = self.targets.len();
        self.targets.push(0);
        self.scope().open_uses.push((number, name, location));
        number
    }

    fn import(&mut self, symbol: Symbol) -> Name {
        let slot = self.slot(0);
        self.function.symbols.push((slot, symbol));
        let Symbol::Variable(index) = symbol else { return Name::Fixed(slot) };
        let variable = &self.module.program.variables[index];
        let object = Object { address: slot, size: variable.size, alignment: variable.alignment };
        Name::Memory { object, space: variable.space, is_parameter: false }
    }

    pub fn look_up(&mut self, name: &'a str) -> Result<Name> {
        let digits = name.trim_end_matches(|character: char| character.is_ascii_digit()).len();
        for depth in (0..self.scopes.len()).rev() {
            let scope = &self.scopes[depth];
            if let Some(meaning) = scope.names.get(name) {
                return Ok(meaning.clone());
            }
            let (prefix, number) = name.split_at(digits);
            if let Some(&(ty, count)) = scope.ranges.get(prefix)
                && number.parse().is_ok_and(|number: u64| number < count)
            {
                let meaning = Name::Register(self.register(ty), ty);
                self.scopes[depth].names.insert(name, meaning.clone());
                return Ok(meaning);
            }
        }
        let meaning = if let Some(&symbol) = self.module.symbols.get(name) {
            self.import(symbol)
        } else if name == "%dynamic_smem_size" {
            self.import(Symbol::DynamicSharedSize)
        } else {
            let special = name.strip_prefix('%').and_then(Special::from_name).ok_or_else(|| undeclared(name))?;
            let slot = self.slot(0);
            self.function.specials.push((slot, special));
            Name::Fixed(slot)
        };
        self.scopes[0].names.insert(name, meaning.clone());
        Ok(meaning)
    }
}
