//! 6.1 Recycle. Lesson: chapters/06-batches/recycle.md

use batches::{Chance, Particle};
use particle_draw::Color;
use particle_model::{Vec2, vec2};

/// Frames per second. Multiply by this to convert units per frame to units/s.
const FPS: f32 = 60.0;

/// Returns a new raindrop, with a random x from −1 to 1 and a random y from −1.5 to −1.
///
/// Its vx is from −0.001 to 0.001 and its vy is from 0.01 to 0.03, in units per frame. There are 60
/// frames per second, and a `Particle` stores its velocity in units/s.
///
/// Its size is from 0.002 to 0.005, and its colour is (0.5, 0.6, 0.9, 0.8).
pub fn raindrop(chance: &mut Chance) -> Particle {
    Particle {
        position: birth_position(chance),
        velocity: vec2(chance.between(-0.001, 0.001), chance.between(0.01, 0.03)) * FPS,
        size: chance.between(0.002, 0.005),
        color: Color { r: 0.5, g: 0.6, b: 0.9, a: 0.8 },
    }
}

/// Returns a new snowflake. Its x and y have the same ranges as the x and y of a raindrop.
///
/// Its vx is from −0.0025 to 0.0025 and its vy is from 0.002 to 0.007, in units per frame.
/// Its size is from 0.003 to 0.011, and its colour is (0.95, 0.95, 1, 0.9).
pub fn snowflake(chance: &mut Chance) -> Particle {
    Particle {
        position: birth_position(chance),
        velocity: vec2(chance.between(-0.0025, 0.0025), chance.between(0.002, 0.007)) * FPS,
        size: chance.between(0.003, 0.011),
        color: Color { r: 0.95, g: 0.95, b: 1.0, a: 0.9 },
    }
}

/// Adds a random change to the vx of a snowflake, from −0.0005 to 0.0005 units per frame.
/// Then it clamps vx to the range from −0.01 to 0.01 units per frame. It is called once per step.
pub fn flutter(flake: &mut Particle, chance: &mut Chance) {
    let change = chance.between(-0.0005, 0.0005) * FPS;
    let limit = 0.01 * FPS;
    flake.velocity.x = (flake.velocity.x + change).clamp(-limit, limit);
}

/// Moves each particle for `dt` seconds, and then tests whether it has passed a limit.
///
/// If y > 1, x > 1.2 or x < −1.2, the particle is replaced by the result of `spawn()`.
/// The new particle does not move until the next step.
pub fn step(particles: &mut [Particle], dt: f32, spawn: &mut dyn FnMut() -> Particle) {
    for particle in particles {
        particle.position += particle.velocity * dt;
        if particle.position.y > 1.0 || particle.position.x.abs() > 1.2 {
            *particle = spawn();
        }
    }
}

fn birth_position(chance: &mut Chance) -> Vec2 {
    vec2(chance.between(-1.0, 1.0), chance.between(-1.5, -1.0))
}
