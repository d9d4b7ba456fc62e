//! 10.4 Sorted, tuned. Lesson: chapters/10-million/sorted.md
//!
//! The end of the lesson explains why this is faster than the solution.

use particle_model::{
    Vec2,
    mesh::{Cell, Grid, Sorted, block_around, cell_of, index_of},
    vec2,
};
use wide::f32x4;

/// The entries that the quick search tests in each of three rows.
const WINDOW: usize = 8;
/// The entries whose cells are found together, before they are searched.
const BATCH: usize = 256;

pub fn rebuild(sorted: &mut Sorted, positions: &[Vec2]) {
    let Sorted { grid, starts, homes, ids, xs, ys } = sorted;
    let (grid, starts, ids) = (*grid, &mut starts[..], &mut ids[..positions.len()]);
    let (groups, tail) = positions.as_chunks::<4>();
    let (home_groups, home_tail) = homes.as_chunks_mut::<4>();
    for (homes, [a, b, c, d]) in home_groups.iter_mut().zip(groups) {
        let (xs, ys) = ([a.x, b.x, c.x, d.x].into(), [a.y, b.y, c.y, d.y].into());
        *homes = cell_indices(&Places::both(&grid, xs, ys));
    }
    for (home, &position) in home_tail.iter_mut().zip(tail) {
        *home = index_of(&grid, cell_of(&grid, position)) as u32;
    }
    // In short loops, the processor can wait for many places in memory at the same time.
    starts.fill(0);
    for &home in homes.iter() {
        starts[home as usize] += 1;
    }
    let mut total = 0;
    for start in starts.iter_mut() {
        total += *start;
        *start = total;
    }
    for home in homes.iter_mut() {
        let start = &mut starts[*home as usize];
        *start -= 1;
        *home = *start;
    }
    for (id, &entry) in homes.iter().enumerate() {
        ids[entry as usize] = id as u32;
    }
    for ((x, y), &id) in xs.iter_mut().zip(ys).zip(&*ids) {
        (*x, *y) = positions[id as usize].into();
    }
}

pub fn nearest_each(sorted: &Sorted, nearest: &mut [Option<u32>]) {
    let (grid, count) = (sorted.grid, nearest.len());
    let (mut cells, mut reaches) = ([[0; 4]; BATCH / 4], [[0.0; 4]; BATCH / 4]);
    for first in (0..count).step_by(BATCH) {
        let entries = first..count.min(first + BATCH);
        for (group, entry) in entries.clone().step_by(4).enumerate() {
            let places = Places::both(&grid, lanes(&sorted.xs, entry), lanes(&sorted.ys, entry));
            let reach = places[0].reaches().fast_min(places[1].reaches()) * grid.cell_size;
            (cells[group], reaches[group]) = (cell_indices(&places), (reach * reach).to_array());
        }
        let mut found = [None; BATCH];
        let places = cells.as_flattened().iter().zip(reaches.as_flattened());
        for ((entry, (&cell, &reach)), found) in entries.clone().zip(places).zip(&mut found) {
            *found =
                quickly(sorted, entry, cell as usize, reach).or_else(|| thoroughly(sorted, entry));
        }
        for (&id, found) in sorted.ids[entries].iter().zip(found) {
            nearest[id as usize] = found;
        }
    }
}

/// Where four points lie along one axis of the grid. All is measured in cells.
struct Places {
    exact: f32x4,
    /// The column or the row of each. It is the same that `cell_of` gives.
    whole: f32x4,
    first: f32,
    last: f32,
}

impl Places {
    #[inline]
    fn both(grid: &Grid, xs: f32x4, ys: f32x4) -> [Self; 2] {
        let along = |at: f32x4, first: i32, last: i32| {
            let (exact, first, last) = (at / grid.cell_size, first as f32, last as f32);
            let inside = exact.max(first.into()).fast_min(last.into());
            let cut = f32x4::from_i32x4(inside.fast_trunc_int());
            Self { exact, whole: cut - (cut.simd_gt(inside) & f32x4::ONE), first, last }
        };
        [along(xs, grid.first.column, grid.last.column), along(ys, grid.first.row, grid.last.row)]
    }

    /// The distance from each to the far side of the next cell. It is 0 at the edge of the grid.
    fn reaches(&self) -> f32x4 {
        // The division that gave `exact` has rounded it.
        let rounding = (self.exact.abs() + 2.0) * (4.0 * f32::EPSILON);
        let reach = 1.5 - (self.exact - self.whole - 0.5).abs() - rounding;
        reach.fast_max(f32x4::ZERO) & self.whole.simd_gt(self.first) & self.whole.simd_lt(self.last)
    }
}

/// A grid has at most 2²⁴ cells, so an `f32` holds each index exactly.
fn cell_indices([across, down]: &[Places; 2]) -> [u32; 4] {
    let columns = across.last - across.first + 1.0;
    let index = (down.whole - down.first) * columns + (across.whole - across.first);
    index.fast_trunc_int().to_array().map(i32::cast_unsigned)
}

