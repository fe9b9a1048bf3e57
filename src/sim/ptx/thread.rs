//! Runs a decoded program: one thread's control flow and calls, and the counts of a whole launch.

use std::collections::BTreeMap;

use super::program::{Function, Gathering, Operation, Place, Program};
use crate::sim::element::little_endian;
use crate::sim::runtime;
use crate::sim::{
    CALL_DEPTH_LIMIT, Cause, Collective, Exchange, Fault, Launch, Memory, Outcome, Position, Reply, Shuffle, Space,
    Special, Stack, Stop, Thread, WARP_SIZE, run_grid,
};

/// How many register slots a thread's calls may hold on top of its kernel's.
const CALL_SLOT_LIMIT: usize = 1 << 17;

pub fn run(program: &Program, launch: &Launch) -> Result<Outcome, Fault> {
    let kernel = program.kernel(launch)?;
    let mut memory = Memory::new(program.address_bits);
    let starting_registers = program.link(kernel, launch, &mut memory)?;
    let mut totals = vec![0; program.code.len()];
    let mut busiest = vec![0; program.code.len()];
    let spawn = |position| PtxThread::new(program, &starting_registers, kernel, position);
    run_grid(launch, &mut memory, spawn, |warp| {
        for thread in warp {
            busiest.iter_mut().zip(&thread.counts).for_each(|(most, &count)| *most = count.max(*most));
        }
        totals.iter_mut().zip(&mut busiest).for_each(|(total, most)| *total += u64::from(std::mem::take(most)));
    })?;
    let mut line_counts = BTreeMap::new();
    for (instruction, total) in program.code.iter().zip(totals) {
        if let Some(line) = instruction.line.filter(|_| total > 0) {
            line_counts.entry(line).or_insert(total);
        }
    }
    Ok(Outcome { line_counts: Some(line_counts), ..memory.into_outcome() })
}

#[derive(Clone, Copy)]
struct Frame<'a> {
    function: &'a Function,
    /// Where its register file starts in the thread's.
    base: usize,
    saved_stack: u64,
}

/// A call that has not returned.
struct Caller<'a> {
    frame: Frame<'a>,
    instruction: usize,
    results: &'a [Place],
}

struct PtxThread<'a> {
    program: &'a Program,
    starting_registers: &'a [Vec<u64>],
    position: Position,
    registers: Vec<u64>,
    stack: Stack,
    frame: Frame<'a>,
    callers: Vec<Caller<'a>>,
    /// The instruction that it is running, waiting at or about to run.
    current: usize,
    /// How often it has reached each instruction of the program.
    counts: Vec<u32>,
    clock: u64,
    /// What the rounds of the current instruction have given so far.
    gathered: Vec<u64>,
}

impl<'a> PtxThread<'a> {
    fn new(
        program: &'a Program,
        starting_registers: &'a [Vec<u64>],
        kernel: usize,
        position: Position,
    ) -> Result<Self, Cause> {
        let mut thread = Self {
            program,
            starting_registers,
            position,
            registers: Vec::new(),
            stack: Stack::default(),
            frame: Frame { function: &program.functions[kernel], base: 0, saved_stack: 0 },
            callers: Vec::new(),
            current: 0,
            counts: vec![0; program.code.len()],
            clock: 0,
            gathered: Vec::new(),
        };
        (thread.frame, thread.current) = thread.make_frame(kernel)?;
        Ok(thread)
    }

    /// Gives a function its registers and local memory, and gives its first instruction.
    fn make_frame(&mut self, index: usize) -> Result<(Frame<'a>, usize), Cause> {
        let function = &self.program.functions[index];
        let no_body = || Cause::unsupported(format!("`{}` is not defined in this module", function.name));
        let entry = function.entry.ok_or_else(no_body)?;
        let frame = Frame { function, base: self.registers.len(), saved_stack: self.stack.save() };
        self.registers.extend(&self.starting_registers[index]);
        let registers = &mut self.registers[frame.base..];
        for &(slot, special) in &function.specials {
            registers[slot] = self.position.read(special).into();
        }
        for local in &function.locals {
            registers[local.address] = self.stack.allocate(local.padded_size(), local.alignment)?;
        }
        Ok((frame, entry))
    }

