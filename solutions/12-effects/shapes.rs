//! 12.3 Shapes. Lesson: chapters/12-effects/shapes.md
//!
//! Each function turns two random numbers, each from 0 to below 1, into a point around (0, 0).
//! `u` chooses the distance. It is the fraction of all the points that is nearer to (0, 0).
//! `v` chooses the angle. Except in `cone`, it is the fraction of a full turn from the angle 0.

use std::f32::consts::TAU;

use particle_model::Vec2;

/// Returns a point of a disc. Equal areas get equal numbers of points. `radius` is 0 or more.
pub fn disc(radius: f32, u: f32, v: f32) -> Vec2 {
    // The circle with this radius contains the fraction `u` of the disc's area.
    let distance = radius * u.sqrt();
    Vec2::from_angle(v * TAU) * distance
}

/// Returns a point between two circles. Equal areas get equal numbers of points.
///
/// `inner` and `outer` are their radii. `inner` is from 0 to `outer`, and may be equal to either.
pub fn ring(inner: f32, outer: f32, u: f32, v: f32) -> Vec2 {
    let squared = inner * inner + (outer * outer - inner * inner) * u;
    Vec2::from_angle(v * TAU) * squared.sqrt()
}

/// Returns a point of the part of a disc that is within `half_angle` of the angle `direction`.
/// Equal areas get equal numbers of points.
///
/// Both angles are in radians. As `v` goes from 0 to 1, the point's angle goes evenly from
/// `direction - half_angle` to `direction + half_angle`.
pub fn cone(radius: f32, direction: f32, half_angle: f32, u: f32, v: f32) -> Vec2 {
    let angle = direction + (2.0 * v - 1.0) * half_angle;
    Vec2::from_angle(angle) * radius * u.sqrt()
}

/// Returns a point whose x and y each follow a bell curve with this standard deviation.
///
/// The fraction of the points that are nearer than `distance` is
/// `1 - exp(-distance² / (2 * deviation²))`. The point is finite for every `u`, including 0.
pub fn bell(deviation: f32, u: f32, v: f32) -> Vec2 {
    // `u` can be 0, and the logarithm of 0 is not finite. `1 - u` is never 0.
    let deviations = (-2.0 * (1.0 - u).ln()).sqrt();
    Vec2::from_angle(v * TAU) * deviation * deviations
}
