//! 5.3 Swap. Lesson: chapters/05-pools/swap.md

use particle_model::weather::Particle;
use pools::{IsDone, Packed};

/// Puts a particle directly after the last live particle, and returns `true`. If the pool is full,
/// it changes nothing and returns `false`.
///
/// No function in this file may allocate, or change the length of `pool.particles`.
pub fn add(pool: &mut Packed, particle: Particle) -> bool {
    todo!("if there is space, write the particle at index `pool.len`")
}

/// Removes the live particle at `index` with swap-remove: the last live particle moves to `index`.
pub fn remove(pool: &mut Packed, index: usize) {
    todo!("copy the last live particle into the hole, and update `pool.len`")
}

/// Removes every live particle that is done, with swap-remove.
pub fn retire(pool: &mut Packed, is_done: IsDone) {
    todo!("test every live particle, including a particle that has just moved")
}
