//! 9.1 Attract. Lesson: chapters/09-forces/attract.md

use forces::Attractor;
use particle_model::{Body, Vec2};

/// The acceleration at `point`: the sum, over the attractors, of `strength · offset / soft³`.
///
/// `offset` runs from the point to the attractor's `position`, and `soft` is
/// `sqrt(offset.length_squared() + softening²)`. An attractor whose `soft` is 0 adds nothing.
pub fn pull(attractors: &[Attractor], point: Vec2) -> Vec2 {
    todo!("add up the pull of each attractor")
}

/// Half the square of the body's speed, less `strength / soft` for each attractor whose `soft` is not 0.
pub fn energy(body: &Body, attractors: &[Attractor]) -> f32 {
    todo!("the energy of its motion, less the depth of each well")
}

/// Moves the body on by `dt` seconds under the attractors' pull, in a way that keeps an orbit.
///
/// Nothing reads its `age`.
pub fn step(body: &mut Body, attractors: &[Attractor], dt: f32) {
    todo!("change the velocity and the position, in the order that holds")
}
