//! 10.4 Sorted. Lesson: chapters/10-million/sorted.md

use particle_model::{
    Vec2,
    mesh::{Sorted, cell_of, index_of},
    vec2,
};
use wide::f32x4;

/// Sorts the particles by the index of their cell in `sorted.grid`, in any order within a cell.
///
/// Afterwards cell `c` has the entries from `starts[c]` up to `starts[c + 1]`, and entry `e` is particle
/// `ids[e]`, at (`xs[e]`, `ys[e]`). All the lists have their lengths already, and hold an old sort.
/// `homes` has a place for each particle, for your own use. Allocate nothing.
pub fn rebuild(sorted: &mut Sorted, positions: &[Vec2]) {
    let Sorted { grid, starts, homes, ids, xs, ys } = sorted;
    starts.fill(0);
    for (home, &position) in homes.iter_mut().zip(positions) {
        *home = index_of(grid, cell_of(grid, position)) as u32;
    }
    // A loop of its own, so short that the processor can wait for many counts at once.
    for &home in homes.iter() {
        starts[home as usize] += 1;
    }
    // Each count becomes its cell's end. Dealing counts it down again, to the cell's start.
    let mut so_far = 0;
    for start in starts.iter_mut() {
        so_far += *start;
        *start = so_far;
    }
    for (id, &home) in homes.iter().enumerate() {
        starts[home as usize] -= 1;
        ids[starts[home as usize] as usize] = id as u32;
    }
    for (entry, &id) in ids[..positions.len()].iter().enumerate() {
        (xs[entry], ys[entry]) = positions[id as usize].into();
    }
}

/// Sets `nearest[id]`, for each of the `nearest.len()` particles, to the id of the nearest other, however
/// far away. A tie goes to the lower id, and a particle that is all alone gets `None`.
///
/// `sorted.runs(point, rings)` gives the entries within so many rings of the point's cell, as a range
/// for each row. They hold everybody who is nearer than `rings` cells. Start with one ring.
pub fn nearest_each(sorted: &Sorted, nearest: &mut [Option<u32>]) {
    for entry in 0..nearest.len() {
        let mut rings = 1;
        nearest[sorted.ids[entry] as usize] = loop {
            let (squared, id) = closest(sorted, entry, rings);
            let sure = rings as f32 * sorted.grid.cell_size;
            if squared < sure * sure || rings >= sorted.grid.columns().max(sorted.grid.rows()) {
                break squared.is_finite().then_some(id);
            }
            rings *= 2;
        };
    }
}

/// Four at a time, and with no branch on what it finds. A group may reach past its run's end, which
/// does no harm: those are particles too, or the spare entries at infinity.
fn closest(sorted: &Sorted, entry: usize, rings: usize) -> (f32, u32) {
    let (own, own_id) = (vec2(sorted.xs[entry], sorted.ys[entry]), sorted.ids[entry] as f32);
    let (mut least, mut whose) = (f32x4::INFINITY, f32x4::INFINITY);
    for run in sorted.runs(own, rings) {
        for at in run.step_by(4) {
            let dx = f32x4::from(four(&sorted.xs, at)) - own.x;
            let dy = f32x4::from(four(&sorted.ys, at)) - own.y;
            let ids = f32x4::from(four(&sorted.ids, at).map(|id| id as i32 as f32));
            let squared = dx * dx + dy * dy;
            let wins = squared.simd_lt(least) | (squared.simd_eq(least) & ids.simd_lt(whose));
            let wins = wins & ids.simd_ne(own_id);
            (least, whose) = (wins.select(squared, least), wins.select(ids, whose));
        }
    }
    let squared = least.reduce_min();
    (squared, least.simd_eq(squared).select(whose, f32x4::INFINITY).reduce_min() as u32)
}

fn four<T: Copy>(list: &[T], at: usize) -> [T; 4] {
    list[at..at + 4].try_into().expect("four were taken")
}
