//! 9.2 Flow. Lesson: chapters/09-forces/flow.md

use forces::Landscape;
use particle_model::{Vec2, vec2};

/// Returns the wind at `point`, which is `(slope_y, -slope_x)`. These are the slopes of `height`
/// along y and along x.
///
/// Measure each slope between two positions. One is at the distance `reach` before `point`, and the
/// other is at the distance `reach` after it.
pub fn curl(height: Landscape, point: Vec2, reach: f32) -> Vec2 {
    todo!("measure the gradient, and rotate it by 90°")
}

/// Returns the opacity of a puff of smoke at `distance` from its centre: `(1 - distance²)²`.
///
/// `distance` is 0 at the centre, and 1 at the edge. Outside the edge, the opacity is 0.
pub fn softness(distance: f32) -> f32 {
    todo!("fade from 1 at the centre to 0 at the edge")
}

/// Returns the colour of a pixel after a light is added to it. `below` is its colour before that.
///
/// Each channel (red, green and blue) is `below + color * opacity`, but at most 1.
pub fn add_light(below: [f32; 3], color: [f32; 3], opacity: f32) -> [f32; 3] {
    todo!("add red to red, green to green and blue to blue")
}
