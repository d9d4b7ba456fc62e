//! Chapter 9, `forces`: the types that its exercises use, and the checks and the sketch that its
//! starter and its solution share.

mod types;

pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;

pub use types::{Attractor, Bird, Disc, Habits, Landscape, Link, Point};
