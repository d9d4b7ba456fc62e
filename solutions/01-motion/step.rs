//! 1.2 Step. Lesson: chapters/01-motion/step.md

use particle_model::{Body, Forces, exp};

/// Moves a body on by `dt` seconds. In order: accelerate, drag, move, age.
///
/// `body` has a `position` (pixels), a `velocity` (pixels a second) and an `age` (seconds).
/// `forces` has an `acceleration` (velocity gained a second) and a `drag_rate`: after `t`
/// seconds, drag leaves e to the power `-drag_rate * t` of a velocity.
pub fn step(body: &mut Body, forces: Forces, dt: f32) {
    body.velocity += forces.acceleration * dt;
    // `f32::exp` passes too. This one gives the same last digit on every platform.
    body.velocity *= exp(-forces.drag_rate * dt);
    body.position += body.velocity * dt;
    body.age += dt;
}
