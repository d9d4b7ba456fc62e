//! What the chapter's exercises are given. Positions are kept out of their reach, so that every
//! distance is a test that can be counted.

use std::cell::{Cell, RefCell};

use particle_model::{
    Vec2,
    mesh::{Mesh, Neighbour},
};

/// Counts distance tests, and on request notes whom they were of.
#[derive(Default)]
pub(crate) struct Meter {
    pub tests: Cell<u64>,
    pub tested: Option<RefCell<Vec<usize>>>,
    /// How far the last search of a mesh was asked to look.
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

/// Particles of which only the distances can be asked.
pub struct Points<'a> {
    pub(crate) positions: &'a [Vec2],
    pub(crate) meter: &'a Meter,
}

impl Points<'_> {
    /// How many there are. Their ids run from 0.
    #[must_use]
    #[inline]
    pub fn count(&self) -> usize {
        self.positions.len()
    }

    /// One distance test.
    #[must_use]
    #[inline]
    pub fn distance_squared(&self, id: usize, other: usize) -> f32 {
        self.meter.count(other);
        self.positions[id].distance_squared(self.positions[other])
    }
}

/// A question to a mesh.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    /// Where to look from.
    pub centre: Vec2,
    /// How far to look.
    pub radius: f32,
    pub(crate) positions: &'a [Vec2],
    pub(crate) filter: &'a dyn Fn(usize) -> bool,
    pub(crate) meter: &'a Meter,
}

impl Search<'_> {
    /// Whether a particle is of the kind that is being looked for.
    #[must_use]
    #[inline]
    pub fn accepts(&self, id: usize) -> bool {
        (self.filter)(id)
    }

    /// One distance test, from the centre to where the particle is now.
    #[must_use]
    #[inline]
    pub fn distance_squared(&self, id: usize) -> f32 {
        self.meter.count(id);
        self.positions[id].distance_squared(self.centre)
    }
}

/// A search that lacks only its radius.
pub type NearestWithin<'a> = &'a dyn Fn(f32) -> Option<Neighbour>;

/// One mesh to read, and one to write.
pub struct Meshes {
    /// What this step searches.
    pub front: Mesh,
    /// What is being made ready for the next.
    pub back: Mesh,
}

/// Brings a mesh up to date. `Sync` lets another thread call it.
pub type Upkeep<'a> = &'a (dyn Fn(&mut Mesh) + Sync);

/// The part of a step that searches a mesh.
pub type Step<'a> = &'a mut dyn FnMut(&Mesh);

/// The searches of the particles in one row of cells.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// From 0 at the top.
    pub number: usize,
    /// Each particle's id, and its nearest.
    pub found: Vec<(usize, Option<Neighbour>)>,
    /// The distance tests that it took.
    pub tests: u64,
}

/// Fills a row in.
pub type SearchRow<'a> = &'a (dyn Fn(&mut Row) + Sync);
