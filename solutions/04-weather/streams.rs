//! 4.3 Streams. Lesson: chapters/04-weather/streams.md

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;

/// Stream `number` of a seed: its generator after that many jumps. Stream 0 has made none.
pub fn stream(seed: u64, number: u32) -> Xoshiro256PlusPlus {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..number {
        rng.jump();
    }
    rng
}

/// The highest 53 of 64 random bits, as a number from 0 up to, but never, 1.
pub fn unit(bits: u64) -> f64 {
    // 53 bits fit an f64 exactly, so nothing here is rounded.
    (bits >> 11) as f64 / (1_u64 << 53) as f64
}
