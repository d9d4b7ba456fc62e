//! 9.3 Rope. Lesson: chapters/09-forces/rope.md

use forces::{Link, Point};
use particle_model::Vec2;

/// Moves a point by one step of `dt` seconds. Its new position is
/// `position + (position - previous) + acceleration * dt²`.
///
/// `previous` becomes the old position. If `is_pinned` is true, the point does not change.
pub fn verlet(point: &mut Point, acceleration: Vec2, dt: f32) {
    todo!("repeat the last move, and add the effect of the acceleration")
}

/// Moves `points[link.one]` and `points[link.other]` along the line between them, so that they are
/// `link.length` apart. It changes only their `position`.
///
/// Two free points move the same distance. A pinned point does not move. If the two points are at
/// the same position, they stay there.
pub fn satisfy(points: &mut [Point], link: Link) {
    todo!("find the error in the length, and divide it between the two points")
}

/// Moves every point once, with `gravity` as its acceleration. Then it makes `passes` passes. Each
/// pass satisfies every link, in the order of `links`.
pub fn step(points: &mut [Point], links: &[Link], gravity: Vec2, dt: f32, passes: u32) {
    todo!("move the points, and then satisfy all the links in each pass")
}
