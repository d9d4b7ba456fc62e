//! 9.5 Collide. Lesson: chapters/09-forces/collide.md

use forces::Disc;
use particle_model::Vec2;

/// The direction, of length 1, from `one`'s centre to `other`'s, if the discs overlap. Touching is not
/// overlapping. If the centres are on one spot, it is `Vec2::X`.
pub fn normal(one: &Disc, other: &Disc) -> Option<Vec2> {
    let offset = other.position - one.position;
    (offset.length() < one.radius + other.radius).then(|| offset.normalize_or(Vec2::X))
}

/// Changes the velocities of two discs that are closing along `normal`, which runs from `one` to
/// `other`. They part at `restitution` times the speed at which they closed, and keep their momentum.
///
/// Two that are not closing are left alone. Every `mass` is above 0.
pub fn bounce(one: &mut Disc, other: &mut Disc, normal: Vec2, restitution: f32) {
    let closing = (one.velocity - other.velocity).dot(normal).max(0.0);
    let impulse = normal * (1.0 + restitution) * closing / (1.0 / one.mass + 1.0 / other.mass);
    one.velocity -= impulse / one.mass;
    other.velocity += impulse / other.mass;
}

/// Moves two discs that overlap apart along `normal`, until they just touch. Their centre of mass
/// stays where it is, and their velocities as they are.
pub fn separate(one: &mut Disc, other: &mut Disc, normal: Vec2) {
    let overlap = one.radius + other.radius - one.position.distance(other.position);
    let shove = normal * overlap / (one.mass + other.mass);
    one.position -= shove * other.mass;
    other.position += shove * one.mass;
}
