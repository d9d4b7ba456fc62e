//! Chapter 5, `pools`: the types that its exercises use, and the checks and the sketch that its
//! starter and its solution share.

mod crowd;
mod published;
mod types;

pub mod sections {
    pub mod budget;
    pub mod offscreen;
    pub mod population;
    pub mod slots;
    pub mod swap;
}
#[cfg(feature = "sketch")]
pub mod sketch;

use std::process::ExitCode;

pub use types::{IsDone, Packed, Pool, Slots};

/// Checks an answer if the harness asks for that, and otherwise runs the sketch.
pub fn main(answers: particle_check::Answers) -> ExitCode {
    #[cfg(feature = "sketch")]
    if !particle_check::is_requested() {
        return particle_sketch::run::<sketch::Pools>(answers);
    }
    particle_check::serve(&answers)
}

/// The Rust in the lessons runs as doc tests.
#[cfg(doctest)]
#[doc = include_str!("../population.md")]
#[doc = include_str!("../slots.md")]
#[doc = include_str!("../swap.md")]
#[doc = include_str!("../budget.md")]
#[doc = include_str!("../offscreen.md")]
mod lessons {}
