//! 5.4 Budget. Lesson: chapters/05-pools/budget.md

use particle_model::weather::Emitter;
use pools::Pool;

/// Makes the `due` births of one tick, or as many as the pool has room for.
///
/// A birth is `emitter.draw(tick, serial)`, added to the pool and counted in `emitter.born`. Serial
/// numbers run 1, 2, 3 with no gaps. A birth with no room is counted in `emitter.refused`, and
/// leaves no other trace.
pub fn emit(emitter: &mut Emitter, due: u32, tick: u64, pool: &mut dyn Pool) {
    for _ in 0..due {
        // Ask first: a draw cannot be taken back.
        if pool.is_full() {
            emitter.refused += 1;
        } else {
            emitter.born += 1;
            let particle = emitter.draw(tick, emitter.born);
            pool.add(particle);
        }
    }
}
