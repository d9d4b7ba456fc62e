//! 3.4 Frame. Lesson: chapters/03-fountain/frame.md

use fountain::{Fountain, Particle, Parts};
use particle_model::{pow, remove_dead};

const LONGEST_FRAME: f32 = 1.0 / 30.0;

/// Updates a particle for a step of `dt` seconds. It does not clamp `dt`.
///
/// In order: apply gravity, apply drag, move with the new velocity, and increase the age.
/// `fountain.drag` is the drag fraction: the fraction of the velocity that is lost in one second.
pub fn integrate(particle: &mut Particle, fountain: &Fountain, dt: f32) {
    particle.velocity += fountain.gravity * dt;
    particle.velocity *= pow(1.0 - fountain.drag, dt);
    particle.position += particle.velocity * dt;
    particle.age += dt;
}

/// Runs one frame. In order: remove the dead particles, spawn, integrate, and fade.
///
/// Every stage uses `dt` clamped between 0 and 1/30 of a second. A `dt` of NaN counts as 0.
/// This function must not allocate.
pub fn frame(particles: &mut Vec<Particle>, fountain: &Fountain, dt: f32, parts: &Parts) {
    let dt = if dt.is_nan() { 0.0 } else { dt.clamp(0.0, LONGEST_FRAME) };
    remove_dead(particles);
    (parts.spawn)(particles, dt);
    for particle in particles {
        integrate(particle, fountain, dt);
        (parts.fade)(particle);
    }
}
