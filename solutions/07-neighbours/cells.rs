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
    // `as` alone would round towards zero.
    let cells = (point / grid.cell_size).floor();
    Cell {
        column: (cells.x as i32).clamp(grid.first.column, grid.last.column),
        row: (cells.y as i32).clamp(grid.first.row, grid.last.row),
    }
}

/// Which of the mesh's lists belongs to a cell of the grid. `grid.first` has list 0, and the others
/// follow row after row, with `grid.columns()` in each.
pub fn index_of(grid: &Grid, cell: Cell) -> usize {
    let (right, down) = (cell.column - grid.first.column, cell.row - grid.first.row);
    down as usize * grid.columns() + right as usize
}

/// Takes particle `id` out of the mesh, if it is in it. The order within a list does not matter.
///
/// `mesh.lists[index]` holds a cell's ids. `mesh.homes[id]` is `Some(index)` for a particle that is
/// listed, and otherwise `None`. Look in no list but its home.
pub fn remove(mesh: &mut Mesh, id: usize) {
    if let Some(home) = mesh.homes[id].take() {
        mesh.lists[home].retain(|&other| other != id);
    }
}

/// Lists particle `id` in the cell of `position`, and in no other. The grid is `mesh.grid`.
///
/// If it is listed there already, this changes nothing at all.
pub fn place(mesh: &mut Mesh, id: usize, position: Vec2) {
    let home = index_of(&mesh.grid, cell_of(&mesh.grid, position));
    if mesh.homes[id] != Some(home) {
        remove(mesh, id);
        mesh.lists[home].push(id);
        mesh.homes[id] = Some(home);
    }
}
