//! 6.1 Recycle. Lesson: chapters/06-batches/recycle.md

use batches::{Chance, Particle};
use particle_draw::Color;
use particle_model::{Vec2, vec2};

/// Turns a speed a frame into a speed a second.
const FRAMES: f32 = 60.0;

/// A raindrop, born at an x from −1 to 1 and a y from −1.5 to −1. Its velocity is in units a second.
///
/// In units a frame, at 60 Hz, vx is from −0.001 to 0.001 and vy from 0.01 to 0.03. Its size is
/// from 0.002 to 0.005, and its colour is (0.5, 0.6, 0.9, 0.8).
pub fn raindrop(chance: &mut Chance) -> Particle {
    Particle {
        position: in_the_sky(chance),
        velocity: vec2(chance.between(-0.001, 0.001), chance.between(0.01, 0.03)) * FRAMES,
        size: chance.between(0.002, 0.005),
        color: Color { r: 0.5, g: 0.6, b: 0.9, a: 0.8 },
    }
}

/// A snowflake, born where a raindrop is.
///
/// In units a frame, vx is from −0.0025 to 0.0025 and vy from 0.002 to 0.007. Its size is from
/// 0.003 to 0.011, and its colour is (0.95, 0.95, 1, 0.9).
pub fn snowflake(chance: &mut Chance) -> Particle {
    Particle {
        position: in_the_sky(chance),
        velocity: vec2(chance.between(-0.0025, 0.0025), chance.between(0.002, 0.007)) * FRAMES,
        size: chance.between(0.003, 0.011),
        color: Color { r: 0.95, g: 0.95, b: 1.0, a: 0.9 },
    }
}

/// One step's nudge to a flake's vx: up to 0.0005 units a frame either way. The vx is then held
/// within 0.01 units a frame either way.
pub fn flutter(flake: &mut Particle, chance: &mut Chance) {
    let (nudge, limit) = (chance.between(-0.0005, 0.0005) * FRAMES, 0.01 * FRAMES);
    flake.velocity.x = (flake.velocity.x + nudge).clamp(-limit, limit);
}

/// Moves each particle for `dt` seconds. One that is then past y = 1, or past x = ±1.2, is replaced
/// by `newborn()`, which stays where it is born until the next step.
pub fn step(particles: &mut [Particle], dt: f32, newborn: &mut dyn FnMut() -> Particle) {
    for particle in particles {
        particle.position += particle.velocity * dt;
        if particle.position.y > 1.0 || particle.position.x.abs() > 1.2 {
            *particle = newborn();
        }
    }
}

fn in_the_sky(chance: &mut Chance) -> Vec2 {
    vec2(chance.between(-1.0, 1.0), chance.between(-1.5, -1.0))
}
