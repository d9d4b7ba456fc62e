//! 8.1 Wander. Lesson: chapters/08-clumps/wander.md

use std::f32::consts::TAU;

use clumps::{Particle, Rules};
use particle_model::Vec2;

/// Starts a new segment of the path. Sets the particle's `velocity`, in pixels/s, and its `leg`,
/// which is the number of steps until the next turn.
///
/// Samples three numbers from `particle.chance`, in this order:
///
/// 1. A speed from `rules.slowest` to `rules.fastest`, with `between(least, most)`.
/// 2. An angle from 0 to `TAU`, with `between(least, most)`.
/// 3. The steps, from `rules.shortest_leg` to `rules.longest_leg`, with `count(least, most)`.
pub fn turn(particle: &mut Particle, rules: &Rules) {
    todo!("sample a speed, an angle and a number of steps")
}

/// Does one step of `rules.dt` seconds. If `leg` is 0, the particle turns first. Then it moves, and
/// then `particle.stay_inside(rules.world)` bounces it off the edges of the world.
///
/// The step subtracts 1 from `leg`. It also subtracts 1 from `youth`, unless `youth` is already 0.
pub fn wander(particle: &mut Particle, rules: &Rules) {
    todo!("turn if leg is 0, move, bounce, and reduce both counters")
}
