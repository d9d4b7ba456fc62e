//! Square cells, and which of them a point is in.

use glam::Vec2;

/// Cell (0, 0) has its top left corner at the point (0, 0). Either number may be negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// Counts to the right.
    pub column: i32,
    /// Counts downwards.
    pub row: i32,
}

/// A rectangle of cells. Those on its rim also answer for everything beyond them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// The side of a cell.
    pub cell_size: f32,
    /// The top left cell.
    pub first: Cell,
    /// The bottom right cell, which is part of the grid.
    pub last: Cell,
}

impl Grid {
    /// The most cells that [`Self::covering`] will make.
    pub const MAX_CELLS: usize = 1 << 24;

    /// The fewest cells that cover the box from `min` to `max`.
    ///
    /// `None` if the box is inside out, a number is not finite, `cell_size` is not positive, or it
    /// would take over [`Self::MAX_CELLS`], or a cell as far as that from (0, 0).
    ///
    /// ```
    /// use particle_model::{mesh::Grid, vec2};
    ///
    /// let grid = Grid::covering(vec2(-20.0, -5.0), vec2(20.0, 15.0), 10.0).expect("it is small");
    /// assert_eq!((grid.first.column, grid.last.column, grid.rows()), (-2, 1, 3));
    /// ```
    #[must_use]
    pub fn covering(min: Vec2, max: Vec2, cell_size: f32) -> Option<Self> {
        let first = (min / cell_size).floor();
        let last = ((max / cell_size).ceil() - 1.0).max(first);
        let sizes =
            [(last - first + 1.0).element_product(), first.abs().max(last.abs()).max_element()];
        let is_sound = cell_size.is_normal() && cell_size > 0.0 && min.cmple(max).all();
        let cell = |at: Vec2| Cell { column: at.x as i32, row: at.y as i32 };
        (is_sound && sizes.iter().all(|&size| size <= Self::MAX_CELLS as f32)).then(|| Self {
            cell_size,
            first: cell(first),
            last: cell(last),
        })
    }

    /// How many cells make a row.
    #[must_use]
    #[inline]
    pub const fn columns(&self) -> usize {
        (self.last.column - self.first.column + 1) as usize
    }

    /// How many cells make a column.
    #[must_use]
    #[inline]
    pub const fn rows(&self) -> usize {
        (self.last.row - self.first.row + 1) as usize
    }
}

/// The cell that holds `point`, or else the grid's nearest. A border belongs to the cell that
/// begins there.
///
/// ```
/// use particle_model::{mesh::{Cell, Grid, cell_of}, vec2};
///
/// let grid = Grid::covering(vec2(-20.0, -20.0), vec2(20.0, 20.0), 10.0).expect("it is small");
/// assert_eq!(cell_of(&grid, vec2(-3.0, 20.0)), Cell { column: -1, row: 1 });
/// ```
#[must_use]
#[inline]
pub fn cell_of(grid: &Grid, point: Vec2) -> Cell {
    let along = |at: f32, first: i32, last: i32| {
        let (cells, first, last) = (at / grid.cell_size, first as f32, last as f32);
        // One instruction each, where `max` and `min` take five. NaN fails the first, and gets `first`.
        let cells = if cells > first { cells } else { first };
        floor(if cells < last { cells } else { last })
    };
    Cell {
        column: along(point.x, grid.first.column, grid.last.column),
        row: along(point.y, grid.first.row, grid.last.row),
    }
}

/// For a number that fits an `i32`. Most x86 targets call a library for `floor`, and guard the cast,
/// and this is a search's hottest line.
#[inline]
fn floor(number: f32) -> i32 {
    // Adding this pushes the fraction out of an `f64`, and leaves the nearest whole number in its low bits.
    const SHIFT: f64 = (3_u64 << 51) as f64;
    let shifted = f64::from(number) + SHIFT;
    shifted.to_bits() as i32 - i32::from(shifted - SHIFT > f64::from(number))
}

/// A cell's place among the grid's cells, which are counted from 0, row after row.
#[must_use]
#[inline]
pub const fn index_of(grid: &Grid, cell: Cell) -> usize {
    (cell.row - grid.first.row) as usize * grid.columns()
        + (cell.column - grid.first.column) as usize
}

/// The first and the last cell of the block that holds every point within `reach` of `centre`.
#[must_use]
#[inline]
pub fn block_around(grid: &Grid, centre: Vec2, reach: f32) -> (Cell, Cell) {
    // A point can pass the distance test by a rounding, from a hair beyond the block.
    let reach = reach * (1.0 + 4.0 * f32::EPSILON);
    (cell_of(grid, centre - reach), cell_of(grid, centre + reach))
}
