//! What the chapter's exercises are given.

use particle_model::weather::Particle;

/// Says whether a particle is to be retired now.
pub type IsDone<'a> = &'a dyn Fn(&Particle) -> bool;

/// A pool in which a particle keeps its place for life.
#[derive(Clone, Debug, PartialEq)]
pub struct Slots {
    /// One for each slot. What a free slot holds means nothing.
    pub particles: Vec<Particle>,
    /// For each slot, whether it is in use.
    pub alive: Vec<bool>,
    /// The indices of the free slots, as a stack: the last is the next to be taken.
    pub free: Vec<usize>,
}

/// A pool with no gaps: the living are `particles[..len]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Packed {
    /// Always as long as the budget. What lies from `len` on means nothing.
    pub particles: Vec<Particle>,
    /// How many are alive.
    pub len: usize,
}

impl Packed {
    /// An empty pool with room for `budget`.
    #[must_use]
    pub fn new(budget: usize) -> Self {
        Self { particles: vec![Particle::default(); budget], len: 0 }
    }
}

/// Anything that newborns can be put into.
pub trait Pool {
    /// Whether there is no room for another.
    fn is_full(&self) -> bool;

    /// Keeps the particle if there is room, and says whether there was.
    fn add(&mut self, particle: Particle) -> bool;
}
