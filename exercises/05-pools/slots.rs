//! 5.2 Slots. Lesson: chapters/05-pools/slots.md

use particle_model::weather::Particle;
use pools::{IsDone, Slots};

/// A pool of `budget` slots, all free, to be taken in the order 0, 1, 2 and so on.
///
/// Its lists are `particles`, `alive` and `free`. This is the only function that may allocate.
pub fn new(budget: usize) -> Slots {
    todo!("three lists, each as long as the budget")
}

/// Puts a particle into the slot on top of the stack, and says which. `None` if none is free.
pub fn take(slots: &mut Slots, particle: Particle) -> Option<usize> {
    todo!("pop an index, and fill that slot")
}

/// Makes a slot free, and the next to be taken. One that is free already is left alone.
pub fn release(slots: &mut Slots, index: usize) {
    todo!("undo both things that take did to the books")
}

/// Releases each slot whose particle is done, from the lowest index to the highest.
pub fn retire(slots: &mut Slots, is_done: IsDone) {
    todo!("look at every slot that is in use")
}
