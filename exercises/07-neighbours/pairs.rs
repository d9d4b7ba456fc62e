//! 7.1 Pairs. Lesson: chapters/07-neighbours/pairs.md

use neighbours::Points;
use particle_model::mesh::Neighbour;

/// The particle that is nearest to particle `id`, if any is within `radius`. Exactly `radius` away
/// is within it, and a tie goes to the lower id.
///
/// Ids run from 0 up to `points.count()`. Call `points.distance_squared(id, other)` once for each
/// other particle. A find is a `Neighbour { id, distance_squared }`.
pub fn nearest_to(points: &Points, id: usize, radius: f32) -> Option<Neighbour> {
    todo!("go through the others, and keep the best so far")
}

/// Every pair of particles that are within `radius` of each other, once, with the lower id first.
///
/// The pairs may be in any order. Test no pair twice, either way round.
pub fn close_pairs(points: &Points, radius: f32) -> Vec<(usize, usize)> {
    todo!("pair each particle with those that come after it")
}
