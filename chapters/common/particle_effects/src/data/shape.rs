//! The areas in which particles are born.

use std::f32::consts::TAU;

use particle_model::{Vec2, vec2};
use serde::Deserialize;

use super::values::pair;

/// Where a layer's particles are born, around the emitter. Except in a bell, equal areas get equal
/// numbers. In TOML it is `"point"`, or a table with one key, such as `{ disc = 12 }`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Shape {
    /// Exactly at the emitter.
    #[default]
    Point,
    /// A disc with this radius.
    Disc(f32),
    /// Between an inner and an outer radius.
    Ring(#[serde(deserialize_with = "pair")] [f32; 2]),
    /// The part of a disc with this radius that is within the layer's `spread` of its `direction`.
    Cone(f32),
    /// A rectangle with this width and height. A height of 0 gives a line.
    Rectangle(#[serde(deserialize_with = "pair")] [f32; 2]),
    /// A bell curve on both axes, with this standard deviation.
    Bell(f32),
}

impl Shape {
    /// Turns two random numbers, from 0 to below 1, into a point. Only a cone uses `direction` and
    /// `spread`, which are in radians here.
    #[must_use]
    pub fn point(self, [u, v]: [f32; 2], direction: f32, spread: f32) -> Vec2 {
        let distance = match self {
            Self::Point => return Vec2::ZERO,
            Self::Rectangle(size) => return Vec2::from(size) * (vec2(u, v) - 0.5),
            Self::Cone(radius) => {
                return Vec2::from_angle(direction + (2.0 * v - 1.0) * spread) * radius * u.sqrt();
            }
            Self::Disc(radius) => radius * u.sqrt(),
            Self::Ring([inner, outer]) => (inner * inner * (1.0 - u) + outer * outer * u).sqrt(),
            Self::Bell(deviation) => deviation * (-2.0 * libm::logf(1.0 - u)).sqrt(),
        };
        Vec2::from_angle(v * TAU) * distance
    }
}
