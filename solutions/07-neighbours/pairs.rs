//! 7.1 Pairs. Lesson: chapters/07-neighbours/pairs.md

use neighbours::Points;
use particle_model::mesh::Neighbour;

/// The particle that is nearest to particle `id`, if any is within `radius`. Exactly `radius` away
/// is within it, and a tie goes to the lower id.
///
/// Ids run from 0 up to `points.count()`. Call `points.distance_squared(id, other)` once for each
/// other particle. A find is a `Neighbour { id, distance_squared }`.
pub fn nearest_to(points: &Points, id: usize, radius: f32) -> Option<Neighbour> {
    let mut best: Option<Neighbour> = None;
    for other in (0..points.count()).filter(|&other| other != id) {
        let distance_squared = points.distance_squared(id, other);
        // Ids rise, so of two that tie the first to come is the one to keep.
        let is_better = best.is_none_or(|best| distance_squared < best.distance_squared);
        if distance_squared <= radius * radius && is_better {
            best = Some(Neighbour { id: other, distance_squared });
        }
    }
    best
}

/// Every pair of particles that are within `radius` of each other, once, with the lower id first.
///
/// The pairs may be in any order. Test no pair twice, either way round.
pub fn close_pairs(points: &Points, radius: f32) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for low in 0..points.count() {
        for high in low + 1..points.count() {
            if points.distance_squared(low, high) <= radius * radius {
                pairs.push((low, high));
            }
        }
    }
    pairs
}
