//! 3.5 Sharing. Lesson: chapters/03-fountain/sharing.md

use std::sync::Arc;

use fountain::{Particle, Pool};

/// A particle's eleven floats in the order of its fields, four little-endian bytes each.
pub fn to_bytes(particle: &Particle) -> [u8; 44] {
    todo!("list the floats, then copy in the bytes of each")
}

/// A view of the particles as they are now, for a reader to keep. It copies nothing.
pub fn snapshot(pool: &Pool) -> Pool {
    todo!("a second handle on the same list")
}

/// The pool's particles, to change. No snapshot may see the change, and nothing is copied unless
/// one is still held.
pub fn edit(pool: &mut Pool) -> &mut Vec<Particle> {
    todo!("copy on write")
}
