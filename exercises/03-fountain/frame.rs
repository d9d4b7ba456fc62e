//! 3.4 Frame. Lesson: chapters/03-fountain/frame.md

use fountain::{Fountain, Particle, Parts};
use particle_model::{pow, remove_dead};

/// Updates a particle for a step of `dt` seconds. It does not clamp `dt`.
///
/// In order: apply gravity, apply drag, move with the new velocity, and increase the age.
/// `fountain.drag` is the drag fraction: the fraction of the velocity that is lost in one second.
pub fn integrate(particle: &mut Particle, fountain: &Fountain, dt: f32) {
    todo!("write the step from 1.2, but use the drag fraction")
}

/// Runs one frame. In order: remove the dead particles, spawn, integrate, and fade.
///
/// Every stage uses `dt` clamped between 0 and 1/30 of a second. A `dt` of NaN counts as 0.
/// This function must not allocate.
pub fn frame(particles: &mut Vec<Particle>, fountain: &Fountain, dt: f32, parts: &Parts) {
    todo!("limit dt, and then run the four stages in order")
}
