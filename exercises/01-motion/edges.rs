//! 1.3 Edges. Lesson: chapters/01-motion/edges.md

use particle_model::{Body, Vec2, Walls, vec2};

/// Returns the box `Walls { min, max }` in which the centre of a ball must stay, so that the whole
/// ball is visible.
///
/// The viewport goes from (0, 0) to `size`, in pixels. Returns `None` if its width or its height is
/// less than the diameter of the ball. Exactly one diameter is enough.
pub fn walls(size: Vec2, radius: f32) -> Option<Walls> {
    todo!("find the smallest and the largest allowed position of the centre")
}

/// If the centre of the body is past a wall, puts the centre on that wall.
///
/// The body also bounces, but only if it is moving further out. A body that is already moving back
/// inside keeps its velocity. A centre that is exactly on a wall is not past that wall.
///
/// `restitution` is the fraction of the speed towards the wall that remains after a bounce.
/// With 0 the body does not bounce back, and with 1 it loses no speed.
pub fn bounce(body: &mut Body, walls: Walls, restitution: f32) {
    todo!("test the two walls of x, and then do the same for y")
}
