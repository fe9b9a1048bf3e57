//! Shows the compiler's work: dumps of each stage, counts for each rule, and explanations of the output.
//!
//! The pipeline tells an [`Inspector`] of each stage as it ends. Nothing here changes what is compiled, or names a
//! target. `docs/inspecting.md` describes the formats.

mod entries;
mod explanation;
mod graphviz;
mod gym;
mod listing;
mod names;
mod passes;
mod picture;
mod rivals;
mod trace;
mod wording;

use std::collections::BTreeMap;
use std::sync::Arc;

use self::explanation::Explanation;
use self::names::Names;
use self::passes::Passes;
use self::trace::Trace;
use crate::egraph::{Graph, Journal, Skeleton};
use crate::error::{Error, Result, Source};
use crate::ir::{self, Module};
use crate::machine::{Function, Lower, Selected};
use crate::regalloc::Allocation;
use crate::statistics::{RuleCount, Statistics};
use crate::target::{Product, Target};

/// A stage that can be written in place of assembly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Dump {
    /// The IR as read
    Ir,
    /// The IR with what the target cannot hold split or expanded
    Prepared,
    /// The IR as it enters the e-graph
    Optimized,
    /// The saturated e-graph, for Graphviz
    Egraph,
    /// The extraction problem, as the JSON of egraph-serialize and extraction-gym
    EgraphJson,
    /// The chosen instructions in their blocks, with their costs
    Selection,
    /// Machine code on virtual registers
    Machine,
    /// The interference graph, for Graphviz
    Interference,
    /// Machine code on physical registers
    Allocated,
}

/// What a compilation is to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Assembly,
    Dump(Dump),
    Explanation,
    /// The explanation as a web page.
    Page,
}

/// Why the pipeline goes no further with a module or a function.
pub enum Halt {
    Failed(Error),
    /// The stage that was asked for has been seen. So a dump is there to be had even where a later stage would fail.
    Seen,
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub struct Inspector {
    request: Request,
    /// By name; None unless they were asked for.
    counts: Option<BTreeMap<String, RuleCount>>,
    text: String,
    gym: egraph_serialize::EGraph,
    passes: Arc<Passes>,
    explained: Vec<entries::Explained>,
    /// How many functions have reached the e-graph.
    functions: usize,
}

impl Inspector {
    pub fn new(request: Request, counts_rules: bool) -> Self {
        let counts = counts_rules.then(BTreeMap::new);
        let (text, gym, passes, explained) = Default::default();
        Self { request, counts, text, gym, passes, explained, functions: 0 }
    }

    /// An inspector for one function alone, which has so many before it.
    pub fn for_function(&self, index: usize) -> Self {
        Self { passes: self.passes.clone(), functions: index, ..Self::new(self.request, self.counts.is_some()) }
    }

    /// Adds what was seen of the next function.
    pub fn absorb(&mut self, other: Self) {
        self.text += &other.text;
        self.explained.extend(other.explained);
        self.gym.nodes.extend(other.gym.nodes);
        self.gym.class_data.extend(other.gym.class_data);
        self.gym.root_eclasses.extend(other.gym.root_eclasses);
        for (name, RuleCount { matches, nodes, uses, .. }) in other.counts.into_iter().flatten() {
            let count = self.counts.get_or_insert_default().entry(name.clone()).or_default();
            *count = RuleCount {
                name,
                matches: count.matches + matches,
                nodes: count.nodes + nodes,
                uses: count.uses + uses,
            };
        }
    }

    fn explains(&self) -> bool {
        matches!(self.request, Request::Explanation | Request::Page)
    }

    /// A journal for a function's e-graph, if one is needed.
    pub fn journal(&self) -> Option<Journal> {
        (self.counts.is_some() || self.explains()).then(Journal::default)
    }

    /// Adds to the text if this is the dump that was asked for.
    fn show(&mut self, dump: Dump, text: impl FnOnce(&mut Self) -> String) -> Result<(), Halt> {
        if self.request != Request::Dump(dump) {
            return Ok(());
        }
        let text = text(self);
        self.text += &text;
        self.dumped()
    }

