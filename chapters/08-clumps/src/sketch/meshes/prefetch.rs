//! A walk over particles that waits little for memory.

use std::hint::black_box;

use crate::types::World;

/// Particles that are near each other lie far apart in memory. A first look at several lets the
/// processor fetch them all at once, where each search would wait for its own.
pub fn for_each_live(world: &World, ids: &[usize], mut visitor: impl FnMut(usize)) {
    for some in ids.chunks(64) {
        let particles = some.iter().map(|&id| &world.particles[id]);
        black_box(
            particles.map(|particle| particle.position.x + f32::from(particle.color)).sum::<f32>(),
        );
        some.iter().filter(|&&id| world.particles[id].is_live).for_each(|&id| visitor(id));
    }
}
