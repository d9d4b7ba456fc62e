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
    if neighbours.is_empty() {
        return Vec2::ZERO;
    }
    let (mut push_sum, mut velocity_sum, mut position_sum) = (Vec2::ZERO, Vec2::ZERO, Vec2::ZERO);
    for neighbour in neighbours {
        let away = bird.position - neighbour.position;
        if away != Vec2::ZERO {
            push_sum += away / away.length_squared();
        }
        velocity_sum += neighbour.velocity;
        position_sum += neighbour.position;
    }
    let count = neighbours.len() as f32;
    habits.separation * push_sum
        + habits.alignment * (velocity_sum / count - bird.velocity)
        + habits.cohesion * (position_sum / count - bird.position)
}

/// Updates every bird for a step of `dt` seconds. A bird's neighbours are the other birds at a
/// distance of `habits.sight` or less, as they were at the start of the step. Search with `nearby`.
///
/// Accelerate the bird, limit its speed to the range from `habits.slowest` to `habits.fastest`, and
/// then move it. If its velocity is zero after the acceleration, the velocity stays zero.
pub fn step(birds: &mut [Bird], mesh: &Mesh, habits: &Habits, dt: f32) {
    let snapshot = birds.to_vec();
    let mut neighbours = Vec::new();
    for (id, bird) in birds.iter_mut().enumerate() {
        neighbours.clear();
        for other_id in nearby(mesh, bird.position, habits.sight) {
            let other = snapshot[other_id];
            if other_id != id && other.position.distance(bird.position) <= habits.sight {
                neighbours.push(other);
            }
        }
        let velocity = bird.velocity + steer(*bird, &neighbours, habits) * dt;
        let speed = velocity.length().clamp(habits.slowest, habits.fastest);
        bird.velocity = velocity.normalize_or_zero() * speed;
        bird.position += bird.velocity * dt;
    }
}
