//! 4.3 Streams. Lesson: chapters/04-weather/streams.md

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;

/// Returns the generator for stream `number`: the generator of `seed`, after `number` jumps.
///
/// Stream 0 makes no jumps.
pub fn stream(seed: u64, number: u32) -> Xoshiro256PlusPlus {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..number {
        rng.jump();
    }
    rng
}

/// Converts the highest 53 of 64 random bits to a number that is at least 0 and less than 1.
pub fn unit(bits: u64) -> f64 {
    // An f64 can store 53 bits exactly, so nothing here is rounded.
    (bits >> 11) as f64 / (1_u64 << 53) as f64
}
