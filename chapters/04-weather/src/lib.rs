//! Chapter 4, `weather`: the checks and the sketch that its starter and its solution share.

pub mod sections {
    pub mod blend;
    pub mod draw;
    pub mod forces;
    pub mod snow;
    pub mod streams;
}
#[cfg(feature = "sketch")]
pub mod sketch;

use std::process::ExitCode;

/// Checks an answer if the harness asks for that, and otherwise runs the sketch.
pub fn main(answers: particle_check::Answers) -> ExitCode {
    #[cfg(feature = "sketch")]
    if !particle_check::is_requested() {
        return particle_sketch::run::<sketch::Skies>(answers);
    }
    particle_check::serve(&answers)
}

/// The Rust in the lessons runs as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../draw.md")]
#[doc = include_str!("../forces.md")]
#[doc = include_str!("../streams.md")]
#[doc = include_str!("../blend.md")]
#[doc = include_str!("../snow.md")]
mod lessons {}
