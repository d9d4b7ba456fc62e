//! 3.2 Spawn. Lesson: chapters/03-fountain/spawn.md

use fountain::{Fountain, Particle};
use particle_model::{Vec2, vec2};

/// A point up to `width` to either side of `middle` on each axis, all equally likely.
///
/// `random()` gives a new number from 0 up to 1 at every call. Always take two: for x, then for y.
pub fn jitter(middle: Vec2, width: Vec2, random: &mut dyn FnMut() -> f32) -> Vec2 {
    let unit = vec2(random(), random());
    middle + (2.0 * unit - 1.0) * width
}

/// Adds `due` newborns to the end of the list, or as many as `fountain.max_particles` has room for.
///
/// Each gets a jittered position, and then a jittered velocity. It has age 0, the fountain's
/// `lifetime`, and its `start_size` and `start_color`.
pub fn spawn(
    particles: &mut Vec<Particle>,
    due: u32,
    fountain: &Fountain,
    random: &mut dyn FnMut() -> f32,
) {
    // The cap may have been lowered below the count.
    let room = fountain.max_particles.saturating_sub(particles.len());
    for _ in 0..room.min(due as usize) {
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