    fn call(&mut self, memory: &mut Memory, callee: u64, places: [&'a [Place]; 2]) -> Result<(), Cause> {
        let [arguments, results] = places;
        let is_linked = |&index: &usize| {
            self.program.functions.get(index).is_some_and(|function| {
                !function.is_kernel && self.starting_registers[index].len() == function.registers.len()
            })
        };
        let index = Memory::function_at(callee).filter(is_linked);
        let index =
            index.ok_or_else(|| Cause::invalid(format!("a call to {callee:#x}, which is no device function")))?;
        let Function { name, entry, .. } = &self.program.functions[index];
        if entry.is_none() && runtime::is_provided(name) {
            return self.call_runtime(memory, name, places);
        }
        let kernel_slots = self.callers.get(1).map_or(self.registers.len(), |caller| caller.frame.base);
        if self.callers.len() >= CALL_DEPTH_LIMIT || self.registers.len() - kernel_slots > CALL_SLOT_LIMIT {
            return Err(Cause::StackOverflow);
        }
        let (frame, entry) = self.make_frame(index)?;
        let function = frame.function;
        let fit = |given: &[Place], wanted: &[Place]| {
            given.len() == wanted.len()
                && given
                    .iter()
                    .zip(wanted)
                    .all(|(&given, &wanted)| size(given).is_none_or(|own| Some(own) == size(wanted)))
        };
        if !fit(arguments, &function.parameters) || !fit(results, &function.results) {
            let name = &function.name;
            return Err(Cause::invalid(format!(
                "the call's arguments or results differ in number or size from `{name}`'s"
            )));
        }
        self.copy(memory, (self.frame.base, arguments), (frame.base, &function.parameters))?;
        self.callers.push(Caller { frame: self.frame, instruction: self.current, results });
        (self.frame, self.current) = (frame, entry);
        Ok(())
    }

    fn return_to(&mut self, memory: &mut Memory, caller: Caller<'a>) -> Result<(), Cause> {
        self.copy(memory, (self.frame.base, &self.frame.function.results), (caller.frame.base, caller.results))?;
        self.registers.truncate(self.frame.base);
        self.stack.restore(self.frame.saved_stack);
        (self.frame, self.current) = (caller.frame, caller.instruction + 1);
        Ok(())
    }

    /// Runs a function that the driver provides.
    fn call_runtime(
        &mut self,
        memory: &mut Memory,
        name: &str,
        [arguments, results]: [&[Place]; 2],
    ) -> Result<(), Cause> {
        let base = self.frame.base;
        let word = |&place: &Place| {
            self.bytes_at(memory, base, place).map(|bytes| little_endian(&bytes[..bytes.len().min(8)]))
        };
        let words: Vec<u64> = arguments.iter().map(word).collect::<Result<_, _>>()?;
        let result = runtime::call(name, &words, (self.program.address_bits / 8).into(), memory, &mut self.stack)?;
        self.copy(memory, (base, &[Place::Literal(result)]), (base, results))?;
        self.current += 1;
        Ok(())
    }

    fn bytes_at(&mut self, memory: &mut Memory, base: usize, place: Place) -> Result<Vec<u8>, Cause> {
        let registers = &self.registers[base..];
        Ok(match place {
            Place::Register { slot, size } => {
                registers[slot..][..size.div_ceil(8) as usize].iter().flat_map(|word| word.to_le_bytes()).collect()
            }
            Place::Local(object) => {
                memory.read(&mut self.stack, Space::Local, registers[object.address], object.size, 1)?.to_vec()
            }
            Place::Literal(bits) => bits.to_le_bytes().to_vec(),
        })
    }

    /// Copies between the places of two frames, each given by its base.
    fn copy(&mut self, memory: &mut Memory, from: (usize, &[Place]), to: (usize, &[Place])) -> Result<(), Cause> {
        for (&source, &destination) in from.1.iter().zip(to.1) {
            let mut bytes = self.bytes_at(memory, from.0, source)?;
            bytes.resize(size(destination).unwrap_or(0) as usize, 0);
            let registers = &mut self.registers[to.0..];
            match destination {
                Place::Register { slot, .. } => {
                    registers[slot..]
                        .iter_mut()
                        .zip(bytes.chunks(8))
                        .for_each(|(word, part)| *word = little_endian(part));
                }
                Place::Local(object) => {
                    let address = registers[object.address];
                    memory.write(&mut self.stack, Space::Local, address, object.size, 1)?.copy_from_slice(&bytes);
                }
                Place::Literal(_) => {}
            }
        }
        Ok(())
    }
}

fn size(place: Place) -> Option<u64> {
    match place {
        Place::Register { size, .. } => Some(size),
        Place::Local(object) => Some(object.size),
        Place::Literal(_) => None,
    }
}

impl Thread for PtxThread<'_> {
    fn run(&mut self, memory: &mut Memory, steps: &mut u32) -> Result<Stop, Cause> {
        let code = self.program.code.as_slice();
        let mut registers = &mut self.registers[self.frame.base..];
        while *steps > 0 {
            *steps -= 1;
            self.clock += 1;
            let (instruction, count) = (&code[self.current], &mut self.counts[self.current]);
            *count = count.saturating_add(1);
            if registers[instruction.guard] == instruction.skips_on {
                self.current += 1;
                continue;
            }
            match &instruction.operation {
                Operation::Compute(compute) => compute(registers),
                Operation::Access(access) => access(registers, memory, &mut self.stack)?,
                Operation::Wait { request, .. } => return Ok(request(registers)),
                Operation::Gather(Gathering { rounds, ask, finish }) => {
                    let (lane, round) = (self.position.read(Special::Lane) as usize, self.gathered.len());
                    if round < *rounds {
                        // The instruction counts once, when its rounds are over.
                        *count -= 1;
                        let ((value, from), exchange) =
                            (ask(registers, lane, round), Exchange::Shuffle(Shuffle::Index));
                        let selectors = [from as u32, WARP_SIZE as u32 - 1];
                        return Ok(Stop::Collective(Collective {
                            exchange,
                            members: Some(!0),
                            site: 0,
                            value,
                            selectors,
                        }));
                    }
                    finish(registers, (lane, &std::mem::take(&mut self.gathered)), memory, &mut self.stack)?;
                }
                Operation::Branch(target) => {
                    self.current = *target;
                    continue;
                }
                Operation::Switch { index, targets } => {
                    let (index, count) = (registers[*index], targets.len());
                    let stray = || Cause::OutOfBounds(format!("branch target {index} of {count}").into());
                    self.current = *targets.get(index as usize).ok_or_else(stray)?;
                    continue;
                }
                Operation::Call { callee, arguments, results } => {
                    let callee = registers[*callee];
                    self.call(memory, callee, [arguments, results])?;
                    registers = &mut self.registers[self.frame.base..];
                    continue;
                }
                Operation::Return => {
                    let Some(caller) = self.callers.pop() else { return Ok(Stop::Exit) };
                    self.return_to(memory, caller)?;
                    registers = &mut self.registers[self.frame.base..];
                    continue;
                }
                Operation::Clock { result, mask, shift } => registers[*result] = self.clock >> shift & mask,
                Operation::Exit => return Ok(Stop::Exit),
                Operation::Trap => return Err(Cause::Trap),
                Operation::Nothing => {}
            }
            self.current += 1;
        }
        Ok(Stop::Pause)
    }

    fn resume(&mut self, reply: Reply) {
        match &self.program.code[self.current].operation {
            Operation::Wait { complete, .. } => complete(&mut self.registers[self.frame.base..], reply),
            _ => return self.gathered.push(reply.value),
        }
        self.current += 1;
    }

    fn line(&self) -> Option<usize> {
        self.program.code[self.current].line
    }
}
