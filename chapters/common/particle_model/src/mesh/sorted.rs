//! A mesh in flat arrays, which is completely rebuilt in every step.

use std::ops::Range;

use glam::Vec2;

use super::grid::{Cell, Grid, cell_of, index_of};

/// Particles sorted by cell, so that the particles of one row of cells are together in memory.
///
/// An *entry* is one index into `ids`, `xs` and `ys`.
#[derive(Clone, Debug, PartialEq)]
pub struct Sorted {
    /// The grid.
    pub grid: Grid,
    /// The cell with index `c` has the entries `starts[c]..starts[c + 1]`.
    pub starts: Vec<u32>,
    /// Working space for the sort: the index of each particle's cell.
    pub homes: Vec<u32>,
    /// The particle id of each entry. Like `xs` and `ys`, it ends with [`Self::SPARE`] extra items.
    pub ids: Vec<u32>,
    /// Each entry's x.
    pub xs: Vec<f32>,
    /// Each entry's y.
    pub ys: Vec<f32>,
}

impl Sorted {
    /// The number of extra entries after the last particle. Their positions are infinite. They let
    /// SIMD code read a full group of lanes, starting from any entry.
    pub const SPARE: usize = 8;

    /// A mesh with space for `count` particles. It is not sorted yet.
    #[must_use]
    pub fn new(grid: Grid, count: usize) -> Self {
        let (starts, [homes, ids], [xs, ys]) =
            (vec![0; grid.columns() * grid.rows() + 1], Default::default(), Default::default());
        let mut sorted = Self { grid, starts, homes, ids, xs, ys };
        sorted.resize(count);
        sorted
    }

    /// Makes space for a different number of particles. The mesh must then be sorted again.
    pub fn resize(&mut self, count: usize) {
        self.homes.resize(count, 0);
        self.ids.resize(count + Self::SPARE, 0);
        for list in [&mut self.xs, &mut self.ys] {
            list.resize(count + Self::SPARE, 0.0);
            list[count..].fill(f32::INFINITY);
        }
    }

    /// The entries in a rectangle of cells, as one range for each row of cells.
    #[inline]
    pub fn runs_of(&self, (first, last): (Cell, Cell)) -> impl Iterator<Item = Range<usize>> {
        let (corner, columns) = (index_of(&self.grid, first), self.grid.columns());
        let (width, rows) =
            ((last.column - first.column + 1) as usize, (last.row - first.row + 1) as usize);
        (0..rows).map(move |row| {
            let index = corner + row * columns;
            self.starts[index] as usize..self.starts[index + width] as usize
        })
    }

    /// The entries in the cell of `point`, and in the cells up to `rings` columns or rows away from
    /// it. Returns one range for each row of cells.
    #[inline]
    pub fn runs(&self, point: Vec2, rings: usize) -> impl Iterator<Item = Range<usize>> {
        let (Cell { column, row }, Grid { first, last, .. }) =
            (cell_of(&self.grid, point), self.grid);
        let rings = rings.min(Grid::MAX_CELLS) as i32;
        let from =
            Cell { column: first.column.max(column - rings), row: first.row.max(row - rings) };
        self.runs_of((
            from,
            Cell { column: last.column.min(column + rings), row: last.row.min(row + rings) },
        ))
    }
}

/// Sorts particles by cell, with a counting sort. The number of particles may change between calls.
///
/// ```
/// use particle_model::{mesh::{Grid, Sorted, rebuild}, vec2};
///
/// let grid = Grid::covering(vec2(0.0, 0.0), vec2(30.0, 10.0), 10.0).expect("it is small");
/// let mut sorted = Sorted::new(grid, 0);
/// rebuild(&mut sorted, &[vec2(25.0, 5.0), vec2(1.0, 5.0), vec2(22.0, 5.0)]);
/// assert_eq!((&sorted.starts[..], &sorted.ids[..3]), (&[0, 1, 1, 3][..], &[1, 0, 2][..]));
/// ```
pub fn rebuild(sorted: &mut Sorted, positions: &[Vec2]) {
    sorted.resize(positions.len());
    let Sorted { grid, starts, homes, ids, xs, ys } = sorted;
    starts.fill(0);
    for (home, &position) in homes.iter_mut().zip(positions) {
        *home = index_of(grid, cell_of(grid, position)) as u32;
    }
    homes.iter().for_each(|&home| starts[home as usize] += 1);
    let mut so_far = 0;
    for start in starts.iter_mut() {
        so_far += *start;
        *start = so_far;
    }
    // Each cell is filled backwards from its end, so `starts` finishes at the start of each cell.
    for (id, &home) in homes.iter().enumerate().rev() {
        starts[home as usize] -= 1;
        ids[starts[home as usize] as usize] = id as u32;
    }
    for ((x, y), &id) in xs.iter_mut().zip(ys).zip(&ids[..positions.len()]) {
        (*x, *y) = positions[id as usize].into();
    }
}
