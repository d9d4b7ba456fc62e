//! What the chapter's exercises are given.

use std::sync::Arc;

use particle_model::{Mortal, Vec2};

/// The fourteen inputs, in pixels and seconds. `scene.toml` has a key for each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fountain {
    /// Where particles are born, on average.
    pub position: Vec2,
    /// How far to either side of that they may be born, on each axis.
    pub position_jitter: Vec2,
    /// Births a second.
    pub spawn_rate: f32,
    /// What a newborn's lifetime is set to.
    pub lifetime: f32,
    /// A newborn's velocity, on average.
    pub initial_velocity: Vec2,
    /// How far to either side of that it may lie, on each axis.
    pub velocity_jitter: Vec2,
    /// Velocity gained a second.
    pub gravity: Vec2,
    /// The share of a velocity that is lost in one second, from 0 to 1.
    pub drag: f32,
    /// The radius at birth.
    pub start_size: f32,
    /// The radius at death.
    pub end_size: f32,
    /// Red, green, blue and alpha at birth, each from 0 to 1.
    pub start_color: [f32; 4],
    /// The same at death.
    pub end_color: [f32; 4],
    /// No birth takes the count of particles over this.
    pub max_particles: usize,
    /// The same seed gives the same run.
    pub seed: u64,
}

/// Eleven floats, which lie in memory in this order with nothing between them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Particle {
    /// Of its centre, in pixels.
    pub position: Vec2,
    /// In pixels a second.
    pub velocity: Vec2,
    /// Seconds since its birth.
    pub age: f32,
    /// It is dead once its age reaches this.
    pub lifetime: f32,
    /// Its radius, in pixels.
    pub size: f32,
    /// Red, green, blue and alpha, each from 0 to 1.
    pub color: [f32; 4],
}

const _: () = assert!(size_of::<Particle>() == 44);

impl Mortal for Particle {
    fn age(&self) -> f32 {
        self.age
    }

    fn lifetime(&self) -> f32 {
        self.lifetime
    }
}

/// The earlier sections, as `frame` is handed them.
pub struct Parts<'a> {
    /// Adds the births that are due in so many seconds.
    pub spawn: &'a dyn Fn(&mut Vec<Particle>, f32),
    /// Sets a particle's size and colour from its age.
    pub fade: &'a dyn Fn(&mut Particle),
}

/// The particles, shared with whoever is reading them.
pub type Pool = Arc<Vec<Particle>>;
