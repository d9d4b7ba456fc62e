//! 12.1 Between. Lesson: chapters/12-effects/between.md

use effects::Particle;
use particle_model::{Clock, Forces, Vec2};

/// Returns the clock's carried time as a fraction of one step, from 0 to 1.
pub fn fraction(clock: &Clock) -> f32 {
    clock.carried.as_secs_f32() / clock.limits.dt()
}

/// Returns the point at which to draw the particle: `previous` if `fraction` is 0, its position
/// if `fraction` is 1, and otherwise a point on the straight line between them.
pub fn shown(particle: &Particle, fraction: f32) -> Vec2 {
    particle.previous.lerp(particle.body.position, fraction)
}

/// Takes one step with `particle_model::step`. Afterwards, `previous` is the position that the
/// particle had before this step.
pub fn advance(particle: &mut Particle, forces: Forces, dt: f32) {
    particle.previous = particle.body.position;
    particle_model::step(&mut particle.body, forces, dt);
}

/// Puts a newborn particle at `position`. Until its next step, `shown` must give that point for
/// every fraction. Its velocity and its age do not change.
pub fn place(particle: &mut Particle, position: Vec2) {
    particle.body.position = position;
    // It did not travel here, so there is no path to draw it on.
    particle.previous = position;
}
