//! 7.2 Cells. Lesson: chapters/07-neighbours/cells.md

use particle_model::{
    Vec2,
    mesh::{Cell, Grid, Mesh},
};

/// Returns the `Cell { column, row }` that contains `point`. Cells are `grid.cell_size` pixels wide
/// and high. Column 0 begins at x = 0, and row 0 begins at y = 0. A point on a border belongs to
/// the cell that begins there.
///
/// The grid goes from the cell `grid.first` to the cell `grid.last`, and includes both. For a point
/// outside the grid, at any distance, return the nearest cell of the grid.
pub fn cell_of(grid: &Grid, point: Vec2) -> Cell {
    todo!("divide by the cell size, round down, and stay inside the grid")
}

/// Returns the index of the list that belongs to a cell of the grid. The cell `grid.first` has
/// list 0. The other lists follow row after row, and each row has `grid.columns()` lists.
pub fn index_of(grid: &Grid, cell: Cell) -> usize {
    todo!("count the cells in the rows above this cell, then the cells to its left")
}

/// Removes particle `id` from the mesh, if it is in the mesh. A list may be left in any order.
///
/// `mesh.lists[index]` contains the ids of one cell. `mesh.homes[id]` is `Some(index)` if that list
/// contains the particle, and `None` if no list contains it. Do not look in any other list.
pub fn remove(mesh: &mut Mesh, id: usize) {
    todo!("remove the id from its home list, and set its home to None")
}

/// Puts particle `id` in the list of the cell that contains `position`, and removes it from its old
/// list. The grid is `mesh.grid`.
///
/// If the particle is already in the correct list, do not change the mesh at all.
pub fn place(mesh: &mut Mesh, id: usize, position: Vec2) {
    todo!("if its cell has changed, move the id from the old list to the new list")
}
