//! The types that the exercises of this chapter use.

use particle_model::weather::Particle;

/// A closure that returns `true` if a particle must be removed now.
pub type IsDone<'a> = &'a dyn Fn(&Particle) -> bool;

/// A pool in which a particle keeps the same index for its whole life.
#[derive(Clone, Debug, PartialEq)]
pub struct Slots {
    /// The slots. A free slot holds old data, which has no meaning.
    pub particles: Vec<Particle>,
    /// One flag for each slot. The flag is `true` if the slot is in use.
    pub alive: Vec<bool>,
    /// The free list: the indices of the free slots. It is a stack, so the last is taken first.
    pub free: Vec<usize>,
}

/// A pool with no holes. The live particles are `particles[..len]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Packed {
    /// The length of this list is always the budget. The data from index `len` has no meaning.
    pub particles: Vec<Particle>,
    /// The number of live particles.
    pub len: usize,
}

impl Packed {
    /// Makes an empty pool with space for `budget` particles.
    #[must_use]
    pub fn new(budget: usize) -> Self {
        Self { particles: vec![Particle::default(); budget], len: 0 }
    }
}

/// Any store that you can add new particles to.
pub trait Pool {
    /// Returns `true` if there is no space for another particle.
    fn is_full(&self) -> bool;

    /// Adds the particle if there is space. Returns `true` if the particle was added.
    fn add(&mut self, particle: Particle) -> bool;
}
