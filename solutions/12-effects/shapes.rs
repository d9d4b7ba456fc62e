//! 12.3 Shapes. Lesson: chapters/12-effects/shapes.md
//!
//! `u` and `v` are random numbers from 0 to below 1. `u` chooses the distance from (0, 0), and `v`
//! chooses the angle.

use std::f32::consts::TAU;

use particle_model::Vec2;

/// Returns a point of a disc. Equal areas get equal numbers of points.
pub fn disc(radius: f32, u: f32, v: f32) -> Vec2 {
    Vec2::from_angle(v * TAU) * radius * u.sqrt()
}

/// Returns a point between two circles. Equal areas get equal numbers of points.
pub fn ring(inner: f32, outer: f32, u: f32, v: f32) -> Vec2 {
    let squared = inner * inner + u * (outer * outer - inner * inner);
    Vec2::from_angle(v * TAU) * squared.sqrt()
}

/// Returns a point of the part of a disc that is within `half_angle` of the angle `direction`.
/// Equal areas get equal numbers of points. Both angles are in radians.
pub fn cone(radius: f32, direction: f32, half_angle: f32, u: f32, v: f32) -> Vec2 {
    let angle = direction + (2.0 * v - 1.0) * half_angle;
    Vec2::from_angle(angle) * radius * u.sqrt()
}

/// Returns a point whose x and y each follow a bell curve with this standard deviation.
pub fn bell(deviation: f32, u: f32, v: f32) -> Vec2 {
    // `u` can be 0, and the logarithm of 0 is not finite. `1 - u` is never 0.
    let distance = deviation * (-2.0 * (1.0 - u).ln()).sqrt();
    Vec2::from_angle(v * TAU) * distance
}
