//! 10.4 Sorted. Lesson: chapters/10-million/sorted.md

use particle_model::{
    Vec2,
    mesh::{Sorted, cell_of, index_of},
    vec2,
};

/// Sorts the particles by the index of their cell in `sorted.grid`, in any order within a cell.
///
/// Afterwards cell `c` has the entries from `starts[c]` up to `starts[c + 1]`, and entry `e` is particle
/// `ids[e]`, at (`xs[e]`, `ys[e]`). All the lists have their lengths already, and hold an old sort.
/// `homes` has a place for each particle, for your own use. Allocate nothing.
pub fn rebuild(sorted: &mut Sorted, positions: &[Vec2]) {
    todo!("count the particles of each cell, add the counts up, and deal the particles out")
}

/// Sets `nearest[id]`, for each of the `nearest.len()` particles, to the id of the nearest other, however
/// far away. A tie goes to the lower id, and a particle that is all alone gets `None`.
///
/// `sorted.runs(point, rings)` gives the entries within so many rings of the point's cell, as a range
/// for each row. They hold everybody who is nearer than `rings` cells. Start with one ring.
pub fn nearest_each(sorted: &Sorted, nearest: &mut [Option<u32>]) {
    todo!("go through the entries in order, and widen each search until it is sure")
}
