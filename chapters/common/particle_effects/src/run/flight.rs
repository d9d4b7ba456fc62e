//! Motion under gravity and drag.

use particle_model::Vec2;

/// The exact motion for one length of time. Unlike `particle_model::step`, it gives the same path
/// at every step rate, and it costs no more for each particle.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    /// The fraction of the velocity that drag leaves.
    kept: f32,
    /// The distance that is covered for each unit of the starting velocity.
    reach: f32,
    /// The velocity and the distance that gravity adds.
    gained: Vec2,
    fallen: Vec2,
}

impl Flight {
    pub fn new(gravity: Vec2, drag: f32, seconds: f32) -> Self {
        let x = drag * seconds;
        // The closed forms divide by `x`, and lose their digits when it is small.
        let (reach, fall) = if x < 0.2 {
            let fall = 0.5 - x * (1.0 / 6.0 - x * (1.0 / 24.0 - x * (1.0 / 120.0 - x / 720.0)));
            (1.0 - x * fall, fall)
        } else {
            let reach = -libm::expm1f(-x) / x;
            (reach, (1.0 - reach) / x)
        };
        Self {
            kept: 1.0 - x * reach,
            reach: reach * seconds,
            gained: gravity * (reach * seconds),
            fallen: gravity * (fall * seconds * seconds),
        }
    }

    /// The new position and the new velocity.
    #[inline]
    pub fn apply(&self, position: Vec2, velocity: Vec2) -> (Vec2, Vec2) {
        (position + (velocity * self.reach + self.fallen), velocity * self.kept + self.gained)
    }
}
