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
    if others.is_empty() {
        return Vec2::ZERO;
    }
    let (mut apart, mut velocities, mut positions) = (Vec2::ZERO, Vec2::ZERO, Vec2::ZERO);
    for other in others {
        let away = own.position - other.position;
        if away != Vec2::ZERO {
            apart += away / away.length_squared();
        }
        velocities += other.velocity;
        positions += other.position;
    }
    let count = others.len() as f32;
    habits.separation * apart
        + habits.alignment * (velocities / count - own.velocity)
        + habits.cohesion * (positions / count - own.position)
}

/// Steers each bird by the others that were within `habits.sight` of it when the step began, as they
/// were then. Its speed is held from `habits.slowest` to `habits.fastest`, and then it moves.
///
/// `nearby(mesh, centre, reach)` gives the indices of a shortlist. A bird with no speed at all has no
/// heading, and stays at rest.
pub fn step(birds: &mut [Bird], mesh: &Mesh, habits: &Habits, dt: f32) {
    let before = birds.to_vec();
    let mut others = Vec::new();
    for (id, bird) in birds.iter_mut().enumerate() {
        let shortlist = nearby(mesh, bird.position, habits.sight).filter(|&other| other != id);
        let is_in_sight = |other: &Bird| other.position.distance(bird.position) <= habits.sight;
        others.clear();
        others.extend(shortlist.map(|other| before[other]).filter(is_in_sight));

        let wanted = bird.velocity + steer(*bird, &others, habits) * dt;
        bird.velocity =
            wanted.normalize_or_zero() * wanted.length().clamp(habits.slowest, habits.fastest);
        bird.position += bird.velocity * dt;
    }
}
