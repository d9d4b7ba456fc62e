//! 1.1 Drift. Lesson: chapters/01-motion/drift.md

use particle_model::Vec2;

/// Returns the position of a particle after it moves at a constant `velocity` for `dt` seconds.
///
/// `position` is in pixels, and `velocity` is in pixels/s. `dt` is zero or more.
pub fn drift(position: Vec2, velocity: Vec2, dt: f32) -> Vec2 {
    position + velocity * dt
}
