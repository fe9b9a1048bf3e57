//! The claim that, under some conditions, every result that one term gives is one that another allows.
//!
//! "Some choice of the allowing side fits" is a quantifier, which is removed by counterexample-guided instantiation.
//! The claim keeps a list of *answers*, each a way to make those choices from the giving side's values, and a *doubt*
//! is a model on which no answer fits. The solver settles a doubt: either it finds choices that fit, which become one
//! more answer, or the doubt is a counterexample. A claim with no doubts is true.

use cranelift_entity::SecondaryMap;
use rayon::prelude::*;

use super::evaluate::{Model, Values, hash, to_double};
use super::formula::{Formula, Kind, Node};
use super::results::Results;
use super::sample::Sampler;
use super::smt::{self, Reply, Solver};
use crate::error::Result;
use crate::ir::{Operator, Scalar, mask, sign_extend};
use crate::rules::{RuleSet, Term, Variable};

const MOST_ANSWERS: usize = 32;
/// A test ends early when the solver has had to settle so many doubts.
const MOST_DOUBTS: usize = 2000;
/// A test draws at most so many rows for each that it needs, since the conditions may reject most.
const DRAWS_FOR_EACH_SAMPLE: u64 = 8;

/// Values on which a claim is false, ready to print.
pub struct Counterexample {
    /// The variables' values, as [`preamble`] writes them.
    pub preamble: String,
    pub given: String,
    /// The allowing side's exact result.
    pub allowed: String,
}

pub enum Proof {
    Done,
    Refuted(Counterexample),
    Unfinished,
}

pub struct Claim<'r> {
    formula: Formula<'r>,
    /// Of the variables, which are the formula's first unknowns.
    names: Vec<Box<str>>,
    assumption: Node,
    given: Node,
    allowed: Node,
    choices: Vec<Node>,
    /// The giving side's values, from which answers are made.
    witnesses: Vec<Node>,
    /// True of a model that is a doubt.
    doubt: Node,
    cone: Vec<Node>,
    answers: usize,
    doubts: usize,
    pub gives_under_licence: bool,
}

pub fn show(ty: Scalar, bits: u128) -> String {
    match ty {
        Scalar::I1 => bits.to_string(),
        _ if ty.is_float() => format!("{bits:#x} ({:?})", to_double(ty, bits)),
        _ => format!("{bits:#x} ({})", sign_extend(bits, ty.bits())),
    }
}

/// A line that lists the inputs, if there are any.
pub fn preamble(inputs: &[String]) -> String {
    if inputs.is_empty() { String::new() } else { format!("with {}\n", inputs.join(", ")) }
}

impl<'r> Claim<'r> {
    pub fn new(rules: &'r RuleSet, variables: &[Variable], conditions: &[Term], given: &Term, allowed: &Term) -> Self {
        let mut formula = Formula::new(rules);
        let inputs: Vec<Node> = variables.iter().map(|variable| formula.unknown(variable.ty)).collect();
        let conditions: Vec<Node> = conditions.iter().map(|it| Results::new(&mut formula, &inputs).give(it)).collect();
        let assumption = formula.all(&conditions);
        let mut results = Results::new(&mut formula, &inputs);
        let (given, (allowed, choices)) = (results.give(given), results.allow(allowed));
        let gives_under_licence = results.gave_under_licence();
        let mut witnesses: Vec<Node> = results.given.iter().rev().map(|(_, value)| *value).collect();
        if formula.ty(given).is_float() {
            witnesses.push(formula.make(Operator::FloatNegate, &[given]));
        }
        let mut claim = Self {
            formula,
            names: variables.iter().map(|variable| variable.name.clone()).collect(),
            assumption,
            given,
            allowed,
            choices,
            witnesses,
            doubt: assumption,
            cone: Vec::new(),
            answers: 0,
            doubts: 0,
            gives_under_licence,
        };
        claim.add_plain_answer(false);
        claim
    }

    /// The answer that takes every liberty or none, and gives what the other side gives wherever it may.
    fn add_plain_answer(&mut self, takes_liberties: bool) {
        let answer = self.choices.iter().map(|&choice| match self.formula.ty(choice) {
            ty if ty != Scalar::I1 && ty == self.formula.ty(self.given) => self.given,
            ty => self.formula.constant(ty, takes_liberties.into()),
        });
        let answer = answer.collect();
        self.add_answer(answer);
    }

