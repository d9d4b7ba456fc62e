//! Chapter 8, `clumps`: the types that its exercises use, and the checks and the sketch that its
//! starter and its solution share.

mod chance;
mod specimens;
mod types;

pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;

pub use chance::Chance;
pub use types::{Choose, Finder, Particle, Parts, Rules, Tracker, World};

#[cfg(feature = "sketch")]
pub mod bench {
    pub use crate::sketch::run;
}
