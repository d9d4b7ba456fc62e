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
    sorted.starts.fill(0);
    for (id, &position) in positions.iter().enumerate() {
        let home = index_of(&sorted.grid, cell_of(&sorted.grid, position));
        sorted.homes[id] = home as u32;
        sorted.starts[home] += 1;
    }
    // The prefix sum turns each count into the end of its cell.
    let mut total = 0;
    for start in &mut sorted.starts {
        total += *start;
        *start = total;
    }
    // Each cell is filled backwards from its end, so its number finishes at its start.
    for (id, position) in positions.iter().enumerate() {
        let home = sorted.homes[id] as usize;
        sorted.starts[home] -= 1;
        let entry = sorted.starts[home] as usize;
        sorted.ids[entry] = id as u32;
        sorted.xs[entry] = position.x;
        sorted.ys[entry] = position.y;
    }
}

/// For each particle, sets `nearest[id]` to the id of the nearest other particle, at any distance.
/// There are `nearest.len()` particles. If two are equally near, choose the lower id. If there is
/// no other particle, the result is `None`.
///
/// `sorted.runs(point, rings)` gives the entries in the cell of `point`, and in `rings` rings of
/// cells around it, as one range for each row. They include every particle that is nearer than
/// `rings * cell_size`. Start with one ring.
pub fn nearest_each(sorted: &Sorted, nearest: &mut [Option<u32>]) {
    let most_rings = sorted.grid.columns().max(sorted.grid.rows());
    for entry in 0..nearest.len() {
        let mut rings = 1;
        loop {
            let (found, squared) = search(sorted, entry, rings);
            let reach = rings as f32 * sorted.grid.cell_size;
            if squared < reach * reach || rings >= most_rings {
                nearest[sorted.ids[entry] as usize] = found;
                break;
            }
            rings *= 2;
        }
    }
}

/// The id of the nearest other particle within `rings` rings, and its squared distance.
fn search(sorted: &Sorted, entry: usize, rings: usize) -> (Option<u32>, f32) {
    let own = vec2(sorted.xs[entry], sorted.ys[entry]);
    let mut best_id = None;
    let mut best_squared = f32::INFINITY;
    for run in sorted.runs(own, rings) {
        for other in run {
            let id = Some(sorted.ids[other]);
            let squared = own.distance_squared(vec2(sorted.xs[other], sorted.ys[other]));
            let wins_tie = squared == best_squared && id < best_id;
            if other != entry && (squared < best_squared || wins_tie) {
                best_id = id;
                best_squared = squared;
            }
        }
    }
    (best_id, best_squared)
}
