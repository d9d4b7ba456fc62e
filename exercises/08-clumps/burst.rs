//! 8.3 Burst. Lesson: chapters/08-clumps/burst.md

use std::{f32::consts::TAU, mem};

use clumps::{Particle, Rules, World};
use particle_model::Vec2;

/// Whether it is drawn in fuchsia, with spikes: its `size` is above `rules.giant_size`.
pub fn is_giant(particle: &Particle, rules: &Rules) -> bool {
    todo!("compare its size")
}

/// Called once a step. Adds 1 to the `strain` of a particle that has more than two in its `held`.
pub fn add_strain(particle: &mut Particle) {
    todo!("count this step, if it holds more than two")
}

/// Whether it must burst: its `size` is above `rules.burst_size`, or its `strain` has reached
/// `rules.patience`.
pub fn is_due(particle: &Particle, rules: &Rules) -> bool {
    todo!("either reason will do")
}

/// Sets free all that particle `id` holds, and returns their ids, in any order. It is left with
/// `rules.newborn_size` and no `strain`, holding nothing, and otherwise as it was.
///
/// Each of the freed is live, at the burster's centre, with `rules.newborn_size` and no `strain`.
/// Its `youth` and its `leg` are both `rules.youth`. From its own `chance` it draws a speed, from
/// `rules.burst_slowest` to `rules.burst_fastest`, and then an angle from 0 to `TAU`. `is_scout` is
/// true for the two lowest ids, and false for the others.
pub fn burst(world: &mut World, id: usize) -> Vec<usize> {
    todo!("empty the burster, and give each of the freed a new life")
}
