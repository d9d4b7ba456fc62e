//! Where the shaders run.

#[cfg(test)]
mod agreement;
mod device;
mod interface;
mod interpreter;
mod link;
#[cfg(test)]
mod program;
mod protocol;

pub use device::Device;
pub use interface::{Bindings, Buffer, Draw, Drawn, Function, Machine};
pub use interpreter::Interpreter;
