//! Where the shaders run.

mod device;
mod interface;
mod interpreter;
mod link;
#[path = "../../../device/src/protocol.rs"]
mod protocol;

pub use device::Device;
pub use interface::{Bindings, Buffer, Draw, Drawn, Function, Machine};
pub use interpreter::Interpreter;
