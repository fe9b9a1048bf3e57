//! Barriers and the instructions that a warp runs together. The scheduler gives them their meaning.

use crate::error::Result;
use crate::sim::ptx::program::{ALWAYS, Operation, Slot};
use crate::sim::ptx::statement::{Output, Statement};
use crate::sim::ptx::types::Type;
use crate::sim::{Barrier, BarrierKind, Collective, Exchange, Reduction, Reply, Shuffle, Stop};

const SHUFFLES: [(&str, Shuffle); 4] =
    [("up", Shuffle::Up), ("down", Shuffle::Down), ("bfly", Shuffle::Butterfly), ("idx", Shuffle::Index)];
const VOTES: [(&str, Exchange); 4] =
    [("all", Exchange::All), ("any", Exchange::Any), ("uni", Exchange::Uniform), ("ballot", Exchange::Ballot)];

fn wait(request: impl Fn(&[u64]) -> Stop + 'static, complete: impl Fn(&mut [u64], Reply) + 'static) -> Operation {
    Operation::Wait { request: Box::new(request), complete: Box::new(complete) }
}

/// Writes a reply's value and its predicate.
fn deliver([value, predicate]: [Output; 2]) -> impl Fn(&mut [u64], Reply) {
    move |registers, reply| {
        value.set(registers, reply.value);
        predicate.set(registers, reply.predicate.into());
    }
}

pub fn barrier(statement: &mut Statement) -> Result<Operation> {
    if statement.flag("warp") {
        statement.required(&[("sync", ())])?;
        return Ok(wait(Offer::of(Exchange::Meet).request(statement, true)?, |_, _| {}));
    }
    statement.ignore(|modifier| matches!(modifier, "cta" | "aligned"));
    let (kind, output) = if statement.flag("red") {
        let kind =
            statement.required(&[("popc", BarrierKind::Count), ("and", BarrierKind::All), ("or", BarrierKind::Any)])?;
        let ty = statement.ty(if kind == BarrierKind::Count { "u32" } else { "pred" })?;
        (kind, Some(statement.output(ty)?))
    } else {
        (statement.required(&[("sync", BarrierKind::Wait), ("arrive", BarrierKind::Arrive)])?, None)
    };
    let number = statement.input(Type::U32)?;
    let is_counted = kind == BarrierKind::Arrive || statement.operands_left() > usize::from(output.is_some());
    let threads = if is_counted { Some(statement.input(Type::U32)?) } else { None };
    let (vote, negated) = if output.is_some() { statement.condition()? } else { (ALWAYS, 0) };
    let request = move |registers: &[u64]| {
        let (number, threads) = (registers[number] as u32, threads.map(|slot| registers[slot] as u32));
        Stop::Barrier(Barrier { number, threads, kind, vote: registers[vote] != negated })
    };
    Ok(wait(request, deliver([output.unwrap_or(Output::NONE), Output::NONE])))
}

/// The slots that a lane's part in a collective comes from.
#[derive(Clone, Copy)]
struct Offer {
    exchange: Exchange,
    value: Slot,
    negated: u64,
    selectors: [Slot; 2],
}

impl Offer {
    fn of(exchange: Exchange) -> Self {
        Self { exchange, value: ALWAYS, negated: 0, selectors: [ALWAYS; 2] }
    }

    /// Takes the member mask, which is always the last operand.
    fn request(self, statement: &mut Statement, has_members: bool) -> Result<impl Fn(&[u64]) -> Stop + use<>> {
        let members = if has_members { Some(statement.input(Type::B32)?) } else { None };
        let site = statement.body.module.program.code.len() as u64;
        Ok(move |registers: &[u64]| {
            Stop::Collective(Collective {
                exchange: self.exchange,
                members: members.map(|slot| registers[slot] as u32),
                site,
                value: registers[self.value] ^ self.negated,
                selectors: self.selectors.map(|slot| registers[slot] as u32),
            })
        })
    }
}

pub fn exchange(statement: &mut Statement) -> Result<Operation> {
    let has_members = statement.flag("sync");
    let (outputs, offer) = match statement.opcode {
        "shfl" => {
            let (exchange, ty) = (Exchange::Shuffle(statement.required(&SHUFFLES)?), statement.ty("b32")?);
            let (outputs, value) = (statement.output_pair(ty)?, statement.input(ty)?);
            (outputs, Offer { value, selectors: statement.inputs([ty, ty])?, ..Offer::of(exchange) })
        }
        "vote" => {
            let exchange = statement.required(&VOTES)?;
            let ty = statement.ty(if exchange == Exchange::Ballot { "b32" } else { "pred" })?;
            let (output, (value, negated)) = (statement.output(ty)?, statement.condition()?);
            ([output, Output::NONE], Offer { value, negated, ..Offer::of(exchange) })
        }
        "match" => {
            let exchange = statement.required(&[("any", Exchange::MatchAny), ("all", Exchange::MatchAll)])?;
            let ty = statement.ty("b32 b64")?;
            (statement.output_pair(Type::B32)?, Offer { value: statement.input(ty)?, ..Offer::of(exchange) })
        }
        "redux" => {
            let ty = statement.ty("b32 u32 s32")?;
            let reduction = statement.required(&[
                ("add", Reduction::Add),
                ("min", if ty.is_signed() { Reduction::MinimumSigned } else { Reduction::MinimumUnsigned }),
                ("max", if ty.is_signed() { Reduction::MaximumSigned } else { Reduction::MaximumUnsigned }),
                ("and", Reduction::And),
                ("or", Reduction::Or),
                ("xor", Reduction::Xor),
            ])?;
            let (output, value) = (statement.output(ty)?, statement.input(ty)?);
            ([output, Output::NONE], Offer { value, ..Offer::of(Exchange::Reduce(reduction)) })
        }
        "elect" => (statement.output_pair(Type::B32)?, Offer::of(Exchange::Elect)),
        _ => {
            let ty = statement.ty("b32")?;
            ([statement.output(ty)?, Output::NONE], Offer::of(Exchange::Meet))
        }
    };
    Ok(wait(offer.request(statement, has_members)?, deliver(outputs)))
}
