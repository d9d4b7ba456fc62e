//! 7.2 Cells. Lesson: chapters/07-neighbours/cells.md

use particle_model::{
    Vec2,
    mesh::{Cell, Grid, Mesh},
};

/// The `Cell { column, row }` that holds `point`. Column 0 begins at x = 0, row 0 at y = 0, and a
/// border belongs to the cell that begins there. A cell's side is `grid.cell_size`.
///
/// The grid runs from the cell `grid.first` to the cell `grid.last`, both included. A point beyond
/// it, however far, gets the nearest cell that is in it.
pub fn cell_of(grid: &Grid, point: Vec2) -> Cell {
    todo!("count whole cells along each axis, and stay inside the grid")
}

/// Which of the mesh's lists belongs to a cell of the grid. `grid.first` has list 0, and the others
/// follow row after row, with `grid.columns()` in each.
pub fn index_of(grid: &Grid, cell: Cell) -> usize {
    todo!("count the whole rows above the cell, then the cells to its left")
}

/// Takes particle `id` out of the mesh, if it is in it. The order within a list does not matter.
///
/// `mesh.lists[index]` holds a cell's ids. `mesh.homes[id]` is `Some(index)` for a particle that is
/// listed, and otherwise `None`. Look in no list but its home.
pub fn remove(mesh: &mut Mesh, id: usize) {
    todo!("find its home, take it out of that list, and forget the home")
}

/// Lists particle `id` in the cell of `position`, and in no other. The grid is `mesh.grid`.
///
/// If it is listed there already, this changes nothing at all.
pub fn place(mesh: &mut Mesh, id: usize, position: Vec2) {
    todo!("if its cell has changed, move it from the old list to the new")
}
