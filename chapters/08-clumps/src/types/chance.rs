//! A random number generator that is so small that every particle can have its own.

use rand_xoshiro::{
    SplitMix64, Xoshiro128PlusPlus,
    rand_core::{Rng, SeedableRng},
};

/// A random number generator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance(Xoshiro128PlusPlus);

/// Mixes several numbers into one. A change to any input gives a completely different result.
pub(crate) fn mix(numbers: &[u64]) -> u64 {
    numbers.iter().fold(0, |mixed, number| SplitMix64::seed_from_u64(mixed ^ number).next_u64())
}

impl Chance {
    /// Makes a generator. The same seed always gives the same numbers.
    #[must_use]
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    /// Samples one number from `least` up to `most`. All values are equally likely.
    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32 * (most - least)
    }

    /// Samples one whole number from `least` to `most`. Both limits are included.
    ///
    /// # Panics
    ///
    /// If `most` is less than `least`.
    pub fn count(&mut self, least: u32, most: u32) -> u32 {
        assert!(least <= most, "count({least}, {most}): the smaller number must come first");
        least + ((u64::from(self.0.next_u32()) * (u64::from(most - least) + 1)) >> 32) as u32
    }
}
