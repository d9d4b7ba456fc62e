use std::collections::VecDeque;

use particle_model::{Body, Vec2};

/// A body with a lifetime, and with a history of its recent positions.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Particle {
    /// 1 for the first particle of an emitter, 2 for the second particle, and so on.
    pub id: u64,
    pub body: Body,
    /// The age, in seconds, at which the particle dies.
    pub lifetime: f32,
    /// Recent positions, from the oldest (front) to the newest (back).
    pub history: VecDeque<Vec2>,
}

impl Particle {
    /// The fraction of the lifetime that has passed: 0 at birth, and 1 at death or later.
    #[must_use]
    pub fn life_used(&self) -> f32 {
        if self.body.age < self.lifetime { (self.body.age / self.lifetime).max(0.0) } else { 1.0 }
    }
}
