//! 1.3 Edges. Lesson: chapters/01-motion/edges.md

use particle_model::{Body, Vec2, Walls, vec2};

/// The box `Walls { min, max }` in which a ball's centre keeps the whole ball in view.
///
/// The viewport runs from (0, 0) to `size`. If it is under one diameter wide or high the
/// answer is `None`. Exactly one diameter is enough.
pub fn walls(size: Vec2, radius: f32) -> Option<Walls> {
    todo!("find the smallest and the largest legal centre")
}

/// Puts a body that has crossed a wall back against it, and bounces it.
///
/// Touching a wall is not crossing it. A body already heading back inside keeps its velocity.
/// `restitution` is the share of speed that survives: 0 sticks, 1 loses nothing.
pub fn bounce(body: &mut Body, walls: Walls, restitution: f32) {
    todo!("handle x, then y, and notice what they have in common")
}
