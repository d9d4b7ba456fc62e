//! 1.1 Drift. Lesson: chapters/01-motion/drift.md

use particle_model::{Vec2, vec2};

/// Where a particle at `position` is after `dt` seconds at a steady `velocity`.
///
/// `position` is in pixels and `velocity` in pixels a second. `dt` is zero or more.
pub fn drift(position: Vec2, velocity: Vec2, dt: f32) -> Vec2 {
    todo!("return the new position")
}
