//! 7.1 Pairs. Lesson: chapters/07-neighbours/pairs.md

use neighbours::Points;
use particle_model::mesh::Neighbour;

/// Returns the particle that is nearest to particle `id`, or `None` if no other particle is within
/// `radius`. A distance of exactly `radius` is within it. In a tie, the lower id wins.
///
/// The ids are `0..points.count()`. Call `points.distance_squared(id, other)` only once for each
/// other particle. A result is written `Neighbour { id: other, distance_squared }`, where `other`
/// is the id of the particle that you found.
pub fn nearest_to(points: &Points, id: usize, radius: f32) -> Option<Neighbour> {
    let mut best: Option<Neighbour> = None;
    for other in 0..points.count() {
        if other == id {
            continue;
        }
        let distance_squared = points.distance_squared(id, other);
        // The ids come in increasing order, so in a tie `best` already has the lower id.
        let is_better = match best {
            Some(best) => distance_squared < best.distance_squared,
            None => true,
        };
        if distance_squared <= radius * radius && is_better {
            best = Some(Neighbour { id: other, distance_squared });
        }
    }
    best
}

/// Returns every pair of particles that are within `radius` of each other. Each pair appears once,
/// with the lower id first. The pairs may be in any order.
///
/// Test each pair only once: after testing 2 against 5, do not test 5 against 2.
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
