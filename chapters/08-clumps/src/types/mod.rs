//! What the chapter's exercises are given.

mod chance;
mod world;

pub use chance::Chance;
pub use world::{Choose, Finder, Particle, Parts, Rules, Tracker, World};
