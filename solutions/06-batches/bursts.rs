//! 6.4 Bursts. Lesson: chapters/06-batches/bursts.md

use std::f32::consts::TAU;

use batches::{Chance, Particle};
use particle_draw::Color;
use particle_model::{Vec2, vec2};

/// Frames per second. Multiply by this to convert units per frame to units/s.
const FPS: f32 = 60.0;
const COLORS: [u32; 6] = [0xFF4D6D, 0xFF9F1C, 0xFFE14D, 0x3DDC84, 0x38BDF8, 0xB86BFF];

/// Accelerates every particle downwards for `dt` seconds. `gravity` is in units/s².
///
/// It does not change the positions, because `step` does that.
pub fn fall(particles: &mut [Particle], gravity: f32, dt: f32) {
    for particle in particles {
        particle.velocity.y += gravity * dt;
    }
}

/// Returns a new piece of confetti, with a random x from −1 to 1 and a random y from −1.5 to −1.
///
/// Its vx is from −0.01 to 0.01 and its vy is from −0.005 to 0.01, in units per frame. There are 60
/// frames per second. Its size is from 0.006 to 0.012.
///
/// Its colour is one of at least three bright colours, which all have an alpha of 1. "Bright" means
/// that the largest of red, green and blue is 0.8 or more, and the smallest is 0.5 or less.
pub fn confetti(chance: &mut Chance) -> Particle {
    Particle {
        position: vec2(chance.between(-1.0, 1.0), chance.between(-1.5, -1.0)),
        velocity: vec2(chance.between(-0.01, 0.01), chance.between(-0.005, 0.01)) * FPS,
        size: chance.between(0.006, 0.012),
        color: Color::hex(chance.pick(&COLORS)),
    }
}

/// Returns a new spark at `centre`, with this `color`. All directions are equally likely.
///
/// Its speed is from 0.01 to 0.03 units per frame, and does not depend on the direction.
/// Its size is from 0.004 to 0.008.
pub fn spark(centre: Vec2, color: Color, chance: &mut Chance) -> Particle {
    let direction = Vec2::from_angle(chance.between(0.0, TAU));
    let speed = chance.between(0.01, 0.03) * FPS;
    Particle {
        position: centre,
        velocity: direction * speed,
        size: chance.between(0.004, 0.008),
        color,
    }
}
