//! The simulation.

mod births;
mod flight;
pub mod ground;
mod layer;
pub mod player;
mod pool;
mod pose;
mod showing;
