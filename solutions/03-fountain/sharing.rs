//! 3.5 Sharing. Lesson: chapters/03-fountain/sharing.md

use std::sync::Arc;

use fountain::{Particle, Pool};

/// A particle's eleven floats in the order of its fields, four little-endian bytes each.
pub fn to_bytes(particle: &Particle) -> [u8; 44] {
    let Particle { position: p, velocity: v, age, lifetime, size, color: [r, g, b, a] } = *particle;
    let floats = [p.x, p.y, v.x, v.y, age, lifetime, size, r, g, b, a];
    let mut bytes = [0; 44];
    for (place, float) in bytes.chunks_mut(4).zip(floats) {
        place.copy_from_slice(&float.to_le_bytes());
    }
    bytes
}

/// A view of the particles as they are now, for a reader to keep. It copies nothing.
pub fn snapshot(pool: &Pool) -> Pool {
    Arc::clone(pool)
}

/// The pool's particles, to change. No snapshot may see the change, and nothing is copied unless
/// one is still held.
pub fn edit(pool: &mut Pool) -> &mut Vec<Particle> {
    Arc::make_mut(pool)
}
