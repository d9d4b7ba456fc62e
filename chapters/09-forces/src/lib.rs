//! Chapter 9, `forces`: all that its starter and its solution share.

pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;
mod types;

pub use types::{Attractor, Bird, Disc, Habits, Landscape, Link, Point};
