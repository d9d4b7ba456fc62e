//! 9.3 Rope. Lesson: chapters/09-forces/rope.md

use forces::{Link, Point};
use particle_model::Vec2;

/// Moves a point as far again as it came from `previous`, and `acceleration · dt²` further.
/// `previous` becomes the `position` that it had. A point that `is_pinned` stays as it is.
pub fn verlet(point: &mut Point, acceleration: Vec2, dt: f32) {
    if point.is_pinned {
        return;
    }
    let last_move = point.position - point.previous;
    point.previous = point.position;
    point.position += last_move + acceleration * dt * dt;
}

/// Moves `points[link.one]` and `points[link.other]` along the line between them, until they are
/// `link.length` apart. It changes nothing but their `position`.
///
/// Two free points move equally far, and a pinned one not at all. Two on one spot are left there.
pub fn satisfy(points: &mut [Point], link: Link) {
    let (one, other) = (points[link.one], points[link.other]);
    let offset = other.position - one.position;
    let excess = offset - offset.normalize_or_zero() * link.length;
    let (share_of_one, share_of_other) = match (one.is_pinned, other.is_pinned) {
        (false, false) => (0.5, 0.5),
        (false, true) => (1.0, 0.0),
        (true, false) => (0.0, 1.0),
        (true, true) => (0.0, 0.0),
    };
    points[link.one].position += excess * share_of_one;
    points[link.other].position -= excess * share_of_other;
}

/// Moves every point once. Then goes through all the links in their order, `passes` times over.
pub fn step(points: &mut [Point], links: &[Link], gravity: Vec2, dt: f32, passes: u32) {
    for point in points.iter_mut() {
        verlet(point, gravity, dt);
    }
    for _ in 0..passes {
        for &link in links {
            satisfy(points, link);
        }
    }
}
