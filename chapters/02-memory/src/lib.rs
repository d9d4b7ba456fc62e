//! Chapter 2, `memory`: the types that its exercises use, and the checks and the sketch that its
//! starter and its solution share.

mod design;
mod emitter;
mod particle;

pub mod looks {
    //! The designs that a student's own must be unlike.
    pub mod lesson;
    pub mod ribbons;
}
pub mod sections {
    pub mod cadence;
    pub mod clock;
    pub mod controls;
    pub mod design;
    pub mod expiry;
    pub mod history;
}
#[cfg(feature = "sketch")]
pub mod sketch;

use std::process::ExitCode;

pub use design::Design;
pub use emitter::{Cadence, Emitter, Frame, Parts, Setup, TooSmall};
pub use particle::Particle;

/// Checks an answer if the harness asks for that, and otherwise runs the sketch.
pub fn main(answers: particle_check::Answers) -> ExitCode {
    #[cfg(feature = "sketch")]
    if !particle_check::is_requested() {
        return particle_sketch::run::<sketch::Trails>(answers);
    }
    particle_check::serve(&answers)
}

/// The Rust in the lessons runs as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../clock.md")]
#[doc = include_str!("../expiry.md")]
#[doc = include_str!("../history.md")]
#[doc = include_str!("../cadence.md")]
#[doc = include_str!("../controls.md")]
#[doc = include_str!("../design.md")]
mod lessons {}
