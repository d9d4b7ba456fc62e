//! 6.3 Batch. Lesson: chapters/06-batches/batch.md

use batches::{Particle, Quads};
use particle_draw::{Batch, DrawCall};

/// Replaces what `batch` holds with a quad for each particle, in order. It allocates only if the
/// batch's three lists have never held so much.
///
/// Every draw call but the last has `limit` quads (1 to 10,000), and none is empty. A `DrawCall` is
/// a range of `batch.vertices` and one of `batch.indices`. Its indices count from its own first vertex.
pub fn fill(batch: &mut Batch, particles: &[Particle], limit: usize, quads: &Quads) {
    // `clear` keeps the memory.
    batch.vertices.clear();
    batch.indices.clear();
    batch.calls.clear();
    for chunk in particles.chunks(limit) {
        let (first_vertex, first_index) = (batch.vertices.len(), batch.indices.len());
        for (place, particle) in chunk.iter().enumerate() {
            batch.vertices.extend((quads.vertices)(particle));
            batch.indices.extend((quads.indices)(4 * place as u16));
        }
        batch.calls.push(DrawCall {
            vertices: first_vertex..batch.vertices.len(),
            indices: first_index..batch.indices.len(),
        });
    }
}
