//! A generator small enough for every particle to carry its own.

use rand_xoshiro::{
    SplitMix64, Xoshiro128PlusPlus,
    rand_core::{Rng, SeedableRng},
};

/// A source of random numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance(Xoshiro128PlusPlus);

/// One number from several. A change to any of them changes it beyond recognition.
pub(crate) fn mix(numbers: &[u64]) -> u64 {
    numbers.iter().fold(0, |mixed, number| SplitMix64::seed_from_u64(mixed ^ number).next_u64())
}

impl Chance {
    /// The same seed gives the same numbers.
    #[must_use]
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    /// One draw: a number from `least` up to `most`, all equally likely.
    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32 * (most - least)
    }

    /// One draw: a whole number from `least` to `most`, both included.
    ///
    /// # Panics
    ///
    /// If `most` is less than `least`.
    pub fn count(&mut self, least: u32, most: u32) -> u32 {
        assert!(least <= most, "count({least}, {most}): the least comes first");
        least + ((u64::from(self.0.next_u32()) * (u64::from(most - least) + 1)) >> 32) as u32
    }
}
