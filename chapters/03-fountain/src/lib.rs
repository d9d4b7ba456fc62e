//! Chapter 3, `fountain`: all that its starter and its solution share.

pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;
mod types;

pub use types::{Fountain, Particle, Parts, Pool};
