//! Independent streams of random numbers from one seed.

use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};

/// The number of binary digits of a number that an `f64` can store.
const BITS: u32 = 53;

/// A stream: one weather's own sequence of random numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stream {
    /// The workbook's usual generator.
    Xoshiro(Xoshiro256PlusPlus),
    /// The state of the PCG generator in Go's `math/rand/v2`. The article "Thousands of Small
    /// Bodies" used this generator.
    GoPcg(u128),
}

impl Stream {
    /// The generator for `seed`, after `number` jumps. Each jump skips 2¹²⁸ numbers.
    #[must_use]
    pub fn xoshiro(seed: u64, number: u32) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        (0..number).for_each(|_| rng.jump());
        Self::Xoshiro(rng)
    }

    /// The same generator as `rand.NewPCG(seed, number)` in Go.
    ///
    /// ```
    /// # use particle_model::weather::Stream;
    /// assert_eq!(Stream::go_pcg(1, 2).bits(), 0xC4F5_A586_56EE_F510);
    /// ```
    #[must_use]
    pub fn go_pcg(seed: u64, number: u32) -> Self {
        Self::GoPcg((u128::from(seed) << 64) + u128::from(number))
    }

    /// The next 64 random bits.
    pub fn bits(&mut self) -> u64 {
        match self {
            Self::Xoshiro(rng) => rng.next_u64(),
            Self::GoPcg(state) => {
                *state = state
                    .wrapping_mul(0x2360_ED05_1FC6_5DA4_4385_DF64_9FCC_F645)
                    .wrapping_add(0x5851_F42D_4C95_7F2D_1405_7B7E_F767_814F);
                let (high, low) = ((*state >> 64) as u64, *state as u64);
                let high = (high ^ (high >> 32)).wrapping_mul(0xDA94_2042_E4DD_58B5);
                (high ^ (high >> 48)).wrapping_mul(low | 1)
            }
        }
    }

    /// Samples a number that is at least 0 and less than 1.
    pub fn unit(&mut self) -> f64 {
        let (bits, steps) = (self.bits(), 1 << BITS);
        let kept = match self {
            Self::Xoshiro(_) => bits >> (u64::BITS - BITS),
            Self::GoPcg(_) => bits % steps,
        };
        kept as f64 / steps as f64
    }
}
