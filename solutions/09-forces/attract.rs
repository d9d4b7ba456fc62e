//! 9.1 Attract. Lesson: chapters/09-forces/attract.md

use forces::Attractor;
use particle_model::{Body, Vec2};

/// The acceleration at `point`: the sum, over the attractors, of `strength · offset / soft³`.
///
/// `offset` runs from the point to the attractor's `position`, and `soft` is
/// `sqrt(offset.length_squared() + softening²)`. An attractor whose `soft` is 0 adds nothing.
pub fn pull(attractors: &[Attractor], point: Vec2) -> Vec2 {
    let mut sum = Vec2::ZERO;
    for attractor in attractors {
        let soft = soft_distance(attractor, point);
        if soft > 0.0 {
            sum += attractor.strength * (attractor.position - point) / (soft * soft * soft);
        }
    }
    sum
}

/// Half the square of the body's speed, less `strength / soft` for each attractor whose `soft` is not 0.
pub fn energy(body: &Body, attractors: &[Attractor]) -> f32 {
    let mut energy = body.velocity.length_squared() / 2.0;
    for attractor in attractors {
        let soft = soft_distance(attractor, body.position);
        if soft > 0.0 {
            energy -= attractor.strength / soft;
        }
    }
    energy
}

/// Moves the body on by `dt` seconds under the attractors' pull, in a way that keeps an orbit.
///
/// Nothing reads its `age`.
pub fn step(body: &mut Body, attractors: &[Attractor], dt: f32) {
    body.velocity += pull(attractors, body.position) * dt;
    // With the new velocity. The old one would spiral outwards.
    body.position += body.velocity * dt;
}

fn soft_distance(attractor: &Attractor, point: Vec2) -> f32 {
    (attractor.position.distance_squared(point) + attractor.softening.powi(2)).sqrt()
}
