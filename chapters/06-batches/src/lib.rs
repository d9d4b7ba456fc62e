//! Chapter 6, `batches`: all that its starter and its solution share.

pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;
mod support;
mod types;

pub use types::{Chance, Particle, Quads};
