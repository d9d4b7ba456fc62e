//! 8.4 World. Lesson: chapters/08-clumps/world.md

use clumps::{Finder, Parts, Tracker, World};

/// Does one step. First adds 1 to `world.tick`. Then uses `parts` to run the four phases:
/// each live particle wanders, all particles choose, the choices are resolved, and each particle
/// that is still live may burst.
///
/// The mesh must contain exactly the live particles, at their current positions. This must be true
/// in the choose phase, and at the end of the step. Call `mesh.follow(&world.particles)` once.
/// Call `mesh.remove(id)` only for absorbed particles, and `mesh.insert(id, position)` only for
/// released particles.
pub fn step(world: &mut World, mesh: &mut dyn Tracker, parts: &Parts) {
    todo!("run the four phases, and tell the mesh about every change")
}

/// Returns the ids that live particle `id` has lines to, in any order. A particle has lines only if
/// it is young, or it is a scout, or its size is above `world.rules.giant_size`.
///
/// There are lines to all the other particles of the same `color` whose centres are within
/// `world.rules.line_reach` of the edge of particle `id`. `mesh.within(centre, radius)` returns the
/// ids of all the live particles in a circle.
pub fn lines(world: &World, id: usize, mesh: &dyn Finder) -> Vec<usize> {
    todo!("decide whether the particle has lines, then search the mesh")
}
