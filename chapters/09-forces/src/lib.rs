//! Chapter 9, `forces`: the code that its starter and its solution both use.

pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;
mod types;

pub use types::{Attractor, Bird, Disc, Habits, Landscape, Link, Point};
