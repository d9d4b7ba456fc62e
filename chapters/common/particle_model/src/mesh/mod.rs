//! A proximity mesh: a list of particles for each cell of a grid, so that a search need only test
//! those nearby. A particle's id is its index in your own list of positions.
//!
//! ```
//! use particle_model::{mesh::{Grid, Mesh, closest, nearby, place}, vec2};
//!
//! let positions = [vec2(5.0, 5.0), vec2(90.0, 40.0), vec2(12.0, 4.0)];
//! let grid = Grid::covering(vec2(0.0, 0.0), vec2(100.0, 100.0), 10.0).expect("it is small");
//! let mut mesh = Mesh::new(grid, positions.len());
//! for (id, &position) in positions.iter().enumerate() {
//!     place(&mut mesh, id, position);
//! }
//!
//! let (centre, radius) = (positions[0], 10.0);
//! let found = closest(nearby(&mesh, centre, radius), &positions, centre, radius, |id| id != 0);
//! assert_eq!(found.map(|neighbour| neighbour.id), Some(2));
//! ```

mod grid;
mod sorted;

use glam::Vec2;

pub use grid::{Cell, Grid, block_around, cell_of, index_of};
pub use sorted::{Sorted, rebuild};

/// Who is in which cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh {
    /// The cells.
    pub grid: Grid,
    /// The ids in each cell, in any order. [`index_of`] finds a cell's list.
    pub lists: Vec<Vec<usize>>,
    /// For each id, the index of the list that it is in, if it is in one.
    pub homes: Vec<Option<usize>>,
}

impl Mesh {
    /// Empty lists, for particles whose ids are below `count`.
    #[must_use]
    pub fn new(grid: Grid, count: usize) -> Self {
        Self {
            grid,
            lists: vec![Vec::new(); grid.columns() * grid.rows()],
            homes: vec![None; count],
        }
    }
}

/// A particle that a search has found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Neighbour {
    /// Which one.
    pub id: usize,
    /// The square of its distance from the search's centre.
    pub distance_squared: f32,
}

/// Lists a particle in the cell of `position`, and in no other.
#[inline]
pub fn place(mesh: &mut Mesh, id: usize, position: Vec2) {
    let home = index_of(&mesh.grid, cell_of(&mesh.grid, position));
    if mesh.homes[id] != Some(home) {
        remove(mesh, id);
        mesh.lists[home].push(id);
        mesh.homes[id] = Some(home);
    }
}

/// Takes a particle out of its list, if it is in one.
pub fn remove(mesh: &mut Mesh, id: usize) {
    if let Some(home) = mesh.homes[id].take() {
        mesh.lists[home].retain(|&other| other != id);
    }
}

/// The ids in the cells that lie within `reach` of `centre`, each once.
///
/// If particles have moved since they were placed, add [`slack`] to the reach.
#[inline]
pub fn nearby(mesh: &Mesh, centre: Vec2, reach: f32) -> impl Iterator<Item = usize> {
    let (first, last) = block_around(&mesh.grid, centre, reach);
    (first.row..=last.row).flat_map(move |row| {
        let index = |column| index_of(&mesh.grid, Cell { column, row });
        mesh.lists[index(first.column)..=index(last.column)].iter().flatten().copied()
    })
}

/// Of the `candidates` that `accepts` lets through, the nearest to `centre`, unless it is over
/// `radius` away. A tie goes to the lower id.
#[inline]
pub fn closest(
    candidates: impl Iterator<Item = usize>,
    positions: &[Vec2],
    centre: Vec2,
    radius: f32,
    accepts: impl Fn(usize) -> bool,
) -> Option<Neighbour> {
    let mut best = (radius * radius, usize::MAX);
    candidates.for_each(|id| {
        let entry = (positions[id].distance_squared(centre), id);
        // Most are too far, and the first test alone is quicker to fail.
        if entry.0 <= best.0 && entry < best && accepts(id) {
            best = entry;
        }
    });
    let (distance_squared, id) = best;
    (id != usize::MAX).then_some(Neighbour { id, distance_squared })
}

/// Places afresh the particles of one list in every `slices`, which is at least 1. Which lists
/// they are goes round with `step`.
pub fn refresh(mesh: &mut Mesh, positions: &[Vec2], step: u64, slices: usize) {
    let first = (step % slices as u64) as usize;
    for index in (first..mesh.lists.len()).step_by(slices) {
        // From the back, where taking one out disturbs none that is still to come.
        for at in (0..mesh.lists[index].len()).rev() {
            let id = mesh.lists[index][at];
            place(mesh, id, positions[id]);
        }
    }
}

/// How far a particle may be from where it was last placed, just after a step's [`refresh`].
///
/// ```
/// assert_eq!(particle_model::mesh::slack(60.0, 0.25, 3), 30.0);
/// ```
#[must_use]
pub fn slack(top_speed: f32, dt: f32, slices: usize) -> f32 {
    top_speed * dt * (slices - 1) as f32
}
