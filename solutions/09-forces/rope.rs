//! 9.3 Rope. Lesson: chapters/09-forces/rope.md

use forces::{Link, Point};
use particle_model::Vec2;

/// Moves a point by one step of `dt` seconds. Its new position is
/// `position + (position - previous) + acceleration * dt²`.
///
/// `previous` becomes the old position. If `is_pinned` is true, the point does not change.
pub fn verlet(point: &mut Point, acceleration: Vec2, dt: f32) {
    if point.is_pinned {
        return;
    }
    let last_move = point.position - point.previous;
    point.previous = point.position;
    point.position += last_move + acceleration * dt * dt;
}

/// Moves `points[link.one]` and `points[link.other]` along the line between them, so that they are
/// `link.length` apart. It changes only their `position`.
///
/// Two free points move the same distance. A pinned point does not move. If the two points are at
/// the same position, they stay there.
pub fn satisfy(points: &mut [Point], link: Link) {
    let (one, other) = (points[link.one], points[link.other]);
    let offset = other.position - one.position;
    let error = offset - offset.normalize_or_zero() * link.length;
    let (one_fraction, other_fraction) = match (one.is_pinned, other.is_pinned) {
        (false, false) => (0.5, 0.5),
        (false, true) => (1.0, 0.0),
        (true, false) => (0.0, 1.0),
        (true, true) => (0.0, 0.0),
    };
    points[link.one].position += error * one_fraction;
    points[link.other].position -= error * other_fraction;
}

/// Moves every point once, with `gravity` as its acceleration. Then it makes `passes` passes. Each
/// pass satisfies every link, in the order of `links`.
pub fn step(points: &mut [Point], links: &[Link], gravity: Vec2, dt: f32, passes: u32) {
    for point in points.iter_mut() {
        verlet(point, gravity, dt);
    }
    for _ in 0..passes {
        for link in links {
            satisfy(points, *link);
        }
    }
}
