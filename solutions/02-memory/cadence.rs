//! 2.4 Cadence. Lesson: chapters/02-memory/cadence.md

use std::time::Duration;

use memory::Cadence;
use rand_xoshiro::{Xoshiro256PlusPlus, rand_core::SeedableRng};

/// Lets one `step` of simulated time pass, and says whether a particle is born in it.
///
/// `cadence.waited` is the time since the last turn was due. A turn comes when that reaches
/// `cadence.interval`, which is a step or more. If `live` is `cadence.capacity` or more, the
/// turn passes with no birth and is not made up later.
pub fn birth_due(cadence: &mut Cadence, step: Duration, live: usize) -> bool {
    cadence.waited += step;
    if cadence.waited < cadence.interval {
        return false;
    }
    // The turn is used up whether or not there is room, so no backlog can build.
    cadence.waited -= cadence.interval;
    live < cadence.capacity
}

/// The emitter's source of random numbers. Every seed, 0 included, gives its own run every time.
pub fn generator(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}
