//! 5.2 Slots. Lesson: chapters/05-pools/slots.md

use particle_model::weather::Particle;
use pools::{IsDone, Slots};

/// Makes a pool of `budget` free slots, which will be taken in the order 0, 1, 2 and so on.
///
/// Its lists are `particles`, `alive` and `free`. This is the only function that may allocate.
pub fn new(budget: usize) -> Slots {
    todo!("make three lists, each with `budget` items")
}

/// Puts a particle into the slot that is on top of the free list, and returns the slot's index.
///
/// If no slot is free, it changes nothing and returns `None`.
pub fn take(slots: &mut Slots, particle: Particle) -> Option<usize> {
    todo!("pop an index from the free list, and fill that slot")
}

/// Makes a slot free, and puts its index on top of the free list, so that this slot is taken next.
/// If the slot is already free, nothing changes.
pub fn release(slots: &mut Slots, index: usize) {
    todo!("update the flag and the free list")
}

/// Releases each slot that is in use and whose particle is done, in order from index 0.
pub fn retire(slots: &mut Slots, is_done: IsDone) {
    todo!("call `is_done` for every slot that is in use")
}
