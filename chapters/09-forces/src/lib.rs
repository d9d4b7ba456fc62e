//! Chapter 9, `forces`: the types that its exercises use, and the checks and the sketch that its
//! starter and its solution share.

mod types;

pub mod sections {
    pub mod attract;
    pub mod collide;
    pub mod flock;
    pub mod flow;
    pub mod rope;
}
#[cfg(feature = "sketch")]
pub mod sketch;

use std::process::ExitCode;

pub use types::{Attractor, Bird, Disc, Habits, Landscape, Link, Point};

/// Checks an answer if the harness asks for that, and otherwise runs the sketch.
pub fn main(answers: particle_check::Answers) -> ExitCode {
    #[cfg(feature = "sketch")]
    if !particle_check::is_requested() {
        return particle_sketch::run::<sketch::Gallery>(answers);
    }
    particle_check::serve(&answers)
}

/// The Rust in the lessons runs as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../attract.md")]
#[doc = include_str!("../flow.md")]
#[doc = include_str!("../rope.md")]
#[doc = include_str!("../flock.md")]
#[doc = include_str!("../collide.md")]
mod lessons {}
