//! Random numbers for a sketch. The same seed gives the same numbers on every platform.

use std::f32::consts::TAU;

use particle_model::Vec2;
use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::SeedableRng};

#[derive(Clone)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// From 0 up to but not including 1.
    pub fn unit(&mut self) -> f32 {
        particle_check::unit(&mut self.0)
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + self.unit() * (most - least)
    }

    /// A vector of length 1.
    pub fn heading(&mut self) -> Vec2 {
        Vec2::from_angle(self.unit() * TAU)
    }
}
