//! The types that the exercises of this chapter use.

mod chance;
mod world;

pub use chance::Chance;
pub use world::{Choose, Finder, Particle, Parts, Rules, Tracker, World};
