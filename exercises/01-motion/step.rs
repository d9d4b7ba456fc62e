//! 1.2 Step. Lesson: chapters/01-motion/step.md

use particle_model::{Body, Forces};

/// Moves a body on by `dt` seconds. In order: accelerate, drag, move, age.
///
/// `body` has a `position` (pixels), a `velocity` (pixels a second) and an `age` (seconds).
/// `forces` has an `acceleration` (velocity gained a second) and a `drag_rate`: after `t`
/// seconds, drag leaves e to the power `-drag_rate * t` of a velocity.
pub fn step(body: &mut Body, forces: Forces, dt: f32) {
    todo!("change the velocity, then the position, then the age")
}
