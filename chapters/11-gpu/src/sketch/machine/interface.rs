//! What the interpreter and a device can both do.

use particle_draw::{Color, Image};
use particle_shader::{Fault, Vertex};

use crate::support::shader::Shader;

/// The number of a buffer.
pub type Buffer = usize;

/// Each `@binding` that a function may use, with its buffer.
pub type Bindings<'a> = &'a [(usize, Buffer)];

#[derive(Clone)]
pub struct Function {
    pub shader: Shader,
    pub name: &'static str,
}

/// An indirect draw of quads.
pub struct Draw<'a> {
    pub vertex: &'a Function,
    pub fragment: &'a Function,
    pub buffers: Bindings<'a>,
    pub arguments: Buffer,
    /// The buffer whose first two words are wanted with the picture.
    pub counts: Buffer,
    /// No more instances than this can be right.
    pub most_instances: u32,
    pub size: [u16; 2],
    pub background: Color,
}

#[derive(Clone, Default)]
pub struct Drawn {
    pub counts: [u32; 2],
    pub instances: u32,
    /// From a device.
    pub image: Option<Image>,
    /// From the interpreter: four for each instance.
    pub vertices: Vec<Vertex>,
}

pub trait Machine {
    fn name(&self) -> &str;

    /// Makes a buffer of zeros, or replaces one.
    fn make(&mut self, buffer: Buffer, words: usize);

    fn write(&mut self, buffer: Buffer, words: &[u32]);

    /// With at least so many invocations.
    fn dispatch(
        &mut self,
        kernel: &Function,
        invocations: usize,
        buffers: Bindings<'_>,
    ) -> Result<(), Fault>;

    /// Waits for the first words of a buffer. A page cannot wait, and gets `None`.
    fn read(&mut self, buffer: Buffer, words: usize) -> Option<Vec<u32>>;

    /// The same, but only if nothing has to be waited for.
    fn peek(&self, _: Buffer) -> Option<u32> {
        None
    }

    /// In a page the result is `None`, and comes later from [`Self::late_picture`].
    fn draw(&mut self, draw: &Draw<'_>) -> Result<Option<Drawn>, Fault>;

    fn late_picture(&mut self) -> Option<Drawn> {
        None
    }

    /// Whether a picture is still to come.
    fn is_busy(&self) -> bool {
        false
    }

    /// Why it does nothing any more.
    fn failure(&self) -> Option<&str> {
        None
    }
}
