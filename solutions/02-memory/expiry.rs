//! 2.2 Expiry. Lesson: chapters/02-memory/expiry.md

use memory::Particle;

/// Returns whether `particle.body.age` has reached `particle.lifetime`. Both are in seconds.
pub fn is_dead(particle: &Particle) -> bool {
    particle.body.age >= particle.lifetime
}

/// Removes every dead particle. The living particles do not change, and they keep their order.
pub fn remove_dead(particles: &mut Vec<Particle>) {
    particles.retain(|particle| !is_dead(particle));
}
