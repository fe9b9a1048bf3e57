//! Runs launches on an NVIDIA GPU, through a driver that is loaded at run time.

use std::collections::BTreeMap;
use std::sync::Arc;

use cudarc::driver::sys::{self, CUevent_flags, CUfunction_attribute};
use cudarc::driver::{CudaContext, DriverError, LaunchConfig, PushKernelArg};
use cudarc::nvrtc::Ptx;

use super::ptx::{self, Signatures};
use super::{Argument, Cause, Fault, Launch, Memory, Outcome, Space};
use crate::error::{Error, Result, Source};

/// A PTX module and the first GPU.
pub struct Device {
    context: Arc<CudaContext>,
    text: Source,
    signatures: Signatures,
}

pub fn first_gpu() -> Result<Arc<CudaContext>> {
    // SAFETY: this only loads the system's CUDA driver, which has no preconditions.
    if !unsafe { sys::is_culib_present() } {
        return Err(Error::unsupported("no CUDA driver is installed; leave out `--device cuda` to simulate"));
    }
    CudaContext::new(0).map_err(|error| Error::unsupported(format!("no usable GPU: {}", explain(error))))
}

impl Device {
    pub fn open(text: &Source) -> Result<Self> {
        let device = Self { context: first_gpu()?, text: text.clone(), signatures: ptx::read_signatures(text)? };
        let refused = |error| Error::invalid(format!("the CUDA driver refused the PTX: {}", explain(error)));
        device.context.load_module(Ptx::from_src(text.text())).map_err(|error| refused(error).within(text))?;
        Ok(device)
    }

    pub fn run(&self, launch: &Launch) -> Result<Outcome, Fault> {
        let parameters = self.signatures.of(launch)?;
        // The driver reads as many bytes as each parameter has, so the sizes must be known to agree.
        Memory::new(64).bind(launch, &parameters)?;
        let has_shared = launch.arguments.iter().any(|argument| matches!(argument, Argument::Shared(_)));
        if has_shared || parameters.iter().any(|parameter| parameter.space == Some(Space::Constant)) {
            return Err(Cause::unsupported("CUDA cannot pass a pointer to shared or constant memory").into());
        }
        self.launch(launch).map_err(|error| Cause::invalid(format!("CUDA: {}", explain(error))).into())
    }

    fn launch(&self, launch: &Launch) -> Result<Outcome, DriverError> {
        // Loading the module again gives its variables their first values back.
        let kernel = self.context.load_module(Ptx::from_src(self.text.text()))?.load_function(&launch.kernel)?;
        let shared_mem_bytes = launch.dynamic_shared as u32;
        kernel.set_attribute(
            CUfunction_attribute::CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
            shared_mem_bytes as i32,
        )?;
        let stream = self.context.default_stream();
        let mut buffers = BTreeMap::new();
        for (index, buffer) in launch.buffers() {
            let bytes = buffer.bytes();
            buffers.insert(index, stream.clone_htod(if bytes.is_empty() { &[0][..] } else { &bytes })?);
        }
        let mut builder = stream.launch_builder(&kernel);
        for (index, argument) in launch.arguments.iter().enumerate() {
            match argument {
                // What the driver gets is the address of the first byte.
                Argument::Value(bytes) => builder.arg(bytes.first().unwrap_or(&0)),
                _ => builder.arg(&buffers[&index]),
            };
        }
        let shape = LaunchConfig { grid_dim: launch.grid.into(), block_dim: launch.block.into(), shared_mem_bytes };
        // SAFETY: the arguments match the parameters in number and size, and the kernel is given no host memory.
        let events = unsafe { builder.record_kernel_launch(CUevent_flags::CU_EVENT_DEFAULT).launch(shape)? };
        stream.synchronize()?;
        let milliseconds = events.map(|(start, end)| start.elapsed_ms(&end)).transpose()?;
        let mut outcome = Outcome { milliseconds, ..Outcome::default() };
        for (index, buffer) in launch.buffers() {
            let mut bytes = stream.clone_dtoh(&buffers[&index])?;
            bytes.truncate(buffer.size());
            outcome.buffers.insert(index, bytes);
        }
        Ok(outcome)
    }
}

fn explain(error: DriverError) -> String {
    error.error_string().map_or_else(|_| format!("{:?}", error.0), |text| text.to_string_lossy().into_owned())
}
