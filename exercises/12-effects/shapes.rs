//! 12.3 Shapes. Lesson: chapters/12-effects/shapes.md
//!
//! Each function turns two random numbers, each from 0 to below 1, into a point around (0, 0).
//! `u` chooses the distance. It is the fraction of all the points that is nearer to (0, 0).
//! `v` chooses the angle. Except in `cone`, it is the fraction of a full turn from the angle 0.

use std::f32::consts::TAU;

use particle_model::Vec2;

/// Returns a point of a disc. Equal areas get equal numbers of points. `radius` is 0 or more.
pub fn disc(radius: f32, u: f32, v: f32) -> Vec2 {
    todo!("turn u into a distance, and v into an angle")
}

/// Returns a point between two circles. Equal areas get equal numbers of points.
///
/// `inner` and `outer` are their radii. `inner` is from 0 to `outer`, and may be equal to either.
pub fn ring(inner: f32, outer: f32, u: f32, v: f32) -> Vec2 {
    todo!("choose the distance so that u is a fraction of the ring's area")
}

/// Returns a point of the part of a disc that is within `half_angle` of the angle `direction`.
/// Equal areas get equal numbers of points.
///
/// Both angles are in radians. As `v` goes from 0 to 1, the point's angle goes evenly from
/// `direction - half_angle` to `direction + half_angle`.
pub fn cone(radius: f32, direction: f32, half_angle: f32, u: f32, v: f32) -> Vec2 {
    todo!("use the distance of a disc, with a smaller range of angles")
}

/// Returns a point whose x and y each follow a bell curve with this standard deviation.
///
/// The fraction of the points that are nearer than `distance` is
/// `1 - exp(-distance² / (2 * deviation²))`. The point is finite for every `u`, including 0.
pub fn bell(deviation: f32, u: f32, v: f32) -> Vec2 {
    todo!("find the distance at which the fraction is u")
}
