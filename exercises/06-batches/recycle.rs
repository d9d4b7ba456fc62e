//! 6.1 Recycle. Lesson: chapters/06-batches/recycle.md

use batches::{Chance, Particle};
use particle_draw::Color;
use particle_model::{Vec2, vec2};

/// Returns a new raindrop, with a random x from −1 to 1 and a random y from −1.5 to −1.
///
/// Its vx is from −0.001 to 0.001 and its vy is from 0.01 to 0.03, in units per frame. There are 60
/// frames per second, and a `Particle` stores its velocity in units/s.
///
/// Its size is from 0.002 to 0.005, and its colour is (0.5, 0.6, 0.9, 0.8).
pub fn raindrop(chance: &mut Chance) -> Particle {
    todo!("sample each value, and convert the velocity to units/s")
}

/// Returns a new snowflake. Its x and y have the same ranges as the x and y of a raindrop.
///
/// Its vx is from −0.0025 to 0.0025 and its vy is from 0.002 to 0.007, in units per frame.
/// Its size is from 0.003 to 0.011, and its colour is (0.95, 0.95, 1, 0.9).
pub fn snowflake(chance: &mut Chance) -> Particle {
    todo!("do the same as in `raindrop`, with the numbers for snow")
}

/// Adds a random change to the vx of a snowflake, from −0.0005 to 0.0005 units per frame.
/// Then it clamps vx to the range from −0.01 to 0.01 units per frame. It is called once per step.
pub fn flutter(flake: &mut Particle, chance: &mut Chance) {
    todo!("add a random change to vx, and then clamp vx")
}

/// Moves each particle for `dt` seconds, and then tests whether it has passed a limit.
///
/// If y > 1, x > 1.2 or x < −1.2, the particle is replaced by the result of `spawn()`.
/// The new particle does not move until the next step.
pub fn step(particles: &mut [Particle], dt: f32, spawn: &mut dyn FnMut() -> Particle) {
    todo!("move each particle, and replace it if it has passed a limit")
}