    /// How many choices the two sides and the conditions make between them.
    pub fn choice_count(&self) -> usize {
        self.formula.unknowns.len() - self.names.len()
    }

    pub fn input_bits(&self) -> u32 {
        self.inputs().iter().map(|&input| self.formula.ty(input).bits()).sum()
    }

    /// Whether the variables are all that the two sides depend on.
    pub fn is_closed(&self) -> bool {
        !self.cone.iter().any(|&node| matches!(self.formula.kind(node), Kind::Call(..)))
    }

    fn inputs(&self) -> &[Node] {
        &self.formula.unknowns[..self.names.len()]
    }

    fn add_answer(&mut self, answer: Vec<Node>) {
        let pairs: Vec<(Node, Node)> = self.choices.iter().copied().zip(answer).collect();
        let allowed = self.formula.substitute(self.allowed, &pairs);
        let fits = self.formula.same(allowed, self.given);
        let differs = self.formula.not(fits);
        self.doubt = self.formula.all(&[self.doubt, differs]);
        self.cone = self.formula.cone(&[self.doubt, self.assumption]);
        self.answers += 1;
    }

    /// A model with these values for the variables, and zero for each choice.
    pub fn model(&self, inputs: &[u128]) -> Model {
        let mut unknowns = inputs.to_vec();
        unknowns.resize(self.formula.unknowns.len(), 0);
        Model { unknowns, ..Model::default() }
    }

    pub fn assumes(&self, model: &Model) -> bool {
        model.values(&self.formula, &[self.assumption])[self.assumption] == 1
    }

    /// What the allowing side gives in a model from [`Self::model`].
    pub fn exact_result(&self, model: &Model) -> u128 {
        model.values(&self.formula, &[self.allowed])[self.allowed]
    }

    /// Looks for values that meet the conditions.
    pub fn satisfy(&self, solver: &mut Solver) -> Result<Reply> {
        match self.formula.as_constant(self.assumption) {
            Some(1) => Ok(Reply::Model(self.model(&[]))),
            _ => smt::solve_small(solver, &self.formula, self.assumption),
        }
    }

    pub fn check(&mut self, model: &Model, solver: &mut Solver) -> Result<Option<Counterexample>> {
        let mut values = Values::new();
        model.evaluate(&self.formula, &self.cone, &mut values);
        if values[self.doubt] == 1 { self.settle(model, solver) } else { Ok(None) }
    }

    fn settle(&mut self, model: &Model, solver: &mut Solver) -> Result<Option<Counterexample>> {
        self.doubts += 1;
        let mut model = model.clone();
        let first_choice = model.unknowns.len() - self.choices.len();
        model.unknowns[first_choice..].fill(0);
        let fits = self.formula.same(self.allowed, self.given);
        let values = model.values(&self.formula, &[&[fits, self.allowed], &self.witnesses[..], self.inputs()].concat());

        let (mut is_open, mut pinned) = (SecondaryMap::<Node, bool>::new(), Vec::new());
        for node in self.formula.cone(&[fits]) {
            is_open[node] = self.choices.contains(&node) || self.formula.operands(node).iter().any(|&it| is_open[it]);
            if !is_open[node] {
                pinned.push((node, self.formula.constant(self.formula.ty(node), values[node])));
            }
        }
        let question = self.formula.substitute(fits, &pinned);
        match smt::solve_small(solver, &self.formula, question)? {
            Reply::Impossible => return Ok(Some(self.counterexample(&values))),
            Reply::Model(found) if self.answers < MOST_ANSWERS => {
                model.unknowns[first_choice..].copy_from_slice(&found.unknowns[first_choice..]);
                let answer = self.generalise(model, fits, &values);
                self.add_answer(answer);
            }
            _ => {}
        }
        Ok(None)
    }

    /// An answer from the choices in `model`, with a witness in place of each constant where that fits too.
    fn generalise(&mut self, mut model: Model, fits: Node, values: &Values) -> Vec<Node> {
        let first_choice = model.unknowns.len() - self.choices.len();
        let mut answer = Vec::new();
        for (index, &choice) in (first_choice..).zip(&self.choices) {
            let (ty, found) = (self.formula.ty(choice), model.unknowns[index]);
            let witnesses = self.witnesses.iter().filter(|&&it| ty != Scalar::I1 && self.formula.ty(it) == ty);
            let mut options: Vec<(Node, u128)> = witnesses.map(|&witness| (witness, values[witness])).collect();
            options.extend([0, found].map(|bits| (self.formula.constant(ty, bits), bits)));
            let works = |&&(_, bits): &&(Node, u128)| {
                model.unknowns[index] = bits;
                model.values(&self.formula, &[fits])[fits] == 1
            };
            answer.push(options.iter().find(works).unwrap_or(&options[options.len() - 1]).0);
        }
        answer
    }

