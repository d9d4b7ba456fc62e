//! 9.4 Flock. Lesson: chapters/09-forces/flock.md

use forces::{Bird, Habits};
use particle_model::{
    Vec2,
    mesh::{Mesh, nearby},
};

/// Returns the acceleration of `bird`, in pixels/s². `neighbours` does not include `bird` itself.
/// With no neighbours, the acceleration is zero. Otherwise it is the sum of three vectors:
///
/// - `habits.separation * (the sum of away / distance²)`, where `away` is the vector from a
///   neighbour to `bird`. A neighbour at the same position as `bird` adds nothing to this sum.
/// - `habits.alignment * (the mean velocity of the neighbours - bird.velocity)`.
/// - `habits.cohesion * (the mean position of the neighbours - bird.position)`.
pub fn steer(bird: Bird, neighbours: &[Bird], habits: &Habits) -> Vec2 {
    todo!("calculate the three rules, multiply each by its weight, and add them")
}

/// Updates every bird for a step of `dt` seconds. A bird's neighbours are the other birds at a
/// distance of `habits.sight` or less, as they were at the start of the step. Search with `nearby`.
///
/// Accelerate the bird, limit its speed to the range from `habits.slowest` to `habits.fastest`, and
/// then move it. If its velocity is zero after the acceleration, the velocity stays zero.
pub fn step(birds: &mut [Bird], mesh: &Mesh, habits: &Habits, dt: f32) {
    todo!("copy the flock, and then steer each bird, limit its speed and move it")
}
