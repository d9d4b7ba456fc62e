//! NUMBER.1 Hooke's law. Lesson: chapters/NN-CHAPTER/SECTION.md

use particle_model::Vec2;

/// Returns the force of a spring on a ball. `offset` is the vector from the anchor to the ball.
///
/// `rest` is the rest length of the spring, in pixels. `stiffness` is the force per pixel of
/// stretch. If the ball is exactly on the anchor, the force is (0, 0).
pub fn pull(offset: Vec2, rest: f32, stiffness: f32) -> Vec2 {
    todo!("find the stretch and the direction, and then the force")
}
