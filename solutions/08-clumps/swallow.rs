//! 8.2 Swallow. Lesson: chapters/08-clumps/swallow.md

use std::mem;

use clumps::{Finder, World};

/// Returns the id that live particle `id` chooses. Find the other adult of the same `color` whose
/// centre is nearest. Choose it if the distance between the two edges is less than
/// `world.rules.gap`, and otherwise return `None`. For a young particle, always return `None`.
///
/// Use `mesh.nearest(centre, radius, &|other| ...)`. The mesh contains only live particles.
/// No particle has a `size` above `largest`, so a small radius is enough.
pub fn choose(world: &World, id: usize, largest: f32, mesh: &dyn Finder) -> Option<usize> {
    let (particles, gap) = (&world.particles, world.rules.gap);
    let own = &particles[id];
    if !own.is_adult() {
        return None;
    }
    let filter = |other: usize| {
        other != id && particles[other].color == own.color && particles[other].is_adult()
    };
    let nearest = mesh.nearest(own.position, own.size + largest + gap, &filter)?;
    let between_edges = nearest.distance_squared.sqrt() - own.size - particles[nearest.id].size;
    if between_edges < gap { Some(nearest.id) } else { None }
}

/// Particle `winner` absorbs particle `loser`, and grows by a third of the loser's `size`.
///
/// The loser's id, and all the ids that the loser held, are added to the winner's `held` in any
/// order. Afterwards, the loser's `held` is empty and its `is_live` is false.
pub fn swallow(world: &mut World, winner: usize, loser: usize) {
    let absorbed = &mut world.particles[loser];
    absorbed.is_live = false;
    let (size, held) = (absorbed.size, mem::take(&mut absorbed.held));
    let clump = &mut world.particles[winner];
    clump.size += size / 3.0;
    clump.held.push(loser);
    clump.held.extend(held);
}

/// Merges each particle `id` with the particle `choices[id]`, in increasing order of `id`. Skips a
/// pair if either particle has already merged in this call, as the winner or as the loser.
/// Returns the ids of the losers, in any order.
///
/// The larger particle wins. If the sizes are equal, `world.coin(one, other)` is the winner's id.
pub fn resolve(world: &mut World, choices: &[Option<usize>]) -> Vec<usize> {
    let mut has_merged = vec![false; choices.len()];
    let mut losers = Vec::new();
    for (one, &choice) in choices.iter().enumerate() {
        let Some(other) = choice else { continue };
        if has_merged[one] || has_merged[other] {
            continue;
        }
        has_merged[one] = true;
        has_merged[other] = true;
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
        losers.push(loser);
    }
    losers
}