    /// Halts if a dump is all that is wanted. Counting a rule's uses takes every stage.
    pub fn dumped(&self) -> Result<(), Halt> {
        if matches!(self.request, Request::Dump(_)) && self.counts.is_none() { Err(Halt::Seen) } else { Ok(()) }
    }

    pub fn module(&mut self, dump: Dump, module: &Module) -> Result<(), Halt> {
        match dump {
            Dump::Ir if self.explains() => Arc::make_mut(&mut self.passes).read = passes::outlines(module),
            Dump::Prepared if self.explains() => Arc::make_mut(&mut self.passes).prepared = passes::outlines(module),
            _ => {}
        }
        self.show(dump, |_| module.to_string())
    }

    pub fn graph(
        &mut self,
        module: &Module,
        function: &ir::Function,
        graph: &Graph,
        skeleton: &Skeleton,
    ) -> Result<(), Halt> {
        self.functions += 1;
        self.show(Dump::Egraph, |it| graphviz::egraph(&Names::new(module, function, graph, skeleton), it.functions))
    }

    pub fn selected(&mut self, module: &Module, selected: &Selected) -> Result<(), Halt> {
        self.show(Dump::Selection, |_| listing::selection(&Names::of(module, selected), selected))?;
        self.show(Dump::EgraphJson, |it| {
            gym::add(&mut it.gym, &Names::of(module, selected), selected, it.functions);
            String::new()
        })
    }

    pub fn lowered<Chip: Target>(
        &mut self,
        target: &Chip,
        (module, selected): (&Module, &Selected),
        lowered: &Function<Chip::Info<'_>>,
    ) -> Result<(), Halt> {
        self.show(Dump::Machine, |_| listing::machine(&Names::of(module, selected), lowered))?;
        self.show(Dump::Interference, |it| graphviz::interference(selected.function, lowered, target, it.functions))
    }

    pub fn emitted<'m, Chip: Target>(
        &mut self,
        target: &Chip,
        (module, selected): (&Module, &Selected),
        (lowered, allocation): (&Function<Chip::Info<'m>>, &Allocation<<Chip::Info<'m> as Lower>::Opcode>),
        output: &Chip::Output,
    ) -> Result<(), Halt> {
        if let Some(journal) = selected.graph.journal() {
            let serials = lowered.code.instructions().filter_map(|instruction| instruction.serial);
            let mut trace = Trace::new(selected, journal, serials.filter_map(|it| lowered.origins[it as usize]));
            if let Some(counts) = &mut self.counts {
                trace.count(counts);
            }
            if self.explains() {
                let (names, listing) = (Names::of(module, selected), Chip::listing(output));
                let mut explained = entries::explain(&names, &self.passes, &mut trace, listing, &lowered.origins);
                if self.request == Request::Page {
                    explained.classes = picture::classes(&names, selected);
                }
                self.explained.push(explained);
            }
        }
        self.show(Dump::Allocated, |_| listing::allocated(&Names::of(module, selected), lowered, allocation, target))
    }

    /// What was asked for, given the pipeline's result.
    pub fn finish(
        self,
        result: Result<Product, Halt>,
        source: &Source,
        statistics: &mut Statistics,
    ) -> Result<Product> {
        let product = match result {
            Ok(product) => product,
            Err(Halt::Seen) => Product::Text(String::new()),
            Err(Halt::Failed(error)) => return Err(error),
        };
        statistics.rules = self.counts.into_iter().flat_map(BTreeMap::into_values).collect();
        statistics.rules.sort_by_key(|rule| std::cmp::Reverse((rule.nodes, rule.matches)));
        let text = match self.request {
            Request::Assembly => return Ok(product),
            Request::Dump(Dump::Egraph) => Ok(graphviz::directed(&self.text)),
            Request::Dump(Dump::Interference) => Ok(graphviz::undirected(&self.text)),
            Request::Dump(Dump::EgraphJson) => Ok(json(&self.gym)? + "\n"),
            Request::Dump(_) => Ok(self.text),
            Request::Explanation => Ok(Explanation::new(source, product.text(), self.explained)?.text()),
            Request::Page => Explanation::new(source, product.text(), self.explained)?.page(),
        };
        text.map(Product::Text)
    }
}

fn json(value: &impl serde::Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::internal(format!("writing JSON: {error}")))
}
