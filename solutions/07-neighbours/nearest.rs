//! 7.3 Nearest. Lesson: chapters/07-neighbours/nearest.md

use neighbours::Search;
use particle_model::mesh::{Cell, Mesh, Neighbour, cell_of, index_of};

/// Of the particles for which `search.accepts(id)`, the nearest to `search.centre`, if any is within
/// `search.radius`. Exactly that far is within it, and a tie goes to the lower id.
///
/// Look through all the cells that the circle reaches, and few others. Call
/// `search.distance_squared(id)` at most once for a particle. The radius may be 0 or infinite.
pub fn nearest(mesh: &Mesh, search: &Search) -> Option<Neighbour> {
    // `cell_of` never leaves the grid, so neither does the block.
    let first = cell_of(&mesh.grid, search.centre - search.radius);
    let last = cell_of(&mesh.grid, search.centre + search.radius);
    // The circle's rim is the mark to beat, and any real id wins a tie with it.
    let mut best = (search.radius * search.radius, usize::MAX);
    for row in first.row..=last.row {
        for column in first.column..=last.column {
            for &id in &mesh.lists[index_of(&mesh.grid, Cell { column, row })] {
                let entry = (search.distance_squared(id), id);
                if entry < best && search.accepts(id) {
                    best = entry;
                }
            }
        }
    }
    let (distance_squared, id) = best;
    (id != usize::MAX).then_some(Neighbour { id, distance_squared })
}
