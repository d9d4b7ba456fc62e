//! 3.2 Spawn. Lesson: chapters/03-fountain/spawn.md

use fountain::{Fountain, Particle};
use particle_model::{Vec2, vec2};

/// Returns a random point. On each axis, it is at most `half_range` away from `middle`, and all
/// values in that range are equally likely.
///
/// Each call of `random()` returns a new number that is at least 0 and less than 1. Always call it
/// twice: first for x, and then for y.
pub fn jitter(middle: Vec2, half_range: Vec2, random: &mut dyn FnMut() -> f32) -> Vec2 {
    let samples = vec2(random(), random());
    middle + (2.0 * samples - 1.0) * half_range
}

/// Adds `due` new particles to the end of the list. Adds fewer, or none, if the list would have
/// more than `fountain.max_particles` particles.
///
/// For each new particle, use `jitter` for the position first and for the velocity second. The
/// particle has age 0, and the fountain's `lifetime`, `start_size` and `start_color`.
pub fn spawn(
    particles: &mut Vec<Particle>,
    due: u32,
    fountain: &Fountain,
    random: &mut dyn FnMut() -> f32,
) {
    // The limit may be lower than the number of live particles.
    let space = fountain.max_particles.saturating_sub(particles.len());
    for _ in 0..space.min(due as usize) {
        let position = jitter(fountain.position, fountain.position_jitter, random);
        let velocity = jitter(fountain.initial_velocity, fountain.velocity_jitter, random);
        particles.push(Particle {
            position,
            velocity,
            age: 0.0,
            lifetime: fountain.lifetime,
            size: fountain.start_size,
            color: fountain.start_color,
        });
    }
}
