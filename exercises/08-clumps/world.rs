//! 8.4 World. Lesson: chapters/08-clumps/world.md

use clumps::{Finder, Parts, Tracker, World};

/// One step, in which `world.tick` first goes up by 1. The live wander, all choose, the choices are
/// resolved, and then each that is still live may burst. `parts` has 8.1 to 8.3.
///
/// The mesh must list just the live, where they are, both at the choosing and when the step ends.
/// Tell it with `mesh.follow(&world.particles)`, once, and with `mesh.remove(id)` and
/// `mesh.insert(id, position)` for just those that have gone and come.
pub fn step(world: &mut World, mesh: &mut dyn Tracker, parts: &Parts) {
    todo!("move, choose, swallow, burst, and keep the mesh informed")
}

/// The ids that live particle `id` draws lines to, in any order. Only a newborn, a scout, or one
/// whose size is above `world.rules.giant_size` draws any.
///
/// They go to all the others of its `color` whose centres are within `world.rules.line_reach` of its
/// rim. `mesh.within(centre, radius)` gives the ids of all the live in a circle.
pub fn lines(world: &World, id: usize, mesh: &dyn Finder) -> Vec<usize> {
    todo!("decide whether it draws lines, then ask the mesh to whom")
}
