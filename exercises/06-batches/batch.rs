//! 6.3 Batch. Lesson: chapters/06-batches/batch.md

use batches::{Particle, Quads};
use particle_draw::{Batch, DrawCall};

/// Replaces the contents of `batch` with one quad for each particle, in the same order. It may
/// allocate only if a list of the batch must become longer than it has ever been.
///
/// Every draw call except the last has exactly `limit` quads, and no call is empty. `limit` is from
/// 1 to 10,000. A `DrawCall` has one range of `batch.vertices` and one range of `batch.indices`.
/// In each call, index 0 means the first vertex of that call.
pub fn fill(batch: &mut Batch, particles: &[Particle], limit: usize, quads: &Quads) {
    todo!("empty the three lists, and then add the particles of one draw call at a time")
}
