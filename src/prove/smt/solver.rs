//! A running z3, and the questions that it is asked.

use std::fmt::Write;
use std::io;

use easy_smt::{Context, ContextBuilder, SExpr};

use super::Reply;
use crate::error::{Error, Result};
use crate::prove::evaluate::Model;
use crate::prove::formula::{Formula, Kind, Node};

const HOW_TO_INSTALL: &str = "`pip install z3-solver` installs it (version 5; 4.8 is too slow for many rules)";
/// Work is limited in the solver's own units, which are the same on every run. This only stops a step that counts none.
const LONGEST_MILLISECONDS: u32 = 600_000;

/// SMT-LIB commands that end in a check.
#[derive(Default)]
pub struct Script {
    pub text: String,
    /// The nodes that it defines, each under its own name.
    pub cone: Vec<Node>,
}

impl Script {
    pub fn line(&mut self, line: std::fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.text, "{line}");
    }
}

pub struct Solver {
    context: Context,
}

fn broken(error: impl std::fmt::Display) -> Error {
    Error::internal(format!("the solver z3 did not answer as expected: {error}"))
}

impl Solver {
    pub fn start() -> Result<Self> {
        let context = ContextBuilder::new().with_z3_defaults().build().map_err(|error| {
            let cause = if error.kind() == io::ErrorKind::NotFound { "is not on PATH" } else { "does not start" };
            Error::unsupported(format!("proofs need the SMT solver z3, which {cause}; {HOW_TO_INSTALL}"))
        })?;
        let mut solver = Self { context };
        solver.send("(set-option :print-success false)")?;
        Ok(solver)
    }

    fn send(&mut self, commands: &str) -> Result<()> {
        self.context.raw_send(self.context.atom(commands)).map_err(broken)
    }

    /// Each question starts from nothing, so that its reply does not depend on those before it.
    pub fn ask(&mut self, formula: &Formula, script: &Script, limit: u32) -> Result<Reply> {
        let limits = format!("(set-option :rlimit {limit}) (set-option :timeout {LONGEST_MILLISECONDS})");
        // Every use of a conversion that SMT-LIB leaves open is guarded, so any fixed result will do for it.
        self.send(&format!("(reset) (set-option :rewriter.hi_fp_unspecified true) {limits}\n{}", script.text))?;
        let replies = self.replies()?;
        let is_stopped = |reply: &String| reply.contains("resource limit") || reply.contains("canceled");
        match replies.as_slice() {
            [only] if only == "unsat" => Ok(Reply::Impossible),
            [only] if only == "sat" => self.model(formula, &script.cone).map(Reply::Model),
            [only] if only == "unknown" => Ok(Reply::Unknown),
            _ if replies.iter().any(is_stopped) => Ok(Reply::Unknown),
            _ => Err(broken(replies.join(" "))),
        }
    }

    /// All that the solver has to say, so that no reply is left over to be taken for the next question's.
    fn replies(&mut self) -> Result<Vec<String>> {
        self.send("(echo \"end\")")?;
        let mut replies = Vec::new();
        loop {
            let reply = self.context.raw_recv().map_err(broken)?;
            match self.context.display(reply).to_string() {
                text if text.trim_matches('"') == "end" => return Ok(replies),
                text => replies.push(text),
            }
        }
    }

    fn model(&mut self, formula: &Formula, cone: &[Node]) -> Result<Model> {
        let mut model = Model { unknowns: vec![0; formula.unknowns.len()], ..Model::default() };
        self.send("(set-option :rlimit 0)")?;
        for &node in cone {
            match formula.kind(node) {
                Kind::Unknown(index) => model.unknowns[*index] = self.value(node)?,
                Kind::Call(function, operands) => {
                    let arguments = operands.iter().map(|&operand| self.value(operand)).collect::<Result<_>>()?;
                    model.calls.insert((*function, arguments), self.value(node)?);
                }
                Kind::Constant(_) | Kind::Apply(..) => {}
            }
        }
        Ok(model)
    }

    fn value(&mut self, node: Node) -> Result<u128> {
        self.send(&format!("(get-value ({node}))"))?;
        let reply = self.context.raw_recv().map_err(broken)?;
        let last = |list: SExpr| self.context.get_list(list)?.last().copied();
        let bits = last(reply).and_then(last).and_then(|value| self.context.get_u128(value));
        bits.ok_or_else(|| broken(self.context.display(reply)))
    }
}
