//! 10.4 Sorted. Lesson: chapters/10-million/sorted.md

use particle_model::{
    Vec2,
    mesh::{Sorted, cell_of, index_of},
    vec2,
};

/// Sorts the particles by the index of their cell in `sorted.grid`. Within a cell, any order is
/// fine. A particle's id is its index in `positions`.
///
/// Afterwards, cell `c` has the entries `starts[c]..starts[c + 1]`. Entry `e` is the particle with
/// the id `ids[e]`, and its position is (`xs[e]`, `ys[e]`).
///
/// All the lists already have the right lengths, and still hold an earlier sort. `homes` has one
/// number for each particle, which you may use as you like. Do not allocate.
pub fn rebuild(sorted: &mut Sorted, positions: &[Vec2]) {
    todo!("count the particles in each cell, make the prefix sum, and place each particle")
}

/// For each particle, sets `nearest[id]` to the id of the nearest other particle, at any distance.
/// There are `nearest.len()` particles. If two are equally near, choose the lower id. If there is
/// no other particle, the result is `None`.
///
/// `sorted.runs(point, rings)` gives the entries in the cell of `point`, and in `rings` rings of
/// cells around it, as one range for each row. They include every particle that is nearer than
/// `rings * cell_size`. Start with one ring.
pub fn nearest_each(sorted: &Sorted, nearest: &mut [Option<u32>]) {
    todo!("for each entry in order, add rings to the search until its result is certain")
}
