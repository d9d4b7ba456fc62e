//! An answer, and the rules that all its kernels must keep.

use std::{
    fmt::Debug,
    ops::RangeInclusive,
    sync::{Arc, OnceLock},
};

use particle_check::{Probes, Source, Trial};
use particle_shader::{Fault, Module, Rejection, Run};

/// With fewer, a large pool would need more workgroups than one dispatch may have.
const WORKGROUP_SIZES: RangeInclusive<u32> = 32..=256;

/// By binding. An empty one is absent.
pub type Buffers = Vec<Vec<u32>>;

/// It is compiled when it is first used, so that the harness's limits hold for that too.
#[derive(Clone)]
pub struct Shader(Arc<(Source, OnceLock<Result<Module, Rejection>>)>);

/// One run of a kernel.
pub struct Dispatch<'a> {
    pub kernel: &'a str,
    /// At least so many are started.
    pub invocations: usize,
    pub buffers: Buffers,
    /// The bindings that it may change.
    pub outputs: &'a [usize],
}

impl Shader {
    #[must_use]
    pub fn new(source: Source) -> Self {
        Self(Arc::new((source, OnceLock::new())))
    }

    #[must_use]
    pub fn source(&self) -> &Source {
        &self.0.0
    }

    pub fn compiled(&self) -> Result<&Module, &Rejection> {
        let Source { name, text } = self.source();
        self.0.1.get_or_init(|| Module::read(name, text)).as_ref()
    }

    pub(crate) fn module(&self) -> Result<&Module, Fault> {
        self.compiled().map_err(|rejection| Fault::Mismatch(rejection.text.clone()))
    }

    pub(crate) fn rejection(&self) -> Option<(String, Option<String>)> {
        self.compiled().err().map(|rejection| (rejection.text.clone(), rejection.advice.clone()))
    }

    /// How many workgroups have at least so many invocations. There is always one.
    pub(crate) fn workgroups(&self, kernel: &str, invocations: usize) -> Result<u32, Fault> {
        match self.module()?.workgroup_size(kernel)? {
            [size, 1, 1] if WORKGROUP_SIZES.contains(&size) => {
                Ok((invocations as u32).div_ceil(size).max(1))
            }
            _ => Err(Fault::Mismatch(format!(
                "the workgroup size of `{kernel}` must be one number, from {} to {}",
                WORKGROUP_SIZES.start(),
                WORKGROUP_SIZES.end()
            ))),
        }
    }

    /// Gives the buffers as it leaves them.
    pub(crate) fn run(&self, dispatch: &Dispatch<'_>, run: Run) -> Result<Buffers, Fault> {
        let Dispatch { kernel, invocations, buffers: before, outputs } = dispatch;
        let (workgroups, mut after) = (self.workgroups(kernel, *invocations)?, before.clone());
        self.module()?.dispatch(kernel, workgroups, &mut slices(&mut after), run)?;
        match (0..after.len()).find(|at| !outputs.contains(at) && before[*at] != after[*at]) {
            None => Ok(after),
            Some(input) => Err(Fault::Mismatch(format!(
                "`{kernel}` changes the buffer at @binding({input}), which it must only read"
            ))),
        }
    }

    /// Ends the case, if there is a fault.
    pub(crate) fn unless_stopped<T>(
        &self,
        trial: &mut Trial,
        result: Result<T, Fault>,
    ) -> Option<T> {
        let report = |fault| match fault {
            Fault::Unwritten { line, task } => {
                let task = if task.is_empty() { task } else { format!(" // {task}") };
                trial.unwritten(format!("todo(){task} ({}:{line})", self.source().name));
            }
            other => trial.stop(other.lines()),
        };
        result.map_err(report).ok()
    }

    pub(crate) fn probe<I: Clone + 'static, O: Debug + 'static>(
        &self,
        probes: &mut Probes,
        topic: &'static str,
        inputs: impl IntoIterator<Item = I>,
        call: fn(&Self, I) -> O,
    ) {
        let inputs = inputs.into_iter().map(|input| (self.clone(), input));
        probes.add(topic, inputs, move |(shader, input)| call(&shader, input));
    }
}

pub fn slices(buffers: &mut Buffers) -> Vec<&mut [u32]> {
    buffers.iter_mut().map(Vec::as_mut_slice).collect()
}
