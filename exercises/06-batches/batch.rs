//! 6.3 Batch. Lesson: chapters/06-batches/batch.md

use batches::{Particle, Quads};
use particle_draw::{Batch, DrawCall};

/// Replaces what `batch` holds with a quad for each particle, in order. It allocates only if the
/// batch's three lists have never held so much.
///
/// Every draw call but the last has `limit` quads (1 to 10,000), and none is empty. A `DrawCall` is
/// a range of `batch.vertices` and one of `batch.indices`. Its indices count from its own first vertex.
pub fn fill(batch: &mut Batch, particles: &[Particle], limit: usize, quads: &Quads) {
    todo!("empty the lists, then add the particles a call at a time")
}
