//! Chapter NUMBER, `CHAPTER`: the checks and the sketch that its starter and its solution share.

pub mod sections {
    pub mod SECTION;
}
#[cfg(feature = "sketch")]
pub mod sketch;

use std::process::ExitCode;

/// Checks an answer if the harness asks for that, and otherwise runs the sketch.
pub fn main(answers: particle_check::Answers) -> ExitCode {
    #[cfg(feature = "sketch")]
    if !particle_check::is_requested() {
        return particle_sketch::run::<sketch::Bob>(answers);
    }
    particle_check::serve(&answers)
}

/// The Rust in the lessons runs as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../SECTION.md")]
mod lessons {}