    fn counterexample(&self, values: &Values) -> Counterexample {
        let value = |node: Node| show(self.formula.ty(node), values[node]);
        let named = self.names.iter().zip(self.inputs()).filter(|(name, _)| !name.is_empty());
        let inputs: Vec<String> = named.map(|(name, &input)| format!("{name} = {}", value(input))).collect();
        Counterexample { preamble: preamble(&inputs), given: value(self.given), allowed: value(self.allowed) }
    }

    /// `limit` is in the solver's own units of work.
    pub fn prove(&mut self, solver: &mut Solver, limit: u32) -> Result<Proof> {
        // Only now: it fits so many samples that tests would have learnt no other answer from them.
        self.add_plain_answer(true);
        loop {
            let (answers, inputs) = (self.answers, self.inputs().to_vec());
            match smt::solve(solver, &mut self.formula, self.doubt, &inputs, limit)? {
                Reply::Impossible => return Ok(Proof::Done),
                Reply::Unknown => break,
                Reply::Model(model) => match self.check(&model, solver)? {
                    Some(counterexample) => return Ok(Proof::Refuted(counterexample)),
                    // The model gave an opaque operator a value that it does not have.
                    None if self.answers == answers => break,
                    None => {}
                },
            }
        }
        Ok(Proof::Unfinished)
    }

    /// Tries up to `wanted` models that meet the conditions, as `seed` does; gives how many it tried.
    pub fn test_samples(
        &mut self,
        wanted: u64,
        seed: Option<&Model>,
        solver: &mut Solver,
    ) -> Result<Result<u64, Counterexample>> {
        let types = self.formula.unknowns.iter().map(|&unknown| self.formula.ty(unknown)).collect();
        let (mut sampler, mut values, mut tried) = (Sampler::new(types, self.names.len()), Values::new(), 0);
        let mut first = seed.cloned();
        for salt in 0..wanted * DRAWS_FOR_EACH_SAMPLE {
            let model = first.take().unwrap_or_else(|| Model { unknowns: sampler.row(), salt, ..Model::default() });
            model.evaluate(&self.formula, &self.cone, &mut values);
            if values[self.assumption] == 1 {
                sampler.keep(&model.unknowns);
                tried += 1;
            }
            if values[self.doubt] == 1
                && let Some(counterexample) = self.settle(&model, solver)?
            {
                return Ok(Err(counterexample));
            }
            if tried == wanted || self.doubts >= MOST_DOUBTS {
                break;
            }
        }
        Ok(Ok(tried))
    }

    /// Tries every value of the variables, which must have under 64 bits, with random choices; gives whether it got to
    /// the end.
    pub fn test_all(&mut self, solver: &mut Solver) -> Result<Result<bool, Counterexample>> {
        let mut next = 0;
        while self.doubts < MOST_DOUBTS {
            let is_doubt = |(model, values): &mut (Model, Values), index| {
                self.set_numbered(model, index);
                model.evaluate(&self.formula, &self.cone, values);
                (values[self.doubt] == 1).then(|| (index, model.clone()))
            };
            let indices = (next..1_u64 << self.input_bits()).into_par_iter();
            let doubt = indices.map_init(|| (self.model(&[]), Values::new()), is_doubt).find_map_first(|doubt| doubt);
            let Some((index, model)) = doubt else { return Ok(Ok(true)) };
            if let Some(counterexample) = self.settle(&model, solver)? {
                return Ok(Err(counterexample));
            }
            next = index + 1;
        }
        Ok(Ok(false))
    }

    fn set_numbered(&self, model: &mut Model, index: u64) {
        let mut rest = u128::from(index);
        for position in 0..model.unknowns.len() - self.choices.len() {
            let width = self.formula.ty(self.formula.unknowns[position]).bits();
            model.unknowns[position] = if position < self.names.len() { rest } else { hash((index, position)) };
            model.unknowns[position] &= mask(width);
            rest = rest.unbounded_shr(width);
        }
    }
}
