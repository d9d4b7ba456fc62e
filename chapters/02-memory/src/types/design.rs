use std::ops::RangeInclusive;

use particle_draw::Color;
use particle_model::Vec2;

/// The background of an emitter, how its particles fly, and the words that go with them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Design {
    pub background: Color,
    /// Pixels a second, from 20 to 1200.
    pub launch_speed: f32,
    /// Pixels a second, gained each second. Each part from -2000 to 2000.
    pub acceleration: Vec2,
    /// From 0 to 10.
    pub drag_rate: f32,
    /// From 0 to 1.
    pub restitution: f32,
    /// Seconds, from 0.5 to 12.
    pub lifetime: f32,
    /// The sketch in a sentence or two, for somebody who cannot see it.
    pub alt_text: &'static str,
    /// Whose ideas it borrows.
    pub credit: &'static str,
}

impl Design {
    pub(crate) const LAUNCH_SPEED: RangeInclusive<f64> = 20.0..=1200.0;
    pub(crate) const ACCELERATION: RangeInclusive<f64> = -2000.0..=2000.0;
    pub(crate) const DRAG_RATE: RangeInclusive<f64> = 0.0..=10.0;
    pub(crate) const RESTITUTION: RangeInclusive<f64> = 0.0..=1.0;
    pub(crate) const LIFETIME: RangeInclusive<f64> = 0.5..=12.0;
}
