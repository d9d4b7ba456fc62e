//! 5.2 Slots. Lesson: chapters/05-pools/slots.md

use particle_model::weather::Particle;
use pools::{IsDone, Slots};

/// A pool of `budget` slots, all free, to be taken in the order 0, 1, 2 and so on.
///
/// Its lists are `particles`, `alive` and `free`. This is the only function that may allocate.
pub fn new(budget: usize) -> Slots {
    Slots {
        particles: vec![Particle::default(); budget],
        alive: vec![false; budget],
        // A stack is taken from its end.
        free: (0..budget).rev().collect(),
    }
}

/// Puts a particle into the slot on top of the stack, and says which. `None` if none is free.
pub fn take(slots: &mut Slots, particle: Particle) -> Option<usize> {
    let index = slots.free.pop()?;
    slots.particles[index] = particle;
    slots.alive[index] = true;
    Some(index)
}

/// Makes a slot free, and the next to be taken. One that is free already is left alone.
pub fn release(slots: &mut Slots, index: usize) {
    if slots.alive[index] {
        slots.alive[index] = false;
        slots.free.push(index);
    }
}

/// Releases each slot whose particle is done, from the lowest index to the highest.
pub fn retire(slots: &mut Slots, is_done: IsDone) {
    for index in 0..slots.alive.len() {
        if slots.alive[index] && is_done(&slots.particles[index]) {
            release(slots, index);
        }
    }
}
