//! 5.4 Budget. Lesson: chapters/05-pools/budget.md

use particle_model::weather::Emitter;
use pools::Pool;

/// Spawns `due` particles in this `tick`, or fewer if the pool becomes full.
///
/// Each new particle comes from `emitter.draw(tick, serial)`. It is added to the pool, and counted
/// in `emitter.born`. The serial numbers are 1, 2, 3 and so on, and no number is skipped.
///
/// If the pool is full, the birth is counted in `emitter.refused`, and nothing else changes.
pub fn emit(emitter: &mut Emitter, due: u32, tick: u64, pool: &mut dyn Pool) {
    for _ in 0..due {
        // Test for space first, because `draw` uses random numbers and we cannot undo that.
        if pool.is_full() {
            emitter.refused += 1;
        } else {
            emitter.born += 1;
            let particle = emitter.draw(tick, emitter.born);
            pool.add(particle);
        }
    }
}
