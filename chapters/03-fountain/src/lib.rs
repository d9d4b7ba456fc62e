//! Chapter 3, `fountain`: the types that its exercises use, and the checks and the sketch that its
//! starter and its solution share.

mod types;

pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;

pub use types::{Fountain, Particle, Parts, Pool};
