//! 7.3 Nearest. Lesson: chapters/07-neighbours/nearest.md

use neighbours::Search;
use particle_model::mesh::{Cell, Mesh, Neighbour, cell_of, index_of};

/// Returns the particle that is nearest to `search.centre`, or `None` if no particle is within
/// `search.radius`. Only particles for which `search.accepts(id)` is true can be the result.
/// A distance of exactly the radius is within it. In a tie, the lower id wins.
///
/// Search every cell that the circle touches, and only a few other cells. Call
/// `search.distance_squared(id)` at most once for each particle. The radius may be 0 or infinite.
pub fn nearest(mesh: &Mesh, search: &Search) -> Option<Neighbour> {
    todo!("find the cells around the circle, and test the particles in their lists")
}
