//! 6.4 Bursts. Lesson: chapters/06-batches/bursts.md

use std::f32::consts::TAU;

use batches::{Chance, Particle};
use particle_draw::Color;
use particle_model::{Vec2, vec2};

/// Turns a speed a frame into a speed a second.
const FRAMES: f32 = 60.0;
const PAPER: [u32; 6] = [0xFF4D6D, 0xFF9F1C, 0xFFE14D, 0x3DDC84, 0x38BDF8, 0xB86BFF];

/// Gives every particle `dt` seconds of a downward `gravity`, which is in units a second, each
/// second. It moves nothing: `step` does that.
pub fn fall(particles: &mut [Particle], gravity: f32, dt: f32) {
    for particle in particles {
        particle.velocity.y += gravity * dt;
    }
}

/// A scrap of confetti, born at an x from −1 to 1 and a y from −1.5 to −1.
///
/// In units a frame, at 60 Hz, vx is from −0.01 to 0.01 and vy from −0.005 to 0.01. Its size is from
/// 0.006 to 0.012. It comes in at least three bright colours, all with an alpha of 1: of red, green
/// and blue, the largest is 0.8 or more and the smallest 0.5 or less.
pub fn confetti(chance: &mut Chance) -> Particle {
    Particle {
        position: vec2(chance.between(-1.0, 1.0), chance.between(-1.5, -1.0)),
        velocity: vec2(chance.between(-0.01, 0.01), chance.between(-0.005, 0.01)) * FRAMES,
        size: chance.between(0.006, 0.012),
        color: Color::hex(chance.pick(&PAPER)),
    }
}

/// A spark of this `color` that leaves `centre` in any direction, all equally likely.
///
/// Its speed is from 0.01 to 0.03 units a frame, whatever the direction. Its size is from 0.004
/// to 0.008.
pub fn spark(centre: Vec2, color: Color, chance: &mut Chance) -> Particle {
    let direction = Vec2::from_angle(chance.between(0.0, TAU));
    let speed = chance.between(0.01, 0.03) * FRAMES;
    Particle {
        position: centre,
        velocity: direction * speed,
        size: chance.between(0.004, 0.008),
        color,
    }
}
