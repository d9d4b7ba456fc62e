//! The types that the exercises of this chapter use. `Points` and `Search` hide the positions, so
//! that every distance test can be counted. Lengths are in pixels.

use std::cell::{Cell, RefCell};

use particle_model::{
    Vec2,
    mesh::{Mesh, Neighbour},
};

/// Counts distance tests. It can also record which particles were tested.
#[derive(Default)]
pub(crate) struct Meter {
    pub tests: Cell<u64>,
    pub tested: Option<RefCell<Vec<usize>>>,
    /// The radius of the most recent search of a mesh.
    #[cfg(feature = "sketch")]
    pub reach: Cell<f32>,
}

impl Meter {
    pub fn noting() -> Self {
        Self { tested: Some(RefCell::default()), ..Self::default() }
    }

    pub fn into_tested(self) -> Vec<usize> {
        self.tested.unwrap_or_default().into_inner()
    }

    #[inline]
    pub fn count(&self, id: usize) {
        self.tests.set(self.tests.get() + 1);
        if let Some(tested) = &self.tested {
            tested.borrow_mut().push(id);
        }
    }
}

/// All the particles. You can get the distances between them, but not their positions.
pub struct Points<'a> {
    pub(crate) positions: &'a [Vec2],
    pub(crate) meter: &'a Meter,
}

impl Points<'_> {
    /// The number of particles. Their ids are `0..count()`.
    #[must_use]
    #[inline]
    pub fn count(&self) -> usize {
        self.positions.len()
    }

    /// One distance test: the squared distance between two particles.
    #[must_use]
    #[inline]
    pub fn distance_squared(&self, id: usize, other: usize) -> f32 {
        self.meter.count(other);
        self.positions[id].distance_squared(self.positions[other])
    }
}

/// The description of one search for a nearest neighbour.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    /// The centre of the circle to search.
    pub centre: Vec2,
    /// The radius of that circle. It may be 0 or infinite.
    pub radius: f32,
    pub(crate) positions: &'a [Vec2],
    pub(crate) filter: &'a dyn Fn(usize) -> bool,
    pub(crate) meter: &'a Meter,
}

impl Search<'_> {
    /// The filter. Returns true if this particle may be the result of the search.
    #[must_use]
    #[inline]
    pub fn accepts(&self, id: usize) -> bool {
        (self.filter)(id)
    }

    /// One distance test: the squared distance from the centre to the particle's current position.
    #[must_use]
    #[inline]
    pub fn distance_squared(&self, id: usize) -> f32 {
        self.meter.count(id);
        self.positions[id].distance_squared(self.centre)
    }
}

/// A search whose mesh and centre are already chosen. Call it with a radius.
pub type NearestWithin<'a> = &'a dyn Fn(f32) -> Option<Neighbour>;

/// The two meshes for double buffering.
pub struct Meshes {
    /// The mesh that this step searches.
    pub front: Mesh,
    /// The mesh that is being updated for the next step.
    pub back: Mesh,
}

/// Updates a mesh with the current positions. `Sync` means that another thread may call it.
pub type Upkeep<'a> = &'a (dyn Fn(&mut Mesh) + Sync);

/// The part of a step that searches a mesh.
pub type Step<'a> = &'a mut dyn FnMut(&Mesh);

/// The search results for the particles in one row of cells.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// The number of the row. The top row is 0.
    pub number: usize,
    /// The id of each particle, with its nearest neighbour.
    pub found: Vec<(usize, Option<Neighbour>)>,
    /// The number of distance tests that these searches needed.
    pub tests: u64,
}

/// Does the searches for one row, and writes the results into it.
pub type SearchRow<'a> = &'a (dyn Fn(&mut Row) + Sync);
