//! A grid of equal square cells, and how to find the cell that contains a point.

use glam::Vec2;

/// The column and the row of a cell. Both may be negative.
///
/// Cell (0, 0) has its top left corner at the point (0, 0).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// Increases to the right.
    pub column: i32,
    /// Increases downwards.
    pub row: i32,
}

/// A rectangle of cells. A point outside the rectangle belongs to the nearest cell on its edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// The width and the height of one cell.
    pub cell_size: f32,
    /// The top left cell.
    pub first: Cell,
    /// The bottom right cell, which is part of the grid.
    pub last: Cell,
}

impl Grid {
    /// The maximum number of cells that [`Self::covering`] will make.
    pub const MAX_CELLS: usize = 1 << 24;

    /// The smallest grid that covers the rectangle from `min` to `max`.
    ///
    /// Returns `None` in these cases:
    ///
    /// - `min` is greater than `max` in x or in y.
    /// - A number is not finite, or `cell_size` is not positive.
    /// - The grid would need more than [`Self::MAX_CELLS`] cells.
    /// - A cell would be more than [`Self::MAX_CELLS`] columns or rows away from cell (0, 0).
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

    /// The number of columns, which is the number of cells in one row.
    #[must_use]
    #[inline]
    pub const fn columns(&self) -> usize {
        (self.last.column - self.first.column + 1) as usize
    }

    /// The number of rows, which is the number of cells in one column.
    #[must_use]
    #[inline]
    pub const fn rows(&self) -> usize {
        (self.last.row - self.first.row + 1) as usize
    }
}

/// The cell that contains `point`. For a point outside the grid, the nearest cell of the grid.
///
/// A point exactly on the border between two cells belongs to the cell on the right, or below.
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
        // Each `if` compiles to one instruction, but `max` and `min` need five.
        // NaN fails the first comparison, so it becomes `first`.
        let cells = if cells > first { cells } else { first };
        floor(if cells < last { cells } else { last })
    };
    Cell {
        column: along(point.x, grid.first.column, grid.last.column),
        row: along(point.y, grid.first.row, grid.last.row),
    }
}

/// A fast `number.floor() as i32`, for a number that fits in an `i32`.
///
/// On most x86 targets, `f32::floor` calls a library function and the cast checks its range. A
/// search spends more time on this line than on any other.
#[inline]
fn floor(number: f32) -> i32 {
    // After adding this, an `f64` has no bits left for the fractional part. Its low bits then
    // contain the nearest whole number.
    const SHIFT: f64 = (3_u64 << 51) as f64;
    let shifted = f64::from(number) + SHIFT;
    shifted.to_bits() as i32 - i32::from(shifted - SHIFT > f64::from(number))
}

/// The index of a cell's list. `grid.first` has list 0, and the other lists follow row after row.
#[must_use]
#[inline]
pub const fn index_of(grid: &Grid, cell: Cell) -> usize {
    (cell.row - grid.first.row) as usize * grid.columns()
        + (cell.column - grid.first.column) as usize
}

/// The search area: the rectangle of cells that contains the bounding box of a circle. The circle
/// has radius `reach` around `centre`.
///
/// Returns the top left cell and the bottom right cell of the search area.
#[must_use]
#[inline]
pub fn block_around(grid: &Grid, centre: Vec2, reach: f32) -> (Cell, Cell) {
    // Because of rounding, a point slightly outside the area can still pass the distance test.
    let reach = reach * (1.0 + 4.0 * f32::EPSILON);
    (cell_of(grid, centre - reach), cell_of(grid, centre + reach))
}
