//! 3.5 Sharing. Lesson: chapters/03-fountain/sharing.md

use std::sync::Arc;

use fountain::{Particle, Pool};

/// Returns the particle's eleven floats as bytes, in the order of its fields.
///
/// Each float becomes four bytes, in little-endian order.
pub fn to_bytes(particle: &Particle) -> [u8; 44] {
    let floats = [
        particle.position.x,
        particle.position.y,
        particle.velocity.x,
        particle.velocity.y,
        particle.age,
        particle.lifetime,
        particle.size,
        particle.color[0],
        particle.color[1],
        particle.color[2],
        particle.color[3],
    ];
    let mut bytes = [0; 44];
    for (index, float) in floats.iter().enumerate() {
        let start = 4 * index;
        bytes[start..start + 4].copy_from_slice(&float.to_le_bytes());
    }
    bytes
}

/// Returns a snapshot of the current particles, which a reader can keep. It copies no particles.
pub fn snapshot(pool: &Pool) -> Pool {
    Arc::clone(pool)
}

/// Returns the list, so that the writer can change it. The change must not affect any snapshot.
///
/// The list is copied only if a snapshot of it still exists.
pub fn edit(pool: &mut Pool) -> &mut Vec<Particle> {
    Arc::make_mut(pool)
}
