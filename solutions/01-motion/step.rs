//! 1.2 Step. Lesson: chapters/01-motion/step.md

use particle_model::{Body, Forces, exp};

/// Simulates `dt` seconds. The order is: accelerate, apply drag, move, increase the age.
///
/// `body` has a `position` (pixels), a `velocity` (pixels/s) and an `age` (seconds).
/// `forces` has an `acceleration` (pixels/s²) and a `drag_rate` (1/s).
/// In `t` seconds, drag multiplies the velocity by `exp(-drag_rate * t)`.
pub fn step(body: &mut Body, forces: Forces, dt: f32) {
    body.velocity += forces.acceleration * dt;
    // `f32::exp` also passes the checks. Our `exp` gives the same digits on every computer.
    body.velocity *= exp(-forces.drag_rate * dt);
    body.position += body.velocity * dt;
    body.age += dt;
}
