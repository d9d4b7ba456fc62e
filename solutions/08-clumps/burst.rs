//! 8.3 Burst. Lesson: chapters/08-clumps/burst.md

use std::{f32::consts::TAU, mem};

use clumps::{Particle, Rules, World};
use particle_model::Vec2;

/// Whether it is drawn in fuchsia, with spikes: its `size` is above `rules.giant_size`.
pub fn is_giant(particle: &Particle, rules: &Rules) -> bool {
    particle.size > rules.giant_size
}

/// Called once a step. Adds 1 to the `strain` of a particle that has more than two in its `held`.
pub fn add_strain(particle: &mut Particle) {
    if particle.held.len() > 2 {
        particle.strain += 1;
    }
}

/// Whether it must burst: its `size` is above `rules.burst_size`, or its `strain` has reached
/// `rules.patience`.
pub fn is_due(particle: &Particle, rules: &Rules) -> bool {
    particle.size > rules.burst_size || particle.strain >= rules.patience
}

/// Sets free all that particle `id` holds, and returns their ids, in any order. It is left with
/// `rules.newborn_size` and no `strain`, holding nothing, and otherwise as it was.
///
/// Each of the freed is live, at the burster's centre, with `rules.newborn_size` and no `strain`.
/// Its `youth` and its `leg` are both `rules.youth`. From its own `chance` it draws a speed, from
/// `rules.burst_slowest` to `rules.burst_fastest`, and then an angle from 0 to `TAU`. `is_scout` is
/// true for the two lowest ids, and false for the others.
pub fn burst(world: &mut World, id: usize) -> Vec<usize> {
    let rules = world.rules;
    let burster = &mut world.particles[id];
    (burster.size, burster.strain) = (rules.newborn_size, 0);
    let (centre, mut freed) = (burster.position, mem::take(&mut burster.held));
    freed.sort_unstable();
    for (rank, &child) in freed.iter().enumerate() {
        let newborn = &mut world.particles[child];
        let speed = newborn.chance.between(rules.burst_slowest, rules.burst_fastest);
        let angle = newborn.chance.between(0.0, TAU);
        newborn.is_live = true;
        newborn.position = centre;
        newborn.velocity = Vec2::from_angle(angle) * speed;
        newborn.size = rules.newborn_size;
        newborn.youth = rules.youth;
        newborn.leg = rules.youth;
        newborn.strain = 0;
        newborn.is_scout = rank < 2;
    }
    freed
}
