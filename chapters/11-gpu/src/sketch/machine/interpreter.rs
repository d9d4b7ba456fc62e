//! The shaders on one core, with no driver.

use particle_shader::{Fault, Order, Run};

use super::interface::{Bindings, Buffer, Draw, Drawn, Function, Machine};
use crate::support::shader::{Buffers, slices};

pub struct Interpreter {
    buffers: Buffers,
    run: Run,
}

impl Interpreter {
    /// A race spoils the results only if the invocations run together, which is slower.
    #[must_use]
    pub fn new(shows_races: bool) -> Self {
        let order = if shows_races { Order::Together } else { Order::Forward };
        Self { buffers: Buffers::new(), run: Run::Unchecked(order) }
    }

    fn with_bound<T>(
        &mut self,
        bindings: Bindings<'_>,
        work: impl FnOnce(&mut [&mut [u32]]) -> T,
    ) -> T {
        let mut bound =
            vec![Vec::new(); bindings.iter().map(|(binding, _)| binding + 1).max().unwrap_or(0)];
        let mut swap = |bound: &mut Buffers| {
            for &(binding, buffer) in bindings {
                std::mem::swap(&mut bound[binding], &mut self.buffers[buffer]);
            }
        };
        swap(&mut bound);
        let result = work(&mut slices(&mut bound));
        swap(&mut bound);
        result
    }
}

impl Machine for Interpreter {
    fn name(&self) -> &str {
        "the interpreter"
    }

    fn make(&mut self, buffer: Buffer, words: usize) {
        self.buffers.resize(self.buffers.len().max(buffer + 1), Vec::new());
        self.buffers[buffer] = vec![0; words];
    }

    fn write(&mut self, buffer: Buffer, words: &[u32]) {
        self.buffers[buffer][..words.len()].copy_from_slice(words);
    }

    fn dispatch(
        &mut self,
        kernel: &Function,
        invocations: usize,
        buffers: Bindings<'_>,
    ) -> Result<(), Fault> {
        let (module, run) = (kernel.shader.module()?, self.run);
        let workgroups = kernel.shader.workgroups(kernel.name, invocations)?;
        self.with_bound(buffers, |bound| module.dispatch(kernel.name, workgroups, bound, run))
    }

    fn read(&mut self, buffer: Buffer, words: usize) -> Option<Vec<u32>> {
        Some(self.buffers[buffer][..words].to_vec())
    }

    fn peek(&self, buffer: Buffer) -> Option<u32> {
        Some(self.buffers[buffer][0])
    }

    fn draw(&mut self, draw: &Draw<'_>) -> Result<Option<Drawn>, Fault> {
        let (module, run) = (draw.vertex.shader.module()?, self.run);
        let instances = self.buffers[draw.arguments][1].min(draw.most_instances);
        let vertices = self.with_bound(draw.buffers, |bound| {
            module.draw(draw.vertex.name, (4, instances), bound, run)
        })?;
        let counts = [0, 1].map(|at| self.buffers[draw.counts][at]);
        Ok(Some(Drawn { counts, instances, image: None, vertices }))
    }
}
