//! 8.2 Swallow. Lesson: chapters/08-clumps/swallow.md

use std::mem;

use clumps::{Finder, World};

/// Whom live particle `id` wants to meet: the nearest other adult of its `color`, by centres, if the
/// gap between their rims is under `world.rules.gap`. A newborn chooses nobody.
///
/// Ask `mesh.nearest(centre, radius, &|other| ...)`, which knows only the live. No particle's `size`
/// is over `largest`, so the radius need not be large.
pub fn choose(world: &World, id: usize, largest: f32, mesh: &dyn Finder) -> Option<usize> {
    let (particles, gap) = (&world.particles, world.rules.gap);
    let own = &particles[id];
    if !own.is_adult() {
        return None;
    }
    let is_kin = |other: usize| {
        other != id && particles[other].color == own.color && particles[other].is_adult()
    };
    let nearest = mesh.nearest(own.position, own.size + largest + gap, &is_kin)?;
    let between_rims = nearest.distance_squared.sqrt() - own.size - particles[nearest.id].size;
    (between_rims < gap).then_some(nearest.id)
}

/// Particle `winner` grows by a third of `loser`'s size. To its `held` it adds the loser, and all
/// that the loser held, in any order. The loser holds nothing, and `is_live` no longer.
pub fn swallow(world: &mut World, winner: usize, loser: usize) {
    let eaten = &mut world.particles[loser];
    eaten.is_live = false;
    let (size, held) = (eaten.size, mem::take(&mut eaten.held));
    let eater = &mut world.particles[winner];
    eater.size += size / 3.0;
    eater.held.push(loser);
    eater.held.extend(held);
}

/// Carries out `choices[id]` for each id in rising order, but skips a pair if either of the two has
/// already swallowed or been swallowed in this call. Returns the ids of the swallowed, in any order.
///
/// The larger swallows the smaller. Of two equal ones, `world.coin(one, other)` gives the winner's id.
pub fn resolve(world: &mut World, choices: &[Option<usize>]) -> Vec<usize> {
    let mut has_met = vec![false; choices.len()];
    let mut swallowed = Vec::new();
    for (one, &choice) in choices.iter().enumerate() {
        let Some(other) = choice else { continue };
        if has_met[one] || has_met[other] {
            continue;
        }
        (has_met[one], has_met[other]) = (true, true);
        let (own_size, other_size) = (world.particles[one].size, world.particles[other].size);
        let winner = if own_size == other_size {
            world.coin(one, other)
        } else if own_size > other_size {
            one
        } else {
            other
        };
        let loser = if winner == one { other } else { one };
        swallow(world, winner, loser);
        swallowed.push(loser);
    }
    swallowed
}
