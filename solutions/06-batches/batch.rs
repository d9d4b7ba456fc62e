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
    // `clear` keeps the memory, so the lists do not need to allocate again.
    batch.vertices.clear();
    batch.indices.clear();
    batch.calls.clear();
    for chunk in particles.chunks(limit) {
        let vertices_start = batch.vertices.len();
        let indices_start = batch.indices.len();
        for (number, particle) in chunk.iter().enumerate() {
            // `number` starts from 0 in each chunk, so the indices start from 0 in each call.
            let first = (4 * number) as u16;
            batch.vertices.extend((quads.vertices)(particle));
            batch.indices.extend((quads.indices)(first));
        }
        batch.calls.push(DrawCall {
            vertices: vertices_start..batch.vertices.len(),
            indices: indices_start..batch.indices.len(),
        });
    }
}
