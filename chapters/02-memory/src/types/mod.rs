//! The types that the exercises of this chapter use.

mod design;
mod emitter;
mod particle;

pub use design::Design;
pub use emitter::{Cadence, Emitter, Frame, Parts, Setup, TooSmall};
pub use particle::Particle;
