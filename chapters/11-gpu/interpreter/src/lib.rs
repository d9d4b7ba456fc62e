//! Runs WGSL without a graphics card, and finds the faults that a driver may hide.
//!
//! naga parses and validates a shader. Its functions are then translated into simple operations on
//! 32-bit words, and a whole dispatch runs on one thread, in an order that the caller chooses.
//!
//! ```
//! use particle_shader::{Fault, Module, Order, Run};
//!
//! let text = "
//!     @group(0) @binding(0) var<storage, read_write> total: u32;
//!     @compute @workgroup_size(2) fn add() { total += 1u; }";
//! let module = Module::read("add.wgsl", text).unwrap();
//! let result = module.dispatch("add", 1, &mut [&mut [0]], Run::Checked(Order::Forward));
//! assert!(matches!(result, Err(Fault::Race(_))));
//! ```

mod arithmetic;
mod code;
mod fault;
mod layout;
mod machine;
mod module;
mod reading;
mod rejection;
mod translate;

pub use fault::{Fault, Race};
pub use layout::{Member, StructLayout};
pub use machine::{Order, Run};
pub use module::{Module, Vertex};
pub use rejection::Rejection;
