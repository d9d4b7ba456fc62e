//! 5.3 Swap. Lesson: chapters/05-pools/swap.md

use particle_model::weather::Particle;
use pools::{IsDone, Packed};

/// Puts a particle just behind the living, and says whether there was room.
///
/// Nothing here allocates, or changes the length of `pool.particles`.
pub fn add(pool: &mut Packed, particle: Particle) -> bool {
    todo!("write at len, if there is such a place")
}

/// Removes the living particle at `index`: the last of the living takes its place.
pub fn remove(pool: &mut Packed, index: usize) {
    todo!("fill the hole from the end")
}

/// Removes, in that way, every living particle that is done.
pub fn retire(pool: &mut Packed, is_done: IsDone) {
    todo!("look at each living particle, also those that have just moved")
}
