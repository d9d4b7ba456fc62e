//! 3.5 Sharing. Lesson: chapters/03-fountain/sharing.md

use std::sync::Arc;

use fountain::{Particle, Pool};

/// Returns the particle's eleven floats as bytes, in the order of its fields.
///
/// Each float becomes four bytes, in little-endian order.
pub fn to_bytes(particle: &Particle) -> [u8; 44] {
    todo!("put the floats in an array, and then copy the bytes of each float")
}

/// Returns a snapshot of the current particles, which a reader can keep. It copies no particles.
pub fn snapshot(pool: &Pool) -> Pool {
    todo!("return a second pointer to the same list")
}

/// Returns the list, so that the writer can change it. The change must not affect any snapshot.
///
/// The list is copied only if a snapshot of it still exists.
pub fn edit(pool: &mut Pool) -> &mut Vec<Particle> {
    todo!("use copy on write")
}
