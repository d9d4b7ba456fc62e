//! Chapter 6, `batches`: the types that its exercises use, and the checks and the sketch that its
//! starter and its solution share.

mod survey;
mod types;

pub mod sections {
    pub mod batch;
    pub mod bursts;
    pub mod quads;
    pub mod recycle;
}
#[cfg(feature = "sketch")]
pub mod sketch;

use std::process::ExitCode;

pub use types::{Chance, Particle, Quads};

/// Checks an answer if the harness asks for that, and otherwise runs the sketch.
pub fn main(answers: particle_check::Answers) -> ExitCode {
    #[cfg(feature = "sketch")]
    if !particle_check::is_requested() {
        return particle_sketch::run::<sketch::Shower>(answers);
    }
    particle_check::serve(&answers)
}

/// The Rust in the lessons runs as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../recycle.md")]
#[doc = include_str!("../quads.md")]
#[doc = include_str!("../batch.md")]
#[doc = include_str!("../bursts.md")]
mod lessons {}
