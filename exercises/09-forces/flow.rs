//! 9.2 Flow. Lesson: chapters/09-forces/flow.md

use forces::Landscape;
use particle_model::{Vec2, vec2};

/// The wind at `point`: (the slope of `height` along y, minus its slope along x).
///
/// Measure each slope between two samples, one `reach` before the point and one `reach` after it.
pub fn curl(height: Landscape, point: Vec2, reach: f32) -> Vec2 {
    todo!("measure two slopes, and turn them a quarter")
}

/// A puff's opacity at `distance` from its centre, in radii: `(1 − distance²)²`, and 0 beyond its rim.
pub fn softness(distance: f32) -> f32 {
    todo!("fade from 1 at the centre to 0 at the rim")
}

/// Adds `color` times `opacity` to the light that is `below`. No part of the result is over 1.
pub fn add_light(below: [f32; 3], color: [f32; 3], opacity: f32) -> [f32; 3] {
    todo!("add red to red, green to green and blue to blue")
}
