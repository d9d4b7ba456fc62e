//! Chapter 10, `million`: the types that its exercises use, and the checks and the sketch that its
//! starter and its solution share.

mod plain;
mod samples;
mod types;

pub mod sections {
    pub mod columns;
    pub mod cores;
    pub mod instances;
    pub mod lanes;
    pub mod sorted;
}
#[cfg(feature = "sketch")]
pub mod sketch;

use std::process::ExitCode;

pub use types::{Columns, Kernel, Look, Motion, Span};

/// Checks an answer if the harness asks for that, and otherwise runs the sketch.
pub fn main(answers: particle_check::Answers) -> ExitCode {
    #[cfg(feature = "sketch")]
    if !particle_check::is_requested() {
        return particle_sketch::run::<sketch::Wheel>(answers);
    }
    particle_check::serve(&answers)
}

/// The Rust in the lessons runs as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../columns.md")]
#[doc = include_str!("../lanes.md")]
#[doc = include_str!("../cores.md")]
#[doc = include_str!("../sorted.md")]
#[doc = include_str!("../instances.md")]
mod lessons {}
