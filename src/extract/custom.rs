//! A library user's own cost model and extractor: what each is shown, and the checks on what each gives back.

use std::fmt;

use cranelift_entity::SecondaryMap;

use super::{Class, Problem, Selection, Source};
use crate::egraph::Graph;
use crate::error::{Error, Result};
use crate::rules::HIGHEST_PRICE;

/// Prices machine instructions, in place of the cost table.
///
/// ```
/// use coddle::{Compiler, CostModel, MachineInstruction, Options};
///
/// struct SlowMultiplyAdd;
///
/// impl CostModel for SlowMultiplyAdd {
///     fn price(&self, instruction: &MachineInstruction) -> f64 {
///         if instruction.name.starts_with("mad.") { 10.0 } else { instruction.table_price }
///     }
/// }
///
/// let ir = "define i32 @f(i32 %x, i32 %y) {\n %a = mul i32 %x, %y\n %b = add i32 %a, 1\n ret i32 %b\n}";
/// let mut options = Options::default();
/// assert!(Compiler::new(options.clone()).compile("f.ll", ir)?.assembly().contains("mad.lo"));
/// options.cost_model = Some(std::sync::Arc::new(SlowMultiplyAdd));
/// assert!(Compiler::new(options).compile("f.ll", ir)?.assembly().contains("mul.lo"));
/// # Ok::<(), coddle::Error>(())
/// ```
pub trait CostModel: Send + Sync {
    /// What one run of the instruction costs, from 0 to 1,000,000. Anything else makes the compilation fail.
    fn price(&self, instruction: &MachineInstruction) -> f64;
}

/// An instruction, or an operand mode such as `[base+offset]`, that could compute some value.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MachineInstruction {
    /// Its name in the rule files, which is usually its mnemonic: `mad.lo.s32`.
    pub name: String,
    /// Its key in the cost table: `multiply`.
    pub cost_key: String,
    /// The cost table's price for that key.
    pub table_price: f64,
    /// The bits of each operand that is a constant, in the order in which its declared meaning names the operands.
    pub constants: Vec<Option<u128>>,
}

/// Chooses how to compute each value of a function.
///
/// ```
/// use coddle::{Choices, Compiler, Extraction, Extractor, Options};
///
/// /// Takes the cheapest single instruction that cannot make a cycle.
/// struct ShortSighted;
///
/// impl Extractor for ShortSighted {
///     fn extract(&self, choices: &Choices) -> Result<Vec<usize>, Box<dyn std::error::Error + Send + Sync>> {
///         let mut answer = Vec::new();
///         for (class, ways) in choices.classes.iter().enumerate() {
///             let safe = (0..ways.len()).filter(|&way| ways[way].operands.iter().all(|&operand| operand < class));
///             answer.push(safe.min_by(|&a, &b| ways[a].cost.total_cmp(&ways[b].cost)).ok_or("no safe choice")?);
///         }
///         Ok(answer)
///     }
/// }
///
/// let ir = "define i32 @f(i32 %x, i32 %y) {\n %a = mul i32 %x, %y\n %b = add i32 %a, 1\n ret i32 %b\n}";
/// let mut options = Options::default();
/// options.extraction = Extraction::Custom(std::sync::Arc::new(ShortSighted));
/// assert!(Compiler::new(options).compile("f.ll", ir)?.assembly().contains("add.s32"));
/// # Ok::<(), coddle::Error>(())
/// ```
pub trait Extractor: Send + Sync {
    /// Gives, for every class, the index of one of its choices. The classes that the roots then need must not form a
    /// cycle. An error, or an answer that breaks these terms, makes the compilation fail.
    fn extract(&self, choices: &Choices) -> Result<Vec<usize>, Box<dyn std::error::Error + Send + Sync>>;
}

/// The extraction problem of one function. An answer costs the sum of its choices in the classes that the roots need,
/// each counted once.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choices {
    /// The ways to compute each class of equal values. Every class has one whose operands are all earlier classes.
    pub classes: Vec<Vec<Choice>>,
    /// The classes that the function's memory accesses, calls, branches and phis use, in rising order.
    pub roots: Vec<usize>,
}

/// One way to compute a class.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// Its price times how often it is estimated to run, without its operands.
    pub cost: f64,
    /// The classes that must be computed first.
    pub operands: Vec<usize>,
}

impl fmt::Debug for dyn CostModel {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("CostModel").finish_non_exhaustive()
    }
}

impl fmt::Debug for dyn Extractor {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Extractor").finish_non_exhaustive()
    }
}

/// Replaces the cost table's prices with the model's.
pub fn reprice(problem: &mut Problem, graph: &Graph, model: &dyn CostModel) -> Result<()> {
    for candidate in problem.classes.values_mut().flat_map(|info| &mut info.candidates) {
        let Source::Declared(declaration, inputs) = candidate.source else { continue };
        let declaration = &graph.rules.declarations[declaration];
        let price = model.price(&MachineInstruction {
            name: declaration.name.to_string(),
            cost_key: declaration.cost.to_string(),
            table_price: candidate.price,
            constants: inputs.iter().map(|&input| graph.constant_of(input)).collect(),
        });
        if !(0.0..=HIGHEST_PRICE).contains(&price) {
            let name = &declaration.name;
            return Err(Error::invalid(format!(
                "the cost model prices `{name}` at {price:?}, but a price must be from 0 to {HIGHEST_PRICE}"
            )));
        }
        // Extractors sort prices by their bits, which would put -0 last.
        candidate.price = price.abs();
    }
    Ok(())
}

/// The answer is in range, but may have a cycle.
pub(super) fn extract(problem: &Problem, extractor: &dyn Extractor, function: &str) -> Result<Selection> {
    let order = super::greedy::acyclic_order(problem);
    let numbers: SecondaryMap<Class, usize> = order.iter().copied().zip(0..).collect();
    let choices_of = |&class: &Class| {
        let candidates = problem.classes[class].candidates.iter().enumerate();
        let choices = candidates.map(|(index, candidate)| Choice {
            cost: problem.cost(class, index),
            operands: candidate.operands.iter().map(|&operand| numbers[operand]).collect(),
        });
        choices.collect()
    };
    let mut roots: Vec<usize> = problem.roots.iter().map(|root| numbers[root.class]).collect();
    roots.sort_unstable();
    roots.dedup();
    let choices = Choices { classes: order.iter().map(choices_of).collect(), roots };

    let answer = extractor.extract(&choices);
    let answer = answer.map_err(|error| Error::invalid(format!("the extractor failed on `{function}`: {error}")))?;
    let refuse = |fault: String| Err(Error::invalid(format!("the extractor's answer for `{function}` {fault}")));
    if answer.len() != order.len() {
        return refuse(format!("has {} choices for {} classes", answer.len(), order.len()));
    }
    for (class, (&index, ways)) in answer.iter().zip(&choices.classes).enumerate() {
        if index >= ways.len() {
            return refuse(format!("takes choice {index} of class {class}, whose last is {}", ways.len() - 1));
        }
    }
    Ok(order.into_iter().zip(answer).collect())
}
