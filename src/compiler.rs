//! The library's way in: chooses the target for a module and runs its pipeline.

use std::sync::OnceLock;

use crate::error::{Error, Result, Source};
use crate::inspect::{Inspector, Request};
use crate::ir::{Scalar, Space};
use crate::llvm;
use crate::options::Options;
use crate::pipeline::Pipeline;
use crate::statistics::{Stage, Statistics};
use crate::target::ptx::{Ptx, Subtarget};

/// The architecture of a module that names none.
const DEFAULT_ARCHITECTURE: &str = "nvptx64";

/// Compiles LLVM IR. It reads its rules when it first needs them, so keep one for many modules; threads can share it.
///
/// ```
/// let mut options = coddle::Options::default();
/// options.cpu = Some("sm_90".into());
/// let ir = "define i32 @triple(i32 %x) {\n %y = mul i32 %x, 3\n ret i32 %y\n}";
/// let output = coddle::Compiler::new(options).compile("triple.ll", ir)?;
/// assert!(output.assembly().contains("mul.lo.s32"));
/// # Ok::<(), coddle::Error>(())
/// ```
pub struct Compiler {
    options: Options,
    /// For 32-bit and for 64-bit addresses.
    pipelines: [OnceLock<Result<Pipeline<Ptx>>>; 2],
}

/// A compiled module.
#[derive(Clone, Debug)]
pub struct Output {
    assembly: String,
    statistics: Statistics,
}

impl Output {
    /// The module's assembly text.
    pub fn assembly(&self) -> &str {
        &self.assembly
    }

    /// What compiling it took.
    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }
}

impl Compiler {
    /// A mistake in the options is reported by [`Self::compile`].
    pub fn new(options: Options) -> Self {
        Self { options, pipelines: Default::default() }
    }

    /// Compiles a module given as text. `name` stands for it in errors.
    pub fn compile(&self, name: &str, text: &str) -> Result<Output> {
        self.compile_source(&Source::new(name, text))
    }

    pub(crate) fn cpu(&self) -> Option<&str> {
        self.options.cpu.as_deref()
    }

    pub(crate) fn compile_source(&self, source: &Source) -> Result<Output> {
        self.inspect(source, Request::Assembly).map(|(assembly, statistics)| Output { assembly, statistics })
    }

    /// Compiles as far as the request needs, and gives the text that it asks for.
    pub(crate) fn inspect(&self, source: &Source, request: Request) -> Result<(String, Statistics)> {
        let mut statistics = Statistics::default();
        let module = statistics.time(Stage::Parse, || self.parse(source))?;
        let architecture = self.architecture(module.triple.as_deref());
        let refusal = || Error::unsupported(format!("the architecture `{architecture}`; there are nvptx64 and nvptx"));
        let address_bits = Subtarget::address_bits_of(architecture).ok_or_else(|| refusal().within(source))?;
        let layout_bits = module.layout.bits(Scalar::Pointer(Space::DEFAULT));
        if layout_bits != address_bits {
            let message =
                format!("the data layout has {layout_bits}-bit pointers, but {architecture} has {address_bits}");
            return Err(Error::invalid(message).within(source));
        }
        let pipeline = statistics.time(Stage::Rules, || self.pipeline(address_bits))?;
        let mut inspector = Inspector::new(request, self.options.count_rules);
        let result = pipeline.compile(module, &self.options, &mut statistics, &mut inspector);
        let text = inspector.finish(result, source, &mut statistics).map_err(|error| error.within(source))?;
        Ok((text, statistics))
    }

    /// Reads a module, which gets the target's data layout if it has none.
    pub(crate) fn parse(&self, source: &Source) -> Result<crate::ir::Module> {
        llvm::parse_with_layout(source, |triple| llvm::standard_layout(Some(self.architecture(triple))))
    }

    fn architecture<'a>(&'a self, module_triple: Option<&'a str>) -> &'a str {
        let triple = self.options.triple.as_deref().or(module_triple);
        triple
            .and_then(|triple| triple.split('-').next())
            .filter(|name| !name.is_empty())
            .unwrap_or(DEFAULT_ARCHITECTURE)
    }

    fn pipeline(&self, address_bits: u32) -> Result<&Pipeline<Ptx>> {
        let Options { cpu, attributes, max_registers, .. } = &self.options;
        let build = || {
            let subtarget = Subtarget::new(cpu.as_deref(), attributes, address_bits)?;
            Pipeline::new(Ptx { subtarget, most_registers: *max_registers }, &self.options)
        };
        self.pipelines[usize::from(address_bits == 64)].get_or_init(build).as_ref().map_err(Error::clone)
    }
}
