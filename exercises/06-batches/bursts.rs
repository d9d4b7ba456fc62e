//! 6.4 Bursts. Lesson: chapters/06-batches/bursts.md

use std::f32::consts::TAU;

use batches::{Chance, Particle};
use particle_draw::Color;
use particle_model::{Vec2, vec2};

/// Gives every particle `dt` seconds of a downward `gravity`, which is in units a second, each
/// second. It moves nothing: `step` does that.
pub fn fall(particles: &mut [Particle], gravity: f32, dt: f32) {
    todo!("change each velocity, in every step")
}

/// A scrap of confetti, born at an x from −1 to 1 and a y from −1.5 to −1.
///
/// In units a frame, at 60 Hz, vx is from −0.01 to 0.01 and vy from −0.005 to 0.01. Its size is from
/// 0.006 to 0.012. It comes in at least three bright colours, all with an alpha of 1: of red, green
/// and blue, the largest is 0.8 or more and the smallest 0.5 or less.
pub fn confetti(chance: &mut Chance) -> Particle {
    todo!("like a raindrop, in a colour picked from your own list")
}

/// A spark of this `color` that leaves `centre` in any direction, all equally likely.
///
/// Its speed is from 0.01 to 0.03 units a frame, whatever the direction. Its size is from 0.004
/// to 0.008.
pub fn spark(centre: Vec2, color: Color, chance: &mut Chance) -> Particle {
    todo!("draw an angle and a speed")
}
