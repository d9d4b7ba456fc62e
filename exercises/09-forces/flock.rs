//! 9.4 Flock. Lesson: chapters/09-forces/flock.md

use forces::{Bird, Habits};
use particle_model::{
    Vec2,
    mesh::{Mesh, nearby},
};

/// The acceleration of `own`, which is not among `others`. With no others it is zero. It is the sum of
///
/// - `habits.separation` times the sum of `away / distance²`, where `away` runs from another to
///   `own`. One on the very same spot adds nothing to this sum.
/// - `habits.alignment` times (the others' mean velocity − its own).
/// - `habits.cohesion` times (the others' mean position − its own).
pub fn steer(own: Bird, others: &[Bird], habits: &Habits) -> Vec2 {
    todo!("work out the three urges, and weigh them")
}

/// Steers each bird by the others that were within `habits.sight` of it when the step began, as they
/// were then. Its speed is held from `habits.slowest` to `habits.fastest`, and then it moves.
///
/// `nearby(mesh, centre, reach)` gives the indices of a shortlist. A bird with no speed at all has no
/// heading, and stays at rest.
pub fn step(birds: &mut [Bird], mesh: &Mesh, habits: &Habits, dt: f32) {
    todo!("steer every bird by the flock as it was, limit its speed, and move it")
}
