//! 10.4 Sorted, tuned. Lesson: chapters/10-million/sorted.md
//!
//! The end of the lesson explains why this is faster than the solution.

use particle_model::{
    Vec2,
    mesh::{Sorted, cell_of, index_of},
    vec2,
};
use wide::f32x4;

pub fn rebuild(sorted: &mut Sorted, positions: &[Vec2]) {
    let Sorted { grid, starts, homes, ids, xs, ys } = sorted;
    starts.fill(0);
    for (home, &position) in homes.iter_mut().zip(positions) {
        *home = index_of(grid, cell_of(grid, position)) as u32;
    }
    // A separate short loop lets the processor wait for many counts from memory at the same time.
    for &home in homes.iter() {
        starts[home as usize] += 1;
    }
    // The prefix sum turns each count into the end of its cell. Placing reduces it to the start.
    let mut total = 0;
    for start in starts.iter_mut() {
        total += *start;
        *start = total;
    }
    for (id, &home) in homes.iter().enumerate() {
        starts[home as usize] -= 1;
        ids[starts[home as usize] as usize] = id as u32;
    }
    for (entry, &id) in ids[..positions.len()].iter().enumerate() {
        (xs[entry], ys[entry]) = positions[id as usize].into();
    }
}

pub fn nearest_each(sorted: &Sorted, nearest: &mut [Option<u32>]) {
    for entry in 0..nearest.len() {
        let mut rings = 1;
        nearest[sorted.ids[entry] as usize] = loop {
            let (squared, id) = closest(sorted, entry, rings);
            let reach = rings as f32 * sorted.grid.cell_size;
            if squared < reach * reach || rings >= sorted.grid.columns().max(sorted.grid.rows()) {
                break squared.is_finite().then_some(id);
            }
            rings *= 2;
        };
    }
}

/// Tests four entries at a time, and has no branch that depends on their distances.
///
/// A group may go past the end of its run. That does no harm, because the extra entries are other
/// particles, or the spare entries at infinity. Ids are kept in `f32` lanes, which are exact up to
/// 2²⁴, or about 16 million.
fn closest(sorted: &Sorted, entry: usize, rings: usize) -> (f32, u32) {
    let (own, own_id) = (vec2(sorted.xs[entry], sorted.ys[entry]), sorted.ids[entry] as f32);
    let (mut least, mut best_ids) = (f32x4::INFINITY, f32x4::INFINITY);
    for run in sorted.runs(own, rings) {
        for at in run.step_by(4) {
            let dx = f32x4::from(four(&sorted.xs, at)) - own.x;
            let dy = f32x4::from(four(&sorted.ys, at)) - own.y;
            let ids = f32x4::from(four(&sorted.ids, at).map(|id| id as i32 as f32));
            let squared = dx * dx + dy * dy;
            let wins = squared.simd_lt(least) | (squared.simd_eq(least) & ids.simd_lt(best_ids));
            let wins = wins & ids.simd_ne(own_id);
            (least, best_ids) = (wins.select(squared, least), wins.select(ids, best_ids));
        }
    }
    let squared = least.reduce_min();
    (squared, least.simd_eq(squared).select(best_ids, f32x4::INFINITY).reduce_min() as u32)
}

fn four<T: Copy>(list: &[T], at: usize) -> [T; 4] {
    list[at..at + 4].try_into().expect("four were taken")
}
