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
pub mod sections;
#[cfg(feature = "sketch")]
pub mod sketch;

pub use design::Design;
pub use emitter::{Cadence, Emitter, Frame, Parts, Setup, TooSmall};
pub use particle::Particle;
