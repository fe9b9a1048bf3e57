//! Lays a program out in memory for one launch. Only what the kernel can reach is placed.

use super::program::{Function, Program, Symbol, Variable};
use crate::hash::{HashMap, HashSet};
use crate::sim::{Cause, KernelParameter, Launch, Memory, Space};

/// Enough for whatever an `extern` shared array asks.
const DYNAMIC_SHARED_ALIGNMENT: u64 = 1024;

impl Program {
    /// The index of the launch's kernel, if there is one and its launch bounds allow the block.
    pub(super) fn kernel(&self, launch: &Launch) -> Result<usize, Cause> {
        let kernels = || self.functions.iter().enumerate().filter(|(_, function)| function.is_kernel);
        let Some((index, kernel)) = kernels().find(|(_, kernel)| kernel.name == launch.kernel) else {
            let names: Vec<&str> = kernels().map(|(_, kernel)| kernel.name.as_str()).collect();
            return Err(Cause::invalid(format!("no such kernel; the module has [{}]", names.join(", "))));
        };
        let block = launch.block.map(u64::from);
        if let Some(most) = kernel.most_threads.filter(|&most| block.iter().product::<u64>() > most) {
            return Err(Cause::invalid(format!("the block is {block:?}, but the kernel takes at most {most} threads")));
        }
        if let Some(required) = kernel.required_block.filter(|&required| required != block) {
            return Err(Cause::invalid(format!("the block is {block:?}, but the kernel requires {required:?}")));
        }
        Ok(index)
    }

    /// What the launch's kernel expects of each argument.
    pub(super) fn kernel_parameters(&self, launch: &Launch) -> Result<Vec<KernelParameter>, Cause> {
        Ok(self.functions[self.kernel(launch)?].kernel_parameters.iter().map(|&(_, parameter)| parameter).collect())
    }

    /// Gives each function's starting registers, with every address that is fixed for the launch filled in.
    pub(super) fn link(&self, kernel: usize, launch: &Launch, memory: &mut Memory) -> Result<Vec<Vec<u64>>, Cause> {
        let arguments = memory.bind(launch, &self.kernel_parameters(launch)?)?;
        let reachable = self.reachable(kernel);
        let dynamic_shared = memory.allocate(Space::Shared, launch.dynamic_shared, DYNAMIC_SHARED_ALIGNMENT)?;
        let mut values = HashMap::default();
        for &symbol in &reachable {
            let value = match symbol {
                Symbol::Function(index) => Memory::function_address(self.functions[index].aliased.unwrap_or(index)),
                Symbol::DynamicSharedSize => launch.dynamic_shared,
                Symbol::Variable(index) => match &self.variables[index] {
                    Variable { is_extern: true, space: Space::Shared, .. } => dynamic_shared,
                    Variable { is_extern: true, name, .. } => {
                        return Err(Cause::invalid(format!("the variable `{name}` is defined in another module")));
                    }
                    variable => memory.allocate(variable.space, variable.size, variable.alignment)?,
                },
            };
            values.insert(symbol, value);
        }
        let mut registers = vec![Vec::new(); self.functions.len()];
        for &symbol in &reachable {
            match symbol {
                Symbol::Function(index) => registers[index] = starting_registers(&self.functions[index], &values),
                Symbol::Variable(index) => self.initialise(&self.variables[index], values[&symbol], &values, memory)?,
                Symbol::DynamicSharedSize => {}
            }
        }
        for ((object, _), bytes) in self.functions[kernel].kernel_parameters.iter().zip(arguments) {
            let address = memory.allocate(Space::Constant, object.padded_size(), object.alignment)?;
            memory.initialise(address, &bytes)?;
            registers[kernel][object.address] = address;
        }
        Ok(registers)
    }

    fn reachable(&self, kernel: usize) -> Vec<Symbol> {
        let (mut found, mut seen, mut pending) = (Vec::new(), HashSet::default(), vec![Symbol::Function(kernel)]);
        while let Some(symbol) = pending.pop() {
            if !seen.insert(symbol) {
                continue;
            }
            found.push(symbol);
            match symbol {
                Symbol::Function(index) => {
                    pending.extend(self.functions[index].symbols.iter().map(|&(_, used)| used));
                    pending.extend(self.functions[index].aliased.map(Symbol::Function));
                }
                Symbol::Variable(index) => {
                    pending.extend(self.variables[index].initialiser.relocations.iter().map(|each| each.symbol));
                }
                Symbol::DynamicSharedSize => {}
            }
        }
        found
    }

    fn initialise(
        &self,
        variable: &Variable,
        address: u64,
        values: &HashMap<Symbol, u64>,
        memory: &mut Memory,
    ) -> Result<(), Cause> {
        for (offset, bytes) in &variable.initialiser.runs {
            memory.initialise(address + offset, bytes)?;
        }
        for relocation in &variable.initialiser.relocations {
            let mut value = values[&relocation.symbol];
            if let (Symbol::Variable(index), true) = (relocation.symbol, relocation.is_generic) {
                value = memory.cast(value, self.variables[index].space, Space::Generic);
            }
            let bytes = (value.wrapping_add(relocation.addend) >> relocation.shift).to_le_bytes();
            memory.initialise(address + relocation.offset, &bytes[..relocation.size as usize])?;
        }
        Ok(())
    }
}

fn starting_registers(function: &Function, values: &HashMap<Symbol, u64>) -> Vec<u64> {
    let mut registers = function.registers.clone();
    for (slot, symbol) in &function.symbols {
        registers[*slot] = values[symbol];
    }
    registers
}
