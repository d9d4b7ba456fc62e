//! Chapter 8, `clumps`: the types that its exercises use, and the checks and the sketch that its
//! starter and its solution share.

mod chance;
mod specimens;
mod types;

pub mod sections {
    pub mod burst;
    pub mod swallow;
    pub mod wander;
    pub mod world;
}
#[cfg(feature = "sketch")]
pub mod sketch;

use std::process::ExitCode;

pub use chance::Chance;
pub use types::{Choose, Finder, Particle, Parts, Rules, Tracker, World};

/// Checks an answer if the harness asks for that, and otherwise runs the sketch.
pub fn main(answers: particle_check::Answers) -> ExitCode {
    #[cfg(feature = "sketch")]
    if !particle_check::is_requested() {
        return particle_sketch::run::<sketch::Pond>(answers);
    }
    particle_check::serve(&answers)
}

/// The Rust in the lessons runs as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../wander.md")]
#[doc = include_str!("../swallow.md")]
#[doc = include_str!("../burst.md")]
#[doc = include_str!("../world.md")]
mod lessons {}
