//! Chapter 1, `motion`: the checks and the sketch that its starter and its solution share.

pub mod sections {
    pub mod drift;
    pub mod edges;
    pub mod finite;
    pub mod step;
}
#[cfg(feature = "sketch")]
pub mod sketch;

use std::process::ExitCode;

/// Checks an answer if the harness asks for that, and otherwise runs the sketch.
pub fn main(answers: particle_check::Answers) -> ExitCode {
    #[cfg(feature = "sketch")]
    if !particle_check::is_requested() {
        return particle_sketch::run::<sketch::Throws>(answers);
    }
    particle_check::serve(&answers)
}

/// The Rust in the lessons runs as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../drift.md")]
#[doc = include_str!("../step.md")]
#[doc = include_str!("../edges.md")]
#[doc = include_str!("../finite.md")]
mod lessons {}
