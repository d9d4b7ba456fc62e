//! 5.3 Swap. Lesson: chapters/05-pools/swap.md

use particle_model::weather::Particle;
use pools::{IsDone, Packed};

/// Puts a particle directly after the last live particle, and returns `true`. If the pool is full,
/// it changes nothing and returns `false`.
///
/// No function in this file may allocate, or change the length of `pool.particles`.
pub fn add(pool: &mut Packed, particle: Particle) -> bool {
    if pool.len == pool.particles.len() {
        return false;
    }
    pool.particles[pool.len] = particle;
    pool.len += 1;
    true
}

/// Removes the live particle at `index` with swap-remove: the last live particle moves to `index`.
pub fn remove(pool: &mut Packed, index: usize) {
    pool.len -= 1;
    pool.particles[index] = pool.particles[pool.len];
}

/// Removes every live particle that is done, with swap-remove.
pub fn retire(pool: &mut Packed, is_done: IsDone) {
    let mut index = 0;
    while index < pool.len {
        if is_done(&pool.particles[index]) {
            // Keep the same index, because the particle that moves here has not been tested yet.
            remove(pool, index);
        } else {
            index += 1;
        }
    }
}
