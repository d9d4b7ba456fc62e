//! 5.3 Swap. Lesson: chapters/05-pools/swap.md

use particle_model::weather::Particle;
use pools::{IsDone, Packed};

/// Puts a particle just behind the living, and says whether there was room.
///
/// Nothing here allocates, or changes the length of `pool.particles`.
pub fn add(pool: &mut Packed, particle: Particle) -> bool {
    if pool.len == pool.particles.len() {
        return false;
    }
    pool.particles[pool.len] = particle;
    pool.len += 1;
    true
}

/// Removes the living particle at `index`: the last of the living takes its place.
pub fn remove(pool: &mut Packed, index: usize) {
    pool.len -= 1;
    pool.particles[index] = pool.particles[pool.len];
}

/// Removes, in that way, every living particle that is done.
pub fn retire(pool: &mut Packed, is_done: IsDone) {
    let mut index = 0;
    while index < pool.len {
        if is_done(&pool.particles[index]) {
            // The index stays, for the one that has just moved in has not been looked at.
            remove(pool, index);
        } else {
            index += 1;
        }
    }
}
