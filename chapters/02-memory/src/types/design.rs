use std::ops::RangeInclusive;

use particle_draw::Color;
use particle_model::Vec2;

/// The background colour, the numbers that decide how particles move, and two texts about them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Design {
    pub background: Color,
    /// The speed of a particle at birth, in pixels/s. From 20 to 1200.
    pub launch_speed: f32,
    /// In pixels/s². Its x and y are each from -2000 to 2000.
    pub acceleration: Vec2,
    /// In 1/s. From 0 to 10.
    pub drag_rate: f32,
    /// The fraction of the speed that remains after a bounce. From 0 to 1.
    pub restitution: f32,
    /// In seconds. From 0.5 to 12.
    pub lifetime: f32,
    /// One or two sentences that describe the sketch, for a person who cannot see it.
    pub alt_text: &'static str,
    /// Says whose ideas the design uses.
    pub credit: &'static str,
}

impl Design {
    pub(crate) const LAUNCH_SPEED: RangeInclusive<f64> = 20.0..=1200.0;
    pub(crate) const ACCELERATION: RangeInclusive<f64> = -2000.0..=2000.0;
    pub(crate) const DRAG_RATE: RangeInclusive<f64> = 0.0..=10.0;
    pub(crate) const RESTITUTION: RangeInclusive<f64> = 0.0..=1.0;
    pub(crate) const LIFETIME: RangeInclusive<f64> = 0.5..=12.0;
}
