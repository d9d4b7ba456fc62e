//! 8.3 Burst. Lesson: chapters/08-clumps/burst.md

use std::{f32::consts::TAU, mem};

use clumps::{Particle, Rules, World};
use particle_model::Vec2;

/// Returns true if the particle's `size` is above `rules.giant_size`. The sketch draws such a
/// particle in bright pink, with spikes.
pub fn is_giant(particle: &Particle, rules: &Rules) -> bool {
    todo!("compare the size with the giant size")
}

/// Adds 1 to `strain` if `held` contains more than two ids. It is called once per step.
pub fn add_strain(particle: &mut Particle) {
    todo!("count this step if the particle holds more than two particles")
}

/// Returns true if the particle must burst now: its `size` is above `rules.burst_size`, or its
/// `strain` is at least `rules.patience`.
pub fn is_due(particle: &Particle, rules: &Rules) -> bool {
    todo!("check both reasons to burst")
}

/// Releases all the particles that the clump `id` holds, and returns their ids in any order.
///
/// The clump gets the size `rules.newborn_size`, a `strain` of 0 and an empty `held`. Its other
/// fields do not change.
///
/// Each released particle becomes live at the position of the clump, with the size
/// `rules.newborn_size` and a `strain` of 0. Its `youth` and its `leg` are both `rules.youth`.
/// For its velocity, it samples two numbers from its own `chance`: first a speed from
/// `rules.burst_slowest` to `rules.burst_fastest`, and then an angle from 0 to `TAU`.
/// `is_scout` is true for the two lowest released ids, and false for the other released ids.
pub fn burst(world: &mut World, id: usize) -> Vec<usize> {
    todo!("empty the clump, and reset each released particle")
}
