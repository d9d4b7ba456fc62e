//! Chapter 2, `memory`: all that its starter and its solution share.

pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;
mod support;
mod types;

pub use types::{Cadence, Design, Emitter, Frame, Particle, Parts, Setup, TooSmall};
