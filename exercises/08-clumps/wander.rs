//! 8.1 Wander. Lesson: chapters/08-clumps/wander.md

use std::f32::consts::TAU;

use clumps::{Particle, Rules};
use particle_model::Vec2;

/// Starts a new leg: sets the particle's `velocity`, and its `leg`, the steps until the next turn.
///
/// It makes three draws from `particle.chance`, in this order: a speed from `rules.slowest` to
/// `rules.fastest`, an angle from 0 to `TAU`, and a leg from `rules.shortest_leg` to
/// `rules.longest_leg`. Use `between(least, most)` for the first two, and `count` for the third.
pub fn turn(particle: &mut Particle, rules: &Rules) {
    todo!("draw a speed, an angle and a leg")
}

/// One step of `rules.dt` seconds. A particle whose `leg` is 0 turns first. Then it moves, and
/// `particle.stay_inside(rules.world)` bounces it.
///
/// The step uses up one of its `leg`, and one of its `youth` if it has any left.
pub fn wander(particle: &mut Particle, rules: &Rules) {
    todo!("turn if it is time, move, bounce, and count down")
}
