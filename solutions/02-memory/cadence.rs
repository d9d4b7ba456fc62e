//! 2.4 Cadence. Lesson: chapters/02-memory/cadence.md

use std::time::Duration;

use memory::Cadence;
use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::SeedableRng};

/// Adds one `step` of simulated time, and returns whether a particle is born in this step.
///
/// `cadence.waited` is the time since the last birth was due. The next birth is due when `waited`
/// reaches `cadence.interval`, which is at least one step.
///
/// `live` is the number of particles that are alive. If it is `cadence.capacity` or more, a birth
/// that is due is skipped. A skipped birth does not happen later.
pub fn birth_due(cadence: &mut Cadence, step: Duration, live: usize) -> bool {
    cadence.waited += step;
    if cadence.waited < cadence.interval {
        return false;
    }
    // Subtract the interval even when the emitter is full, so that skipped births are not saved.
    cadence.waited -= cadence.interval;
    live < cadence.capacity
}

/// Returns the random number generator of the emitter.
///
/// The same seed always gives the same numbers. Different seeds give different numbers, and this
/// includes the seed 0.
pub fn generator(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}
