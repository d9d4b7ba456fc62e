//! 9.1 Attract. Lesson: chapters/09-forces/attract.md

use forces::Attractor;
use particle_model::{Body, Vec2};

/// Returns the acceleration at `point`, in pixels/s². Each attractor adds this to it:
///
/// ```text
/// offset = attractor.position - point
/// soft   = sqrt(offset.length_squared() + softening²)
/// pull   = strength * offset / soft³
/// ```
///
/// An attractor whose `soft` is 0 adds nothing.
pub fn pull(attractors: &[Attractor], point: Vec2) -> Vec2 {
    todo!("add the pulls of all the attractors")
}

/// Returns the body's energy per unit mass: its kinetic energy plus its potential energy.
///
/// The kinetic energy is `speed² / 2`. Each attractor adds a potential energy of
/// `-strength / soft`. An attractor whose `soft` is 0 adds nothing.
pub fn energy(body: &Body, attractors: &[Attractor]) -> f32 {
    todo!("add the kinetic energy and the potential energy")
}

/// Updates the body's velocity and position for a step of `dt` seconds. Its acceleration is the
/// pull of the attractors. The energy of an orbit must stay nearly constant over many steps.
///
/// You do not need to update the body's `age`.
pub fn step(body: &mut Body, attractors: &[Attractor], dt: f32) {
    todo!("update the velocity and the position, in the order that keeps an orbit stable")
}
