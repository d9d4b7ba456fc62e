//! Chapter 7, `neighbours`: the types that its exercises use, and the checks and the sketch that its
//! starter and its solution share.

mod scatter;
mod types;

pub mod sections {
    pub mod cells;
    pub mod nearest;
    pub mod pairs;
    pub mod slices;
    pub mod thread;
}
#[cfg(feature = "sketch")]
pub mod sketch;

use std::process::ExitCode;

pub use types::{Meshes, NearestWithin, Points, Row, Search, SearchRow, Step, Upkeep};

/// Checks an answer if the harness asks for that, and otherwise runs the sketch.
pub fn main(answers: particle_check::Answers) -> ExitCode {
    #[cfg(feature = "sketch")]
    if !particle_check::is_requested() {
        return particle_sketch::run::<sketch::Survey>(answers);
    }
    particle_check::serve(&answers)
}

/// The Rust in the lessons runs as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../pairs.md")]
#[doc = include_str!("../cells.md")]
#[doc = include_str!("../nearest.md")]
#[doc = include_str!("../slices.md")]
#[doc = include_str!("../thread.md")]
mod lessons {}
