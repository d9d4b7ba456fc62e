//! 12.6 Ground. Lesson: chapters/12-effects/ground.md

use effects::{Segment, Surface};
use particle_model::{Body, Vec2};

/// Returns the fraction of the move at which it enters the ground through `segment`, if it does.
pub fn crossing(from: Vec2, to: Vec2, segment: Segment) -> Option<f32> {
    todo!("write it")
}

/// Returns the velocity after a hit on ground that has this normal.
pub fn rebound(velocity: Vec2, normal: Vec2, surface: Surface) -> Vec2 {
    todo!("write it")
}

/// Moves the body with its velocity for `dt` seconds, and bounces it. Returns whether it hit.
pub fn sweep(body: &mut Body, ground: &[Segment], surface: Surface, dt: f32) -> bool {
    todo!("write it")
}
