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
    // `cell_of` always returns a cell of the grid, so the search area is inside the grid.
    let first = cell_of(&mesh.grid, search.centre - search.radius);
    let last = cell_of(&mesh.grid, search.centre + search.radius);
    let radius_squared = search.radius * search.radius;
    let mut best: Option<Neighbour> = None;
    for row in first.row..=last.row {
        for column in first.column..=last.column {
            for &id in &mesh.lists[index_of(&mesh.grid, Cell { column, row })] {
                let distance_squared = search.distance_squared(id);
                // The ids come in any order, so in a tie we must compare them.
                let is_better = match best {
                    Some(best) => {
                        let is_tie = distance_squared == best.distance_squared;
                        distance_squared < best.distance_squared || (is_tie && id < best.id)
                    }
                    None => true,
                };
                if distance_squared <= radius_squared && is_better && search.accepts(id) {
                    best = Some(Neighbour { id, distance_squared });
                }
            }
        }
    }
    best
}
