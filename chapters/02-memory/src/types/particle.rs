use std::collections::VecDeque;

use particle_model::{Body, Vec2};

/// A body that remembers where it has been, and will not last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Particle {
    /// 1 for an emitter's first particle, 2 for its second, and so on.
    pub id: u64,
    pub body: Body,
    /// The age, in seconds, at which it dies.
    pub lifetime: f32,
    /// Past positions, from oldest to newest.
    pub history: VecDeque<Vec2>,
}

impl Particle {
    /// The share of its life that is behind it: 0 at birth, 1 from its death on.
    #[must_use]
    pub fn life_used(&self) -> f32 {
        if self.body.age < self.lifetime { (self.body.age / self.lifetime).max(0.0) } else { 1.0 }
    }
}
