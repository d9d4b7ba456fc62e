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
    todo!("find the nearest adult of the same colour, then measure between the edges")
}

/// Particle `winner` absorbs particle `loser`, and grows by a third of the loser's `size`.
///
/// The loser's id, and all the ids that the loser held, are added to the winner's `held` in any
/// order. Afterwards, the loser's `held` is empty and its `is_live` is false.
pub fn swallow(world: &mut World, winner: usize, loser: usize) {
    todo!("grow the winner, and move the loser and its held ids into the winner")
}

/// Merges each particle `id` with the particle `choices[id]`, in increasing order of `id`. Skips a
/// pair if either particle has already merged in this call, as the winner or as the loser.
/// Returns the ids of the losers, in any order.
///
/// The larger particle wins. If the sizes are equal, `world.coin(one, other)` is the winner's id.
pub fn resolve(world: &mut World, choices: &[Option<usize>]) -> Vec<usize> {
    todo!("loop over the choices, and remember which particles have merged")
}
