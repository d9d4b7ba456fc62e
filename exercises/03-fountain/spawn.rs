//! 3.2 Spawn. Lesson: chapters/03-fountain/spawn.md

use fountain::{Fountain, Particle};
use particle_model::{Vec2, vec2};

/// Returns a random point. On each axis, it is at most `half_range` away from `middle`, and all
/// values in that range are equally likely.
///
/// Each call of `random()` returns a new number that is at least 0 and less than 1. Always call it
/// twice: first for x, and then for y.
pub fn jitter(middle: Vec2, half_range: Vec2, random: &mut dyn FnMut() -> f32) -> Vec2 {
    todo!("turn each random number into an offset from the middle")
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
    todo!("push a new particle for each birth, while there is space")
}
