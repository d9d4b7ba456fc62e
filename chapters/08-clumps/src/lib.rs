//! Chapter 8, `clumps`: all that its starter and its solution share.

#[cfg(feature = "sketch")]
pub mod bench;
pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;
mod support;
mod types;

pub use types::{Chance, Choose, Finder, Particle, Parts, Rules, Tracker, World};
