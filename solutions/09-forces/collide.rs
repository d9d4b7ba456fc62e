//! 9.5 Collide. Lesson: chapters/09-forces/collide.md

use forces::Disc;
use particle_model::Vec2;

/// Returns the normal if the discs overlap, and otherwise `None`. Discs that only touch do not
/// overlap.
///
/// The normal has length 1, and points from the centre of `one` to the centre of `other`. If the
/// two centres are at the same position, the normal is `Vec2::X`.
pub fn normal(one: &Disc, other: &Disc) -> Option<Vec2> {
    let offset = other.position - one.position;
    if offset.length() >= one.radius + other.radius {
        return None;
    }
    Some(offset.normalize_or(Vec2::X))
}

/// Changes the velocities of two discs that collide. `normal` points from `one` to `other`.
///
/// The closing speed is how fast the discs move towards each other along `normal`. After the
/// bounce, they move apart at `restitution` times that speed. Their total momentum does not change.
///
/// If the closing speed is 0 or less, nothing changes. Every `mass` is above 0.
pub fn bounce(one: &mut Disc, other: &mut Disc, normal: Vec2, restitution: f32) {
    let closing_speed = (one.velocity - other.velocity).dot(normal);
    if closing_speed <= 0.0 {
        return;
    }
    let impulse =
        normal * (1.0 + restitution) * closing_speed / (1.0 / one.mass + 1.0 / other.mass);
    one.velocity -= impulse / one.mass;
    other.velocity += impulse / other.mass;
}

/// Moves two overlapping discs apart along `normal`, so that they only touch. Their centre of mass
/// and their velocities do not change.
pub fn separate(one: &mut Disc, other: &mut Disc, normal: Vec2) {
    let overlap = one.radius + other.radius - one.position.distance(other.position);
    let move_per_mass = normal * overlap / (one.mass + other.mass);
    one.position -= move_per_mass * other.mass;
    other.position += move_per_mass * one.mass;
}