/// Tests the same number of entries for every particle, so that no branch is hard to predict. A
/// window may go past the end of its run, because the extra entries are other particles or spare ones.
///
/// `None` if a run is longer than a window, if two entries are equally near, or if the result is
/// not certain.
fn quickly(sorted: &Sorted, entry: usize, cell: usize, reach: f32) -> Option<u32> {
    if reach == 0.0 {
        return None;
    }
    let run = |middle: usize| {
        let starts = &sorted.starts[middle - 1..middle + 3];
        (starts[0] as usize, starts[3] - starts[0])
    };
    let columns = sorted.grid.columns();
    let [above, middle, below] = [run(cell - columns), run(cell), run(cell + columns)];
    if above.1.max(middle.1).max(below.1) > WINDOW as u32 {
        return None;
    }
    let (xs, ys) = (&sorted.xs[..], &sorted.ys[..sorted.xs.len()]);
    let own = vec2(xs[entry], ys[entry]);
    let window = |start: usize| {
        let (xs, ys) = (&xs[start..start + WINDOW], &ys[start..start + WINDOW]);
        let half = |at| squared_distances(own, lanes(xs, at), lanes(ys, at));
        [half(0), half(4)]
    };
    let ([a, b], [c, d], [e, f]) = (window(above.0), window(middle.0), window(below.0));
    let hidden = &HIDDEN[WINDOW - (entry - middle.0) % WINDOW..][..WINDOW];
    let (c, d) = (c.fast_max(lanes(hidden, 0)), d.fast_max(lanes(hidden, 4)));
    let least = least_lane(a.fast_min(b).fast_min(c.fast_min(d)).fast_min(e.fast_min(f)));
    let bits = [f, e, d, c, b, a]
        .iter()
        .fold(0, |bits, four| bits << 4 | four.simd_eq(least).to_bitmask());
    if !(least < reach && bits.is_power_of_two()) {
        return None;
    }
    let place = bits.trailing_zeros() as usize;
    let other = [above.0, middle.0, below.0][place / WINDOW] + place % WINDOW;
    (other != entry).then(|| sorted.ids[other])
}

/// Eight numbers from here hide the particle's own entry in its window.
const HIDDEN: [f32; 2 * WINDOW] = {
    let mut hidden = [0.0; 2 * WINDOW];
    hidden[WINDOW] = f32::INFINITY;
    hidden
};

/// Searches the particle's own cell, and then only the cells that could hold something nearer.
#[inline(never)]
fn thoroughly(sorted: &Sorted, entry: usize) -> Option<u32> {
    let (grid, own) = (&sorted.grid, vec2(sorted.xs[entry], sorted.ys[entry]));
    let cell = cell_of(grid, own);
    let (mut block, mut radius) = ((cell, cell), 1.5 * grid.cell_size);
    loop {
        let (squared, id) = closest(sorted, entry, block);
        let distance = squared.sqrt();
        let needed = block_around(grid, own, distance);
        if holds(block, needed) {
            return squared.is_finite().then_some(id);
        }
        block = if distance < radius { needed } else { block_around(grid, own, radius) };
        radius *= 2.0;
    }
}

fn holds((first, last): (Cell, Cell), (from, to): (Cell, Cell)) -> bool {
    (first.column <= from.column)
        & (first.row <= from.row)
        & (to.column <= last.column)
        & (to.row <= last.row)
}

/// The squared distance and the id of the nearest other particle in a block of cells. Each lane
/// keeps its own best. Ids are kept in `f32` lanes, which are exact up to 2²⁴, or about 16 million.
fn closest(sorted: &Sorted, entry: usize, block: (Cell, Cell)) -> (f32, u32) {
    let (own, own_id) = (vec2(sorted.xs[entry], sorted.ys[entry]), sorted.ids[entry] as f32);
    let unless = |mask: f32x4, lanes: f32x4| lanes.fast_max(mask & f32x4::INFINITY);
    let (mut least, mut best_ids) = (f32x4::INFINITY, f32x4::INFINITY);
    for run in sorted.runs_of(block) {
        let padded = run.start..run.start + run.len().next_multiple_of(4);
        let xs = sorted.xs[padded.clone()].as_chunks::<4>().0;
        let ys = sorted.ys[padded.clone()].as_chunks::<4>().0;
        for ((&xs, &ys), ids) in xs.iter().zip(ys).zip(sorted.ids[padded].as_chunks::<4>().0) {
            let ids = f32x4::from(ids.map(|id| id.cast_signed() as f32));
            let squared = unless(ids.simd_eq(own_id), squared_distances(own, xs.into(), ys.into()));
            // Of two that are equally near, this keeps the lower id.
            best_ids = unless(squared.simd_lt(least), best_ids)
                .fast_min(unless(squared.simd_gt(least), ids));
            least = least.fast_min(squared);
        }
    }
    let squared = least_lane(least);
    (squared, least_lane(unless(least.simd_gt(squared), best_ids)) as u32)
}

fn squared_distances(own: Vec2, xs: f32x4, ys: f32x4) -> f32x4 {
    let (dx, dy) = (xs - own.x, ys - own.y);
    dx * dx + dy * dy
}

fn least_lane(lanes: f32x4) -> f32 {
    let lesser = |one: f32, other: f32| if one < other { one } else { other };
    let [a, b, c, d] = lanes.to_array();
    lesser(lesser(a, c), lesser(b, d))
}

fn lanes(list: &[f32], at: usize) -> f32x4 {
    f32x4::from(<[f32; 4]>::try_from(&list[at..at + 4]).expect("four were taken"))
}
