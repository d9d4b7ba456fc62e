//! 7.3 Nearest. Lesson: chapters/07-neighbours/nearest.md

use neighbours::Search;
use particle_model::mesh::{Cell, Mesh, Neighbour, cell_of, index_of};

/// Of the particles for which `search.accepts(id)`, the nearest to `search.centre`, if any is within
/// `search.radius`. Exactly that far is within it, and a tie goes to the lower id.
///
/// Look through all the cells that the circle reaches, and few others. Call
/// `search.distance_squared(id)` at most once for a particle. The radius may be 0 or infinite.
pub fn nearest(mesh: &Mesh, search: &Search) -> Option<Neighbour> {
    todo!("find the block of cells around the circle, and go through their lists")
}
