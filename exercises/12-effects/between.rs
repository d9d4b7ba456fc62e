//! 12.1 Between. Lesson: chapters/12-effects/between.md

use effects::Particle;
use particle_model::{Clock, Forces, Vec2};

/// Returns the clock's carried time as a fraction of one step, from 0 to 1.
pub fn fraction(clock: &Clock) -> f32 {
    todo!("write it")
}

/// Returns the point at which to draw the particle: `previous` if `fraction` is 0, its position
/// if `fraction` is 1, and otherwise a point on the straight line between them.
pub fn shown(particle: &Particle, fraction: f32) -> Vec2 {
    todo!("write it")
}

/// Takes one step with `particle_model::step`. Afterwards, `previous` is the position that the
/// particle had before this step.
pub fn advance(particle: &mut Particle, forces: Forces, dt: f32) {
    todo!("write it")
}

/// Puts a newborn particle at `position`. Until its next step, `shown` must give that point for
/// every fraction. Its velocity and its age do not change.
pub fn place(particle: &mut Particle, position: Vec2) {
    todo!("write it")
}
