//! A mesh is a grid with a list of particles for each cell. Other books call it a uniform grid, or
//! cell lists. With it, a search needs to test only the particles in nearby cells.
//!
//! A particle's id is its index in your own list of positions.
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

mod fitting;
mod grid;
mod sorted;

use glam::Vec2;

pub use grid::{Cell, Grid, block_around, cell_of, index_of};
pub use sorted::{Sorted, rebuild};

/// A grid with a list for each cell. It records which particles are in each cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh {
    /// The grid: the cells alone, without their lists.
    pub grid: Grid,
    /// The ids in each cell, in any order. [`index_of`] gives the index of a cell's list.
    pub lists: Vec<Vec<usize>>,
    /// For each id, the index of its home, which is the list that contains it. `None` if the
    /// particle is in no list.
    pub homes: Vec<Option<usize>>,
}

impl Mesh {
    /// A mesh with empty lists, for particles whose ids are below `count`.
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
    /// The particle's id.
    pub id: usize,
    /// Its squared distance from the centre of the search.
    pub distance_squared: f32,
}

/// Puts a particle in the list of the cell that contains `position`, and removes it from its old
/// list. Does nothing if the particle is already in the correct list.
#[inline]
pub fn place(mesh: &mut Mesh, id: usize, position: Vec2) {
    let home = index_of(&mesh.grid, cell_of(&mesh.grid, position));
    if mesh.homes[id] != Some(home) {
        remove(mesh, id);
        mesh.lists[home].push(id);
        mesh.homes[id] = Some(home);
    }
}

/// Removes a particle from its home. Does nothing if the particle is in no list.
pub fn remove(mesh: &mut Mesh, id: usize) {
    if let Some(home) = mesh.homes[id].take() {
        mesh.lists[home].retain(|&other| other != id);
    }
}

/// The broad phase: the ids in the search area of the circle with radius `reach` around `centre`.
/// Each id appears once. The area is larger than the circle, so each id needs a distance test.
///
/// If the mesh is stale, add the margin, [`slack`], to `reach`.
#[inline]
pub fn nearby(mesh: &Mesh, centre: Vec2, reach: f32) -> impl Iterator<Item = usize> {
    let (first, last) = block_around(&mesh.grid, centre, reach);
    (first.row..=last.row).flat_map(move |row| {
        let index = |column| index_of(&mesh.grid, Cell { column, row });
        mesh.lists[index(first.column)..=index(last.column)].iter().flatten().copied()
    })
}

/// The particle that is nearest to `centre`, among the `candidates` that the filter accepts.
///
/// Returns `None` if no such particle is within `radius`. A distance of exactly `radius` is within
/// it. In a tie, the lower id wins.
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
        // Most candidates are too far away, and the first comparison rejects them quickly.
        if entry.0 <= best.0 && entry < best && accepts(id) {
            best = entry;
        }
    });
    let (distance_squared, id) = best;
    (id != usize::MAX).then_some(Neighbour { id, distance_squared })
}

/// Time slicing: refreshes only one portion of the lists in each step.
///
/// `slices` is the number of portions, and is at least 1. This calls [`place`] again for the
/// particles of each list for which `index % slices == step % slices`.
pub fn refresh(mesh: &mut Mesh, positions: &[Vec2], step: u64, slices: usize) {
    let first = (step % slices as u64) as usize;
    for index in (first..mesh.lists.len()).step_by(slices) {
        // Start at the end, so that removing an id does not move the ids that are not visited yet.
        for at in (0..mesh.lists[index].len()).rev() {
            let id = mesh.lists[index][at];
            place(mesh, id, positions[id]);
        }
    }
}

/// The margin for searching a stale mesh. This is the greatest distance between a particle and the
/// position where it was last placed, measured just after [`refresh`].
///
/// ```
/// assert_eq!(particle_model::mesh::slack(60.0, 0.25, 3), 30.0);
/// ```
#[must_use]
pub fn slack(top_speed: f32, dt: f32, slices: usize) -> f32 {
    top_speed * dt * (slices - 1) as f32
}
