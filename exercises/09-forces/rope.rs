//! 9.3 Rope. Lesson: chapters/09-forces/rope.md

use forces::{Link, Point};
use particle_model::Vec2;

/// Moves a point as far again as it came from `previous`, and `acceleration · dt²` further.
/// `previous` becomes the `position` that it had. A point that `is_pinned` stays as it is.
pub fn verlet(point: &mut Point, acceleration: Vec2, dt: f32) {
    todo!("repeat the last move, and add the acceleration's share")
}

/// Moves `points[link.one]` and `points[link.other]` along the line between them, until they are
/// `link.length` apart. It changes nothing but their `position`.
///
/// Two free points move equally far, and a pinned one not at all. Two on one spot are left there.
pub fn satisfy(points: &mut [Point], link: Link) {
    todo!("find the error in the length, and share it out")
}

/// Moves every point once. Then goes through all the links in their order, `passes` times over.
pub fn step(points: &mut [Point], links: &[Link], gravity: Vec2, dt: f32, passes: u32) {
    todo!("move the points, then mend the links again and again")
}
