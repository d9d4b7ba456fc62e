//! 9.2 Flow. Lesson: chapters/09-forces/flow.md

use forces::Landscape;
use particle_model::{Vec2, vec2};

/// The wind at `point`: (the slope of `height` along y, minus its slope along x).
///
/// Measure each slope between two samples, one `reach` before the point and one `reach` after it.
pub fn curl(height: Landscape, point: Vec2, reach: f32) -> Vec2 {
    let slope =
        |way: Vec2| (height(point + way * reach) - height(point - way * reach)) / (2.0 * reach);
    vec2(slope(Vec2::Y), -slope(Vec2::X))
}

/// A puff's opacity at `distance` from its centre, in radii: `(1 − distance²)²`, and 0 beyond its rim.
pub fn softness(distance: f32) -> f32 {
    (1.0 - distance * distance).max(0.0).powi(2)
}

/// Adds `color` times `opacity` to the light that is `below`. No part of the result is over 1.
pub fn add_light(below: [f32; 3], color: [f32; 3], opacity: f32) -> [f32; 3] {
    [0, 1, 2].map(|part| (below[part] + color[part] * opacity).min(1.0))
}
