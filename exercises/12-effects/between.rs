//! 12.1 Between. Lesson: chapters/12-effects/between.md

use effects::Particle;
use particle_model::{Clock, Forces, Vec2, step};

/// Returns the clock's carried time as a fraction of one step, from 0 to below 1.
///
/// A step may have any length, even several seconds. It need not be a whole number of milliseconds.
pub fn fraction(clock: &Clock) -> f32 {
    todo!("compare the carried time with the length of one step")
}

/// Returns the point at which to draw the particle, by linear interpolation.
///
/// It is `previous` if `fraction` is 0, and the position of the body if `fraction` is 1.
pub fn shown(particle: &Particle, fraction: f32) -> Vec2 {
    todo!("interpolate between the particle's last two positions")
}

/// Moves the body with one call of `step`. Afterwards, `previous` is the position that the body
/// had before this step. No other field of the particle changes.
pub fn advance(particle: &mut Particle, forces: Forces, dt: f32) {
    todo!("remember where the particle is, and take one step")
}

/// Puts a particle at `position`. Until its next step, `shown` must give that point for every
/// fraction. Its velocity, its age and its other properties do not change.
pub fn place(particle: &mut Particle, position: Vec2) {
    todo!("put the particle there, with no path that leads to it")
}
