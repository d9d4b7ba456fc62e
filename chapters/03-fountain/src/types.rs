//! The types that this chapter's exercises use.

use std::sync::Arc;

use particle_model::{Mortal, Vec2};

/// The fourteen inputs of the emitter. `scene.toml` has a key for each input.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fountain {
    /// The average position of a new particle, in pixels.
    pub position: Vec2,
    /// The half-range of the position: how far it may be from `position`, on each axis.
    pub position_jitter: Vec2,
    /// The number of births per second.
    pub spawn_rate: f32,
    /// The lifetime of a new particle, in seconds.
    pub lifetime: f32,
    /// The average velocity of a new particle, in pixels/s.
    pub initial_velocity: Vec2,
    /// The half-range of the velocity: how far it may be from `initial_velocity`, on each axis.
    pub velocity_jitter: Vec2,
    /// The acceleration of every particle, in pixels/s².
    pub gravity: Vec2,
    /// The drag fraction: the fraction of the velocity that is lost in one second, from 0 to 1.
    pub drag: f32,
    /// The radius at birth, in pixels.
    pub start_size: f32,
    /// The radius at death, in pixels.
    pub end_size: f32,
    /// Red, green, blue and alpha at birth, each from 0 to 1.
    pub start_color: [f32; 4],
    /// Red, green, blue and alpha at death, each from 0 to 1.
    pub end_color: [f32; 4],
    /// No particle is born while the list has this many particles, or more.
    pub max_particles: usize,
    /// The seed of the random number generator. The same seed gives the same run.
    pub seed: u64,
}

/// One particle. Its eleven floats are stored in this order, with no padding between them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Particle {
    /// The position of its centre, in pixels.
    pub position: Vec2,
    /// Its velocity, in pixels/s.
    pub velocity: Vec2,
    /// The time since its birth, in seconds.
    pub age: f32,
    /// The particle is dead when its age reaches this value, in seconds.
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

/// The functions of the earlier sections, which `frame` receives as an argument.
pub struct Parts<'a> {
    /// Adds the particles that are due in a frame. The `f32` is the frame's length, in seconds.
    pub spawn: &'a dyn Fn(&mut Vec<Particle>, f32),
    /// Sets a particle's size and colour from its age.
    pub fade: &'a dyn Fn(&mut Particle),
}

/// The list of particles, which the simulation shares with its readers.
pub type Pool = Arc<Vec<Particle>>;
