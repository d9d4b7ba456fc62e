//! Chapter 3, `fountain`: the types that its exercises use, and the checks and the sketch that its
//! starter and its solution share.

mod types;

pub mod sections {
    pub mod fade;
    pub mod frame;
    pub mod rate;
    pub mod sharing;
    pub mod spawn;
}
#[cfg(feature = "sketch")]
pub mod sketch;

use std::process::ExitCode;

pub use types::{Fountain, Particle, Parts, Pool};

/// Checks an answer if the harness asks for that, and otherwise runs the sketch.
pub fn main(answers: particle_check::Answers) -> ExitCode {
    #[cfg(feature = "sketch")]
    if !particle_check::is_requested() {
        return particle_sketch::run::<sketch::Jet>(answers);
    }
    particle_check::serve(&answers)
}

/// The Rust in the lessons runs as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../rate.md")]
#[doc = include_str!("../spawn.md")]
#[doc = include_str!("../fade.md")]
#[doc = include_str!("../frame.md")]
#[doc = include_str!("../sharing.md")]
mod lessons {}
