//! The shaders on a graphics card. Commands are collected, and sent when a result is wanted.

use std::path::Path;

use anyhow::Result;
use particle_draw::Image;
use particle_shader::Fault;

use super::{
    interface::{Bindings, Buffer, Draw, Drawn, Function, Machine},
    link::Link,
    protocol::{self, Command},
};

/// A process gets its commands before they take more memory than this.
const MOST_UNSENT_BYTES: usize = 1 << 16;

pub struct Device {
    name: String,
    link: Link,
    unsent: Vec<u8>,
    /// The names of those that it has been given.
    shaders: Vec<String>,
    /// The size of the picture that is still to come.
    awaited: Option<[u16; 2]>,
    failure: Option<String>,
}

impl Device {
    /// An error says why this machine has no device.
    pub fn start(program: &Path) -> Result<Self> {
        let mut link = Link::start(program)?;
        let name = link.receive()?.unwrap_or_default();
        Ok(Self::new(&String::from_utf8_lossy(&name), link))
    }

    pub(crate) fn of_page() -> Self {
        Self::new("WebGPU", Link::Page(None))
    }

    fn new(name: &str, link: Link) -> Self {
        let (unsent, shaders) = Default::default();
        Self { name: name.to_owned(), link, unsent, shaders, awaited: None, failure: None }
    }

    pub fn copy(&mut self, from: Buffer, to: Buffer) {
        self.add(&Command::Copy { from, to });
    }

    /// Waits until the card has done everything, and gives the results.
    pub fn finish(&mut self) -> Option<Vec<u8>> {
        self.send_all();
        self.receive()
    }

    fn add(&mut self, command: &Command) {
        if self.unsent.len() > MOST_UNSENT_BYTES && matches!(self.link, Link::Process(..)) {
            self.link.send(&std::mem::take(&mut self.unsent));
        }
        serde_json::to_writer(&mut self.unsent, command).expect("a command is plain data");
        self.unsent.push(b'\n');
    }

    fn send_all(&mut self) {
        self.add(&Command::Finish);
        self.link.send(&std::mem::take(&mut self.unsent));
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        let fail = |error: anyhow::Error| _ = self.failure.get_or_insert(error.to_string());
        self.link.receive().map_err(fail).ok()?
    }

    fn named(&mut self, function: &Function) -> protocol::Function {
        let source = function.shader.source();
        if !self.shaders.contains(&source.name) {
            self.shaders.push(source.name.clone());
            self.add(&Command::Shader { shader: source.name.clone(), text: source.text.clone() });
        }
        (source.name.clone(), function.name.to_owned())
    }
}

/// A device refuses a buffer that the function does not use.
fn used(function: &Function, buffers: Bindings<'_>) -> Result<protocol::Bindings, Fault> {
    let used = function.shader.module()?.bindings(function.name);
    Ok(buffers.iter().copied().filter(|(binding, _)| used.contains(binding)).collect())
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|&word| u32::from_ne_bytes(word)).collect()
}

impl Machine for Device {
    fn name(&self) -> &str {
        &self.name
    }

    fn make(&mut self, buffer: Buffer, words: usize) {
        self.add(&Command::Buffer { buffer, size: 4 * words });
    }

    fn write(&mut self, buffer: Buffer, words: &[u32]) {
        self.add(&Command::Write { buffer, size: 4 * words.len() });
        self.unsent.extend(bytemuck::cast_slice::<u32, u8>(words));
    }

    fn dispatch(
        &mut self,
        kernel: &Function,
        invocations: usize,
        buffers: Bindings<'_>,
    ) -> Result<(), Fault> {
        let workgroups = kernel.shader.workgroups(kernel.name, invocations)?;
        let (buffers, kernel) = (used(kernel, buffers)?, self.named(kernel));
        self.add(&Command::Dispatch { kernel, buffers, workgroups });
        Ok(())
    }

    fn read(&mut self, buffer: Buffer, count: usize) -> Option<Vec<u32>> {
        if count == 0 || matches!(self.link, Link::Page(_)) {
            return None;
        }
        self.add(&Command::Read { buffer, size: 4 * count });
        self.finish().map(|bytes| words(&bytes))
    }

    fn draw(&mut self, draw: &Draw<'_>) -> Result<Option<Drawn>, Fault> {
        let command = Command::Draw(protocol::Draw {
            buffers: used(draw.vertex, draw.buffers)?,
            vertex: self.named(draw.vertex),
            fragment: self.named(draw.fragment),
            arguments: draw.arguments,
            size: draw.size.map(u32::from),
            background: draw.background.to_array(),
        });
        self.add(&Command::Read { buffer: draw.counts, size: 8 });
        self.add(&Command::Read { buffer: draw.arguments, size: 8 });
        self.add(&command);
        self.send_all();
        self.awaited = Some(draw.size);
        Ok(self.late_picture())
    }

    fn late_picture(&mut self) -> Option<Drawn> {
        let ([width, height], bytes) = (self.awaited?, self.receive()?);
        self.awaited = None;
        let (numbers, pixels) = bytes.split_at_checked(16)?;
        let (numbers, image) =
            (words(numbers), Image::from_bytes(width, height, pixels).map(Image::smoothed));
        Some(Drawn {
            counts: [numbers[0], numbers[1]],
            instances: numbers[3],
            image,
            vertices: Vec::new(),
        })
    }

    fn is_busy(&self) -> bool {
        self.awaited.is_some()
    }

    fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }
}
