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
    let mut sum = Vec2::ZERO;
    for attractor in attractors {
        let offset = attractor.position - point;
        let soft = soft_distance(attractor, point);
        if soft > 0.0 {
            sum += attractor.strength * offset / (soft * soft * soft);
        }
    }
    sum
}

/// Returns the body's energy per unit mass: its kinetic energy plus its potential energy.
///
/// The kinetic energy is `speed² / 2`. Each attractor adds a potential energy of
/// `-strength / soft`. An attractor whose `soft` is 0 adds nothing.
pub fn energy(body: &Body, attractors: &[Attractor]) -> f32 {
    let kinetic = body.velocity.length_squared() / 2.0;
    let mut potential = 0.0;
    for attractor in attractors {
        let soft = soft_distance(attractor, body.position);
        if soft > 0.0 {
            potential -= attractor.strength / soft;
        }
    }
    kinetic + potential
}

/// Updates the body's velocity and position for a step of `dt` seconds. Its acceleration is the
/// pull of the attractors. The energy of an orbit must stay nearly constant over many steps.
///
/// You do not need to update the body's `age`.
pub fn step(body: &mut Body, attractors: &[Attractor], dt: f32) {
    body.velocity += pull(attractors, body.position) * dt;
    // This uses the new velocity. With the old velocity, the body would spiral outwards.
    body.position += body.velocity * dt;
}

fn soft_distance(attractor: &Attractor, point: Vec2) -> f32 {
    (attractor.position.distance_squared(point) + attractor.softening.powi(2)).sqrt()
}
