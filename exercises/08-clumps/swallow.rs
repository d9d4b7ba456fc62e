//! 8.2 Swallow. Lesson: chapters/08-clumps/swallow.md

use std::mem;

use clumps::{Finder, World};

/// Whom live particle `id` wants to meet: the nearest other adult of its `color`, by centres, if the
/// gap between their rims is under `world.rules.gap`. A newborn chooses nobody.
///
/// Ask `mesh.nearest(centre, radius, &|other| ...)`, which knows only the live. No particle's `size`
/// is over `largest`, so the radius need not be large.
pub fn choose(world: &World, id: usize, largest: f32, mesh: &dyn Finder) -> Option<usize> {
    todo!("ask the mesh for the nearest adult of its colour, then measure the gap")
}

/// Particle `winner` grows by a third of `loser`'s size. To its `held` it adds the loser, and all
/// that the loser held, in any order. The loser holds nothing, and `is_live` no longer.
pub fn swallow(world: &mut World, winner: usize, loser: usize) {
    todo!("grow the winner, and hand over the loser with all that it held")
}

/// Carries out `choices[id]` for each id in rising order, but skips a pair if either of the two has
/// already swallowed or been swallowed in this call. Returns the ids of the swallowed, in any order.
///
/// The larger swallows the smaller. Of two equal ones, `world.coin(one, other)` gives the winner's id.
pub fn resolve(world: &mut World, choices: &[Option<usize>]) -> Vec<usize> {
    todo!("go through the choices, and remember who has taken part")
}
