//! 6.1 Recycle. Lesson: chapters/06-batches/recycle.md

use batches::{Chance, Particle};
use particle_draw::Color;
use particle_model::{Vec2, vec2};

/// A raindrop, born at an x from −1 to 1 and a y from −1.5 to −1. Its velocity is in units a second.
///
/// In units a frame, at 60 Hz, vx is from −0.001 to 0.001 and vy from 0.01 to 0.03. Its size is
/// from 0.002 to 0.005, and its colour is (0.5, 0.6, 0.9, 0.8).
pub fn raindrop(chance: &mut Chance) -> Particle {
    todo!("draw each quantity, and convert the speeds")
}

/// A snowflake, born where a raindrop is.
///
/// In units a frame, vx is from −0.0025 to 0.0025 and vy from 0.002 to 0.007. Its size is from
/// 0.003 to 0.011, and its colour is (0.95, 0.95, 1, 0.9).
pub fn snowflake(chance: &mut Chance) -> Particle {
    todo!("the same, with the snow's numbers")
}

/// One step's nudge to a flake's vx: up to 0.0005 units a frame either way. The vx is then held
/// within 0.01 units a frame either way.
pub fn flutter(flake: &mut Particle, chance: &mut Chance) {
    todo!("nudge vx, then clamp it")
}

/// Moves each particle for `dt` seconds. One that is then past y = 1, or past x = ±1.2, is replaced
/// by `newborn()`, which stays where it is born until the next step.
pub fn step(particles: &mut [Particle], dt: f32, newborn: &mut dyn FnMut() -> Particle) {
    todo!("move each one, and replace it if it has left")
}
